"""The greedy search behind `coverage`."""

import math
from collections.abc import Callable

import numpy as np

from sumfw import Concepts, Draft
from sumfw.vectors import Array

# Above this many sentences, a pick looks only at those that could still be the best.
_SHORTLISTED = 2000
# Up to this many sentences are all read at the start, and of more, so many at a time.
_FEW, _AT_ONCE = 64, 16
# A pair's mean value is discounted a little, as the two say nearly one thing.
_PAIR = 0.85
_LEAST = 1e-9  # So that the factors rank those that add nothing.


class Cover:
    """Takes the sentence of highest value, lets its concepts decay, and repeats.

    A sentence's value is its concepts' weight times its `factor` and its `discount`. One that leans
    is taken only after its prop or together with it, at the mean of their values.

    Reading a sentence, for its discount and for the rules, can only lower its value. So it is put
    off until the sentence comes near the top.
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
        self._held, self._weights = concepts.occurrences, concepts.weights.copy()
        self._unread = np.ones(len(factor), bool)
        if len(factor) <= _FEW:
            self._read(np.arange(len(factor)))

    def take(self, pool: Array, most: float = np.inf) -> int:
        """Pick from the pool until nothing fits, or `most` times. Returns the number of picks."""
        picks, unsound = 0, ~self._draft.sound
        # A prop from outside the pool is no candidate, so nothing else shows what it would add.
        self._read(np.flatnonzero(pool & ~pool[self._draft.props]))
        while picks < most and pool.any():
            pool = pool & (self._draft.sound | unsound)
            rows, bound = self._shortlist(pool)
            appraise = self._appraiser(rows, pool)
            while picks < most:
                values = appraise()
                best = int(values.argmax())
                if values.item(best) < max(bound, 0):
                    if bound < 0:
                        return picks
                    break
                if self._unread[rows[best]]:
                    self._read(self._next_to_read(rows, values))
                    break
                picks += self._add(int(rows[best]))
        return picks

    def _next_to_read(self, rows: Array, values: Array) -> Array:
        """The best of the unread. The more have been read, the more follow, to keep rounds few."""
        order = np.argsort(-values, kind="stable")[: np.count_nonzero(values >= 0)]
        read = np.count_nonzero(~self._unread)
        return np.asarray(rows[order[self._unread[rows[order]]][: _AT_ONCE + read // 4]])

    def _read(self, indices: Array) -> None:
        draft, waiting = self._draft, indices[self._unread[indices]].tolist()
        while waiting:
            if self._unread[index := waiting.pop()]:
                self._unread[index] = False
                self._factor[index] *= self._discount(index)
                if draft.allows(index) and draft.leaning[index]:
                    waiting.append(draft.props.item(index))

    def _shortlist(self, pool: Array) -> tuple[Array, float]:
        """The best sentences with their props, and the most that any other is worth.

        Weights only fall, so the bound holds until the shortlist is used up. At about the root of
        their number, making the list and going through it cost alike.
        """
        draft, rows = self._draft, np.arange(len(pool))
        if len(rows) <= _SHORTLISTED:
            return rows, -1.0
        values = self._appraiser(rows, pool)()
        order, size = np.argsort(-values, kind="stable"), 2 * math.isqrt(len(rows)) - 1
        bound = values.item(order[size])
        # One that leans can rise to its own value, once its prop is taken.
        (held_back,) = (pool & draft.leaning & draft.open).nonzero()
        own = (self._held[held_back] @ self._weights + _LEAST) * self._factor[held_back]
        best = np.append(order[:size], held_back[own > bound])
        return np.union1d(best, draft.props[best[draft.leaning[best]]]), bound

    def _appraiser(self, rows: Array, pool: Array) -> Callable[[], Array]:
        """Gives each of `rows` its value at the time of the call, or -1 if it cannot be taken."""
        draft, whole = self._draft, len(rows) == len(pool)
        held, places = (self._held, slice(None)) if whole else (self._held[rows], rows)
        factor, costs = self._factor[places], draft.costs[places]
        # What may not be taken costs more than any budget. A pair stands at its second sentence.
        alone = np.where(pool[places], costs, np.inf)
        (second,) = (draft.leaning[places] & pool[places]).nonzero()
        props = draft.props[rows[second]]
        first = np.minimum(rows.searchsorted(props), len(rows) - 1)
        listed = (rows[first] == props) & draft.sound[props]
        first, second = first[listed], second[listed]
        together = costs[first] + costs[second]

        def appraise() -> Array:
            values = (held @ self._weights + _LEAST) * factor
            is_open = draft.open[places]
            free = is_open > draft.leaning[places]
            result = np.where(free & (alone <= draft.left), values, -1.0)
            if len(second):  # While its prop is free, and so not taken, a sentence leans.
                pairs = free[first] & is_open[second] & (together <= draft.left)
                result[second[pairs]] = (values[first] + values[second])[pairs] * (_PAIR / 2)
            return result

        return appraise

    def _add(self, index: int) -> bool:
        before, pointers = len(self._draft.chosen), self._held.indptr
        taken = self._draft.add(index)
        for sentence in self._draft.chosen[before:]:
            concepts = self._held.indices[pointers.item(sentence) : pointers.item(sentence + 1)]
            self._weights.put(concepts, self._weights.take(concepts) * self._decay)
        return taken
