"""Transcripts in plain text: "Name: what was said"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic
from sumfw.kit import PROSE, Piece, document
from sumfw_plugins.readers._conversations import are_people, is_name, lines_of, log_topic
from sumfw_plugins.readers.chats.openings import TURN, Turn, openings, spoken
from sumfw_plugins.readers.text import scan

# More at home in a record than in speech: signs, paths, and a number or a code at the start.
_VALUE = r"::|[=<>_*]|\S[@/]\S|\w\.[a-z]{2}|^\S*\d"
_LONGEST_OPENING = 12


@dataclass(frozen=True)
class Transcript:
    """A transcript whose turns open with "Name:", with or without times."""

    extensions: ClassVar = (".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        return is_transcript(lines_of(source.head()))

    def read(self, source: Source) -> Iterator[Topic]:
        yield conversation(source, lines_of(source.text()))


def is_transcript(lines: Sequence[str]) -> bool:
    lines = [line for line in lines if line.strip()]
    if not any(openings([line for line in lines[:_LONGEST_OPENING] if re.search("[:：]", line)])):
        return False
    found = _of_one_form(list(openings(lines)))
    turns = [t for t in found if is_name(t.speaker) or (t.headed and " " not in t.speaker)]
    if len(turns) < 3 or turns[0].line >= _LONGEST_OPENING:
        return False
    said = lines[turns[0].line :]
    labels = sum(bool(re.match(TURN, line)) for line in said)
    dense = 6 * len(turns) >= len(said) and 4 * len(turns) >= 3 * labels
    preamble = sum(map(len, lines[: turns[0].line]))
    headers = {turn.line for turn in turns if turn.headed}
    words = (line for n, line in enumerate(said, turns[0].line) if n not in headers)
    wordy = sum(len(line) > 25 or line.count(" ") > 2 for line in words)
    mostly = 2 * preamble < sum(map(len, said)) and 3 * wordy >= len(turns)
    speech = 3 * sum(bool(re.search(_VALUE, turn.opening)) for turn in turns) <= len(turns)
    return (dense or len(headers) == len(turns)) and mostly and speech and _take_turns(turns)


def conversation(source: Source, lines: Sequence[str]) -> Topic:
    labelled = _of_one_form(list(openings(lines)))
    uses = Counter(turn.speaker for turn in labelled)
    named = 2 * sum(is_name(turn.speaker) for turn in labelled) > len(labelled)
    turns = [
        turn
        for turn in labelled
        if turn.headed
        or is_name(turn.speaker)
        or (" " not in turn.speaker and (uses[turn.speaker] > 1 or not named))
    ]
    if not turns:
        raise InputError('it has no line such as "Ann: Hello"')
    ends = [*(turn.line for turn in turns[1:]), len(lines)]
    documents = [_preamble(source, lines[: turns[0].line])]
    for turn, end in zip(turns, ends, strict=True):
        text, blocks = scan(spoken([turn.opening, *lines[turn.line + 1 : end]], end == len(lines)))
        extra = {"recording_time": turn.time} if turn.time else {}
        name = f"{source.id}:{turn.line + 1}"
        documents.append(Document(name, text, author=turn.speaker, blocks=blocks, extra=extra))
    return log_topic(source, [found for found in documents if found.text])


def _of_one_form(turns: list[Turn]) -> list[Turn]:
    """Where a program heads the turns, "Bo: can you come?" is said to Bo, and not by him."""
    if 2 * sum(turn.headed for turn in turns) <= len(turns):
        return [turn._replace(headed=False) for turn in turns]
    return [turn for turn in turns if turn.time and not turn.opening]


def _take_turns(turns: Sequence[Turn]) -> bool:
    """People speak again after others. The fields of records do too, but always in one order."""
    order = [speaker for speaker, _ in groupby(turn.speaker for turn in turns)]
    size = len(set(order))
    in_rounds = size > 2 and len(order) >= 2 * size and order[size:] == order[:-size]
    timed = all(turn.time for turn in turns)
    again = 2 * sum(count for count in Counter(order).values() if count > 1) >= len(order)
    changing = timed or 2 * len(order) > len(turns)
    if size == 1 and all(turn.headed for turn in turns):  # One person gives a talk.
        return are_people([*order, ""])
    return are_people(order) and again and changing and (timed or not in_rounds)


def _preamble(source: Source, lines: Sequence[str]) -> Document:
    """What stands above the first turn. A title or a list of those present yields no sentence."""
    paragraphs = re.split(r"\n\s*\n", "\n".join(lines).strip())
    pieces = [
        Piece(PROSE if text.endswith(tuple(".!?。")) else "heading", text) for text in paragraphs
    ]
    return document(f"{source.id}:1", pieces if any(p.kind == PROSE for p in pieces) else [])
