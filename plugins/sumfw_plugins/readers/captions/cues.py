"""The cues of a caption file, less their markup and what they repeat of the cue before."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from sumfw import InputError, Source
from sumfw.kit import fold_spaces
from sumfw_plugins.readers._conversations import lines_of

_TIME = r"(?:\d{1,4}:)?\d\d?:\d\d?(?:[.,]\d{1,3})?"
TIMING = rf"(?P<start>{_TIME})[ \t]*--?>[ \t]*(?P<end>{_TIME})(?![\d:])"
_NO_CUE = r"(?:NOTE|STYLE|REGION)(?!\S)"
_VOICE = r"<v(?:\.[^\s<>]*)?\s([^<>]*)>"
# Only the tags that the formats have: SubRip does not escape a "<" in its text.
_MARKUP = (
    r"(?i)<rt>[^<>]*(?:</rt>)?|</?(?:[biuscv]|lang|ruby|rt|font)(?:[.\s][^<>]*)?>|<\d[\d:.]*>"
    r"|\{\\[^{}]*\}"
)
_ROLLED_LINES, _ROLLING_GAP = 4, 0.5


class Cue(NamedTuple):
    """Each of its lines has the voice that WebVTT gives it, or an empty one."""

    start: float
    end: float
    lines: list[tuple[str, str]]


def cues(source: Source) -> Iterator[Cue]:
    shown = None
    for cue in sorted(_written(source), key=lambda cue: cue.start):
        rolls = shown and cue.start - shown.end <= _ROLLING_GAP
        yield cue._replace(lines=_new(cue.lines, shown.lines)) if shown and rolls else cue
        shown = cue if cue.lines else shown


def _written(source: Source) -> Iterator[Cue]:
    lines = lines_of(source.text())
    timing = re.compile(rf"\s*{TIMING}")
    # A line with an arrow after a digit is meant as a timing, even if it is none.
    timed = [
        n for n, line in enumerate(lines) if "->" in line and re.search(r"\d:\d\S{0,9} ?--?>", line)
    ]
    if not any(timing.match(lines[n]) for n in timed):
        raise InputError('it has no cue: no line such as "00:01:02.000 --> 00:01:05.000"')
    damaged = []
    for at, stop in zip(timed, [*timed[1:], len(lines)], strict=True):
        if times := timing.match(lines[at]):
            payload = _payload(lines[at + 1 : stop], stop < len(lines))
            yield Cue(_seconds(times["start"]), _seconds(times["end"]), list(_voiced(payload)))
        else:
            damaged.append(at + 1)
    if damaged:
        others = f", and {len(damaged) - 1} more like it" * (len(damaged) > 1)
        source.warn(f"line {damaged[0]}: a cue whose times cannot be read was left out{others}")


def _payload(lines: list[str], has_next: bool) -> str:
    """The text between two timings, less comments and the next cue's name or number."""
    if (
        has_next
        and lines
        and (lines[-1].strip().isdigit() or (lines[1:] and not lines[-2].strip()))
    ):
        lines = lines[:-1]
    first, *others = "\n".join(lines).strip().split("\n\n")
    kept = [b for b in others if not (re.match(_NO_CUE, b.strip()) or b.strip().isdigit())]
    return "\n".join([first, *kept])


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return float(sum(float(part) * 60**power for power, part in enumerate(parts)))


def _voiced(payload: str) -> Iterator[tuple[str, str]]:
    spans = ["", *re.split(_VOICE, payload)]
    for voice, span in zip(spans[::2], spans[1::2], strict=True):
        for line in html.unescape(re.sub(_MARKUP, "", re.sub(r"<br ?/?>", "\n", span))).split("\n"):
            if line := fold_spaces(line.replace("\u200e", "").replace("\u200f", "")):
                yield fold_spaces(html.unescape(voice)), line


def _new(lines: list[tuple[str, str]], shown: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Rolling captions open with the last lines that were shown, and the very last may grow."""
    for size in range(min(len(lines), len(shown), _ROLLED_LINES), 0, -1):
        (voice, line), (last_voice, last) = lines[size - 1], shown[-1]
        same = lines[: size - 1] == shown[-size:-1] and voice == last_voice
        if same and f"{line} ".startswith(f"{last} "):
            grown = line[len(last) :].strip()
            return [(voice, grown)] * bool(grown) + lines[size:]
    return lines
