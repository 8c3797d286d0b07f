"""A list of points, for any section."""

from collections.abc import Sequence

from sumfw import Point
from sumfw_plugins.writers.html.brief.parts import Parts, bar
from sumfw_plugins.writers.html.markup import Markup, joined, tag


def listed(points: Sequence[Point], parts: Parts) -> Markup:
    """Where the points are a tally, their counts stand in a column, with bars."""
    if sum(map(_is_counted, points)) > max(1, len(points) / 2):
        most = max(len(point.documents) for point in points)
        return tag("ol", "points tallied", *(_tallied(point, most, parts) for point in points))
    return tag("ol", "points", *(tag("li", "", body(point, parts)) for point in points))


def body(point: Point, parts: Parts, count: bool = True) -> Markup:
    """`count` is false where the point's count is shown elsewhere.

    The count and the remarks go with the label, or else with the first quote.
    """
    shown = _is_counted(point)
    facts = joined(
        _count(point, parts) if count and shown else None,
        parts.remarks(point, unless=parts.so_many(point.documents) if shown or not count else ""),
    )
    first, *rest = point.quotes
    return joined(
        point.label and tag("div", "head", parts.words("h3", "", point.label), facts),
        parts.quote(first, point, None if point.label else facts),
        *(parts.quote(quote, point) for quote in rest),
        parts.evidence(point.evidence),
    )


def _tallied(point: Point, most: int, parts: Parts) -> Markup:
    tally = tag("div", "tally", _count(point, parts), bar(len(point.documents) / most))
    return tag("li", "", tally, tag("div", "", body(point, parts, count=False)))


def _count(point: Point, parts: Parts) -> Markup:
    subject = point.label or point.date or point.quotes[0].text
    return parts.count(subject, point.documents, point.evidence)


def _is_counted(point: Point) -> bool:
    """Whether it has a document that none of its quotes is from or stands for."""
    shown = {span.document for quote in point.quotes for span in quote.spans}
    return not shown.union(*(quote.documents for quote in point.quotes)).issuperset(point.documents)
