"""Which matters many clauses raise, and the nearest of them for each clause."""

from zlib import crc32

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.space import AT_ONCE, Space

SAMPLE = 3000
_NEIGHBOURS, _OF_ALL = 15, 0.02
_NEIGHBOURLY = 0.35  # The cosine below which a clause is no neighbour, however few others are
_APART = 0.6  # The mean cosine distance from which two clusters are two matters
_FEWEST_OF_ALL, _FEWEST = 0.004, 5
_SAME = 0.5  # The cosine of two centres from which they are one matter
# The same for the parts of a cluster, and the share of it that one must have.
_OF_A_PART, _UNLIKE, _SAME_PART, _PART = 0.08, 0.9, 0.68, 0.2


def sample_of(judged: Judged, clauses: Array, size: int = SAMPLE) -> Array:
    """Some of these, chosen by their words alone. Complaints get half, if there are so many."""
    sentences = map(judged.corpus.sentences.__getitem__, judged.sentence[clauses].tolist())
    texts = zip(map(judged.text, clauses.tolist()), sentences, strict=True)
    keys = [(crc32(text.encode()), text, sentence) for text, sentence in texts]
    order = clauses[sorted(range(len(keys)), key=keys.__getitem__)]
    kept = np.zeros(len(order), bool)
    kept[np.flatnonzero(judged.blame[order] > 0.5)[: size // 2]] = True
    kept[np.flatnonzero(~kept)[: size - kept.sum()]] = True
    return np.asarray(order[kept])


def distinct(judged: Judged, clauses: Array) -> Array:
    """One for each wording: copies of a text do not show how people put a matter."""
    return np.array(list({judged.text(c).casefold(): c for c in clauses.tolist()}.values()), int)


def centres_of(vectors: Array) -> Array:
    """By average linkage, of vectors that are each first blended with their nearest."""
    if len(vectors) < 2:
        return vectors
    groups = _linked(_blended(vectors, _OF_ALL, _NEIGHBOURLY), _APART)
    fewest = min(_FEWEST, max(1, round(_FEWEST_OF_ALL * len(vectors))))
    sums = _sums(vectors, groups)[np.bincount(groups) >= fewest]
    if len(sums) > 1:
        sums = _sums(sums, _linked(unit_rows(sums), 1 - _SAME))
    return np.asarray(unit_rows(sums))


def parts_of(vectors: Array) -> Array:
    """The centres of a cluster's large and unlike parts, which show once its mean is taken out."""
    groups = _linked(_blended(unit_rows(vectors - vectors.mean(axis=0)), _OF_A_PART, 0), _UNLIKE)
    sums = _sums(vectors, groups)
    if len(sums) > 1:
        same = _linked(unit_rows(sums), 1 - _SAME_PART)
        groups, sums = same[groups], _sums(sums, same)
    return np.asarray(unit_rows(sums[np.bincount(groups) >= _PART * len(vectors)]))


def _blended(vectors: Array, share: float, neighbourly: float) -> Array:
    """A blend holds the other words in which a thing is said, which one clause lacks."""
    cosines = vectors @ vectors.T
    count = min(_NEIGHBOURS, 1 + round(share * len(vectors)))
    least = np.partition(cosines, -count, axis=1)[:, -count].clip(min=neighbourly)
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
    for first in range(0, len(clauses), AT_ONCE):
        some = slice(first, first + AT_ONCE)
        cosines = space[clauses[some]] @ centres.T
        which[some], cosine[some] = cosines.argmax(axis=1), cosines.max(axis=1)
    return which, cosine
