"""Eq. 22-26 of Li et al. 2017, with whole sentences in place of phrases.

Salience Estimation via Variational Auto-Encoders for Multi-Document Summarization.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sumfw import Context, Corpus, Saliency
from sumfw_plugins.selectors.exact.base import Extractive, Pairwise

if TYPE_CHECKING:
    from sumfw_plugins.selectors.exact.program import Program


@dataclass(frozen=True)
class Ilp(Extractive, Pairwise):
    """The sentences of highest total salience, less a penalty for each similar pair."""

    def _program(
        self, corpus: Corpus, saliency: Saliency, context: Context, shortlist: list[int]
    ) -> Program:
        from sumfw_plugins.selectors.exact.objective import phrase_program, term_salience, terms_of
        from sumfw_plugins.selectors.exact.parts import whole

        parts = [whole(index, corpus.sentences[index]) for index in shortlist]
        terms = terms_of(parts, corpus)
        salience = term_salience(parts, terms, corpus, saliency.scores, self.adjacent)
        costs = context.budget.costs(corpus)[shortlist].tolist()
        return phrase_program(parts, salience, terms, context.budget, self.prune, costs)
