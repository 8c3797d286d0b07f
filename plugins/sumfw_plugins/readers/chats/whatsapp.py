"""WhatsApp's "Export chat". It has no specification, and follows the telephone's locale."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from pathlib import PurePath
from typing import ClassVar

from sumfw import InputError, Source, Topic, option
from sumfw.kit import Piece, document
from sumfw_plugins.readers._conversations import are_people, is_name, lines_of, log_topic
from sumfw_plugins.readers.chats import styles, zipped

_MARK = "\u200e"  # iOS puts it before whatever the program wrote.
_UNSEEN = "[\u200e\u200f\u202a-\u202e\u2066-\u2069]"
_DAY = r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
_TIME = r"(?:[^\W\d]{1,8}\.? ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[^\W\d][^\d\]:,-]{0,12}?)?"
# "[14/03/2024, 09:15:02] " on iOS, "14/03/2024, 09:15 - " on Android; a copy has the time first.
_STAMP = (
    rf"(?P<ios>\[)?(?:(?P<day>{_DAY})[,،]? (?P<time>{_TIME})|(?P<time2>{_TIME}), (?P<day2>{_DAY}))"
    r"(?(ios)\] ?| [-–] )"
)
_SENDER = r'(?:~ ?)?([^:"“„«]{1,60}):(?: |$)'
_AFTERNOON, _MORNING = r"(?i)p\.? ?m\b|下午|晚上|午後|오후", r"(?i)a\.? ?m\b|上午|凌晨|午前|오전"
_NOTICE = (
    r"<[^<>]{1,60}>|\S.{0,200}\.\w{2,4} \([^\W\d]+ [^\W\d]+\)|null|POLL:"
    r"|(?:This message was deleted|You deleted this message|Missed (?:group )?(?:voice|video) call"
    r"|Waiting for this message|[Ll]ive location shared|Live-Standort wird geteilt"
    r"|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Se eliminó este mensaje"
    r"|Eliminaste este mensaje|Ce message a été supprimé|Vous avez supprimé ce message"
    r"|Mensagem apagada|Esta mensagem foi apagada|Questo messaggio è stato eliminato"
    r"|Hai eliminato questo messaggio|Dit bericht is verwijderd)\.?"
    r"|(?:image|video|audio|sticker|GIF) omitted|\w+ ?: https://maps\.google\.com/\S+"
)
# "<This message was edited>" in any language: a sentence, unlike "<your name>" or "<Ann Lee>".
_EDITED = r" <(?![a-z])(?:(?:[^\s\d<>@/=]+ ){1,7}(?![A-Z])[^\W\d]+\.?|[\u0e00-\u9fff]{3,30})>$"
_ANY_STAMP = r"\W{0,2}\d.{0,30}\d[:.]\d\d.{0,16}(?:\]| [-–]) "


@dataclass
class _Message:
    line: int
    day: str
    time: str
    sender: str
    lines: list[str]


@dataclass(frozen=True)
class WhatsApp:
    """A WhatsApp chat from Android or iOS, as text or as the zip that holds it."""

    dates: str = option("auto", "The order in 01/02/24.", choices=("auto", "dmy", "mdy", "ymd"))

    extensions: ClassVar = (".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        if _chat_in(source):
            return True
        head = lines_of(source.head().strip())
        if not any(re.match(_STAMP, _plain(line[:80])) for line in head[:5]):
            # An export with a stamp of another shape is refused, and not read as plain text.
            return _is_named_so(source.id) and bool(re.match(_ANY_STAMP, _plain(head[0])))
        messages = list(_messages(head))
        senders = [message.sender for message in messages if message.sender]
        if senders and _is_named_so(source.id):
            return True
        named = sum(map(is_name, senders))
        return are_people(senders) and 2 * named >= len(senders) and 10 * len(messages) > len(head)

    def read(self, source: Source) -> Iterator[Topic]:
        (file,) = zipped.members(source, [name]) if (name := _chat_in(source)) else [source]
        lines = lines_of(file.text())
        messages = list(_messages(lines))
        if not messages:
            raise InputError(
                'it has no line such as "14/03/2024, 09:15 - Ann: Hello", '
                "so it can only be read as plain text, with no authors and dates",
                option="reader",
                choices=["text"],
            )
        if any(map(str.strip, lines[: messages[0].line - 1])):
            source.warn(
                f"what stands above line {messages[0].line} is no message, and was left out"
            )
        days = self._days(source, messages)
        documents = (
            document(
                f"{source.id}:{message.line}",
                _styled(_spoken(message.lines)),
                author=message.sender,
                date=days and f"{days[message.day]}{_time(message.time)}",
            )
            for message in messages
            if message.sender
        )
        yield log_topic(source, [found for found in documents if found.text])

    def _days(self, source: Source, messages: Sequence[_Message]) -> dict[str, date]:
        """Each spelling's day, by the one order that fits them all; else none, with a warning."""
        spelled = list(dict.fromkeys(message.day for message in messages))
        orders = [self.dates] if self.dates != "auto" else _orders(spelled[0])
        readings = [days for order in orders if (days := _read_days(spelled, order))]
        # A chat runs forward, which tells 01/02 then 02/01 from 01/02 then 02/02.
        forward = [days for days in readings if all(a <= b for a, b in pairwise(days))]
        fitting = set(forward or readings)
        if len(fitting) == 1:
            return dict(zip(spelled, fitting.pop(), strict=True))
        if not fitting and self.dates != "auto":
            raise InputError(f"its dates are not all in the order {self.dates}")
        cause = "can be day or month first" if fitting else "are in no one order"
        source.warn(
            f"its dates, such as {spelled[0]}, {cause}, and were left out "
            "(the option whatsapp.dates says which comes first)"
        )
        return {}


