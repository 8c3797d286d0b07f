"""How often a point is made, from the oldest documents to the newest."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from sumfw import Document

_FEWEST_PERIODS, _MOST_PERIODS = 3, 8
_FEWEST_IN_A_PERIOD = 10
_FEWEST_DRAWN = 5


class Period(NamedTuple):
    """A run of days, in which a point counts `counted` documents `of` all."""

    days: Sequence[str]
    counted: int
    of: int

    @property
    def share(self) -> float:
        return self.counted / self.of

    @property
    def dates(self) -> str:
        return " to ".join(dict.fromkeys((self.days[0], self.days[-1])))


class Periods:
    """The dated documents in runs of about equal size, none of which splits a day.

    Calendar months would show when people wrote most, or a month of one review at 100%.
    """

    def __init__(self, documents: Sequence[Document]) -> None:
        self._days = {d.id: d.date[:10] for d in documents if d.date}
        self._sizes = Counter(self._days.values())
        self.runs = _runs(self._sizes)

    def course(self, names: Sequence[str]) -> list[Period]:
        """These documents in each period; no periods, if they are too few to draw."""
        counts = self._by_day(names)
        if counts.total() < _FEWEST_DRAWN:
            return []
        return [self._period(run, counts) for run in self.runs]

    def halves(self, names: Sequence[str], rising: bool) -> tuple[Period, Period] | None:
        """The earlier and the later documents, cut as near the middle as shows this trend."""
        days, counts = sorted(self._sizes), self._by_day(names)
        total, counted = self._sizes.total(), counts.total()
        earlier = zip(
            accumulate(self._sizes[day] for day in days[:-1]),
            accumulate(counts[day] for day in days[:-1]),
            strict=True,
        )
        way = 1 if rising else -1
        cuts = [
            (abs(2 * size - total), cut)
            for cut, (size, count) in enumerate(earlier, 1)
            if way * (counted * size - count * total) > 0
        ]
        if not cuts:
            return None
        _, cut = min(cuts)
        return self._period(days[:cut], counts), self._period(days[cut:], counts)

    def _by_day(self, names: Sequence[str]) -> Counter[str]:
        return Counter(self._days[name] for name in names if name in self._days)

    def _period(self, days: Sequence[str], counts: Counter[str]) -> Period:
        return Period(days, sum(counts[d] for d in days), sum(self._sizes[d] for d in days))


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
