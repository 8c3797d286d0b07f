"""Which statements many texts make, and which sentences make each."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sumfw.vectors import Array, Matrix
from sumfw_plugins.sections.points.space import Space
from sumfw_plugins.sections.points.stances import Stances

_NEIGHBOURS = 0.8  # Times the square root of the number of sentences
_OF_ALL = 0.08  # And no more than this share of them, or a small point blends with the next
_SAME = 0.45  # The cosine of two blends from which they are one point
_AT_ONCE = 16  # Points that are compared with all sentences, which bounds the memory


class Group(NamedTuple):
    """The sentence that words a point, and those that make it, the closest first."""

    wording: int
    members: Array


class Sample:
    """A bounded number of sentences, each blended with its nearest ones from other texts.

    A blend holds the other words in which a thing is said, which one sentence lacks.

    Attributes:
        blends (Matrix): For each of them, weights on all sentences, for a vector of unit length.
    """

    def __init__(self, indices: Array, texts: Array, space: Space, stances: Stances) -> None:
        size, self._indices = len(indices), indices
        self._least = space.tuning.alike
        picked = sparse.csr_array(
            (np.ones(size, np.float32), (np.arange(size), indices)), (size, len(texts))
        )
        cosines = space.products(picked, indices)
        apart = stances.apart(indices, indices) | (texts[indices, None] == texts[indices])
        weights = sparse.eye_array(size, dtype=np.float32) + _nearest(np.where(apart, 0, cosines))
        products = weights @ (weights @ cosines).T
        scale = np.maximum(products.diagonal(), 1e-9) ** -0.5
        self.blends: Matrix = sparse.csr_array(sparse.diags_array(scale) @ weights @ picked)
        self._alike = products * scale * scale[:, None]
        self._alike[apart] = 0

    def leaders(self, fitness: Array, wanted: Array) -> Iterator[int]:
        """Rows by greedy facility location: each speaks best for those that none did before.

        `fitness` says how well each sentence would word a point. The `wanted` ones come first.
        """
        fitness, wanted = fitness[self._indices], wanted[self._indices]
        unmet = np.maximum(self._alike - self._least, 0)
        while (gains := unmet.sum(axis=1) * fitness).any():
            row = int(np.argmax(gains * wanted if gains[wanted].any() else gains))
            yield row
            # The likest to a point are the likeliest to be that point in other words.
            fitness *= 1 - self._alike[row].clip(0, 1)
            fitness[row] = fitness[self._alike[row] > _SAME] = 0
            unmet[:, row] = 0
            (met,) = unmet[row].nonzero()
            unmet[:, met] = np.maximum(unmet[:, met] - unmet[row, met], 0)


def _nearest(cosines: Array) -> Matrix:
    """Each row's few highest positive values."""
    size = len(cosines)
    count = max(round(min(_NEIGHBOURS * size**0.5, _OF_ALL * size)), 1)
    columns = np.argpartition(-cosines, count - 1, axis=1)[:, :count]
    values = np.maximum(np.take_along_axis(cosines, columns, axis=1), 0)
    starts = np.arange(size + 1) * count
    return sparse.csr_array((values.ravel(), columns.ravel(), starts), cosines.shape)


def gather(
    wordings: Array, blends: Matrix, space: Space, stances: Stances, least: Array
) -> list[Group]:
    """Each sentence under the nearest point that it can make, from its `least` cosine."""
    nearest, best = np.full(len(least), -1), least.copy()
    for first in range(0, len(wordings), _AT_ONCE):
        some = blends[first : first + _AT_ONCE]
        # A sentence in a blend is not counted for being like itself.
        cosines = space.products(some) - some
        (near,) = (cosines.max(axis=0) > best).nonzero()
        opposed = stances.apart(wordings[first : first + _AT_ONCE], near)
        cosines = np.where(opposed, 0, cosines[:, near])
        closer = cosines.max(axis=0) > best[near]
        nearest[near[closer]] = first + cosines.argmax(axis=0)[closer]
        best[near[closer]] = cosines.max(axis=0)[closer]
    nearest[wordings], best[wordings] = np.arange(len(wordings)), np.inf
    order = np.argsort(-best, kind="stable")
    members = (stances.of_one_side(order[nearest[order] == n]) for n in range(len(wordings)))
    return list(map(Group, wordings.tolist(), members))
