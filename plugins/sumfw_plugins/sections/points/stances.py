"""Which sentences contradict each other, however alike their vectors are."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy import sparse

from sumfw import Corpus
from sumfw.vectors import Array, Matrix, dense

_REACH = 4  # Of a negation, in words
_CONTESTED = 0.08  # The part of two sentences' cosine that makes a contradiction
_MARK = re.compile(r"[,;:()–—，；]")


class Stances:
    """Tells a claim from its denial. `words` has the sentences' weighted terms."""

    def __init__(self, corpus: Corpus, words: Matrix) -> None:
        self._corpus, self._words = corpus, words

    def opposed(self, few: Array, many: Array) -> Array:
        """For each of a `few` sentences and each of `many`, whether one denies the other's words.

        So "it is slow" and "it is not fast" agree, and "it is fast" opposes the second.
        """
        columns = self._columns(few)
        ours, theirs = self._words[few], self._words[many]
        our_denied = self._denied(few, columns)
        their_denied = our_denied if many is few else self._denied(many, columns)
        contested = our_denied @ (theirs - their_denied).T + (ours - our_denied) @ their_denied.T
        return dense(contested - our_denied @ their_denied.T > _CONTESTED)

    def _columns(self, indices: Array) -> dict[str, int]:
        """The column of each stem that these sentences hold."""
        names = self._corpus.counts().terms or ()
        used = np.unique(self._words[indices].indices).tolist()
        return dict(zip(self._corpus.pack.stem([names[c] for c in used]), used, strict=True))

    def _denied(self, indices: Array, columns: dict[str, int]) -> Matrix:
        """These sentences' rows, with only the terms that a negation governs."""
        cells = [
            (row, column)
            for row, index in enumerate(indices.tolist())
            if self._corpus.negations(index)
            for column in {columns.get(stem) for stem in self._governed(index)} - {None}
        ]
        places = np.array(cells, int).reshape(-1, 2).T
        shape = len(indices), self._words.shape[1]
        return self._words[indices] * sparse.csr_array((np.ones(len(cells)), places), shape)

    def _governed(self, index: int) -> Iterator[str]:
        """The stems just after each negation, or just before one that ends its clause."""
        corpus = self._corpus
        negation, sentence = corpus.pack.pattern("negations"), corpus.sentences[index]
        if not negation.search(sentence):  # It is known by its script alone.
            yield from corpus.stems(sentence)
        for clause in _MARK.split(sentence):
            pieces = negation.split(clause)
            for before, after in pairwise(pieces):
                following = corpus.stems(" ".join(after.split()[:_REACH]))
                yield from following or corpus.stems(before)[-_REACH:]
