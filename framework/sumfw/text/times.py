"""The days that words such as "today", "on Thursday" and "5 March" meant when written."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache

from sumfw.text.language import Language

_OFFSETS = {"today": 0, "yesterday": -1, "tomorrow": 1}
_NEARBY = 30
_DIGIT, _YEAR = re.compile(r"\d"), re.compile(r"(?<![\d$£€.,])(?:1[5-9]|20)\d\d\b")
_SHORTEST_MONTH, _LONGEST_CLAUSE = 3, 500
# Without a word that looks ahead, a date is taken to lie this far in the future at most.
_SOON = timedelta(60)


def relative_days(sentence: str, written: date, language: Language) -> Iterator[tuple[str, date]]:
    """Each such expression with its day. One that could mean several days is passed over."""
    hints = language.cues.get("day-hints")
    if hints and not any(map(sentence.lower().__contains__, hints)):
        return
    for mention in language.pattern("relative-day").finditer(sentence):
        words, before = mention[0], sentence[max(0, mention.start() - _NEARBY) : mention.start()]
        if language.pattern("no-day-before").search(before):
            continue
        if language.pattern("no-day-after").match(sentence, mention.end()):
            continue
        offset = next(
            (n for cue, n in _OFFSETS.items() if language.pattern(cue).search(words)), None
        )
        if offset is None:
            offset = _weekday_offset(mention, written, language)
        if offset is not None and date.min.year < written.year < date.max.year:
            yield words, written + timedelta(offset)


def _weekday_offset(mention: re.Match[str], written: date, language: Language) -> int | None:
    """The last such day in a report of the past, and the next where the sentence looks ahead."""
    names = language.cues.get("weekdays", ())
    weekday = next((n for n, name in enumerate(names) if name.lower() in mention[0].lower()), None)
    if weekday is None:
        return None
    back = (written.weekday() - weekday) % 7
    if language.pattern("last").search(mention[0]):
        return -(back or 7)
    before, after = mention.string[: mention.start()], mention.string[mention.end() :]
    ahead, past = language.pattern("ahead"), language.pattern("past")
    if language.pattern("saying").search(before[-_NEARBY:]):  # "... will close, he said on Friday"
        return -back
    if not ahead.search(before) and not past.search(before):  # "On Friday, the bridge will close"
        verbs = [found for found in (ahead.search(after), past.search(after)) if found]
        before = min(verbs, key=re.Match.start)[0] if verbs else ""
    if ahead.search(before):
        return -back % 7
    return -back if past.search(before) else None


def written_days(
    sentence: str, written: date | None, language: Language
) -> Iterator[tuple[str, date]]:
    """Each date that is written out, with its day. One without a year needs the day of writing."""
    if not _DIGIT.search(sentence):
        return
    pattern, months = _calendar(language)
    years = None
    for found in pattern.finditer(sentence):
        day = int(found["day"] or found["day_after"] or found["iso_day"])
        month = int(found["iso_month"] or months[found["month"] or found["month_before"]])
        if year := found["year"] or found["iso_year"]:
            meant = _day(int(year), month, day)
        else:
            meant = written and _nearest(month, day, found, written, language)
            years = set(map(int, _YEAR.findall(sentence))) if years is None else years
            if meant and years and meant.year not in years and min(years) < meant.year:
                continue  # "In 1963, on 22 November"
        if meant:
            yield found[0], meant


def _day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _nearest(
    month: int, day: int, found: re.Match[str], written: date, language: Language
) -> date | None:
    """The day of a date that has no year."""
    for cue, step in (("last-year", -1), ("this-year", 0), ("next-year", 1)):
        if language.pattern(cue).match(found.string, found.end()):
            return _day(written.year + step, month, day)
    days = [d for step in (-1, 0, 1) if (d := _day(written.year + step, month, day))]
    if not language.pattern("ahead").search(found.string[:_LONGEST_CLAUSE]):
        days = [d for d in days if d - written <= _SOON]
    return min(days, key=lambda d: abs(d - written), default=None)


@lru_cache(maxsize=8)
def _calendar(language: Language) -> tuple[re.Pattern[str], dict[str, int]]:
    """What matches "5th of March 2024", "Mar. 5" or "2024-03-05", and the months by spelling."""
    months = _month_spellings(tuple(language.cues.get("months", ())))
    month = "|".join(map(re.escape, sorted(months, key=len, reverse=True))) or "(?!)"
    ordinal = "|".join([*language.cues.get("ordinal", ()), ""])
    joint = "".join(f"{word} |" for word in language.cues.get("in-date", ()))
    pattern = (
        r"\b(?:(?P<iso_year>\d{4})-(?P<iso_month>\d\d)-(?P<iso_day>\d\d)\b"
        rf"|(?:(?<![$£€:])(?<!\d[.,])(?P<day>\d\d?)(?:{ordinal}|\.) (?:{joint})(?P<month>{month})"
        r"(?!\w|\.? \d\d?\b(?![:.]\d))"
        rf"|(?P<month_before>{month})\.? (?P<day_after>\d\d?)(?:{ordinal})(?![\w%]|[:.,]\d))"
        rf"(?:\.?,? (?:{joint})(?P<year>(?:1[5-9]|20)\d\d)\b)?)"
    )
    return re.compile(pattern), months


def _month_spellings(names: tuple[str, ...]) -> dict[str, int]:
    """Names and their first three or four letters. Case counts: "march 10 miles" is no date."""
    meanings: dict[str, set[int]] = {}
    for number, name in enumerate(names, 1):
        for short in (name, name[:_SHORTEST_MONTH], name[: _SHORTEST_MONTH + 1]):
            for spelling in (short, short.capitalize(), short.upper()):
                meanings.setdefault(spelling, set()).add(number)
    return {spelling: min(numbers) for spelling, numbers in meanings.items() if len(numbers) == 1}
