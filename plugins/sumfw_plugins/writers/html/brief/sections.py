"""Sorts a section's points by what they have, which decides how they are drawn."""

from sumfw import Brief, Findings, Point
from sumfw_plugins.writers._headings import SIDES, Entry, has_sides, headings, rest_of
from sumfw_plugins.writers.html.brief.timeline import axis_of


class Section:
    """Each point is in `headings`, `dated` or `plain`. Those in `sided` are in the chart too."""

    def __init__(self, findings: Findings, brief: Brief) -> None:
        self.findings = findings
        self.sided = [
            {side: Entry(point, side) for side in SIDES}
            for point in findings.points
            if has_sides(point)
        ]
        headed = [point for point in findings.points if findings.rest or has_sides(point)]
        others = [point for point in findings.points if not (findings.rest or has_sides(point))]
        self.headings = headings(headed)
        self.dated = [point for point in others if point.date]
        self.plain = [point for point in others if not point.date]
        self.axis = axis_of(self.dated, brief.topic.documents)
        self.rest = list(rest_of(findings))

    @property
    def most(self) -> int:
        """The largest count of a side."""
        return max(len(entry.documents) for row in self.sided for entry in row.values())

    @property
    def has_totals(self) -> bool:
        """A total says something only if some name a thing without judging it."""
        return any(
            set(row["negative"].point.documents).difference(*(e.documents for e in row.values()))
            for row in self.sided
        )

    @property
    def is_tally(self) -> bool:
        """Whether most of the plain points are counts, which then stand in a column with bars."""
        return sum(map(self.is_counted, self.plain)) > max(1, len(self.plain) / 2)

    @staticmethod
    def is_counted(point: Point) -> bool:
        """Whether it has a document that none of its quotes is from or stands for."""
        shown = {span.document for quote in point.quotes for span in quote.spans}
        return not shown.union(*(quote.documents for quote in point.quotes)).issuperset(
            point.documents
        )
