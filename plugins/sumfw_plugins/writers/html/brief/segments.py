"""A section's points by segment, as the rows of a table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sumfw import Findings, Segment
from sumfw_plugins.writers._certainty import on_segments
from sumfw_plugins.writers._headings import Entry


class Row(NamedTuple):
    """`cells` has one for each column, or None where the point has no count for it."""

    entry: Entry
    cells: list[Segment | None]

    @property
    def periods(self) -> list[Segment]:
        """The cells of a table over time, less that of the undated, whose name is no date."""
        return [cell for cell in self.cells if cell and cell.of and cell.name[:1].isdigit()]

    @property
    def peak(self) -> Segment:
        return max(self.periods, key=lambda cell: cell.count / cell.of)


class Table(NamedTuple):
    """`bases` has each segment's number of documents, and `groups` the rows under each heading."""

    name: str
    is_period: bool
    bases: dict[str, int]
    groups: dict[str, list[Row]]
    note: str
    has_marks: bool

    @property
    def top(self) -> float:
        """The scale of every chart over time. On its own, one text would look like a wave."""
        rows = (row for rows in self.groups.values() for row in rows)
        return max((cell.count / cell.of for row in rows for cell in row.periods), default=0) or 1


def table_of(findings: Findings, headings: Mapping[str, Sequence[Entry]]) -> Table | None:
    segments = [segment for point in findings.points for segment in point.segments]
    if not segments:
        return None
    bases = {segment.name: segment.of for segment in segments}
    groups = {
        title: rows
        for title, entries in headings.items()
        if (rows := [_row(entry, bases) for entry in entries if entry.segments])
    }
    by = findings.details.get("by", {})
    return Table(
        name=by.get("name", "segment"),
        is_period=bool(by.get("is_period")),
        bases=bases,
        groups=groups,
        note=on_segments(findings),
        has_marks=any(segment.differs for segment in segments),
    )


def _row(entry: Entry, bases: Mapping[str, int]) -> Row:
    own = {segment.name: segment for segment in entry.segments}
    return Row(entry, [own.get(name) for name in bases])
