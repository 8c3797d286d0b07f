"""From a corpus to the section's findings."""

from functools import partial
from typing import Any

import numpy as np

from sumfw import Corpus, Document, Evidence, Findings, Point, Quote, SectionContext, Span, Topic
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections._vectors import BUILT_IN, has_meaning
from sumfw_plugins.sections.themes.gathering import themes_by_meaning, themes_by_words
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.query import asked_stems, narrowed
from sumfw_plugins.sections.themes.quoting import Quoter
from sumfw_plugins.sections.themes.ratings import labels_by_rating
from sumfw_plugins.sections.themes.rest import rest_of
from sumfw_plugins.sections.themes.theme import Side, Theme, choose
from sumfw_plugins.sections.themes.titles import Titled
from sumfw_plugins.sections.themes.trends import trends

_INSTALL = "pip install 'sumfw[multilingual]', and choose the representer multilingual"


def findings(plain: Corpus, context: SectionContext, most: int) -> Findings:
    titled = Titled(plain)
    corpus, documents = titled.corpus, plain.topic.documents
    judged, namer, themes, notes = _found(corpus, context)
    asked = narrowed(judged, themes, asked_stems(corpus) - namer.whole)
    if asked_stems(corpus) and not asked and themes:
        notes.append("the query names no single theme, so the main ones are shown")
    chosen = choose(asked or themes, most, len(documents))
    if not chosen and not notes:
        notes.append("no matter that several raise" if themes else "no particular matter is raised")
    sides = {(n, s): own.documents for n, t in enumerate(chosen) for s, own in t.sides.items() if s}
    moving, writer = trends(corpus, sides), _Writer(titled, judged)
    points = [
        writer.point(theme, {side: way for (n, side), way in moving.items() if n == number})
        for number, theme in enumerate(chosen)
    ]
    counted = np.zeros(len(documents), bool)
    for theme in chosen:
        counted[theme.documents] = True
    rest = rest_of(judged, counted)
    general, blank, other, good, bad = (writer.names(np.flatnonzero(mask)) for mask in rest)
    return Findings(
        "Themes",
        points,
        "; ".join(notes) or None,
        {"verdicts": {"positive": good, "negative": bad}},
        rest={"general": general, "blank": blank, "other": other},
    )


def _found(corpus: Corpus, context: SectionContext) -> tuple[Judged, Namer, list[Theme], list[str]]:
    judged, notes = Judged(corpus, context.labels(corpus)), []
    representer = BUILT_IN if has_meaning(corpus) else None
    if 2 * judged.read.sum() < len(judged.read):
        judged = Judged(corpus, labels_by_rating(corpus))
        rated = any(document.rating is not None for document in corpus.topic.documents)
        sides = "a side is that of the text's rating" if rated else "sides are left out"
        notes.append(f"the judge cannot read this language, so {sides}")
        representer = None
    if context.representer and context.represent(context.representer, corpus).space:
        representer = context.representer
    namer = Namer(judged)
    judged = judged.with_verdicts(namer.of_the_whole())
    if representer is None:
        notes.append(f"to find themes by meaning in this language, {_INSTALL}")
        return judged, namer, themes_by_words(judged, namer), notes
    embed = partial(_embed, corpus.language, representer, context)
    return (
        judged,
        namer,
        themes_by_meaning(judged, namer, context.represent(representer, corpus), embed),
        notes,
    )


def _embed(language: str, representer: Any, context: SectionContext, texts: list[str]) -> Array:
    lines = Document("names", "\n".join(texts), presplit=True)
    corpus = Corpus(Topic("names", [lines], language=language))
    return np.asarray(context.represent(representer, corpus).vectors)


class _Writer:
    def __init__(self, titled: Titled, judged: Judged) -> None:
        self._titled, self._judged, self._quoter = titled, judged, Quoter(judged)
        self._requests = judged.chance["request"] > judged.chance["complaint"]

    def names(self, documents: Array) -> list[str]:
        return [self._judged.corpus.topic.documents[index].id for index in documents.tolist()]

    def point(self, theme: Theme, trend: dict[str, str]) -> Point:
        names = {name: self.names(side.documents) for name, side in theme.sides.items()}
        details: dict[str, Any] = {"trend": trend} if trend else {}
        if "negative" in theme.sides:
            clauses = theme.sides["negative"].members.clauses
            asking = np.unique(self._judged.document[clauses[self._requests[clauses]]])
            details["requests"] = self.names(asking)
        return Point(
            [self._quote(theme, name, side) for name, side in theme.sides.items()],
            self.names(theme.documents),
            theme.name.words,
            positive=names.get("positive", []),
            negative=names.get("negative", []),
            evidence=[e for name, side in theme.sides.items() for e in self._evidence(name, side)],
            details=details,
        )

    def _quote(self, theme: Theme, name: str | None, side: Side) -> Quote:
        sentence, start, end = phrase = self._quoter.quote(side)
        found = self._titled.evidence(phrase, name)
        return Quote(
            self._judged.corpus.sentences[sentence][start:end].strip(),
            [Span(found.document, found.start, found.end)],
            side=name,
            label=side.name.words if side.name.words != theme.name.words else None,
            headline=found.headline,
        )

    def _evidence(self, name: str | None, side: Side) -> list[Evidence]:
        """Each document's most typical clause."""
        clauses = side.members.clauses[np.argsort(-side.members.closeness, kind="stable")]
        _, firsts = np.unique(self._judged.document[clauses], return_index=True)
        return [self._titled.evidence(self._quoter.bare(c), name) for c in clauses[firsts].tolist()]
