"""Transcripts in plain text: "Name: what was said"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, NamedTuple

from sumfw import Document, InputError, Source, Topic
from sumfw.kit import PROSE, Piece, document
from sumfw_plugins.readers._conversations import LABEL, are_people, is_name, lines_of, log_topic
from sumfw_plugins.readers.text import scan

_TIME = r"[\[(]?(\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?)(?:\.\d+)?[\])]?"
# The time may stand before the name or after it. With a time, a name alone on its line will do.
_TURN = (
    rf" {{0,3}}(?:{_TIME}\s+(?:- )?)?{LABEL}"
    rf"(?:(?:\s{{1,4}}{_TIME})? ?(?::(?:\s+|$)|：)|\s{{1,4}}{_TIME}\s*$)"
)
# What stands before a colon in notes, forms and FAQs. A reader is chosen before the language.
_NO_SPEAKER = frozenset(
    """action added address agenda ans answer antwort attendees author body cause cc changed
    chapter comment con cons content context date day decision default definition description
    error example fig figure fix fixed frage friday from id important info input issue item
    location meaning monday name nb note notes option output participants pregunta present pro
    problem pros ps q question rating reason removed resposta respuesta result review réponse
    pergunta saturday section sent solution source status step subject summary sunday symptom
    table task term text thursday time tip title to todo topic tuesday type update url usage
    version warning wednesday 问 答 問 вопрос ответ""".split()
)
# More at home in a record than in speech: signs, paths, and a number or a code at the start.
_VALUE = r"::|[=<>_*]|\S[@/]\S|\w\.[a-z]{2}|^\S*\d"
_LONGEST_OPENING = 12


class _Turn(NamedTuple):
    line: int
    speaker: str
    time: str | None
    opening: str


@dataclass(frozen=True)
class Transcript:
    """A transcript whose turns open with "Name:", with or without times."""

    extensions: ClassVar = (".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        lines = [line for line in lines_of(source.head()) if line.strip()]
        opening = lines[:_LONGEST_OPENING]
        if not any(_turns([line for line in opening if ":" in line or "：" in line])):
            return False
        turns = [turn for turn in _turns(lines) if is_name(turn.speaker)]
        if len(turns) < 3 or turns[0].line >= _LONGEST_OPENING:
            return False
        spoken = lines[turns[0].line :]
        labels = sum(bool(re.match(_TURN, line)) for line in spoken)
        dense = 6 * len(turns) >= len(spoken) and 4 * len(turns) >= 3 * labels
        preamble = sum(map(len, lines[: turns[0].line]))
        wordy = sum(len(line) > 25 or line.count(" ") > 2 for line in spoken)
        mostly = 2 * preamble < sum(map(len, spoken)) and 3 * wordy >= len(turns)
        speech = 3 * sum(bool(re.search(_VALUE, turn.opening)) for turn in turns) <= len(turns)
        return dense and mostly and speech and _take_turns(turns)

    def read(self, source: Source) -> Iterator[Topic]:
        lines = lines_of(source.text())
        labelled = list(_turns(lines))
        uses = Counter(turn.speaker for turn in labelled)
        named = 2 * sum(is_name(turn.speaker) for turn in labelled) > len(labelled)
        turns = [
            turn
            for turn in labelled
            if is_name(turn.speaker)
            or (" " not in turn.speaker and (uses[turn.speaker] > 1 or not named))
        ]
        if not turns:
            raise InputError('it has no line such as "Ann: Hello"')
        ends = [*(turn.line for turn in turns[1:]), len(lines)]
        documents = [_preamble(source, lines[: turns[0].line])]
        for turn, end in zip(turns, ends, strict=True):
            text, blocks = scan("\n".join([turn.opening, *lines[turn.line + 1 : end]]).strip())
            extra = {"recording_time": turn.time} if turn.time else {}
            name = f"{source.id}:{turn.line + 1}"
            documents.append(Document(name, text, author=turn.speaker, blocks=blocks, extra=extra))
        yield log_topic(source, [found for found in documents if found.text])


def _turns(lines: Sequence[str]) -> Iterator[_Turn]:
    for number, line in enumerate(lines):
        if found := re.match(_TURN, line):
            before, label, *after = found.groups()
            # "Ann (00:12)" has a time in its brackets, and no company.
            timed = re.fullmatch(rf"(.+) {_TIME}", label)
            speaker = (timed[1] if timed else label).strip()
            time = timed[2] if timed else next(filter(None, [before, *after]), None)
            if re.split(r"[\d .]", speaker.lower())[0] not in _NO_SPEAKER:
                yield _Turn(number, speaker, time, line[found.end() :])


def _take_turns(turns: Sequence[_Turn]) -> bool:
    """People speak again after others. The fields of records do too, but always in one order."""
    order = [speaker for speaker, _ in groupby(turn.speaker for turn in turns)]
    size = len(set(order))
    in_rounds = size > 2 and len(order) >= 2 * size and order[size:] == order[:-size]
    timed = all(turn.time for turn in turns)
    again = 2 * sum(count for count in Counter(order).values() if count > 1) >= len(order)
    changing = timed or 2 * len(order) > len(turns)
    return are_people(order) and again and changing and (timed or not in_rounds)


def _preamble(source: Source, lines: Sequence[str]) -> Document:
    """What stands above the first turn. A title or a list of those present yields no sentence."""
    paragraphs = re.split(r"\n\s*\n", "\n".join(lines).strip())
    pieces = [
        Piece(PROSE if text.endswith(tuple(".!?。")) else "heading", text) for text in paragraphs
    ]
    return document(f"{source.id}:1", pieces if any(p.kind == PROSE for p in pieces) else [])
