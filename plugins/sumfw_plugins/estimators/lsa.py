"""Steinberger and Ježek 2004, "Using Latent Semantic Analysis in Text Summarization".

Departures: rows have unit length, and `dimensions` caps the number of singular values.
"""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, Matrix, dense


@dataclass(frozen=True)
class LatentLength:
    """A sentence's length in the space of the topic's main themes (Steinberger and Ježek 2004)."""

    threshold: float = option(
        0.5, "Keep singular values of this share of the largest.", low=0, high=1
    )
    dimensions: int = option(50, "Keep at most this many.", low=1, high=1000)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        if not abs(representation.vectors).sum():
            return Saliency(np.ones(len(corpus)))
        v, sigma = _decomposed(representation.vectors, self.dimensions, context.seed)
        kept = sigma >= self.threshold * sigma.max()
        return Saliency(np.linalg.norm(v[:, kept] * sigma[kept], axis=1))  # s_k


def _decomposed(rows: Matrix, most: int, seed: int) -> tuple[Array, Array]:
    """The largest singular values, and the sentences' coordinates along their vectors."""
    if min(rows.shape) <= 3 * most:  # The iterative solver needs room beyond what it keeps.
        v, sigma, _ = np.linalg.svd(dense(rows), full_matrices=False)
        return v[:, :most], sigma[:most]
    from scipy.sparse.linalg import svds

    v, sigma, _ = svds(rows, most, v0=np.random.default_rng(seed).random(min(rows.shape)))
    return v, sigma
