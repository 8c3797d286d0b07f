"""MaQAS's Quality: how likely an answer is to be the best one of its thread."""

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array, scaled

# A logistic regression of "is accepted" on `features`, fitted on the beer threads by
# tests/benchmarks/fit_maqas.py.
FITTED = {"length": 0.52, "content words": 1.22, "votes": 4.48}
INTERCEPT = -5.83


def _signed_log(values: list[int]) -> Array:
    """From -1 to 1, against the thread's largest. All are 0 where none is known."""
    return np.asarray(np.sign(values) * scaled(np.log1p(np.abs(values))))


def features(corpus: Corpus) -> Array:
    """A row per answer, in the order of FITTED, each as a share of the thread's largest."""
    documents, terms = corpus.topic.documents, corpus.counts().vectors.tocoo()
    length = np.bincount(corpus.document, corpus.lengths, len(documents))
    distinct = np.unique(corpus.document[terms.row] + len(documents) * terms.col.astype(np.int64))
    content = np.bincount(distinct % len(documents), minlength=len(documents))
    votes = _signed_log([d.votes or 0 for d in documents])
    return np.column_stack([scaled(length), scaled(content), votes])


def quality(corpus: Corpus, accepted: float, reputation: float) -> Array:
    """Between 0 and 1 for each answer. The two weights are added to the fitted log-odds."""
    documents = corpus.topic.documents
    odds = INTERCEPT + features(corpus) @ list(FITTED.values())
    odds += accepted * np.array([bool(d.accepted) for d in documents])
    odds += reputation * _signed_log([d.reputation or 0 for d in documents])
    return np.asarray(1 / (1 + np.exp(-odds)))
