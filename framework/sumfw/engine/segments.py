"""Segments: the groups that a column, a period or NPS makes of the documents."""

import datetime
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sumfw.engine.filters import fields_of, values_of
from sumfw.model import records
from sumfw.model.codes import name_key
from sumfw.model.errors import InputError
from sumfw.model.scales import scale_of
from sumfw.model.topic import Topic

MOST_SEGMENTS, MOST_PERIODS = 50, 120
BLANK = "(blank)"
_NPS = {"promoters": 9, "passives": 7, "detractors": 0}  # The lowest score of each


def _week(date: str) -> str:
    year, week, _ = datetime.date.fromisoformat(date[:10]).isocalendar()
    return f"{year}-W{week:02}"


# Each period with the length of the dates that can tell it, and its name for a date.
_PERIODS: dict[str, tuple[int, Callable[[str], str]]] = {
    "day": (10, lambda date: date[:10]),
    "week": (10, _week),
    "month": (7, lambda date: date[:7]),
    "quarter": (7, lambda date: f"{date[:4]}-Q{(int(date[5:7]) + 2) // 3}"),
    "year": (4, lambda date: date[:4]),
}


class Segments(NamedTuple):
    """`members` has each segment's ids. A document with several tags is in several segments."""

    name: str
    is_period: bool
    members: dict[str, list[str]]


def segments_of(topic: Topic, by: str) -> Segments:
    """By a field of that name if there is one, but for NPS scores, which are grouped."""
    key, values = name_key(by), values_of(topic.documents, by)
    if key == "nps" and (groups := _nps_groups(topic, values)):
        members = _grouped(topic, groups)
        return Segments("NPS", False, {n: members[n] for n in (*_NPS, BLANK) if n in members})
    is_date = values is not None and values == [document.date for document in topic.documents]
    if is_date or (values is None and key in _PERIODS):
        return _periods(topic, "month" if is_date else key)
    if values is None:
        cause = "no column has scores from 0 to 10" if key == "nps" else "there is no such column"
        raise InputError(f"cannot split by {by!r}: {cause}", option="by", choices=choices(topic))
    members = _grouped(topic, values)
    if len(members) > MOST_SEGMENTS:
        raise InputError(
            f"cannot split by {by!r}: it has {len(members):,} values, over the limit of "
            f"{MOST_SEGMENTS}",
            option="by",
            choices=choices(topic),
        )
    return Segments(by, False, dict(sorted(members.items(), key=_rank)))


def choices(topic: Topic) -> list[str]:
    """What this topic can be split by."""
    documents, values = topic.documents, defaultdict[str, set[str]](set)
    for document in documents:
        for name, value in fields_of(document).items():
            values[name].update(map(name_key, value if isinstance(value, list) else [value]))
    fields = [name for name, own in values.items() if 1 < len(own) <= MOST_SEGMENTS]
    periods = ["week", "month", "quarter", "year"] if any(d.date for d in documents) else []
    nps = ["nps"] if _nps_groups(topic, None) else []
    unfit = {"id", "text", "date", topic.column}
    return [*(name for name in fields if name not in unfit), *periods, *nps]


def _periods(topic: Topic, period: str) -> Segments:
    length, name_for = _PERIODS[period]
    dates = (document.date or "" for document in topic.documents)
    members = _grouped(topic, [name_for(date) if len(date) >= length else "" for date in dates])
    if members.keys() == {BLANK}:
        raise InputError(f"cannot split by {period}: no text has a date that tells it")
    if len(members) > MOST_PERIODS:
        raise InputError(
            f"cannot split by {period}: there are {len(members):,}, over the limit of "
            f"{MOST_PERIODS}",
            option="by",
            choices=list(_PERIODS)[list(_PERIODS).index(period) + 1 :],
        )
    ordered = sorted(members, key=lambda name: (name == BLANK, name))
    return Segments(period, True, {name: members[name] for name in ordered})


def _nps_groups(topic: Topic, column: Sequence[object] | None) -> list[str] | None:
    """By the column called NPS, else by the ratings if they are out of ten."""
    scores = [_number(value) for value in column or ()]
    if column is None:
        scores = [document.rating for document in topic.documents]
        if (topic.scale or scale_of(scores)) not in ((0, 10), (1, 10)):
            return None
    groups = [
        next(name for name, lowest in _NPS.items() if score >= lowest)
        if score is not None and 0 <= score <= 10
        else ""
        for score in scores
    ]
    return groups if any(groups) else None


def _grouped(topic: Topic, values: Sequence[object]) -> dict[str, list[str]]:
    """Values that differ only in letter case or spaces are one, in their commonest spelling."""
    ids: dict[str, dict[str, None]] = defaultdict(dict)
    spellings: dict[str, list[str]] = defaultdict(list)
    for document, value in zip(topic.documents, values, strict=True):
        for item in (value if isinstance(value, list) else [value]) or [None]:
            name = " ".join(str("" if item is None else item).split()) or BLANK
            ids[name_key(name)][document.id] = None
            spellings[name_key(name)].append(name)
    return {max(sorted(set(s)), key=s.count): list(ids[key]) for key, s in spellings.items()}


def _rank(segment: tuple[str, list[str]]) -> tuple[bool, float, int, str]:
    """Numbers in their order, then names by their size."""
    name, ids = segment
    number = _number(name)
    return name == BLANK, math.inf if number is None else number, -len(ids), name


def _number(value: object) -> float | None:
    try:
        return records.number(value, "")
    except InputError:
        return None
