"""Invented briefs, put together by hand, so that a writer's tests do not depend on any section."""

from dataclasses import replace
from datetime import date, timedelta

from sumfw import Brief, Document, Estimate, Evidence, Findings, Point, Quote, Segment, Span, Topic

PRAISE = {"boiling": "It boils fast.", "lid": "The lid opens wide."}
COMPLAINTS = {"boiling": "Boiling takes ages.", "lid": "The lid broke."}


def brief_of(documents, *sections, kind="texts", language="en", about="Some texts", **topic):
    found = Topic("topic", documents, **topic)
    return Brief(found, kind, language, about, 0, sections, found.warnings, "the signature")


def span_of(document, words, headline=False):
    start = (document.title if headline else document.text).index(words)
    return Span(document.id, start, start + len(words))


def quote_of(document, words, **fields):
    return Quote(words, [span_of(document, words, fields.get("headline", False))], **fields)


def saying(documents, words, side=None):
    return [Evidence(*span_of(d, words), side) for d in documents if words in d.text]


def point_of(documents, words, quotes=None, **fields):
    """The point of all those that have these words, quoted from the first."""
    evidence = saying(documents, words)
    quotes = quotes or [quote_of(next(d for d in documents if words in d.text), words)]
    return Point(quotes, [item.document for item in evidence], evidence=evidence, **fields)


def reviews(count=120):
    """One a day. Of each 12, 6 and 1 praise the boiling and the lid, and 1 finds the boiling slow.
    In the later half, 3 of each 12 complain of the lid."""
    documents = []
    for n in range(count):
        says = {
            PRAISE["boiling"]: n % 2 == 0,
            PRAISE["lid"]: n % 12 == 3,
            COMPLAINTS["boiling"]: n % 12 == 1,
            COMPLAINTS["lid"]: n % 4 == 0 and n >= count / 2,
        }
        text = " ".join([f"Kettle {n} 😀 came.", *(words for words in says if says[words])])
        day = date(2024, 1, 1) + timedelta(n)
        documents.append(Document(f"r{n}", text, date=day.isoformat(), rating=1 + n % 5))
    themes = [_theme(documents, "boiling", {}), _theme(documents, "lid", {"negative": "rising"})]
    return brief_of(documents, Findings("Themes", themes), kind="reviews", about=f"{count} reviews")


def _theme(documents, label, trend):
    words = {"positive": PRAISE[label], "negative": COMPLAINTS[label]}
    sides = {side: point_of(documents, said) for side, said in words.items()}
    evidence = [item for side, said in words.items() for item in saying(documents, said, side)]
    return Point(
        [Quote(words[side], p.quotes[0].spans, side=side) for side, p in sides.items()],
        list(dict.fromkeys(item.document for item in evidence)),
        label,
        evidence=evidence,
        details={"trend": trend},
        **{side: p.documents for side, p in sides.items()},
    )


def coded():
    """The reviews, with two codes that have estimates, one that has nothing, and a new theme."""
    brief = reviews()
    documents, (boiling, lid) = brief.topic.documents, brief.sections[0].points
    code = {"details": {"code": True}}
    points = [
        replace(lid, label="Lid", estimate=Estimate(30, 20, 48), **code),
        point_of(
            documents, COMPLAINTS["boiling"], label="Slow", estimate=Estimate(8, 4, 16), **code
        ),
        Point([], [], "Rust", **code),
        replace(boiling, details={"new": True}),
    ]
    counted = {name for point in points for name in point.documents}
    rest = {"other": [d.id for d in documents if d.id not in counted]}
    themes = Findings("Themes", points, details={"checked": {"rows": 45, "drawn": 40}}, rest=rest)
    return replace(brief, sections=(themes,))


def segmented(brief, segment_of, name="country", is_period=False, marked=None):
    """`segment_of` is given a document's number, and `marked` has segments' marks by label."""
    members = {}
    for number, document in enumerate(brief.topic.documents):
        members.setdefault(segment_of(number), []).append(document.id)

    def cells(point):
        marks = (marked or {}).get(point.label, {})
        sides = {None: point.documents, "negative": point.negative, "positive": point.positive}
        return [
            Segment(value, len({*ids} & {*names}), len(ids), marks.get(value), side)
            for side, names in sides.items()
            for value, ids in members.items()
            if names is not None
        ]

    [section] = brief.sections
    points = [replace(point, segments=cells(point)) for point in section.points]
    details = {**section.details, "by": {"name": name, "is_period": is_period}}
    section = replace(section, points=points, details=details)
    return replace(brief, sections=(section,), segments=members)


def news():
    """Six articles of ten days in March: three events, one long before them, and a dispute."""
    filler = "Rain fell on the hills all through that week.\n\n" * 30
    told = [
        (1, "Dam bursts", "The dam burst. It killed 12. The dam opened in 1961."),
        (1, None, "The dam burst. It killed 12."),
        (1, None, "The dam burst. It killed 31."),
        (6, None, "The town was cleared on Monday."),
        (10, None, "An inquiry began."),
        (10, None, "An inquiry began."),
    ]
    found = [
        Document(f"a{n}", filler + text, title, f"2024-03-{day:02}", f"https://example.org/{n}")
        for n, (day, title, text) in enumerate(told)
    ]
    headline = quote_of(found[0], "Dam bursts", headline=True)
    cleared = quote_of(found[3], told[3][2], dates=[("on Monday", "2024-03-04")])
    events = [
        point_of(found, "The dam opened in 1961.", date="1961"),
        point_of(found, "The dam burst.", [headline], date="2024-03-01"),
        point_of(found, cleared.text, [cleared], date="2024-03-04"),
        point_of(found, "An inquiry began.", date="2024-03-10"),
    ]
    values = [
        quote_of(found[0], "It killed 12.", label="12", documents=["a0", "a1"]),
        quote_of(found[2], "It killed 31.", label="31", documents=["a2"]),
    ]
    evidence = [item for value in values for item in saying(found, value.text)]
    dispute = Point(values, ["a0", "a1", "a2"], "killed", evidence=evidence)
    sections = Findings("Timeline", events), Findings("Disputes", [dispute])
    return brief_of(found, *sections, kind="news", about="6 articles")
