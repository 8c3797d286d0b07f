"""A section's counts by segment, as a table of words."""

from typing import NamedTuple

from sumfw import Findings, Segment
from sumfw.kit import one_line
from sumfw_plugins.writers._certainty import on_segments
from sumfw_plugins.writers._headings import Entry, headings

_MARKS = {"higher": " ▲", "lower": " ▼", None: ""}
_BARS = " ▁▂▃▄▅▆▇█"
_LONGEST_LABEL = 40


class Table(NamedTuple):
    """`rows` has the header first. A row of one cell is a heading for those below it."""

    title: str
    rows: list[list[str]]
    note: str


def table_of(section: Findings) -> Table | None:
    if not (by := section.details.get("by")) or not section.points:
        return None
    segments = [segment for segment in section.points[0].segments if not segment.side]
    chart = [""] if by["is_period"] else []
    rows = [["", *chart, *(one_line(segment.name) for segment in segments)]]
    rows.append(["All", *chart, *(f"{segment.of:,}" for segment in segments)])
    for title, entries in headings(section.points).items():
        rows += [[title]] if section.rest else []
        for entry in entries:
            bars = [_bars(entry.segments) for _ in chart]
            rows.append([_label(entry), *bars, *map(_cell, entry.segments)])
    return Table(f"By {one_line(by['name'])}", rows, on_segments(section))


def _label(entry: Entry) -> str:
    label = one_line(entry.label or entry.point.quotes[0].text)
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def _cell(segment: Segment) -> str:
    return f"{segment.count:,} ({segment.count / segment.of:.0%}){_MARKS[segment.differs]}"


def _bars(segments: list[Segment]) -> str:
    """The shares over time, against the largest. The undated have no place in it."""
    shares = [s.count / s.of for s in segments if s.name[0].isdigit()]
    return "".join(_BARS[-int(-share * 8 // (max(shares) or 1))] for share in shares)
