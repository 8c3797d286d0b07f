"""Budgeted maximum coverage: Gillick and Favre 2009, A Scalable Global Model for Summarization."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sumfw import Context, Corpus, Saliency
from sumfw_plugins.selectors.exact.base import Extractive, concepts_of

if TYPE_CHECKING:
    from sumfw_plugins.selectors.exact.program import Program


@dataclass(frozen=True)
class ConceptIlp(Extractive):
    """The sentences that cover the greatest weight of concepts, each counted once."""

    def _program(
        self, corpus: Corpus, saliency: Saliency, context: Context, shortlist: list[int]
    ) -> Program:
        from sumfw_plugins.selectors.exact.program import Program

        concepts = concepts_of(corpus, saliency)
        holders: dict[int, list[int]] = defaultdict(list)
        for item, concept in zip(*concepts.occurrences[shortlist].nonzero(), strict=True):
            holders[concept].append(int(item))
        # Concepts with the same holders share a variable, and those of one holder need none.
        bonuses: dict[tuple[int, ...], float] = defaultdict(float)
        for concept, items in holders.items():
            bonuses[tuple(items)] += float(concepts.weights[concept])
        gains = [bonuses.pop((item,), 0.0) for item in range(len(shortlist))]
        costs = dict(enumerate(context.budget.costs(corpus)[shortlist].tolist()))
        return Program(gains, [(costs, context.budget.capacity)], bonuses=bonuses)
