"""MDS-Sparse: Liu, Yu and Deng 2015, a two-level sparse representation, in outline.

Departures: it compares only the sentences closest to the centroid, and the set has at most 40.
"""

import math
from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array
from sumfw_plugins.estimators._candidates import candidates

_LARGEST_SET, _REFIT_STEPS, _FINAL_COOLING = 40, 25, 1e-3


@dataclass(frozen=True)
class MdsSparse:
    """A small, diverse set of sentences that reconstructs the rest, by annealing (Liu 2015)."""

    sparsity: float = option(0.1, "lambda, the penalty on the coefficients.", low=0)
    diversity: float = option(0.2, "beta, the penalty on cosines within the set.", low=0)
    steps: int = option(600, "Swaps to try.", low=0)
    temperature: float = option(0.1, "Where annealing starts; it cools a thousandfold.", low=1e-6)
    candidates: int = option(500, "Compare only this many, the closest to the centroid.", low=1)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        pool = candidates(representation, self.candidates, context)
        typical = context.budget.costs(corpus)[pool.indices].mean()
        size = min(math.ceil(context.budget.capacity / typical), len(pool.gram), _LARGEST_SET)
        chosen, objective = self.anneal(pool.gram, size, np.random.default_rng(context.seed))
        scores = np.zeros(len(pool.gram))
        scores[chosen] = self.fit(pool.gram, chosen)[1].sum(axis=0)  # How much each one explains
        return Saliency(pool.scores(scores), details={"objective": objective})

    def fit(self, gram: Array, chosen: Array) -> tuple[float, Array]:
        """|X - A S|^2 + lambda |A|_1 + beta (cosines in S) at the best A >= 0, and that A."""
        inner = gram[np.ix_(chosen, chosen)]
        pull = gram[:, chosen] - self.sparsity / 2
        step = 1 / np.maximum(
            np.abs(inner).sum(axis=0), 1
        )  # Small enough for every step to descend.
        a = np.maximum(pull, 0) * step
        for _ in range(_REFIT_STEPS):
            a = np.maximum(a + (pull - a @ inner) * step, 0)
        error = gram.trace() + ((a @ inner - 2 * pull) * a).sum()
        return float(error + self.diversity * (inner.sum() - inner.trace()) / 2), a

    def anneal(self, gram: Array, size: int, rng: np.random.Generator) -> tuple[Array, list[float]]:
        """The best set seen, starting from the first sentences, and each new lowest objective."""
        current = best = np.arange(len(gram))  # The set is the first `size` of this order.
        value = self.fit(gram, current[:size])[0]
        lowest = [value]
        for step in range(self.steps if size < len(gram) else 0):
            swap = [rng.integers(size), rng.integers(size, len(gram))]
            trial = current.copy()
            trial[swap] = trial[swap[::-1]]
            tried = self.fit(gram, trial[:size])[0]
            heat = self.temperature * _FINAL_COOLING ** (step / self.steps)
            if tried - value < heat * rng.exponential():  # Metropolis
                current, value = trial, tried
            if value < lowest[-1]:
                best = current
                lowest.append(value)
        return best[:size], lowest
