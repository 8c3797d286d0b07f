"""Of each report in a list, the words that say what is wrong or wanted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw.kit import PROSE, Piece
from sumfw_plugins.languages.english_threads import CUES

_FEWEST_WORDS, _MOST_WORDS = 5, 60
_TEMPLATE = 3  # A line that so many reports have is the form's.
_PROBLEM, _SETUP = (
    re.compile(CUES[f"thread-{name}-heading"][0], re.IGNORECASE) for name in ("problem", "setup")
)


class Report(NamedTuple):
    title: str
    body: Sequence[Piece]


class Line(NamedTuple):
    """`label` is what stands before its first colon, as in "Actual result: it hangs"."""

    heading: str
    label: str
    text: str


def statements(reports: Sequence[Report]) -> list[str]:
    """Each report's title and its first line of prose, or that under a heading for the problem."""
    lines = [list(_lines(report)) for report in reports]
    uses = Counter(w for own in lines for w in {w for line in own for w in (line.label, line.text)})
    texts = []
    for report, own in zip(reports, lines, strict=True):
        written = (_unlabelled(line, uses) for line in own if uses[line.text] < _TEMPLATE)
        best = max(filter(_may_state, written), key=_is_headed, default=Line("", "", ""))
        texts.append("\n\n".join(dict.fromkeys(filter(None, [report.title.strip(), best.text]))))
    return texts


def _lines(report: Report) -> Iterator[Line]:
    heading = ""
    for kind, text in report.body:
        if kind == "heading":
            heading = text
        for line in text.split("\n") if kind == PROSE else ():
            if len(line.split()) < _FEWEST_WORDS and line.endswith(":"):
                heading = line
            else:
                yield Line(heading, line.partition(": ")[0], line)


def _unlabelled(line: Line, uses: Counter[str]) -> Line:
    """A label that many reports have is the form's, and stands for a heading."""
    if uses[line.label] < _TEMPLATE:
        return line
    return Line(line.label, "", line.text.partition(": ")[2])


def _may_state(line: Line) -> bool:
    return _FEWEST_WORDS <= len(line.text.split()) <= _MOST_WORDS and not _SETUP.search(
        line.heading
    )


def _is_headed(line: Line) -> bool:
    return bool(_PROBLEM.search(line.heading))
