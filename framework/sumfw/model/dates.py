"""Dates as people write them, turned into ISO 8601.

The libraries get only dates that name their month or open with their year, as they guess at others:
both read 02.03.2024 as 3 February, take 01/02/2024 and 240314 for certain, and swap day and month
in 3/14/2024 when told that the day is first. Neither replaces the other. dateutil knows English
alone; dateparser reads "March 14" as March 2014, refuses "Thu Mar 14 10:00:00 +0000 2024", and
takes eight times as long.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache

from sumfw.model.errors import InputError

_LONGEST = 100
_ISO = re.compile(r"\d{4}(?:-\d|-?W)|(?:19|20)\d{6}(?:$|[-T_ ])")
_YEAR_OR_MONTH = re.compile(r"(?!0000)\d{4}(-(0[1-9]|1[0-2]))?", re.ASCII)
# Day, month and year in digits, perhaps after a weekday or a time: "Mon 4. 3. 2024".
_YEAR_LAST = re.compile(
    r"(?P<before>\D{0,20}(?:\d\d?:\d\d(?::\d\d)?\D{1,20})?)"
    r"(?P<first>\d\d?) ?(?P<mark>[/. -]) ?(?P<second>\d\d?) ?[/., -] ?(?P<year>\d\d(?:\d\d)?)"
    r"(?![\d:])\.?"
)
_TIME = (
    r"\d\d?(?::\d\d(?::\d\d)?(?:\.\d+)?(?: ?[aApP][mM]\b)?| ?[aApP][mM]\b)"
    r"(?: ?(?:GMT|UTC|Z)\b)?(?: ?[-+]\d\d?(?::?\d\d)?)?"
)
# Read as a Unix time, such digits would lie in the 1970s or the 2030s.
_COMPACT = re.compile(r"((?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d)((?:[0-5]\d){1,3})", re.ASCII)
_BARE_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_YEAR, _WORD = re.compile(r"(?<!\d)[12]\d{3}(?!\d)"), re.compile(r"[^\W\d_]{3}|[月월]")
_NUMBERED_MONTH = re.compile(r"(\d+) ?[月월]")
# No name of a month means two months in these.
_LANGUAGES = ["de", "fr", "es", "pt", "it", "nl", "ru", "tr", "zh", "ja", "ko"]
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\.\d+|(?:\d{3}){1,3}(?:\.0)?)?", re.ASCII)


def day_comes_first(values: Iterable[object]) -> bool | None:
    """Whether dates such as 01/02/2024 start with the day; None unless some of these tell."""
    verdicts = set()
    for value in values:
        if isinstance(value, str) and (match := _YEAR_LAST.match(value.strip())):
            if int(match["first"]) > 12:
                verdicts.add(True)
            elif int(match["second"]) > 12:
                verdicts.add(False)
    return verdicts.pop() if len(verdicts) == 1 else None


def iso_date(value: object, day_first: bool | None = None) -> str:
    """A date, a Unix time or a date's spelling in ISO 8601.

    `day_first` gives the order in 01/02/2024. Without it, such a date is an `InputError`, as is
    anything that is no date.
    """
    text = str(value).strip()
    try:
        found = _read(text, day_first) if len(text) <= _LONGEST else None
    except InputError:
        raise
    except (ValueError, ArithmeticError):
        found = None
    if found is None:
        raise InputError(f"{text!r:.60} is not a date with a year; write it as YYYY-MM-DD")
    return found


def moment(iso: str) -> float:
    """Seconds since 1970, for ordering. A date without a zone counts as UTC."""
    parsed = datetime.fromisoformat(iso if len(iso) > 7 else (iso + "-01-01")[:10])
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()


@lru_cache(maxsize=2**14)  # The rows of a table share few days.
def _read(text: str, day_first: bool | None) -> str | None:
    if _ISO.match(text):
        with suppress(ValueError):
            return _format(datetime.fromisoformat(text))
    if _YEAR_OR_MONTH.fullmatch(text):
        return text
    if compact := _COMPACT.fullmatch(text):
        return _format(datetime.fromisoformat(f"{compact[1]}T{compact[2]}"))
    if unix := _UNIX_TIME.fullmatch(text):
        return _format(datetime.fromtimestamp(int(unix[1]), UTC))
    if _BARE_NUMBER.fullmatch(text):
        return None  # 240314 has three readings.
    if numeric := _YEAR_LAST.match(text):
        return _year_last(numeric, day_first)
    try:
        return _spelled(text)
    except ValueError:
        return _translated(text)


def _format(parsed: datetime) -> str:
    if parsed.time() == datetime.min.time() and not parsed.utcoffset():
        return date.isoformat(parsed)
    return parsed.isoformat(timespec="seconds").replace("+00:00", "Z")


def _year_last(match: re.Match[str], day_first: bool | None) -> str | None:
    text, first, second = match.string, int(match["first"]), int(match["second"])
    if day_first is None:
        # No locale puts the month first with dots.
        if match["mark"] != "." and first != second and max(first, second) <= 12:
            raise InputError(f"the date {text!r} can be day or month first; write it as YYYY-MM-DD")
        day_first = second <= 12
    day, month = (first, second) if day_first else (second, first)
    if month > 12 >= day:
        raise InputError(
            f"the date {text!r} does not have the {'day' if day_first else 'month'} first"
        )
    year = int(match["year"])
    if len(match["year"]) == 2:
        year += 2000 if year < 69 else 1900  # As POSIX has it.
    found = date(year, month, day).isoformat()
    # A weekday or a word for "o'clock", in any language, adds nothing.
    time = re.search(_TIME, f"{text[match.end() :]} {match['before']}")
    return _spelled(f"{found} {time[0]}") if time else found


def _spelled(text: str) -> str | None:
    from dateutil import parser

    # dateutil turns the sign of GMT+1 round, as POSIX does; browsers and people do not.
    text = re.sub(r"(?:GMT|UTC) ?(?=[-+]\d)| \(\D+\)$", "", text)
    # Two readings with different defaults show which parts the text leaves out. With `tzinfos`, a
    # zone's name is passed over without a warning, which could not be silenced in one thread only.
    one, other = (
        parser.parse(text, default=default, tzinfos=lambda _, offset: offset)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if (one.year, one.month) != (other.year, other.month):
        return None
    return _format(one) if one.day == other.day else _format(one)[:7]


def _translated(text: str) -> str | None:
    """A date whose month is named in another language than English."""
    if not (_YEAR.search(text) and _WORD.search(text)):
        return None
    from dateparser.date import DateDataParser

    settings = {"PARSERS": ["absolute-time"], "REQUIRE_PARTS": ["month", "year"]}
    found = DateDataParser(_LANGUAGES, settings=settings).get_date_data(text)
    if found.date_obj is None:
        return None
    # dateparser takes any number that fits for the month, such as the hour in "um 10 Uhr 2024".
    if numbered := _NUMBERED_MONTH.search(text):
        if int(numbered[1]) != found.date_obj.month:
            return None
    elif found.period == "month" and re.search(r"\d", _YEAR.sub("", text)):
        return None
    return _format(found.date_obj)[: 7 if found.period == "month" else None]
