"""The messages of an mbox file. Only their places are kept, so it may be larger than memory."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO, NamedTuple

from sumfw import Document, InputError, Source
from sumfw_plugins.readers.mail.headers import LONGEST_HEADERS, Envelope
from sumfw_plugins.readers.mail.message import read_message

# List archives leave a body's "From " as it is, so the whole line must have a separator's shape:
# a sender and a time as asctime writes it, or as in Thunderbird nothing.
_SEPARATOR = (
    rb"(?:\xef\xbb\xbf)?From (?:-?\s*$|\S+@\S+\s*$"
    rb"|.{0,200}\b[A-Z][a-z]{2},? +(?:[A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2} \d{4})"
    rb" +\d\d?:\d\d[-+:\dA-Z ()]{0,30}\s*$)"
)
_GIT_PATCH = b"Mon Sep 17 00:00:00 2001"
_LONGEST_LINE, _LARGEST_MESSAGE = 2**16, 64 * 2**20


class Place(NamedTuple):
    """Where a message stands: the line of its separator, and its bytes after that line."""

    line: int
    start: int
    end: int


def opens(source: Source) -> bool:
    """Whether a file starts with a separator and a header."""
    with source.open() as stream:
        first, _, rest = stream.read(1024).lstrip().partition(b"\n")
    if b"From " not in first[:8] or _GIT_PATCH in first:
        return False
    return bool(re.match(_SEPARATOR, first) and re.match(rb"[!-9;-~]+:", rest))


def index(source: Source, stream: IO[bytes]) -> dict[Envelope, Place]:
    """Each message's envelope and place. One that cannot be read gets a warning."""
    places = list(_places(stream))
    if not places:
        if not source.head():
            source.lines()  # Its error names the type of a file that is no text.
        raise InputError(
            'it is not a mailbox, which has a line such as "From ann@example.org Mon Mar  4 '
            '10:00:00 2024" above each mail, and ends its lines with LF or CRLF'
        )
    stream.seek(0)
    if places[0].line > 1 and stream.read(min(places[0].start, 2**10)).split()[0] != b"From":
        source.warn(f"what stands above the first message, at line {places[0].line}, was left out")
    found: dict[Envelope, Place] = {}
    for place in places:
        stream.seek(place.start)
        try:
            if place.end - place.start > _LARGEST_MESSAGE:
                raise InputError("it is over the limit of 64 MiB")
            opening = stream.read(min(place.end - place.start, LONGEST_HEADERS))
            found.setdefault(Envelope.of(opening, source), place)
        except InputError as error:
            source.warn(f"the message at line {place.line} was left out: {error}")
    return found


def message_at(
    source: Source, stream: IO[bytes], place: Place, envelope: Envelope
) -> Document | None:
    stream.seek(place.start)
    data = re.sub(rb"\n>(>*From )", rb"\n\1", stream.read(place.end - place.start))
    where = f"the message at line {place.line}"
    try:
        message = read_message(data, envelope, source)
    except InputError as error:
        source.warn(f"{where} was left out: {error}")
        return None
    if message and message.warnings:
        return replace(message, warnings=[source.note(f"{where}: {w}") for w in message.warnings])
    return message


def _places(stream: IO[bytes]) -> Iterator[Place]:
    separator = re.compile(_SEPARATOR)
    number, offset, opened, start = 1, 0, 0, 0
    for line in iter(partial(stream.readline, _LONGEST_LINE), b""):
        if separator.match(line):
            if opened:
                yield Place(opened, start, offset)
            opened, start = number, offset + len(line)
        offset += len(line)
        number += line.endswith(b"\n")
    if opened:
        yield Place(opened, start, offset)
