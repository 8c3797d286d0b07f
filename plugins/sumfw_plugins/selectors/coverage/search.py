"""The greedy search behind `coverage`."""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Any

import numpy as np

from sumfw import Concepts, Draft
from sumfw.vectors import Array

# Making a shortlist reads all sentences, so their number must not grow with the topic.
_SHORTEST_LIST, _LISTS = 48, 25
# A pair's mean value is discounted a little, as the two say nearly one thing.
_PAIR = 0.85
_LEAST = 1e-9  # So that the factors rank those that add nothing.

# A heap of sentences, each after the negative of the most that it can be worth.
Queue = list[tuple[float, int]]


class Cover:
    """Takes the sentence of highest value, lets its concepts decay, and repeats.

    A sentence's value is its concepts' weight times its `factor` and its `discount`. One that leans
    is taken only after its prop or together with it, at the mean of their values.

    Decay, the discount and the reading rules only lower a value. So an old value is a bound, and a
    sentence is looked at only when its bound is the highest (Minoux 1978).
    """

    def __init__(
        self,
        draft: Draft,
        concepts: Concepts,
        factor: Array,
        discount: Callable[[int], float],
        decay: float,
    ) -> None:
        self._draft, self._factor, self._discount, self._decay = draft, factor, discount, decay
        self._held, self._weights = concepts.occurrences, concepts.weights.astype(float)
        # Single items come far sooner from a view than from its array.
        self._starts: memoryview = self._held.indptr.data
        self._cells: memoryview = self._held.indices.data
        self._weight: Any = self._weights.data
        self._read: set[int] = set()
        self._followers: dict[int, list[int]] = {}

    def take(self, pool: Array, most: float = np.inf) -> int:
        """Pick from the pool until nothing fits, or `most` times. Returns the number of picks."""
        draft, picks = self._draft, 0
        tolerated = ~draft.sound  # A pool of last resort holds what is known to be unsound.
        size = max(_SHORTEST_LIST, len(pool) // _LISTS)
        while True:
            queue, rest = self._shortlist(pool & (draft.sound | tolerated), size)
            before = picks
            for index in self._best_first(queue, rest, pool, tolerated):
                picks += self._add(index, queue)
                if picks >= most:
                    return picks
            if rest is None:
                return picks
            size *= 2 if picks == before else 1

    def _shortlist(self, pool: Array, size: int) -> tuple[Queue, tuple[float, int] | None]:
        """The `size` best that may fit, and the best of the rest if there is one."""
        draft = self._draft
        (rows,) = (pool & draft.open & (draft.costs <= draft.left)).nonzero()
        if not len(rows):
            return [], None
        values, props = (self._held @ self._weights + _LEAST) * self._factor, draft.props[rows]
        # A pair can be worth more than its second half, but less than its first. That matters only
        # if the first is no candidate itself.
        bounds = -np.maximum(values[rows], values[props] * ~pool[props])
        order = bounds.argsort(kind="stable")[: size + 1]
        queue = list(zip(bounds[order].tolist(), rows[order].tolist(), strict=True))
        return queue, queue.pop() if len(queue) > size else None

    def _best_first(
        self, queue: Queue, rest: tuple[float, int] | None, pool: Array, tolerated: Array
    ) -> Iterator[int]:
        """The sentence of highest value at each turn, for as long as that one is in the queue."""
        draft = self._draft
        while queue:
            _, index = heappop(queue)
            fits = draft.costs.item(index) <= draft.left and draft.open[index] and pool[index]
            if not fits:
                continue
            value: Any = math.inf
            if index not in self._read and pool[draft.props.item(index)]:
                value = self._bound(index)  # Many have lost their lead, and need not be read.
            if not (queue and (-value, index) > queue[0]):
                value = self._value(index) if draft.allows(index) or tolerated[index] else None
            if value is None or (rest and (-value, index) > rest):
                continue
            if queue and (-value, index) > queue[0]:
                heappush(queue, (-value, index))
            else:
                yield index

    def _value(self, index: int) -> float | None:
        """Alone, or with the prop that it needs. There is none if the two cannot be taken."""
        draft, own = self._draft, self._own_value(index)
        if not draft.leaning[index]:
            return own
        prop = draft.props.item(index)
        if not (draft.open[prop] and draft.allows(prop)):
            return None
        together = (self._own_value(prop) + own) * (_PAIR / 2)
        fit = draft.costs.item(prop) + draft.costs.item(index) <= draft.left
        return together if fit and not draft.leaning[prop] else None

    def _own_value(self, index: int) -> float:
        if index not in self._read:
            self._read.add(index)
            self._factor[index] *= self._discount(index)
            if self._draft.leaning[index]:
                self._followers.setdefault(self._draft.props.item(index), []).append(index)
        return self._bound(index)

    def _bound(self, index: int) -> float:
        """Its own value, but without its discount until it has been read."""
        weight = sum(map(self._weight.__getitem__, self._concepts_of(index)))
        return float((weight + _LEAST) * self._factor.item(index))

    def _concepts_of(self, index: int) -> memoryview:
        return self._cells[self._starts[index] : self._starts[index + 1]]

    def _add(self, index: int, queue: Queue) -> bool:
        before, weight, decay = len(self._draft.chosen), self._weight, self._decay
        taken = self._draft.add(index)
        for sentence in self._draft.chosen[before:]:
            for concept in self._concepts_of(sentence):
                weight[concept] *= decay
            # Those that lean on it are now free, and can be the prop of a pair.
            for freed in self._followers.get(sentence, ()):
                for risen in (freed, *self._followers.get(freed, ())):
                    heappush(queue, (-math.inf, risen))
        return taken
