"""How often a point is made, from the oldest documents to the newest."""

from collections import Counter
from collections.abc import Sequence

from sumfw import Document
from sumfw.kit import counted
from sumfw_plugins.writers.html.markup import Markup, tag

_FEWEST_PERIODS, _MOST_PERIODS = 3, 8
_FEWEST_IN_A_PERIOD = 10
_FEWEST_DRAWN = 5
_STEP, _HEIGHT = 7, 20


class Periods:
    """The dated documents in runs of about equal size, none of which splits a day.

    Calendar months would show when people wrote most, or a month of one review at 100%.
    """

    def __init__(self, documents: Sequence[Document], noun: str) -> None:
        days = {d.id: d.date[:10] for d in documents if d.date}
        self._noun, self._runs = noun, _runs(Counter(days.values()))
        places = {day: place for place, run in enumerate(self._runs) for day in run}
        self._places = {name: places[day] for name, day in days.items() if day in places}
        self._sizes = Counter(self._places.values())
        self._drawn = False

    def chart(self, names: Sequence[str]) -> Markup | None:
        """A bar for each period: the share of its documents that are among these."""
        counts = Counter(self._places[name] for name in names if name in self._places)
        if counts.total() < _FEWEST_DRAWN:
            return None
        self._drawn = True
        top = max(count / self._sizes[place] for place, count in counts.items())
        places = range(len(self._runs))
        bars = (self._bar(place, counts[place], top) for place in places)
        told = "; ".join(self._told(place, counts[place]) for place in places)
        width = _STEP * len(places)
        return tag("svg", "spark", *bars, width=width, height=_HEIGHT, role="img", aria_label=told)

    def legend(self) -> Markup | None:
        """What explains the charts so far, if there were any."""
        if not self._drawn:
            return None
        return tag(
            "p",
            "note",
            f"The small bars show each point's share of the {self._noun}s from {self._runs[0][0]} "
            f"to {self._runs[-1][-1]}, in {len(self._runs)} periods with about as many in each.",
        )

    def _bar(self, place: int, count: int, top: float) -> Markup:
        height = max(1, round(_HEIGHT * count / self._sizes[place] / top))
        box = {"x": _STEP * place, "y": _HEIGHT - height, "width": _STEP - 2, "height": height}
        return tag(
            "rect", "" if count else "empty", tag("title", "", self._told(place, count)), **box
        )

    def _told(self, place: int, count: int) -> str:
        run = self._runs[place]
        days = " to ".join(dict.fromkeys((run[0], run[-1])))
        return f"{days}: {count} of {counted(self._sizes[place], self._noun)}"


def _runs(days: Counter[str]) -> list[list[str]]:
    """The days of each period; no periods, if they would be too few to show a course."""
    total = days.total()
    least = max(_FEWEST_IN_A_PERIOD, total // _MOST_PERIODS)
    runs: list[list[str]] = [[]]
    size = 0
    for day in sorted(days):
        # A remnant joins the last period.
        if size >= least and total >= least / 2:
            runs.append([])
            size = 0
        runs[-1].append(day)
        size, total = size + days[day], total - days[day]
    return runs if len(runs) >= _FEWEST_PERIODS else []
