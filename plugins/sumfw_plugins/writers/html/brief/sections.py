"""Sorts a section's points by what they have, which decides how they are drawn."""

from collections.abc import Sequence

from sumfw import Brief, Findings, Point
from sumfw_plugins.writers._certainty import on_checks
from sumfw_plugins.writers._headings import SIDES, Entry, has_sides, headings, is_code, rest_of
from sumfw_plugins.writers.html.brief.segments import table_of
from sumfw_plugins.writers.html.brief.timeline import axis_of


class Section:
    """Each point is in `headings`, `dated` or `plain`. `codes` and `sided` have charts too."""

    def __init__(self, findings: Findings, brief: Brief) -> None:
        self.findings, points = findings, findings.points
        self.headings = headings([point for point in points if _is_headed(point, findings)])
        others = [point for point in points if not _is_headed(point, findings)]
        self.dated = [point for point in others if point.date]
        self.plain = [point for point in others if not point.date]
        entries = (entry for listed in self.headings.values() for entry in listed)
        self.codes = [entry for entry in entries if is_code(entry.point)]
        self.sided = [point for point in points if has_sides(point) and not is_code(point)]
        self.axis = axis_of(self.dated, brief.topic.documents)
        self.table = table_of(findings, {**self.headings, "": [Entry(p, None) for p in others]})
        self.rest = list(rest_of(findings))
        self.uncovered = _uncovered(findings, brief)
        self.has_estimates = any(point.estimate for point in points)
        self.on_checks = on_checks(findings)

    @property
    def top_of_codes(self) -> int:
        """The end of their scale."""
        ends = (e.point.estimate.high if e.point.estimate else e.size for e in self.codes)
        return max(1, *ends)

    @property
    def top_of_sides(self) -> int:
        return max(len(entry.documents) for point in self.sided for entry in self.sides(point))

    @property
    def has_totals(self) -> bool:
        """A total says something only if some name a thing without judging it."""
        return any({*p.documents} - {*(p.positive or ()), *(p.negative or ())} for p in self.sided)

    @property
    def is_tally(self) -> bool:
        """Whether most of the plain points are counts, which then stand in a column with bars."""
        return sum(map(self.is_counted, self.plain)) > max(1, len(self.plain) / 2)

    @staticmethod
    def sides(point: Point) -> list[Entry]:
        return [Entry(point, side) for side in SIDES]

    @staticmethod
    def is_counted(point: Point) -> bool:
        """Whether it has a document that none of its quotes is from or stands for."""
        shown = {span.document for quote in point.quotes for span in quote.spans}
        shown.update(*(quote.documents for quote in point.quotes))
        return bool(point.estimate) or not shown.issuperset(point.documents)


def _is_headed(point: Point, findings: Findings) -> bool:
    return bool(findings.rest) or has_sides(point) or is_code(point)


def _uncovered(findings: Findings, brief: Brief) -> Sequence[str]:
    """The documents under no point, where the section's note is their count."""
    if not (findings.points and findings.details.get("uncovered")):
        return []
    counted = {name for point in findings.points for name in point.documents}
    return [document.id for document in brief.topic.documents if document.id not in counted]
