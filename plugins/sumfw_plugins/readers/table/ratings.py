"""Ratings as people give them: numbers, stars, "4/10" or words; and the scale of their column."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sumfw.kit import on_scale, scale_of
from sumfw_plugins.readers.table import names

Scale = tuple[float, float]

_NUMBER = r"[-−+]?\d{1,4}(?:[.,]\d+)?(?:[eE]\+0\d)?"
_COUNTED = re.compile(
    rf"(?i)(?:rated )?(?P<value>{_NUMBER})"
    r"(?: ?(?:/|out of|of|von|sur|de) ?(?P<top>\d{1,3})(?:[.,]0)?)?"
    r"(?P<percent> ?%)?(?:[ -]?(?:stars?|sterne?n?|étoiles?|estrellas?|points?|★|⭐\ufe0f?))?"
    r"(?:(?: ?[-–—:=.)] ?| ?\(|\s+)(?P<label>[^\W\d_][^\d()]{1,40})\)?)?"
)
_LABEL_FIRST = re.compile(r"(?P<label>[^\W\d_][^\d()]{1,40}?) ?(?:\(|[-–:=] )(?P<value>\d+)\)?")
_STARS = re.compile("[★⭐\ufe0f]+☆*|☆+")
_GOOD = "satisfied|likely|happy|good|positive|pleased|helpful|useful|easy"
_BAD = "dissatisfied|unsatisfied|unlikely|unhappy|poor|bad|negative|unhelpful|difficult"
_MUCH = "very|extremely|highly|completely|totally"
_LITTLE = "(?:somewhat|slightly|fairly|quite|mostly|rather) "
_WORDED = {
    1: rf"(?:{_MUCH}) (?:{_BAD})|not at all (?:{_GOOD})|not (?:{_GOOD}) at all|terrible|awful|one",
    2: rf"(?:{_LITTLE})?(?:{_BAD})|not (?:so |very )?(?:{_GOOD})|below average|two",
    3: r"neutral|neither \w+ nor \w+|average|fair|ok|okay|mixed|moderately \w+|three",
    4: rf"(?:{_LITTLE})?(?:{_GOOD})|above average|four",
    5: rf"(?:{_MUCH}) (?:{_GOOD})|excellent|outstanding|great|five",
}
_OTHER_CHOICES = re.compile(
    r"(?:(?:strongly|somewhat|slightly) )?(?:dis)?agree|yes|no|maybe|true|false|never|rarely|"
    r"sometimes|often|always|daily|weekly|monthly|promoter|passive|detractor"
)
_RANGE = re.compile(r"(?i)\b([01]) ?(?:-|–|to|bis|à) ?(\d{1,3})\b")
_TOP = re.compile(
    r"(?i)(?:out of |/ ?)(\d{1,3})\b|\b(\d{1,3}) (?:is|being|=) (?:the )?(?:best|highest)"
)
_NPS = re.compile(r"\b(?:nps|net promoter|ltr)\b")
_ENOUGH_FOR_FIVE = 20  # So many people would not all stay under 6 of 10 and gather at 4 and 5.


class Rating(NamedTuple):
    value: float
    top: float | None = None  # The best rating, where the cell itself gives it.
    worded: int | None = None  # What its words are worth, from 1 to 5.
    has_number: bool = True


def _worded(label: str) -> int | None:
    words = re.sub(r" stars?$", "", names.words(label))
    return next((value for value, form in _WORDED.items() if re.fullmatch(form, words)), None)


def parsed(cell: str) -> Rating | None:
    if len(cell) > 60:
        return None
    if _STARS.fullmatch(cell):
        full = cell.count("★") + cell.count("⭐")
        return Rating(full, full + cell.count("☆") if "☆" in cell else None)
    if match := _COUNTED.fullmatch(cell) or _LABEL_FIRST.fullmatch(cell):
        parts = match.groupdict()
        top = 100 if parts.get("percent") else int(parts.get("top") or 0) or None
        value = float(parts["value"].replace(",", ".").replace("−", "-"))
        return Rating(value, top, _worded(parts["label"] or ""))
    worded = _worded(cell)
    return Rating(worded, 5, worded, has_number=False) if worded else None


def are_worded(sample: list[str]) -> bool:
    """Whether nearly all these cells are points of a scale, such as "Agree" or "2 - Poor"."""
    short = Counter(cell for cell in sample if len(cell) <= 60)
    points = (
        count
        for cell, count in short.items()
        if _OTHER_CHOICES.fullmatch(names.words(cell)) or _is_point(parsed(cell))
    )
    return sum(points) >= 0.8 * len(sample)


def _is_point(rating: Rating | None) -> bool:
    return bool(rating and (rating.worded or rating.top))


def column(
    name: str, cells: list[str], given: Scale | None
) -> tuple[dict[str, float], Scale | None]:
    """Each cell's rating, less those that are none or lie off the scale; and the scale."""
    read = {cell: rating for cell in set(cells) if (rating := parsed(cell))}
    numbered = sum(read[cell].has_number for cell in cells if cell in read)
    if 2 * numbered > sum(cell in read for cell in cells):  # Words among numbers have no place.
        read = {cell: rating for cell, rating in read.items() if rating.has_number}
    if _runs_backwards(read.values()):  # "1 - Excellent"
        ends = min(r.value for r in read.values() if r.worded), max(r.value for r in read.values())
        turn = 1 + max(5, ends[1]) if ends[0] >= 1 else ends[1]
        read = {cell: rating._replace(value=turn - rating.value) for cell, rating in read.items()}
    ratings = [read[cell] for cell in cells if cell in read]
    scale = given or _scale(name, ratings)
    if scale is None:
        return {}, None
    values = {c: r.value * scale[1] / r.top if r.top else r.value for c, r in read.items()}
    return {cell: value for cell, value in values.items() if on_scale(value, scale)}, scale


