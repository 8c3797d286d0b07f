"""Points with a date: an axis with the volume of coverage, and the events along a rail."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from math import ceil

from sumfw import Point
from sumfw.kit import counted
from sumfw_plugins.writers.html.brief.parts import Parts, percent
from sumfw_plugins.writers.html.brief.points import body
from sumfw_plugins.writers.html.markup import Markup, joined, tag

_MOST_BARS, _MOST_TICKS = 90, 5
_BASE, _TALLEST = 64, 60


def timeline(points: Sequence[Point], anchor: str, parts: Parts) -> Markup:
    """`anchor` begins the id of each event."""
    ids = [f"{anchor}-{number}" for number in range(1, len(points) + 1)]
    items = (
        tag("li", "", tag("time", "", p.date), tag("div", "", body(p, parts)), id=name, tabindex=-1)
        for p, name in zip(points, ids, strict=True)
    )
    events = [(day, p, name) for p, name in zip(points, ids, strict=True) if (day := _day(p.date))]
    printed = [day for document in parts.documents if (day := _day(document.date))]
    return joined(_figure(events, printed, parts.noun), tag("ol", "points events", *items))


def _day(written: str | None) -> int | None:
    """The ordinal of a day, or of the first in a month or a year."""
    try:
        return date.fromisoformat(f"{written}-01-01"[:10]).toordinal()
    except ValueError:
        return None


def _figure(events: list[tuple[int, Point, str]], printed: list[int], noun: str) -> Markup | None:
    days = [day for day, _, _ in events]
    if len(set(days)) < 2:
        return None
    axis = _Axis(days, printed)
    volume = Counter(map(axis.period, printed))
    pins = [axis.pin(*event) for event in events if axis.holds(event[0])]
    line = tag("line", "", x1=0, x2="100%", y1=_BASE, y2=_BASE)
    drawing = tag("svg", "", *axis.bars(volume, noun), line, *axis.ticks(), *pins, height=106)
    each = "a day" if axis.step == 1 else f"per {axis.step} days"
    caption = [f"Bars: {noun}s {each}, up to {max(volume.values())}."] if volume else []
    caption.append("Dots: the events below")
    if outside := len(events) - len(pins):
        caption[-1] += f", but for {outside} far outside these dates"
    # The list says all that the dots do, so they are no stops for a keyboard or a screen reader.
    return tag("div", "axis", drawing, tag("p", "note", " ".join(caption), "."), aria_hidden="true")


class _Axis:
    """The days of the coverage and of the events near it. A far one would squash the rest."""

    def __init__(self, events: Sequence[int], printed: Sequence[int]) -> None:
        low, high = min(printed or events), max(printed or events)
        reach = max(high - low, 30)
        near = [day for day in events if low - reach <= day <= high + reach]
        days = [low, high, *(near if len(near) > 1 else events)]
        self._first, self._last = min(days), max(days)
        length = self._last - self._first + 1
        self.step = ceil(length / _MOST_BARS)
        self._length = self.step * ceil(length / self.step)

    def holds(self, day: int) -> bool:
        return self._first <= day <= self._last

    def period(self, day: int) -> int:
        """The first day of the bar that has this one."""
        return day - (day - self._first) % self.step

    def bars(self, counts: Counter[int], noun: str) -> Iterator[Markup]:
        most, width = max(counts.values(), default=0), percent(0.8 * self.step / self._length)
        for day, count in sorted(counts.items()):
            height = max(2, round(_TALLEST * count / most))
            since = f"{'from ' * (self.step > 1)}{date.fromordinal(day)}"
            told = tag("title", "", f"{since}: {counted(count, noun)}")
            x = self._x(day + 0.1 * self.step)
            yield tag("rect", "", told, x=x, y=_BASE - height, width=width, height=height)

    def pin(self, day: int, point: Point, anchor: str) -> Markup:
        told = tag("title", "", f"{point.date}: {point.quotes[0].text}")
        dot = tag("circle", "", told, cx=self._x(day + 0.5), cy=_BASE + 11, r=5)
        return tag("a", "", dot, href=f"#{anchor}", tabindex=-1)

    def ticks(self) -> Iterator[Markup]:
        for day, label in self._labels():
            share = (day + 0.5 - self._first) / self._length
            side = "start" if share < 0.06 else "end" if share > 0.94 else "middle"
            x = percent(share)
            yield tag("line", "", x1=x, x2=x, y1=_BASE, y2=_BASE + 22)
            yield tag("text", "", label, x=x, y=_BASE + 36, text_anchor=side)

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

    def _x(self, day: float) -> str:
        return percent((day - self._first) / self._length)


def _thinned(labels: list[tuple[int, str]], most: int = _MOST_TICKS) -> list[tuple[int, str]]:
    return labels[:: ceil(len(labels) / most)]
