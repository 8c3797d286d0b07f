"""Whether a sentence makes a point that others have already made."""

from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from sumfw.analysis.corpus import Corpus

# Two sentences make one point if they share this many terms, which are at least these shares of
# the shorter one's and of the longer one's. Rarity plays no part: an often made point has none.
_FEWEST_SHARED, _OF_SHORTER, _OF_LONGER = 3, 0.75, 0.4
_TERMS_OF_A_CLAIM = 4

Terms = dict[int, float]


def repeat_key(sentence: str) -> str:
    """Equal for sentences that differ only in case or in their final stop."""
    return sentence.casefold().rstrip(" .!。")


class Said:
    """The sentences so far. Those that differ in a negation or a number never repeat each other.

    Others do if their text is the same; with `points`, if they share most of their terms; and with
    `similarity` under 1, if their tf-idf cosine is higher or the new one adds no term.
    """

    def __init__(self, corpus: Corpus, similarity: float, points: bool) -> None:
        self._corpus, self._similarity, self._points = corpus, similarity, points
        self._keys: set[str] = set()
        self._terms: dict[int, Terms] = {}
        # By term: the sentences so far that have it, and those that have it among their rarest.
        self._holders: dict[int, list[int]] = {}
        self._rare_holders: dict[int, list[int]] = {}

    def add(self, index: int) -> None:
        self._keys.add(repeat_key(self._corpus.sentences[index]))
        terms = self._terms_of(index)
        for term in islice(terms, _telling(terms)):
            self._rare_holders.setdefault(term, []).append(index)
        for term in terms:
            self._holders.setdefault(term, []).append(index)

    def __contains__(self, index: int) -> bool:
        if repeat_key(self._corpus.sentences[index]) in self._keys:
            return True
        return any(self._close(index, other) for other in self._neighbours(index))

    def alike(self, index: int, other: int) -> bool:
        """Whether the first sentence would repeat the second."""
        one, two = (repeat_key(self._corpus.sentences[i]) for i in (index, other))
        return one == two or self._close(index, other)

    def _close(self, index: int, other: int) -> bool:
        corpus = self._corpus
        ours, theirs = self._terms_of(index), self._terms_of(other)
        shared = ours.keys() & theirs.keys()
        close = self._similarity < 1 and (
            len(shared) == len(ours) >= _TERMS_OF_A_CLAIM
            or sum(ours[term] * theirs[term] for term in shared) > self._similarity
        )
        if not close and not (self._points and self._one_point(index, other, len(shared))):
            return False
        denied = bool(corpus.negations(index)) != bool(corpus.negations(other))
        return not denied and corpus.numbers(index) == corpus.numbers(other)

    def _one_point(self, index: int, other: int, shared: int) -> bool:
        shorter, longer = sorted((len(self._terms[index]), len(self._terms[other])))
        if shared == longer > 1:
            return True
        if shared < max(_FEWEST_SHARED, _OF_SHORTER * shorter, _OF_LONGER * longer):
            return False
        return not (
            shared + 1 == shorter == longer <= _TERMS_OF_A_CLAIM + 1 and self._swap(index, other)
        )

    def _swap(self, index: int, other: int) -> bool:
        """Whether one word stands in another's place: "the battery life is good", "... is poor"."""
        ours, theirs = (self._corpus.stems(self._corpus.sentences[i]) for i in (index, other))
        return len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) == 1

    def _neighbours(self, index: int) -> set[int]:
        """The few that it could repeat.

        Of two that make one point, the longer has one of the shorter's rarest terms. And a high
        cosine needs one of the terms without which the sentence weighs too little.
        """
        terms, found, sharing = self._terms_of(index), set[int](), set[int]()
        telling, rest, least = _telling(terms), 1.0, self._similarity**2
        for place, (term, weight) in enumerate(terms.items()):
            if rest > least or not place:
                found.update(self._holders.get(term, ()))
            elif place <= (1 - _OF_LONGER) * len(terms) + 1e-9:
                holders = self._holders if place < telling else self._rare_holders
                sharing.update(holders.get(term, ()))
            rest -= weight * weight
        for other in sharing:
            theirs = self._terms[other]
            if len(terms.keys() & theirs.keys()) >= _OF_SHORTER * min(len(terms), len(theirs)):
                found.add(other)
        return found

    def _terms_of(self, index: int) -> Terms:
        """The rarest first."""
        if self._similarity >= 1 and not self._points:
            return {}
        if index not in self._terms:
            starts, columns, weights, frequency = self._views
            cells = slice(starts[index], starts[index + 1])
            row = dict(zip(columns[cells], weights[cells], strict=True))
            self._terms[index] = {t: row[t] for t in sorted(row, key=frequency.__getitem__)}
        return self._terms[index]

    @cached_property
    def _views(self) -> list[Any]:
        """A few items come far sooner from a view than from its array."""
        rows = self._corpus.tfidf().vectors
        return [a.data for a in (rows.indptr, rows.indices, rows.data, np.bincount(rows.indices))]


def _telling(terms: Terms) -> int:
    """Of any so many of its terms, a longer sentence with the same point has one."""
    return int((1 - _OF_SHORTER) * len(terms)) + 1
