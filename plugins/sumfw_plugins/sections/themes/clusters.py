"""Which matters many clauses raise, and the nearest of them for each clause."""

from zlib import crc32

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.space import Space

_SAMPLE = 3000
_NEIGHBOURS, _OF_ALL = 15, 0.02
_NEIGHBOURLY = 0.35  # The cosine below which a clause is no neighbour, however few others are
_APART = 0.6  # The mean cosine distance from which two clusters are two matters
_FEWEST_OF_ALL, _FEWEST = 0.004, 5
_SAME = 0.5  # The cosine of two centres from which they are one matter
_AT_ONCE = 4096


def sample_of(judged: Judged, clauses: Array) -> Array:
    """Some of these, chosen by their words alone. Complaints get half, if there are so many."""
    keys = [(crc32(text.encode()), text) for text in map(judged.text, clauses.tolist())]
    order = clauses[sorted(range(len(keys)), key=keys.__getitem__)]
    kept = np.zeros(len(order), bool)
    kept[np.flatnonzero(judged.blame[order] > 0.5)[: _SAMPLE // 2]] = True
    kept[np.flatnonzero(~kept)[: _SAMPLE - kept.sum()]] = True
    return np.asarray(order[kept])


def centres_of(vectors: Array) -> Array:
    """By average linkage, of vectors that are each first blended with their nearest."""
    if len(vectors) < 2:
        return vectors
    groups = _linked(_blended(vectors), _APART)
    fewest = min(_FEWEST, max(1, round(_FEWEST_OF_ALL * len(vectors))))
    sums = _sums(vectors, groups)[np.bincount(groups) >= fewest]
    if len(sums) > 1:
        sums = _sums(sums, _linked(unit_rows(sums), 1 - _SAME))
    return np.asarray(unit_rows(sums))


def _blended(vectors: Array) -> Array:
    """A blend holds the other words in which a thing is said, which one clause lacks."""
    cosines = vectors @ vectors.T
    count = min(_NEIGHBOURS, 1 + round(_OF_ALL * len(vectors)))
    least = np.partition(cosines, -count, axis=1)[:, -count].clip(min=_NEIGHBOURLY)
    return np.asarray(unit_rows((cosines >= least[:, None]).astype(np.float32) @ vectors))


def _linked(vectors: Array, apart: float) -> Array:
    """Each one's cluster, numbered from 0."""
    distances = squareform((1 - vectors @ vectors.T).clip(min=0), checks=False)
    return np.asarray(fcluster(linkage(distances, "average"), apart, "distance") - 1)


def _sums(vectors: Array, groups: Array) -> Array:
    sums = np.zeros((groups.max() + 1, vectors.shape[1]), vectors.dtype)
    np.add.at(sums, groups, vectors)
    return sums


def nearest(space: Space, clauses: Array, centres: Array) -> tuple[Array, Array]:
    """For each of these clauses, its nearest centre and the cosine to it."""
    which, cosine = np.zeros(len(clauses), int), np.zeros(len(clauses))
    for first in range(0, len(clauses), _AT_ONCE):
        some = slice(first, first + _AT_ONCE)
        cosines = space[clauses[some]] @ centres.T
        which[some], cosine[some] = cosines.argmax(axis=1), cosines.max(axis=1)
    return which, cosine
