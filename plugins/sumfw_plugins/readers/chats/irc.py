"""IRC logs, as irssi, WeeChat, HexChat, ZNC and the bots of public channels write them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic
from sumfw.kit import is_bot, iso_date
from sumfw_plugins.readers._conversations import are_people, lines_of, log_topic

_STAMP = (
    r"\[?(?:(?P<day>\d{4}-\d\d-\d\d|[A-Z][a-z]{2} \d\d)[ T])?"
    r"(?P<time>\d\d?:\d\d(?::\d\d)?)(?:\.\d+)?(?P<zone>Z|[-+]\d\d:?\d\d)?\]?"
)
_NICK = r"(?:[^\W\d]|[\[\]\\`^{|}])[\w\[\]\\`^{|}-]{0,31}"  # RFC 2812, in any script.
_MESSAGE = (
    rf"\s*+(?:{_STAMP})?(?:\s*<[ @+%~&]?(?P<nick>{_NICK})>\s"
    rf"|(?<=\d)\t[@+%~&]?(?P<tabbed>{_NICK})\t)(?P<text>.*)"
)
_NOTICE = rf"\s*+(?:{_STAMP}\s+)?(?:\*|-!-|---|===|-->|<--|--\s|-\S+- )"
_NEW_DAY = r"(?:--- Log opened|--- Day changed|\*{4} BEGIN LOGGING AT|Session Start:) (.*\d{4})\s*$"
_STYLE = r"\x03(?:\d\d?(?:,\d\d?)?)?|[\x00-\x08\x0f\x11\x16\x1d-\x1f]"


@dataclass(frozen=True)
class Irc:
    """An IRC log. A line that opens with a nick answers that person's last one."""

    extensions: ClassVar = (".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        head = source.head()
        if "<" not in head and "\t" not in head:
            return False
        lines = [line for line in lines_of(head) if line.strip()]
        said = [found for line in lines if (found := re.match(_MESSAGE, line))]
        nicks = [found["nick"] or found["tabbed"] for found in said]
        if not are_people(nicks) or len(said) < 3:
            return False
        notices = sum(bool(re.match(_NOTICE, line)) for line in lines)
        # Without notices, such lines may be a table's; without times, markup or a grammar.
        if not notices and said[0]["tabbed"]:
            return False
        if not said[0]["time"] and ("</" in head or "::=" in head or len(set(nicks)) == len(nicks)):
            return False
        return 4 * (len(said) + notices) >= 3 * len(lines)

    def read(self, source: Source) -> Iterator[Topic]:
        source.data()  # Refuses a file that is too large. `text` would take colours for binary.
        messages = list(_messages(source))
        if not messages:
            raise InputError('it has no line such as "[09:15] <ann> Hello"')
        yield log_topic(source, messages)


def _messages(source: Source) -> Iterator[Document]:
    named = re.findall(r"(?<!\d)((?:19|20)\d\d)[-/_]?(\d\d)[-/_]?(\d\d)(?!\d)", source.id)
    day = _date("-".join(named[-1])) if named else None
    latest: dict[str, str] = {}
    for number, line in enumerate(source.lines(), 1):
        line = re.sub(_STYLE, "", lines_of(line)[0])
        if opened := re.match(_NEW_DAY, line):
            day = _date(opened[1]) or day
        elif (said := re.match(_MESSAGE, line)) and (text := said["text"].strip()):
            nick, name = said["nick"] or said["tabbed"], f"{source.id}:{number}"
            addressed = re.match(f"@?({_NICK})[:,] ", text)
            parent = latest.get(addressed[1].lower()) if addressed else None
            if not is_bot(nick):
                yield Document(name, text, date=_when(said, day), author=nick, parent=parent)
                latest[nick.lower()] = name


def _when(said: re.Match[str], day: str | None) -> str | None:
    """A line's own day, or else the log's. HexChat gives the year only where the log opens."""
    own = said["day"]
    if own and not own[0].isdigit():
        own = day and _date(f"{own} {day[:4]}")
        if own and day and own < day[:10]:  # New Year has passed.
            own = f"{int(day[:4]) + 1}{own[4:]}"
    day = own or day
    return day and _date(f"{day[:10]} {said['time'] or ''}{said['zone'] or ''}")


def _date(spelled: str) -> str | None:
    with suppress(InputError):
        return iso_date(spelled)
    return None