def _runs_backwards(ratings: Iterable[Rating]) -> bool:
    labelled = sorted((r.value, r.worded) for r in ratings if r.worded and r.has_number)
    return len(labelled) > 1 and labelled[0][1] > labelled[-1][1]


def _scale(name: str, ratings: list[Rating]) -> Scale | None:
    """By what the cells say, else by what the header says, else by the values."""
    values = [rating.value for rating in ratings]
    guessed = scale_of(values)
    if guessed is None:
        return None
    stated = stated_scale(name)
    if tops := Counter(rating.top for rating in ratings if rating.top):
        top = tops.most_common(1)[0][0]
        stated = stated if stated and stated[1] == top else _up_to(top, values)
    elif best := [r.value for r in ratings if r.worded == 5 and r.value == max(values) > 2]:
        stated = stated or _up_to(best[0], values)
    elif not stated and (match := _TOP.search(name)):
        stated = _up_to(int(match[1] or match[2]), values)
    elif not stated and _is_nps(name, values):
        stated = 0, 10
    fits = stated and 2 * sum(on_scale(value, stated) for value in values) >= len(values)
    return stated if fits and stated and stated[0] < stated[1] else guessed


def _up_to(top: float, values: list[float]) -> Scale:
    return 0 if top > 10 or top == 1 or (top == 10 and 0 in values) else 1, top


def stated_scale(text: str) -> Scale | None:
    """The scale in "Rating (1-10)" or "from 0 to 10"."""
    ranges = ((int(low), int(high)) for low, high in _RANGE.findall(text))
    return next((scale for scale in ranges if scale[0] < scale[1]), None)


def _is_nps(name: str, values: list[float]) -> bool:
    wording = names.words(name)
    if _NPS.search(wording):
        return True
    high = sum(value >= 4 for value in values)
    is_five = len(values) >= _ENOUGH_FOR_FIVE and max(values) == 5 and 2 * high > len(values)
    return "recommend" in wording and "like" in wording and not is_five
