"""Which sentences say different things, however alike their vectors are."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy import sparse

from sumfw.kit import leanings
from sumfw.vectors import Array, Matrix, dense
from sumfw_plugins.sections._judged import Judged

_REACH = 4  # Of a negation, in words
# The part of two sentences' cosine that is a contradiction, if they share nothing else.
_CONTESTED = 0.2
_OPPOSITE = 0.5  # The product of two sides, each from -1 to 1
_MARK = re.compile(r"[,;:()–—，；]")


class Stances:
    """`words` has the sentences' weighted terms, in rows of unit length."""

    def __init__(self, judged: Judged, words: Matrix) -> None:
        self._corpus, self._words = judged.corpus, words
        rated = np.nan_to_num(leanings(judged.corpus))[judged.document]
        worded = judged.chance["praise"] - judged.blame + judged.verdict
        self._sides = judged.of_sentences(np.where(judged.read, worded, rated))
        self._columns = self._used_columns()
        self._things = self._thing_terms(judged)
        self._amounts = judged.of_sentences(judged.amount)

    def apart(self, few: Array, many: Array) -> Array:
        """For each of a `few` sentences and each of `many`, whether they cannot make one point."""
        shared = self._words[few] @ self._words[many].T
        found = np.outer(self._sides[few], self._sides[many]) < -_OPPOSITE
        found |= np.outer(self._amounts[few], self._amounts[many]) < -_OPPOSITE
        # Of two things, they agree: "a ban causes pain" and "choice ends pain".
        found &= dense(self._things[few] @ self._things[many].T) > 0
        found[self._denials(few, many, shared).nonzero()] = True
        found[self._other_things(few, many).nonzero()] = True
        return found

    def of_one_side(self, members: Array) -> Array:
        """Without those against the others' side: a bare "The coffee" draws praise and blame."""
        sides = self._sides[members]
        against = sides * np.sign(sides.sum()) < -(_OPPOSITE**0.5)
        against &= self._things[members] @ (self._things[members[~against]].sum(axis=0)) > 0
        against[0] = False
        return np.asarray(members[~against])

    def _denials(self, few: Array, many: Array, shared: Matrix) -> Matrix:
        """Where one denies the other's words: "not fast" opposes "fast", and not "slow"."""
        ours, theirs = self._words[few], self._words[many]
        our_denied = self._denied(few)
        their_denied = our_denied if many is few else self._denied(many)
        contested = our_denied @ (theirs - their_denied).T + (ours - our_denied) @ their_denied.T
        contested -= our_denied @ their_denied.T
        # The more alike two sentences are, the less it takes.
        return contested + _CONTESTED * shared * (contested > 0) > _CONTESTED

    def _other_things(self, few: Array, many: Array) -> Matrix:
        """Where two share one word, and judge different things: a slow lift and a slow laptop."""
        ours, theirs = self._things[few], self._things[many]
        one_word = (self._words[few] > 0).astype(int) @ (self._words[many] > 0).astype(int).T == 1
        apart = one_word > (ours @ self._words[many].T + self._words[few] @ theirs.T > 0)
        return apart * (ours.sum(axis=1) > 0)[:, None] * (theirs.sum(axis=1) > 0)

    def _thing_terms(self, judged: Judged) -> Matrix:
        """Each sentence's terms that are part of a thing."""
        cells = [
            (thing.sentence, self._columns[stem])
            for things in judged.things.values()
            for thing in things
            for stem in self._columns.keys() & self._corpus.stems(judged.words(thing))
        ]
        places = np.array(cells, int).reshape(-1, 2).T
        return sparse.csr_array((np.ones(len(cells)), places), self._words.shape)

    def _used_columns(self) -> dict[str, int]:
        """The column of each stem that the sentences hold."""
        names = self._corpus.counts().terms or ()
        used = np.unique(self._words.indices).tolist()
        return dict(zip(self._corpus.pack.stem([names[c] for c in used]), used, strict=True))

    def _denied(self, indices: Array) -> Matrix:
        """These sentences' rows, with only the terms that a negation governs."""
        cells = [
            (row, column)
            for row, index in enumerate(indices.tolist())
            if self._corpus.negations(index)
            for column in {self._columns.get(stem) for stem in self._governed(index)} - {None}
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
