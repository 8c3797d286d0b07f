"""The chat of a Zoom meeting, as a participant or a cloud recording saves it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic
from sumfw.kit import PROSE, Piece, counted, document, fold_spaces
from sumfw_plugins.readers._conversations import are_people, lines_of, log_topic

_STAMP = r"(?:(?P<day>\d{4}-\d\d-\d\d) )?(?P<time>\d\d:\d\d:\d\d)"
# The words are those of the user's Zoom. Older versions name no audience, and go on in the line.
_FROM_AND_TO = {"From": "to", "Von": "an", "De": "à|a|para", "Da": "a", "Van": "aan|naar"}
_SAVED = [
    rf"{_STAMP}\s+{word} +(?P<name>[^:]{{1,100}}?)"
    rf"(?: +(?i:{to}) +(?P<to>(?:(?!(?<= )(?i:{to}) )[^:]){{1,100}}))? ?:(?:\s+|$)"
    for word, to in _FROM_AND_TO.items()
]
_RECORDED = rf"{_STAMP}\t(?P<name>[^\t]{{1,100}}):\t"
_REACTION = r'Reacted to ["“].*["”] with \S+|Removed an? \S+ reaction from ["“].*["”]'
_REPLY = r'Replying to ["“](.*?)(?:\.\.\.|…)?["”]:?'
_QUOTED_LENGTH = 15  # A reply repeats about twenty characters of the message that it answers.


@dataclass
class _Message:
    line: int
    header: dict[str, str | None]
    lines: list[str]


@dataclass(frozen=True)
class Zoom:
    """A Zoom meeting's saved chat, less its reactions and direct messages."""

    extensions: ClassVar = (".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        messages = _messages(lines_of(source.head().lstrip()))
        if not messages or messages[0].line > 1:
            return False
        senders = (str(message.header["name"]) for message in messages)
        return bool(messages[0].header.get("to")) or are_people(senders)

    def read(self, source: Source) -> Iterator[Topic]:
        messages = _messages(lines_of(source.text()))
        if not messages:
            raise InputError('it has no line such as "09:15:02 From Ann to Everyone:"')
        # "to Bo (Direct Message)": a summary that is passed on must not give these away.
        public = [m for m in messages if not (m.header.get("to") or "").strip().endswith(")")]
        if private := len(messages) - len(public):
            source.warn(f"left out {counted(private, 'direct message')}")
        yield log_topic(source, list(_documents(source, public)))


def _messages(lines: Sequence[str]) -> list[_Message]:
    messages: list[_Message] = []
    for number, line in enumerate(lines, 1):
        headers = (re.match(form, line) for form in (*_SAVED, _RECORDED) if line[:1].isdigit())
        if header := next(filter(None, headers), None):
            messages.append(_Message(number, header.groupdict(), [line[header.end() :]]))
        elif messages:
            messages[-1].lines.append(line)
    return messages


def _documents(source: Source, messages: Sequence[_Message]) -> Iterator[Document]:
    by_opening: dict[str, str] = {}
    for message in messages:
        lines, parent = list(filter(None, map(fold_spaces, message.lines))), None
        if lines and (reply := re.fullmatch(_REPLY, lines[0])):
            lines, parent = lines[1:], by_opening.get(reply[1][:_QUOTED_LENGTH])
        if not lines or re.fullmatch(_REACTION, " ".join(lines)):
            continue
        name = by_opening[lines[0][:_QUOTED_LENGTH]] = f"{source.id}:{message.line}"
        day, time = message.header["day"], message.header["time"]
        yield document(
            name,
            [Piece(PROSE, line) for line in lines],
            author=fold_spaces(str(message.header["name"])),
            parent=parent,
            date=day and f"{day}T{time}",
            extra={} if day else {"recording_time": time},
        )
