"""The sentences whose tf-idf cosine to a given one is a half or more."""

from functools import cached_property

import numpy as np
from scipy import sparse

from sumfw.text.arrays import ranges
from sumfw.vectors import Array, Matrix

_SIMILAR = 0.5 - 1e-9
# Up to this many cells, comparing all sentences at once is quicker than a few one by one.
_SMALL_MATRIX = 60_000
# Above this many values, a sentence is compared only with those that share its rarer terms.
_LARGE_MATRIX = 60_000


class Neighbours:
    """For rows of unit length. No pairs are kept of a large topic: they can grow as its square."""

    def __init__(self, rows: Matrix) -> None:
        self._rows, self._small = rows, rows.shape[0] * max(rows.shape) <= _SMALL_MATRIX

    def of(self, index: int, most: int | None = None) -> dict[int, float]:
        """All of them or, in a time that does not grow with the topic, up to `most`."""
        rows = self._rows
        if self._small:
            return dict(self._all_pairs.get(index, [])[:most])
        cells = slice(*rows.indptr[index : index + 2].tolist())
        if rows.nnz > _LARGE_MATRIX:
            others = self._near(cells, most)
            cosines = self._cosines(cells, others)
        else:
            probe = np.zeros(rows.shape[1])
            probe[rows.indices[cells]] = rows.data[cells]
            others, cosines = np.arange(rows.shape[0]), rows @ probe
        close = np.flatnonzero(cosines >= _SIMILAR)
        close = close[others[close] != index][:most]
        return dict(zip(others[close].tolist(), cosines[close].tolist(), strict=True))

    @cached_property
    def _all_pairs(self) -> dict[int, list[tuple[int, float]]]:
        cosines = np.asarray(self._rows @ self._rows.toarray().T).T
        np.fill_diagonal(cosines, 0)
        pairs: dict[int, list[tuple[int, float]]] = {}
        for one, other in np.argwhere(cosines >= _SIMILAR).tolist():
            pairs.setdefault(one, []).append((other, cosines.item(one, other)))
        return pairs

    def _near(self, cells: slice, most: int | None) -> Array:
        """The rows that can be similar to the one with these cells, or the `most` likeliest.

        All that two rows share lies in their tails from the rarest term that both have, so their
        cosine is at most the product of those tails' lengths (Cauchy and Schwarz).
        """
        long, holders = self._tails[cells] >= _SIMILAR, self._long_tails
        terms, tails = self._rows.indices[cells][long], self._tails[cells][long]
        sizes = holders.indptr[terms + 1] - holders.indptr[terms]
        sizes = sizes if most is None else np.minimum(sizes, most + 1)  # One is itself.
        places = ranges(holders.indptr[terms], sizes)
        enough = holders.data[places] * tails.repeat(sizes) >= _SIMILAR
        near, shared = np.unique(holders.indices[places[enough]], return_counts=True)
        if most is None or len(near) <= most + 1:
            return near
        return np.sort(near[(-shared).argsort(kind="stable")[: most + 1]])

    def _cosines(self, cells: slice, others: Array) -> Array:
        rows = self._rows
        terms, weights = rows.indices[cells], rows.data[cells]
        sizes = rows.indptr[others + 1] - rows.indptr[others]
        places = ranges(rows.indptr[others], sizes)
        own = terms[:-1].searchsorted(rows.indices[places])
        products = weights[own] * rows.data[places] * (terms[own] == rows.indices[places])
        return np.bincount(np.arange(len(others)).repeat(sizes), products, len(others))

    @cached_property
    def _tails(self) -> Array:
        """For each cell, the length of its row without the terms that are rarer than its own."""
        rows, sizes = self._rows, np.diff(self._rows.indptr)
        frequency = np.bincount(rows.indices)[rows.indices]
        order = np.lexsort((-frequency, np.arange(len(sizes)).repeat(sizes)))
        squares = np.append(0, np.square(rows.data[order]).cumsum())
        tails = np.empty(rows.nnz)
        # The margin is for what the long sum loses in rounding.
        tails[order] = np.sqrt(squares[1:] - squares[rows.indptr[:-1]].repeat(sizes) + 1e-6)
        return tails

    @cached_property
    def _long_tails(self) -> Matrix:
        """By term, the rows whose tail from it is long enough to matter."""
        rows, kept = self._rows, self._tails * (self._tails >= _SIMILAR)
        holders = sparse.csr_array((kept, rows.indices, rows.indptr), rows.shape).tocsc()
        holders.eliminate_zeros()
        return holders
