"""The spread of a topic's ratings."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from sumfw import Document

_STARS = (1, 2, 3, 4, 5)
_MOST_BARS, _RANGES = 11, 5


class Spread(NamedTuple):
    """`bars` has a label and the documents' ids for each rating or range, the highest first."""

    mean: float
    total: int
    bars: list[tuple[str, list[str]]]


def spread(documents: Sequence[Document]) -> Spread | None:
    rated = {d.id: d.rating for d in documents if d.rating is not None}
    if not rated:
        return None
    bars = _by_rating(rated) if len(set(rated.values())) <= _MOST_BARS else _by_range(rated)
    return Spread(fmean(rated.values()), len(rated), bars[::-1])


def _by_rating(rated: dict[str, float]) -> list[tuple[str, list[str]]]:
    names = defaultdict(list)
    for name, rating in rated.items():
        names[rating].append(name)
    steps = _STARS if names.keys() <= set(_STARS) else sorted(names)
    return [(f"{step:g}", names[step]) for step in steps]


def _by_range(rated: dict[str, float]) -> list[tuple[str, list[str]]]:
    low = min(rated.values())
    width = (max(rated.values()) - low) / _RANGES
    names = defaultdict(list)
    for name, rating in rated.items():
        names[min(int((rating - low) / width), _RANGES - 1)].append(name)
    return [
        (f"{low + n * width:.3g}–{low + (n + 1) * width:.3g}", names[n]) for n in range(_RANGES)
    ]
