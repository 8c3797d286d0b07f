"""How alike clauses are, apart from what all of a file has in common."""

import numpy as np

from sumfw import Corpus, Representation
from sumfw.vectors import Array, dense, unit_rows

_MEAN_REMOVED = 0.65  # Not all, so that what most of the texts say is still a theme.
_ENOUGH = 100  # The mean of far fewer clauses is their largest theme, more than their subject.


class Space:
    """`sample` has the clauses whose mean is taken out."""

    def __init__(self, corpus: Corpus, representation: Representation, sample: Array) -> None:
        self._vectors = representation.vectors
        self._rows = np.array([clause.sentence for clause in corpus.clauses])
        if representation.clauses is not None:
            self._vectors, self._rows = representation.clauses, np.arange(len(corpus.clauses))
        removed = _MEAN_REMOVED * len(sample) / (len(sample) + _ENOUGH)
        self._common = removed * unit_rows(self._given(sample)).mean(axis=0)

    def _given(self, clauses: Array) -> Array:
        return dense(self._vectors[self._rows[clauses]]).astype(np.float32)

    def __getitem__(self, clauses: Array) -> Array:
        """Their vectors, of unit length."""
        return self.placed(self._given(clauses))

    def placed(self, vectors: Array) -> Array:
        """Any texts' vectors under the same representer, as they stand in this space."""
        return np.asarray(unit_rows(unit_rows(vectors) - self._common))
