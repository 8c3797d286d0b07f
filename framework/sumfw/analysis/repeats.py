"""Whether a sentence makes a point that others have already made."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import chain
from typing import Any

from sumfw.analysis.corpus import Corpus

# Two sentences make one point if they share this many terms, which are at least these shares of
# the shorter one's and of the longer one's. Rarity plays no part: an often made point has none.
_FEWEST_SHARED, _OF_SHORTER, _OF_LONGER = 3, 0.75, 0.4
_TERMS_OF_A_CLAIM = 4
# So that a long summary takes linear time: the most holders of its terms that are counted for one
# sentence and, if there are more, how many are compared with it.
_MOST_COUNTED, _MOST_COMPARED = 300, 4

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
        self._holders: dict[int, list[int]] = defaultdict(list)  # By term, the sentences so far

    def add(self, index: int) -> None:
        self._keys.add(repeat_key(self._corpus.sentences[index]))
        for term in self._terms_of(index):
            self._holders[term].append(index)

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

    def _neighbours(self, index: int) -> list[int]:
        """The few that share enough terms with it to be worth a comparison."""
        terms = self._terms_of(index)
        holders = list(filter(None, map(self._holders.get, terms)))
        if not holders:
            return []
        # A cosine is at most the length of the shared terms, were they all the heaviest.
        for_cosine = (self._similarity / max(terms.values())) ** 2
        fewest = min(for_cosine, _OF_LONGER * len(terms)) - 1e-9
        if len(holders) < fewest:
            return []
        if sum(map(len, holders)) > _MOST_COUNTED:
            return _likeliest(holders)
        shared = Counter(chain.from_iterable(holders))
        return [other for other, count in shared.items() if count >= fewest]

    def _terms_of(self, index: int) -> Terms:
        if self._similarity >= 1 and not self._points:
            return {}
        if index not in self._terms:
            starts, columns, weights = self._views
            cells = slice(starts[index], starts[index + 1])
            self._terms[index] = dict(zip(columns[cells], weights[cells], strict=True))
        return self._terms[index]

    @cached_property
    def _views(self) -> list[Any]:
        """A few items come far sooner from a view than from its array."""
        rows = self._corpus.tfidf().vectors
        return [array.data for array in (rows.indptr, rows.indices, rows.data)]


def _likeliest(holders: list[list[int]]) -> list[int]:
    """Those that have the most of the rarest terms, by which a repeat shows."""
    rarest, *others = sorted(holders, key=len)
    met = rarest[-_MOST_COUNTED:]
    for of_term in others:
        if len(met) + len(of_term) > _MOST_COUNTED:
            break
        met += of_term
    shared = Counter(met)
    return sorted(shared, key=shared.__getitem__, reverse=True)[:_MOST_COMPARED]
