"""The lines of a transcript or a pasted chat that open a turn, and those that are the program's."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw_plugins.readers._conversations import LABEL

_TIME = r"[\[(]?(?P<{}>\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?)(?:\.\d+)?[\])]?"
_BEFORE, _AFTER, _ALONE = (_TIME.format(name) for name in ("before", "after", "alone"))
# The time may stand before the name or after it. With a time, a name alone on its line will do.
TURN = (
    rf" {{0,3}}(?:{_BEFORE}\s+(?:- )?)?{LABEL}"
    rf"(?:(?:\s{{1,4}}{_AFTER})? ?(?::(?:\s+|$)|：)|\s{{1,4}}{_ALONE}\s*$)"
)
_NEAR_DAY = r"today|yesterday|heute|gestern|aujourd['’]hui|hier|hoy|ayer|hoje|ontem|oggi|ieri"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DATE = (
    rf"\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}}"
    rf"|(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d? {_MONTH})(?:,? \d{{4}})?"
)
_DAY = rf"(?i:{_NEAR_DAY}|(?:{_WEEKDAY},? )?(?:{_DATE})|{_WEEKDAY})"
_WHEN = rf"(?:{_DAY},? (?:\w{{1,2}} (?:las )?)?)?{_ALONE}(?: Uhr)?"
_ANY_NAME = r"(?P<name>[^\s\[].{0,59}?)"
# Lines that programs write above a turn. Their shape sets the name apart, so it may be any.
_HEADERS = (
    rf"\[{_ANY_NAME}\] {_ALONE}",  # Zoom's captions
    rf"{_ANY_NAME} — {_WHEN}",  # Discord
    rf"{_ANY_NAME}, \[(?=.+\]$){_WHEN}",  # A copy from Telegram
    rf"(?=\[[^\]]+\] [^:]+$)\[(?:\d\d?/\d\d? )?{_WHEN} {_ANY_NAME}",  # A copy from Teams
    rf"{_ANY_NAME}\s{{2,4}}{_WHEN}",  # Teams' transcript, Otter, a copy from Slack
)
_DIVIDER = rf"[-—–_ ]{{0,40}}(?:{_DAY}|New messages)[-—–_ ]{{0,40}}"
_NOTICE = r"(?!I |We ).{1,60} (?:started|stopped) transcription"
# What stands before a colon in notes, forms and FAQs. A reader is chosen before the language.
_NO_SPEAKER = frozenset(
    """action added address agenda ans answer antwort attendees author body cause cc changed
    chapter comment con cons content context date day decision default definition description
    error example fig figure fix fixed frage friday from id important info input issue item
    location meaning monday name nb note notes option output participants pregunta present pro
    problem pros ps q question rating reason removed resposta respuesta result review réponse
    pergunta saturday section sent solution source status step subject summary sunday symptom
    table task term text thursday time tip title to today todo topic tuesday type update url usage
    version warning wednesday yesterday 问 答 問 вопрос ответ""".split()
)


class Turn(NamedTuple):
    """`opening` is what is said on its first line. `headed`: a program wrote that line."""

    line: int
    speaker: str
    time: str | None
    opening: str
    headed: bool = False


def openings(lines: Sequence[str]) -> Iterator[Turn]:
    for number, line in enumerate(lines):
        turn = _header(number, line.strip()) or _labelled(number, line)
        if turn and re.split(r"[\d .]", turn.speaker.lower())[0] not in _NO_SPEAKER:
            yield turn


def _header(number: int, line: str) -> Turn | None:
    if len(line) > 120 or not re.search(r"\d:\d\d", line):
        return None
    found = next(filter(None, (re.fullmatch(form, line) for form in _HEADERS)), None)
    if not found or ": " in found["name"] or found["name"].endswith(tuple("?!:")):
        return None
    return Turn(number, found["name"].strip(), found["alone"], "", headed=True)


def _labelled(number: int, line: str) -> Turn | None:
    if not (found := re.match(TURN, line)):
        return None
    # "Ann (00:12)" has a time in its brackets, and no company.
    timed = re.fullmatch(rf"(?P<name>.+) {_AFTER}", found["name"])
    time = timed["after"] if timed else found["before"] or found["after"] or found["alone"]
    return Turn(number, (timed or found)["name"].strip(), time, line[found.end() :])


def spoken(lines: Sequence[str], is_last: bool) -> str:
    """A turn's lines, less notices and the divider of days above the next turn."""
    text = "\n".join(line for line in lines if not re.fullmatch(_NOTICE, line.strip())).strip()
    above, _, last = text.rpartition("\n")
    if is_last or not above or not re.fullmatch(_DIVIDER, last):
        return text
    # A day that ends a list of days, or follows a colon, is the speaker's.
    listed = above.endswith((":", ",")) or re.fullmatch(_DIVIDER, above.rpartition("\n")[2])
    return text if listed else above.rstrip()
