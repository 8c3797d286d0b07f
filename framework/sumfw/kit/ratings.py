"""What ratings say, whatever their scale."""

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.model.scales import Scale, on_scale, scale_of
from sumfw.vectors import Array


def leanings(corpus: Corpus) -> Array:
    """For each document, its rating from -1 (the worst) to 1 (the best).

    It is NaN without a rating, or with one that lies off the topic's scale. Where tables with
    different scales make one topic, each row keeps that of its own table.
    """
    documents = corpus.topic.documents
    common = corpus.topic.scale or scale_of(document.rating for document in documents)
    own = [document.origin.scale if document.origin else None for document in documents]
    if len(set(own)) == 1:
        own = [None] * len(own)
    found = (_leaning(d.rating, scale or common) for d, scale in zip(documents, own, strict=True))
    return np.fromiter(found, float, len(documents))


def _leaning(rating: float | None, scale: Scale | None) -> float:
    if rating is None or scale is None or not on_scale(rating, scale):
        return np.nan
    low, high = scale
    return max(-1.0, 2 * (rating - low) / (high - low) - 1)
