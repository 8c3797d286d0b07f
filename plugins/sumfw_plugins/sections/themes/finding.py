"""What the judge and the vectors make of a corpus, from which themes and codes both start."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property

import numpy as np

from sumfw import Corpus, Document, Representation, SectionContext, Topic
from sumfw.kit import counted
from sumfw.vectors import Array
from sumfw_plugins._small.reading import reading_of
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections._vectors import BUILT_IN, has_meaning
from sumfw_plugins.sections.themes.choosing import as_judge_names
from sumfw_plugins.sections.themes.clusters import SAMPLE
from sumfw_plugins.sections.themes.codes.matching import Matcher
from sumfw_plugins.sections.themes.codes.words import by_words
from sumfw_plugins.sections.themes.gathering import themes_by_meaning, themes_by_words
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.ratings import labels_by_rating
from sumfw_plugins.sections.themes.theme import Theme

_CANNOT_READ = "the judge cannot read this language, so"
_INSTALL = "pip install 'sumfw[multilingual]', and choose the representer multilingual"


class Finder:
    """`notes` say what a reader must know of how the corpus was read.

    `uncoded` is the mask of the documents that the judge failed to code.
    """

    def __init__(self, corpus: Corpus, context: SectionContext) -> None:
        self._context, self.notes = context, []
        judged = Judged(corpus, context.labels(corpus))
        self._representer = BUILT_IN if has_meaning(corpus) else None
        if 2 * judged.read.sum() < len(judged.read):
            self._representer = None
        if self._representer is None and not judged.read.all():
            read = set(judged.sentence[judged.read].tolist())
            others = (label for label in labels_by_rating(corpus) if label.sentence not in read)
            judged = Judged(corpus, [*context.labels(corpus), *others])
            rated = any(document.rating is not None for document in corpus.topic.documents)
            sides = "a side is that of the text's rating" if rated else "sides are left out"
            why = "in what the judge did not read," if read else _CANNOT_READ
            self.notes.append(f"{why} {sides}")
        if context.representer and context.represent(context.representer, corpus).space:
            self._representer = context.representer
        if self._representer is None:
            self.notes.append(f"to find themes by meaning in this language, {_INSTALL}")
        self.namer, self.uncoded = Namer(judged), np.zeros(len(corpus.topic.documents), bool)
        self.judged = judged.with_verdicts(self.namer.of_the_whole())

    @cached_property
    def matcher(self) -> Matcher:
        representation = self._represent(self.judged.corpus)
        return Matcher(self.judged, representation, self._examples, self.namer.key)

    def note_coding(self, coded: int, failed: Sequence[int]) -> None:
        """Record how many documents the judge gave their codes, and which it failed on."""
        self.uncoded[list(failed)] = True
        if coded and (others := len(self.uncoded) - coded - len(failed)):
            sample = counted(coded, "text")
            self.notes.append(f"the judge coded {sample}; {others:,} more are matched to those")

    def themes(self, among: Array) -> list[Theme]:
        """All that the documents of this mask raise."""
        judged = self.judged if among.all() else _only(self.judged, among)
        if self._representer is None:
            return themes_by_words(judged, self.namer)
        # Codes take the large themes, and every edit of them comes here again.
        size, vectors = SAMPLE if among.all() else SAMPLE // 2, self._represent(judged.corpus)
        found = themes_by_meaning(judged, self.namer, vectors, self._embed, size)
        return as_judge_names(found, judged, self.namer, self._context)

    def _represent(self, corpus: Corpus) -> Representation:
        if self._representer is None:
            return by_words(corpus)
        return self._context.represent(self._representer, corpus)

    def _examples(self, corpus: Corpus) -> Representation:
        """Each is encoded alone, so that a code counts the same beside any other examples."""
        if self._representer is None or self._represent(self.judged.corpus).space != BUILT_IN:
            return self._represent(corpus)
        reading = reading_of(corpus, self._context, alone=True)
        return Representation(reading.sentences, clauses=reading.clauses)

    def _embed(self, texts: list[str]) -> Array:
        lines = Document("names", "\n".join(texts), presplit=True)
        corpus = Corpus(Topic("names", [lines], language=self.judged.corpus.language))
        return np.asarray(self._represent(corpus).vectors)


def _only(judged: Judged, among: Array) -> Judged:
    """A copy in which the other documents' clauses raise nothing."""
    kept, changed = among[judged.document], copy(judged)
    changed.chance = {tag: chances * kept for tag, chances in judged.chance.items()}
    changed.things = {clause: found for clause, found in judged.things.items() if kept[clause]}
    return changed
