"""Inputs and results as plain values, which `==` can compare."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass

import numpy as np
from scipy import sparse

from sumfw.analysis.corpus import Corpus
from sumfw.vectors import dense

_COLUMNS = ("sentences", "document", "start", "end", "paragraph", "position", "lengths")
_VIEWS = ("date_order", "asking", "broken", "filler", "dangling", "clauses")


def snapshot(value: object) -> object:
    if isinstance(value, Corpus):
        terms = [view(ngrams) for view in (value.counts, value.tfidf) for ngrams in (1, 2)]
        return snapshot([*(getattr(value, n) for n in _COLUMNS + _VIEWS), *terms, value.concepts()])
    if isinstance(value, np.ndarray) or sparse.issparse(value):
        return dense(value).tolist()
    if is_dataclass(value):
        return [snapshot(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, Mapping):
        return [(key, snapshot(item)) for key, item in value.items()]
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [snapshot(item) for item in value]
    return str(value) if isinstance(value, Exception) else value
