"""A list of points, for any section."""

from collections.abc import Sequence

from sumfw import Point
from sumfw_plugins.writers.html.brief.parts import Parts, bar
from sumfw_plugins.writers.html.markup import Markup, joined, tag


def listed(points: Sequence[Point], parts: Parts) -> Markup:
    """Where the points are a tally, their counts stand in a column, with bars."""
    if len(points) > 1 and any(map(_counts_more, points)) and not any(map(_is_split, points)):
        most = max(len(point.documents) for point in points)
        return tag("ol", "points tallied", *(_tallied(point, most, parts) for point in points))
    return tag("ol", "points", *(tag("li", "", body(point, parts)) for point in points))


def body(point: Point, parts: Parts, count: bool = True) -> Markup:
    """`count` is whether to say how many make it, where they are more than it quotes."""
    head = joined(
        point.label and parts.words("h3", "", point.label),
        _count(point, parts) if count and _counts_more(point) and not _is_split(point) else None,
        parts.remarks(point, unless=parts.so_many(point.documents) * _counts_more(point)),
    )
    quotes = joined(*(parts.quote(quote, point) for quote in point.quotes))
    head = head and tag("div", "head", head)
    return joined(head, quotes, parts.evidence(point.evidence))


def _tallied(point: Point, most: int, parts: Parts) -> Markup:
    tally = tag("div", "tally", _count(point, parts), bar(len(point.documents) / most))
    return tag("li", "", tally, tag("div", "", body(point, parts, count=False)))


def _count(point: Point, parts: Parts) -> Markup:
    subject = point.label or point.date or point.quotes[0].text
    return parts.count(subject, point.documents, point.evidence)


def _counts_more(point: Point) -> bool:
    quoted = {span.document for quote in point.quotes for span in quote.spans}
    return not quoted.issuperset(point.documents)


def _is_split(point: Point) -> bool:
    """Whether its quotes have counts of their own, which leave none of its documents out."""
    shared_out = {name for quote in point.quotes for name in quote.documents}
    return bool(shared_out) and shared_out.issuperset(point.documents)
