"""SPQAS: Ren et al. 2016, "Using Sparse Coding for Answer Summarization in Non-Factoid CQA".

Departures: rows have unit length. Relevance weights are clipped at 0 and get a floor, as raw
cosines are harsh on short answers. Sentences that score 0 follow all others, by closeness to the
centroid. The constants of `solver=paper` are those of RA-MDS.
"""

from dataclasses import dataclass

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import centroid, scaled, unit_rows
from sumfw_plugins.estimators._relevance import query_cosines
from sumfw_plugins.estimators._sparse_coding import SparseCoding


@dataclass(frozen=True)
class Spqas(SparseCoding):
    """Sparse coding: the few sentences that reconstruct the relevant ones (Ren 2016)."""

    relevance: str = option(
        "", "Other vectors for the weights than the run's.", names="representer"
    )
    floor: float = option(0.5, "Added to each weight, as a share of the largest.", low=0)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        rows = unit_rows(representation.vectors)
        weights = None
        if corpus.topic.query:
            judge = context.represent(self.relevance) if self.relevance else representation
            weights = query_cosines(judge)  # w_i of Eq. 1
        if weights is not None:
            weights = scaled(weights) + self.floor
        return self.code(rows, centroid(rows, weights), context)
