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
_AT_ONCE = 1000  # Rows, in a sample


class Neighbours:
    """For rows of unit length. No pairs are kept of a large topic: they can grow as its square."""

    def __init__(self, rows: Matrix) -> None:
        self._rows, self._small = rows, rows.shape[0] * max(rows.shape) <= _SMALL_MATRIX

    def of(self, index: int) -> dict[int, float]:
        rows = self._rows
        if self._small:
            return dict(self._all_pairs.get(index, ()))
        cells = slice(*rows.indptr[index : index + 2].tolist())
        if rows.nnz > _LARGE_MATRIX:
            others = self._near(cells)
            cosines = self._cosines(cells, others)
        else:
            probe = np.zeros(rows.shape[1])
            probe[rows.indices[cells]] = rows.data[cells]
            others, cosines = np.arange(rows.shape[0]), rows @ probe
        close = cosines >= _SIMILAR
        found = dict(zip(others[close].tolist(), cosines[close].tolist(), strict=True))
        found.pop(index, None)
        return found

    def sample(self, indices: list[int], most: int) -> dict[int, list[int]]:
        """Up to `most` for each of these rows. A row with thousands takes no longer."""
        if self._rows.nnz <= _LARGE_MATRIX:
            return {index: list(self.of(index))[:most] for index in indices}
        found: dict[int, list[int]] = {index: [] for index in indices}
        terms, holders = self._long_tails.tocsr().sign(), _first_of_each(self._long_tails, most + 1)
        for block in np.array_split(np.array(list(found)), len(found) // _AT_ONCE + 1):
            places, others = _highest_of_each(terms[block] @ holders.T, most + 1)
            ones = block[places]
            close = (self._rows[ones] * self._rows[others]).sum(axis=1) >= _SIMILAR
            for one, other in np.column_stack([ones, others])[close & (ones != others)].tolist():
                found[one].append(other)
        return {index: sorted(others)[:most] for index, others in found.items()}

    @cached_property
    def _all_pairs(self) -> dict[int, list[tuple[int, float]]]:
        cosines = np.asarray(self._rows @ self._rows.toarray().T).T
        np.fill_diagonal(cosines, 0)
        pairs: dict[int, list[tuple[int, float]]] = {}
        for one, other in np.argwhere(cosines >= _SIMILAR).tolist():
            pairs.setdefault(one, []).append((other, cosines.item(one, other)))
        return pairs

    def _near(self, cells: slice) -> Array:
        """The rows that can be similar to the one with these cells.

        All that two rows share lies in their tails from the rarest term that both have, so their
        cosine is at most the product of those tails' lengths (Cauchy and Schwarz).
        """
        long, holders = self._tails[cells] >= _SIMILAR, self._long_tails
        terms, tails = self._rows.indices[cells][long], self._tails[cells][long]
        sizes = holders.indptr[terms + 1] - holders.indptr[terms]
        places = ranges(holders.indptr[terms], sizes)
        enough = holders.data[places] * tails.repeat(sizes) >= _SIMILAR
        return np.unique(holders.indices[places[enough]])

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


def _first_of_each(columns: Matrix, most: int) -> Matrix:
    """A 1 for each of the first `most` cells of each column."""
    sizes = np.minimum(np.diff(columns.indptr), most)
    rows = columns.indices[ranges(columns.indptr[:-1], sizes)]
    return sparse.csc_array((np.ones(len(rows)), rows, np.append(0, sizes.cumsum())), columns.shape)


def _highest_of_each(rows: Matrix, most: int) -> tuple[Array, Array]:
    """The row and the column of each row's `most` highest cells."""
    sizes = np.diff(rows.indptr)
    row = np.arange(len(sizes)).repeat(sizes)
    places = np.lexsort((-rows.data, row))[ranges(rows.indptr[:-1], np.minimum(sizes, most))]
    return row[places], rows.indices[places]
