"""Dates as people write them, turned into ISO 8601."""

import re
import warnings
from collections.abc import Iterable
from datetime import UTC, date, datetime

from sumfw.model.errors import InputError

_YEAR_OR_MONTH = re.compile(r"\d{4}(-(0[1-9]|1[0-2]))?")
_YEAR_LAST = re.compile(r"(\d\d?)([/.-])(\d\d?)\2\d\d(?:\d\d)?\b")
_UNIX_TIME = re.compile(r"\d{9,10}(\.\d+)?|\d{12,13}")


def day_comes_first(values: Iterable[object]) -> bool | None:
    """Whether dates such as 01/02/2024 start with the day, if the others in the file tell."""
    verdicts = set()
    for value in values:
        if isinstance(value, str) and (match := _YEAR_LAST.match(value.strip())):
            if int(match[1]) > 12:
                verdicts.add(True)
            elif int(match[3]) > 12:
                verdicts.add(False)
    return verdicts.pop() if len(verdicts) == 1 else None


def iso_date(value: object, day_first: bool | None = None) -> str:
    """A date, a Unix time or a date's spelling in ISO form; one that reads two ways is refused."""
    text = str(value).strip()
    if _YEAR_OR_MONTH.fullmatch(text):
        return text
    if _UNIX_TIME.fullmatch(text):
        seconds = float(text) / (1000 if float(text) > 1e11 else 1)
        return _format(datetime.fromtimestamp(seconds, UTC))
    try:
        return _format(datetime.fromisoformat(text))
    except ValueError:
        return _spelled(text, day_first)


def moment(iso: str) -> float:
    """Seconds since 1970, for ordering. A date without a zone counts as UTC."""
    parsed = datetime.fromisoformat(iso if len(iso) > 7 else (iso + "-01-01")[:10])
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()


def _format(parsed: datetime) -> str:
    if parsed.time() == datetime.min.time() and not parsed.utcoffset():
        return date.isoformat(parsed)
    return parsed.isoformat(timespec="seconds").replace("+00:00", "Z")


def _spelled(text: str, day_first: bool | None) -> str:
    from dateutil import parser

    numeric = _YEAR_LAST.match(text)
    if numeric and day_first is None:
        first, second = int(numeric[1]), int(numeric[3])
        if numeric[2] == ".":
            day_first = True  # No locale puts the month first with dots.
        elif first != second and max(first, second) <= 12:
            raise InputError(f"the date {text!r} can be day or month first; write it as YYYY-MM-DD")
    try:
        # Two readings with different defaults show which parts the text leaves out.
        with warnings.catch_warnings(action="ignore"):
            one, other = (
                parser.parse(text, default=default, dayfirst=bool(numeric and day_first))
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
            )
        if (one.year, one.month) == (other.year, other.month):
            return _format(one) if one.day == other.day else _format(one)[:7]
    except (ValueError, OverflowError):
        pass
    raise InputError(f"{text!r} is not a date with a year; write it as YYYY-MM-DD")
