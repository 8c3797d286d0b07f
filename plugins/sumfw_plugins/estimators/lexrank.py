"""LexRank: Erkan and Radev 2004, with the query bias of Otterbacher, Erkan and Radev 2005.

The continuous form is the default, as it is linear. `bias=0` leaves the query out.
"""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, scaled, unit_rows
from sumfw_plugins.estimators._graph import Product, cosine_graph
from sumfw_plugins.estimators._relevance import query_cosines

_TOLERANCE = 1e-7


@dataclass(frozen=True)
class LexRank:
    """PageRank on the graph of cosines between sentences (Erkan and Radev 2004)."""

    form: str = option(
        "continuous",
        "Edges: every cosine, those over the threshold as 1, or those over it at their value.",
        choices=("continuous", "threshold", "weighted"),
    )
    threshold: float = option(0.1, "The cosine that an edge must exceed.", low=0, high=1)
    jump: float = option(0.15, "The chance of a jump to any sentence.", low=0.001, high=1)
    bias: float = option(
        0.1, "The share of jumps that go by relevance to the query.", low=0, high=1
    )
    steps: int = option(200, "The most power iterations.", low=1)
    max_graph: int = option(3000, "Above this many sentences, use the linear form.", low=1)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        prior = np.full(len(corpus), 1 / len(corpus))
        if self.bias and (relevance := query_cosines(representation)) is not None:
            prior = (1 - self.bias) * prior + self.bias * relevance / relevance.sum()
        threshold = 0 if self.form == "continuous" else self.threshold
        rows = unit_rows(representation.vectors)
        spread = cosine_graph(rows, self.max_graph, context, threshold, self.form == "threshold")
        return Saliency(scaled(pagerank(spread, prior, self.jump, self.steps)))


def pagerank(spread: Product, prior: Array, jump: float, steps: int) -> Array:
    degree = spread(np.ones(len(prior)))
    share = np.divide(1 - jump, degree, out=np.zeros(len(prior)), where=degree > 0)
    rank = prior
    for _ in range(steps):
        walked = spread(rank * share)
        # What does not walk jumps: the share `jump`, and all of a sentence that has no edge.
        previous, rank = rank, walked + (1 - walked.sum()) * prior
        if np.abs(rank - previous).sum() < _TOLERANCE:
            break
    return rank
