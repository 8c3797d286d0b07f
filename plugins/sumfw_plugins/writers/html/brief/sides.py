"""Points with sides: a chart of both, a ranked list under each heading, and the rest."""

from collections.abc import Sequence

from sumfw import Findings, Point
from sumfw_plugins.writers._headings import SIDES, Entry, Remainder, headings, rest_of, share
from sumfw_plugins.writers.html.brief.parts import Parts, bar
from sumfw_plugins.writers.html.brief.trends import Periods
from sumfw_plugins.writers.html.markup import Markup, joined, tag

_ARROWS = {"rising": "↗", "falling": "↘"}
# The rest of a bar's place is for its number.
_LONGEST_BAR = 0.72


def chart(points: Sequence[Point], parts: Parts) -> Markup:
    most = max(len(Entry(point, side).documents) for point in points for side in SIDES)
    # A total says something only if some name a thing without judging it.
    totals = any({*p.documents} - {*(p.positive or ()), *(p.negative or ())} for p in points)
    titles = dict(SIDES)
    if "Requests" in headings(points):
        titles["negative"] = "Complaints and requests"
    heads = (tag("th", side, title, scope="col") for side, title in titles.items())
    rows = (
        tag(
            "tr",
            "",
            tag("th", "", parts.words("bdi", "", _label(point)), scope="row"),
            *(tag("td", side, _bar(Entry(point, side), most, parts)) for side in SIDES),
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
    lists = (
        tag(
            "div",
            entries[0].side or "neutral",
            tag("h3", "side", title),
            tag("ol", "points", *(_item(entry, periods, parts) for entry in entries)),
        )
        for title, entries in headings(points).items()
    )
    return joined(tag("div", "columns", *lists), periods.legend())


def rest(section: Findings, parts: Parts) -> Markup | None:
    def count(part: Remainder) -> Markup:
        return parts.count(part.title, part.documents, (), part.words)

    items = []
    for whole, *inner in rest_of(section):
        within = Markup(", ".join(map(count, inner)))
        items.append(joined(count(whole), " (", within, ")") if inner else count(whole))
    return tag("p", "rest", "Also: ", Markup(", ".join(items))) if items else None


def _item(entry: Entry, periods: Periods, parts: Parts) -> Markup:
    head = tag(
        "div",
        "head",
        entry.label and parts.words("h4", "", entry.label),
        _count(entry, parts),
        tag("span", "share", share(len(entry.documents), len(parts.documents))),
        parts.remarks(entry.point),
        tag("span", "course", _trend(entry.trend), periods.chart(entry.documents)),
    )
    quotes = (parts.quote(quote, entry.point) for quote in entry.quotes)
    return tag("li", "", head, *quotes, parts.evidence(entry.evidence))


def _trend(word: str) -> Markup | None:
    if word not in _ARROWS:
        return None
    return tag("b", "trend", tag("span", "", f"{_ARROWS[word]} ", aria_hidden="true"), word)


def _bar(entry: Entry, most: int, parts: Parts) -> Markup:
    number = len(entry.documents)
    drawn = bar(_LONGEST_BAR * number / most) if number else ""
    return _count(entry, parts, drawn, tag("span", "", str(number)))


def _count(entry: Entry, parts: Parts, *face: str) -> Markup:
    subject = f"{entry.heading}: {entry.label or _label(entry.point)}"
    return parts.count(subject, entry.documents, entry.evidence, *face)


def _mentions(point: Point, parts: Parts) -> Markup:
    return parts.count(_label(point), point.documents, point.evidence, str(len(point.documents)))


def _label(point: Point) -> str:
    return point.label or point.quotes[0].text
