"""Eq. 22-29 of Li et al. 2017 over noun and verb phrases, with the merging of Bing et al. 2015.

Salience Estimation via Variational Auto-Encoders for Multi-Document Summarization;
Abstractive Multi-Document Summarization via Phrase Selection and Merging.

Departures:
- Phrases come from a dependency parse, not a constituency tree, and asides are cut first.
- Only the best `candidates` sentences compete, and weakly similar pairs pay no penalty.
- Pair variables are continuous, and Eq. 24, 25, 27 and 28 are left out. The optimum is the same.
- The other constraints follow Bing et al. in outline. A subject keeps a predicate of its own
  sentence and has at most two. The budget is the only cap on the number of sentences.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from sumfw import (
    Context,
    Corpus,
    Phrase,
    Representation,
    Saliency,
    Selection,
    load_parser,
    option,
)
from sumfw.kit import line_of, repeat_key
from sumfw_plugins.selectors.exact.base import Pairwise, concepts_of, without

if TYPE_CHECKING:
    from sumfw_plugins.selectors.exact.parts import Line, Part
    from sumfw_plugins.selectors.exact.program import Program

# A sentence of up to this many times the budget may fit once it is shortened.
_OVERSIZE = 2


@dataclass(frozen=True)
class PhraseIlp(Pairwise):
    """The best subjects and predicates, with their asides cut. Needs a spaCy model."""

    min_words: int = option(10, "Shorter sentences wait until no others are left.", low=0)
    merge: bool = option(False, "Join what different sentences say about one named entity.")
    salience: str = option(
        "sentence",
        "Weigh a phrase by its terms and its sentence's score, or by its concepts.",
        choices=("sentence", "concepts"),
    )

    slow: ClassVar = True

    def check(self) -> None:
        load_parser()

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        from sumfw_plugins.selectors.exact.parts import fullest, lines

        split = _splitter(corpus, context)
        greedy = self._greedy(corpus, representation, saliency, context)
        longest = _OVERSIZE * context.budget.capacity
        parts = split(self._shortlist(corpus, saliency, context, greedy, longest), self.merge)
        unusable = np.ones(len(corpus), bool)
        unusable[[part.sentence for part in parts]] = False
        greedy = self._greedy(corpus, representation, without(saliency, unusable), context)
        program = self._program(corpus, saliency, context, parts)
        chosen = [parts[item] for item in self._solve(program, fullest(parts, greedy), context)]

        made = lines(chosen, corpus)
        used = list(dict.fromkeys(part.sentence for part in chosen))
        spent = sum(context.budget.cost(line_of(line, corpus)) for line in made)
        extra = self._top_up(
            corpus, saliency, context, used, spent, lambda i: bool(split([i], False))
        )
        spare = split(extra, False)
        made += lines([spare[item] for item in fullest(spare, extra)], corpus)
        if not made or context.budget.unit == "sentences":
            # Doubtful sentences are better than no summary, or fewer lines than were asked for.
            rest = self._top_up(corpus, saliency, context, used + extra, len(made))
            made += [[Phrase(index, 0, len(corpus.sentences[index]))] for index in rest]
        return _selection(made, corpus)

    def _program(
        self, corpus: Corpus, saliency: Saliency, context: Context, parts: list[Part]
    ) -> Program:
        from sumfw_plugins.selectors.exact import objective

        terms = objective.terms_of(parts, corpus)
        if self.salience == "concepts":
            salience = objective.concept_salience(parts, corpus, concepts_of(corpus, saliency))
        else:
            salience = objective.term_salience(parts, terms, corpus, saliency.scores, self.adjacent)
        return objective.phrase_program(parts, salience, terms, context.budget, self.prune)


def _splitter(corpus: Corpus, context: Context) -> Callable[[list[int], bool], list[Part]]:
    """A function from sentences, and whether to merge them, to their parts."""
    from sumfw_plugins.selectors.exact.parts import in_date_order, whole
    from sumfw_plugins.selectors.phrases.merging import merged
    from sumfw_plugins.selectors.phrases.splitting import parts_of

    if load_parser().lang != corpus.language or corpus.foreign:
        context.warn("the spaCy model is not for the text's language, so sentences were kept whole")
        return lambda indices, merge: [whole(i, corpus.sentences[i]) for i in indices]
    english = corpus.language == "en"

    def split(indices: list[int], merge: bool) -> list[Part]:
        docs = dict(zip(indices, corpus.parse(indices), strict=True))
        parts = [p for i in indices for p in parts_of(i, corpus.sentences[i], docs[i], english)]
        return in_date_order(merged(parts, docs) if merge and english else parts, corpus)

    return split


def _selection(lines: list[Line], corpus: Corpus) -> Selection:
    """A line that lost nothing is its sentence. Of lines that came out the same, one stays."""
    units: dict[str, int | Line] = {}
    for line in lines:
        text = line_of(line, corpus)
        source = next(piece.sentence for piece in line if isinstance(piece, Phrase))
        unit = source if text == corpus.sentences[source] else line
        units.setdefault(repeat_key(text), unit)
    return Selection(list(units.values()))
