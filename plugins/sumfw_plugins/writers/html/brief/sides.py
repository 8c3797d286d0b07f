"""Points with sides: a chart of both, and then complaints and praise, each ranked by itself."""

from collections.abc import Sequence

from sumfw import Evidence, Point
from sumfw_plugins.writers._outline import SIDES
from sumfw_plugins.writers.html.brief.parts import Parts, bar
from sumfw_plugins.writers.html.brief.trends import Periods
from sumfw_plugins.writers.html.markup import Markup, joined, tag

_ARROWS = {"rising": "↗", "falling": "↘"}
# The rest of a bar's place is for its number.
_LONGEST_BAR = 0.72


def has_sides(point: Point) -> bool:
    return bool(point.positive or point.negative)


def chart(points: Sequence[Point], parts: Parts) -> Markup:
    most = max(len(_names(point, side)) for point in points for side in SIDES)
    # A total says something only if some name a thing without judging it.
    totals = any({*p.documents} - {*_names(p, "positive"), *_names(p, "negative")} for p in points)
    heads = (tag("th", side, title, scope="col") for side, title in SIDES.items())
    rows = (
        tag(
            "tr",
            "",
            tag("th", "", parts.words("bdi", "", _label(point)), scope="row"),
            *(tag("td", side, _bar(point, side, most, parts)) for side in SIDES),
            tag("td", "all", _mentions(point, parts)) if totals else None,
        )
        for point in points
    )
    head = tag(
        "tr", "", tag("td", ""), *heads, tag("th", "all", "In all", scope="col") if totals else None
    )
    return tag("table", "chart", tag("thead", "", head), tag("tbody", "", *rows))


def columns(points: Sequence[Point], parts: Parts) -> Markup:
    periods = Periods(parts.documents, parts.noun)
    both = (_column(points, side, periods, parts) for side in SIDES)
    return joined(tag("div", "columns", *both), periods.legend())


def _column(points: Sequence[Point], side: str, periods: Periods, parts: Parts) -> Markup:
    ranked = sorted(points, key=lambda p: ("overall" in p.details, -len(_names(p, side))))
    items = [_item(point, side, periods, parts) for point in ranked if _names(point, side)]
    found = tag("ol", "points", *items) if items else tag("p", "note", "none found")
    return tag("div", side, tag("h3", "side", SIDES[side]), found)


def _item(point: Point, side: str, periods: Periods, parts: Parts) -> Markup:
    head = tag(
        "div",
        "head",
        point.label and parts.words("h4", "", point.label),
        _count(point, side, parts),
        parts.remarks(point),
        tag("span", "course", _trend(point, side), periods.chart(_names(point, side))),
    )
    quotes = (parts.quote(quote, point) for quote in point.quotes if quote.side in (side, None))
    return tag("li", "", head, *quotes, parts.evidence(_evidence(point, side)))


def _trend(point: Point, side: str) -> Markup | None:
    trends = point.details.get("trend")
    word = str(trends.get(side)) if isinstance(trends, dict) else ""
    if word not in _ARROWS:
        return None
    return tag("b", "trend", tag("span", "", f"{_ARROWS[word]} ", aria_hidden="true"), word)


def _bar(point: Point, side: str, most: int, parts: Parts) -> Markup:
    number = len(_names(point, side))
    drawn = bar(_LONGEST_BAR * number / most) if number else ""
    return _count(point, side, parts, drawn, tag("span", "", str(number)))


def _count(point: Point, side: str, parts: Parts, *face: str) -> Markup:
    subject = f"{SIDES[side]}: {_label(point)}"
    return parts.count(subject, _names(point, side), _evidence(point, side), *face)


def _mentions(point: Point, parts: Parts) -> Markup:
    return parts.count(_label(point), point.documents, point.evidence, str(len(point.documents)))


def _label(point: Point) -> str:
    return point.label or point.quotes[0].text


def _names(point: Point, side: str) -> Sequence[str]:
    return getattr(point, side) or ()


def _evidence(point: Point, side: str) -> list[Evidence]:
    """Words that name no side stand for a document that has none for this one."""
    own = {item.document for item in point.evidence if item.side == side}
    rest = set(_names(point, side)) - own
    return [e for e in point.evidence if e.side == side or (not e.side and e.document in rest)]
