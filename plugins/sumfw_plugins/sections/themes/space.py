"""How alike clauses are, apart from what all of a file has in common."""

import numpy as np

from sumfw import Corpus, Representation
from sumfw.vectors import Array, dense, unit_rows

_MEAN_REMOVED = 0.65  # Not all, so that what most of the texts say is still a theme.
_ENOUGH = 100  # The mean of far fewer clauses is their largest theme, more than their subject.
_SENTENCE = 0.3  # The weight of its sentence in a clause's vector
AT_ONCE = 4096  # Clauses whose vectors are held, which bounds the memory


class Space:
    """`sample` has the clauses whose mean is taken out."""

    def __init__(self, corpus: Corpus, representation: Representation, sample: Array) -> None:
        self._representation = representation
        self._sentence = np.array([clause.sentence for clause in corpus.clauses])
        removed = _MEAN_REMOVED * len(sample) / (len(sample) + _ENOUGH)
        self._common = removed * unit_rows(self._given(sample)).mean(axis=0)

    def _given(self, clauses: Array) -> Array:
        given = self._representation
        around = dense(given.vectors[self._sentence[clauses]]).astype(np.float32)
        if given.clauses is None:
            return around
        return np.asarray(dense(given.clauses[clauses]).astype(np.float32) + _SENTENCE * around)

    def __getitem__(self, clauses: Array) -> Array:
        """Their vectors, of unit length."""
        return self.placed(self._given(clauses))

    def centre(self, clauses: Array) -> Array:
        """The direction of their mean."""
        parts = np.array_split(clauses, 1 + len(clauses) // AT_ONCE)
        return np.asarray(unit_rows(np.sum([self[part].sum(axis=0) for part in parts], axis=0)))

    def placed(self, vectors: Array) -> Array:
        """Any texts' vectors under the same representer, as they stand in this space."""
        return np.asarray(unit_rows(unit_rows(vectors) - self._common))
