"""KL-Sum: Haghighi and Vanderwende 2009, "Exploring Content Models for MDS".

Only a few budgets' worth of sentences are ranked. The rest follow by closeness to the centroid.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Matrix, centroid, cosines
from sumfw_plugins.estimators._candidates import then_by

# The selector may refuse some, so more are ranked than would fill the budget.
_BUDGETS_RANKED, _MOST_RANKED = 3, 500


@dataclass(frozen=True)
class KlSum:
    """Each next sentence brings the summary's word distribution closest to the topic's
    (Haghighi and Vanderwende 2009). It uses word counts.
    """

    smoothing: float = option(0.1, "Added to the summary's count of every word.", low=1e-6)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        counts, costs = corpus.counts().vectors, context.budget.costs(corpus)
        scores, left = np.zeros(len(corpus)), _BUDGETS_RANKED * context.budget.capacity
        for rank, sentence in enumerate(self._order(counts), 1):
            scores[sentence], left = 1 / rank, left - costs[sentence]
            if left <= 0 or rank == _MOST_RANKED:
                break
        return Saliency(then_by(scores, cosines(counts, centroid(counts))))

    def _order(self, counts: Matrix) -> Iterator[int]:
        """KL(P || Q) is a constant, less sum_w P(w) log q_w, plus log sum_w q_w, for counts q."""
        lengths, row = counts.sum(axis=1), counts.tocoo().row
        p = counts.sum(axis=0) / max(lengths.sum(), 1)
        q, waiting = np.full(len(p), self.smoothing), lengths > 0
        while waiting.any():
            rises = p[counts.indices] * np.log1p(counts.data / q[counts.indices])
            divergence = np.log(q.sum() + lengths) - np.bincount(row, rises, len(lengths))
            best = int(np.where(waiting, divergence.round(12), np.inf).argmin())
            yield best
            cells = slice(*counts.indptr[best : best + 2])
            q[counts.indices[cells]] += counts.data[cells]
            waiting[best] = False