def _is_named_so(name: str) -> bool:
    return bool(re.search(r"^_chat\.txt$|WhatsApp.*\.txt$", PurePath(name).name))


def _chat_in(source: Source) -> str | None:
    return next(filter(_is_named_so, zipped.names_in(source)), None)


def _plain(line: str) -> str:
    return re.sub(_UNSEEN, "", line)


def _messages(lines: Sequence[str]) -> Iterator[_Message]:
    """A notice has no sender. A line with no stamp goes on with the message above it."""
    message = None
    for number, line in enumerate(lines, 1):
        plain = _plain(line).lstrip()
        if stamp := re.match(_STAMP, plain):
            if message:
                yield message
            sender = re.match(_SENDER, plain[stamp.end() :])
            text = line.partition(": ")[2] if sender else ""
            day, time = stamp["day"] or stamp["day2"], stamp["time"] or stamp["time2"]
            message = _Message(number, day, time, sender[1].strip() if sender else "", [text])
        elif message:
            message.lines.append(line)
        if message and line.startswith(_MARK) and stamp and " • " in message.lines[0]:
            message.lines[0] = ""  # A document's name and its count of pages.
    if message:
        yield message


def _spoken(lines: list[str]) -> list[str]:
    """A message less what the program wrote. A picture's caption stays."""
    first = _plain(lines[0]).strip()
    if lines[0].startswith(_MARK) or first == "POLL:":
        return []
    notice = rf"{_MARK}(?:<[^<>]*>|[^\W\d]+ [^\W\d]+)\s*$"
    kept = lines[1:] if re.fullmatch(_NOTICE, first) else lines
    return [re.sub(_EDITED, "", _plain(re.sub(notice, "", line)).rstrip()) for line in kept]


def _styled(lines: list[str]) -> Iterator[Piece]:
    """Here three backticks only set the font, so within a line they open no block."""
    return styles.pieces(re.sub(r"```([^`\n]+)```", r"`\1`", "\n".join(lines)))


def _orders(day: str) -> list[str]:
    if re.match(r"\d{4}", day):
        return ["ymd"]
    return ["dmy"] if "." in day else ["dmy", "mdy"]  # No locale puts the month first with dots.


def _read_days(spelled: Sequence[str], order: str) -> tuple[date, ...] | None:
    parts = (dict(zip(order, map(int, re.findall(r"\d+", day)), strict=True)) for day in spelled)
    with suppress(ValueError):
        return tuple(date(p["y"] + 2000 * (p["y"] < 100), p["m"], p["d"]) for p in parts)
    return None


def _time(spelled: str) -> str:
    """The time as it follows a day in ISO 8601; none if a word leaves its half of the day open."""
    hour, minute, second = map(int, [*re.findall(r"\d+", spelled), "0"][:3])
    if re.search(_AFTERNOON, spelled):
        hour = hour % 12 + 12
    elif re.search(_MORNING, spelled):
        hour %= 12
    elif hour <= 12 and re.search(r"[^\W\d]", re.sub(r"^(?:klo?|à|às|um)\b|Uhr$", "", spelled)):
        return ""
    return f"T{hour:02}:{minute:02}:{second:02}" if hour < 24 and max(minute, second) < 60 else ""
