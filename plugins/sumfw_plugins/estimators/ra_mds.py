"""RA-MDS: Li et al. 2015, "Reader-Aware Multi-Document Summarization via Sparse Coding".

Departures: the default solver is the exact one, all comments together have a fixed weight against
the sentences, and mentions of entities are not rewritten.
"""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import centroid, unit_rows
from sumfw_plugins.estimators._sparse_coding import SparseCoding


@dataclass(frozen=True)
class RaMds(SparseCoding):
    """Sparse coding of the early paragraphs and of the readers' comments (Li 2015)."""

    decay: float = option(0.8, "Each later paragraph weighs this much less.", low=0.01, high=1)
    depth: int = option(4, "The paragraph after which weights stop falling.", low=0, high=100)
    comments: float = option(0.5, "The weight of all comments against all sentences.", low=0)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        rows = unit_rows(representation.vectors)
        target = centroid(rows, self.decay ** np.minimum(corpus.paragraph, self.depth))
        if representation.comments is not None:
            comments = unit_rows(representation.comments)
            weights = np.maximum(comments @ centroid(rows), 0)  # Mean cosines to the sentences
            if weights.any():
                # Two weighted errors from one reconstruction have their joint centroid as target.
                target = (target + self.comments * centroid(comments, weights)) / (
                    1 + self.comments
                )
            else:
                context.warn("the comments share nothing with the documents, and were not used")
        return self.code(rows, target, context)
