"""Mihalcea and Tarau 2004, "TextRank: Bringing Order into Texts"."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, Matrix, dense, scaled
from sumfw_plugins.estimators._graph import Product
from sumfw_plugins.estimators.lexrank import pagerank

_LONGEST = 100  # Lengths count up to this many terms, which lets it run without the matrix.


@dataclass(frozen=True)
class TextRank:
    """PageRank on the words that sentences share (Mihalcea and Tarau 2004). It uses word counts."""

    damping: float = option(0.85, "d, the chance of following an edge.", low=0, high=0.999)
    steps: int = option(200, "The most power iterations.", low=1)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        prior = np.full(len(corpus), 1 / len(corpus))
        graph = _overlaps(corpus.counts().vectors)
        return Saliency(scaled(pagerank(graph, prior, 1 - self.damping, self.steps)))


def _overlaps(counts: Matrix) -> Product:
    """The graph with w_ij = shared words / (log |S_i| + log |S_j|), without building it.

    Among the sentences of one length, the divisor is the same. So their words are summed first.
    """
    held, count = counts.sign(), counts.shape[0]
    lengths, group = np.unique(counts.sum(axis=1).clip(1, _LONGEST), return_inverse=True)
    logs = np.log(lengths)[group, None] + np.log(lengths)
    weights = 1 / np.where(logs > 0, logs, 1)  # Two sentences of one word would divide by 0.
    loops = held.sum(axis=1) * weights[np.arange(count), group]

    def product(vector: Array) -> Array:
        by_length = sparse.csr_array((vector, group, np.arange(count + 1)), (count, len(lengths)))
        edges = (held @ dense(held.T @ by_length) * weights).sum(axis=1) - loops * vector
        return np.where(edges > 1e-9 * loops * vector, edges, 0)  # What rounding left of a loop.

    return product
