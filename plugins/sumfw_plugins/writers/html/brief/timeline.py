"""The axis of points with a date: the volume of coverage, and a dot for each event."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count
from math import ceil, inf
from typing import NamedTuple

from sumfw import Document, Point

_MOST_BARS, _MOST_TICKS = 90, 5
# In pixels: the axis on a screen of 320, a dot with its gap, and a wide font's digit.
_NARROWEST, _DOT, _DIGIT = 260, 11, 8
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


class Bar(NamedTuple):
    """`x` and `width` are shares of the axis, as every `x` here is."""

    x: float
    width: float
    since: date
    documents: int


class Dot(NamedTuple):
    """`number` is that of its point, from 1. Dots that would touch lie in different rows."""

    x: float
    row: int
    number: int
    point: Point


class Tick(NamedTuple):
    """A label that is not `roomy` would run into the one before it on a narrow screen."""

    x: float
    label: str
    anchor: str
    roomy: bool


class Axis:
    """The days of the coverage and of the events near it. A far one would squash the rest."""

    def __init__(self, points: Sequence[Point], printed: Sequence[int]) -> None:
        events = [(day, n, p) for n, p in enumerate(points, 1) if (day := _day(p.date))]
        self._first, self._last = _span([day for day, _, _ in events], printed)
        length = self._last - self._first + 1
        self.step = ceil(length / _MOST_BARS)
        self._length = self.step * ceil(length / self.step)
        self.bars = list(self._bars(printed))
        self.dots = list(self._dots(events))
        self.outside = len(events) - len(self.dots)

    def ticks(self) -> Iterator[Tick]:
        taken = -inf
        for day, label in self._labels():
            x, width = self._x(day + 0.5), _DIGIT * len(label) / _NARROWEST
            anchor = "start" if x < width / 2 else "end" if x > 1 - width / 2 else "middle"
            left = x - _ANCHORS[anchor] * width
            if roomy := left >= taken:
                taken = left + width
            yield Tick(x, label, anchor, roomy)

    def _dots(self, events: Sequence[tuple[int, int, Point]]) -> Iterator[Dot]:
        taken: dict[int, float] = {}
        for day, number, point in sorted(events):
            if self._first <= day <= self._last:
                x = self._x(day + 0.5)
                row = next(row for row in count() if taken.get(row, 0) <= x)
                taken[row] = x + _DOT / _NARROWEST
                yield Dot(x, row, number, point)

    def _bars(self, printed: Sequence[int]) -> Iterator[Bar]:
        counts = Counter(day - (day - self._first) % self.step for day in printed)
        width = 0.8 * self.step / self._length
        for day, number in sorted(counts.items()):
            yield Bar(self._x(day + 0.1 * self.step), width, date.fromordinal(day), number)

    def _labels(self) -> list[tuple[int, str]]:
        """Firsts of years, else of months, else days: the coarsest of which there are two."""
        first, last = date.fromordinal(self._first), date.fromordinal(self._last)
        years = range(first.year, last.year + 1)
        months = [date(year, month, 1) for year in years for month in range(1, 13)]
        for starts, letters in ((months[::12], 4), (months, 7)):
            if len(held := [start for start in starts if first <= start <= last]) > 1:
                return _thinned([(start.toordinal(), str(start)[:letters]) for start in held])
        days = range(self._first, self._last + 1)
        return _thinned([(day, str(date.fromordinal(day))) for day in days], _MOST_TICKS - 2)

    def _x(self, day: float) -> float:
        return (day - self._first) / self._length


def axis_of(points: Sequence[Point], documents: Sequence[Document]) -> Axis | None:
    """None unless the points have two days."""
    if len({_day(point.date) for point in points} - {None}) < 2:
        return None
    return Axis(points, [day for document in documents if (day := _day(document.date))])


def _day(written: str | None) -> int | None:
    """The ordinal of a day, or of the first in a month or a year."""
    try:
        return date.fromisoformat(f"{written}-01-01"[:10]).toordinal()
    except ValueError:
        return None


def _span(events: Sequence[int], printed: Sequence[int]) -> tuple[int, int]:
    low, high = min(printed or events), max(printed or events)
    reach = max(high - low, 30)
    near = [day for day in events if low - reach <= day <= high + reach]
    days = [low, high, *(near if len(near) > 1 else events)]
    return min(days), max(days)


def _thinned(labels: list[tuple[int, str]], most: int = _MOST_TICKS) -> list[tuple[int, str]]:
    return labels[:: ceil(len(labels) / most)]
