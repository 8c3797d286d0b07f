"""The days that words such as "today" and "on Thursday" meant when they were written."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from sumfw.text.language import Language

_OFFSETS = {"today": 0, "yesterday": -1, "tomorrow": 1}
_NEARBY = 30


def relative_days(sentence: str, written: date, language: Language) -> Iterator[tuple[str, date]]:
    """Each such expression with its day. One that could mean several days is passed over."""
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
