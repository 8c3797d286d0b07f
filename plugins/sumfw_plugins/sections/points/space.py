"""How alike sentences are, apart from what the whole topic has in common."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sumfw import Corpus, Representation
from sumfw.vectors import Array, Matrix, centroid, dense, unit_rows

_ENOUGH = 30  # The mean of fewer sentences is their largest point, more than their subject.
_DENSE_SHARE = 0.4  # Shared words make up the rest.
_RIDGE = 0.1
_LETTERS = 5


class Tuning(NamedTuple):
    """The constants that differ between words alone and dense vectors.

    Attributes:
        mean_removed: Not all of it, so that what most of the texts say is still a point.
        echo_weight: Of a word that only repeats the question.
        closeness: How much higher the cosines run than those of words alone.
        alike: The cosine of two blends from which one speaks for the other.
    """

    mean_removed: float
    echo_weight: float
    closeness: float
    alike: float


_WORDS = Tuning(mean_removed=0.8, echo_weight=0.3, closeness=1.0, alike=0.15)
_DENSE = Tuning(mean_removed=0.7, echo_weight=0.2, closeness=1.65, alike=0.35)


class _Centred(NamedTuple):
    """Rows x, less a part of the mean's direction, and rescaled. They stay sparse.

    The cosine of two of them is `rows[i] @ rows[j] - common[i] * common[j]`.
    """

    rows: Matrix
    common: Array

    @classmethod
    def of(cls, vectors: Matrix, tuning: Tuning) -> "_Centred":
        rows = unit_rows(vectors.astype(np.float32)).astype(np.float32, copy=False)
        common = rows @ unit_rows(centroid(rows)).astype(np.float32)
        removed = tuning.mean_removed * min(len(common) / _ENOUGH, 1)
        common *= (1 - (1 - removed) ** 2) ** 0.5
        scale = (1 - common**2) ** -0.5
        return cls(sparse.diags_array(scale) @ rows, scale * common)

    def products(self, blends: Matrix, among: Array | None) -> Array:
        rows, common = self if among is None else (self.rows[among], self.common[among])
        found = dense((rows @ (blends @ self.rows).T).T)
        found -= np.outer(blends @ self.common, common)
        return found


class Space:
    """The sentences under a representer. A dense one is joined by their words.

    `echoed` is the mask of the terms with which the texts only repeat the question.

    Attributes:
        words (Matrix): The sentences' tf-idf vectors, in which those terms count for little.
        own (Array): For each sentence, the share of its weight that is on other terms.
        tuning (Tuning): The constants for its kind of vectors.
    """

    def __init__(self, corpus: Corpus, representation: Representation, echoed: Array) -> None:
        terms, vectors = corpus.tfidf().vectors, representation.vectors
        self.tuning = tuning = _WORDS if sparse.issparse(vectors) else _DENSE
        self.words: Matrix = unit_rows(terms, np.where(echoed, tuning.echo_weight, 1))
        self.own: Array = terms.power(2) @ ~echoed
        if sparse.issparse(vectors):
            if echoed.any() and representation.query is not None:
                vectors = unit_rows(
                    vectors, np.where(representation.query > 0, tuning.echo_weight, 1)
                )
            if representation.terms is not None:
                vectors = vectors @ _spellings(corpus.pack.stem(list(representation.terms)))
            self._parts = [(1.0, _Centred.of(vectors, tuning))]
        else:
            if echoed.any():
                vectors = _unexplained(unit_rows(vectors), terms[:, np.flatnonzero(echoed)])
            spelled = self.words @ _spellings(corpus.pack.stem(list(corpus.tfidf().terms or ())))
            self._parts = [
                (_DENSE_SHARE, _Centred.of(vectors, tuning)),
                (1 - _DENSE_SHARE, _Centred.of(spelled, tuning)),
            ]

    def products(self, blends: Matrix, among: Array | None = None) -> Array:
        """Of each blend, a sparse row of weights on the sentences, with each sentence `among`."""
        return np.asarray(sum(share * part.products(blends, among) for share, part in self._parts))


def _spellings(stems: list[str]) -> Matrix:
    """Each stem as its runs of letters, so that "unnatural" is a little like "natural"."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    columns, ends = [], [0]
    for stem in stems:
        word = f" {stem}"
        starts = range(max(len(word) - _LETTERS + 1, 1))
        columns += [numbers[word[start : start + _LETTERS]] for start in starts]
        ends.append(len(columns))
    cells = np.ones(len(columns)), np.array(columns, np.int32), np.array(ends, np.int32)
    return unit_rows(sparse.csr_array(cells))


def _unexplained(vectors: Array, terms: Matrix) -> Array:
    """The vectors, less what a ridge regression on these terms predicts of them."""
    mean, size = centroid(terms), terms.shape[0]
    gram = dense(terms.T @ terms) - size * np.outer(mean, mean) + _RIDGE * np.eye(len(mean))
    slopes = np.linalg.solve(gram, terms.T @ vectors - np.outer(mean, vectors.sum(axis=0)))
    return np.asarray(vectors - terms @ slopes + mean @ slopes)
