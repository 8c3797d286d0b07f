"""A brief as headings and rows, which the text and Markdown writers each dress in their own way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw import Brief, Evidence, Findings, Point, Quote
from sumfw.kit import counted, one_line

SIDES = {"negative": "Complaints", "positive": "Praise"}
_NOUNS = {"reviews": "review", "thread": "post", "news": "article", "conversation": "message"}


class Row(NamedTuple):
    """`label` names the point, and `tally` says how many make it. Either may be empty."""

    label: str
    tally: str
    quotes: Sequence[Quote]
    evidence: Sequence[Evidence]


class Group(NamedTuple):
    title: str
    rows: list[Row]
    note: str | None


def noun_of(brief: Brief) -> str:
    """What the brief's documents are called."""
    return _NOUNS.get(brief.kind, "text")


def question_of(brief: Brief) -> str:
    """Its heading among the briefs of a survey's questions."""
    return one_line(brief.topic.column or brief.id)


def groups(brief: Brief) -> Iterator[Group]:
    """A group for each section, and two for one with sides, each ranked by its own count."""
    noun = noun_of(brief)
    for section in brief.sections:
        if any(point.positive or point.negative for point in section.points):
            yield from _sides(section, noun)
        else:
            rows = [_row(point, noun) for point in section.points]
            yield Group(section.title, rows, section.note or (None if rows else "none found"))


def _row(point: Point, noun: str) -> Row:
    label = " ".join(filter(None, [point.date, point.label]))
    # A point that counts only what it quotes is no tally.
    quoted = {span.document for quote in point.quotes for span in quote.spans}
    tally = not quoted.issuperset(point.documents) and not point.remarks
    count = [counted(len(point.documents), noun)] * tally
    return Row(label, ", ".join([*count, *point.remarks]), point.quotes, point.evidence)


def _sides(section: Findings, noun: str) -> list[Group]:
    """A side that nobody takes gets no heading, but a word in the note."""
    found, notes = [], []
    for side, title in SIDES.items():
        ranked = sorted(section.points, key=lambda point: -len(getattr(point, side) or ()))
        ranked.sort(key=lambda point: "overall" in point.details)  # The whole, after its parts
        if rows := [_side_row(point, side, noun) for point in ranked if getattr(point, side)]:
            found.append(Group(title, rows, None))
        else:
            notes.append(f"no {title.lower()} found")
    note = "; ".join(filter(None, [*notes, section.note]))
    return [*found[:-1], found[-1]._replace(note=note or None)]


def _side_row(point: Point, side: str, noun: str) -> Row:
    trend = point.details.get("trend", {}).get(side)
    count = ", ".join(filter(None, [counted(len(getattr(point, side)), noun), trend]))
    quotes = [quote for quote in point.quotes if quote.side == side]
    label = " ".join(filter(None, [point.label, *(f"({remark})" for remark in point.remarks)]))
    return Row(label, count, quotes, [e for e in point.evidence if e.side == side])


def caption(quote: Quote, noun: str) -> str:
    """What stands before a quote that is one of several: "12 (2 articles)"."""
    count = f"({counted(len(quote.documents), noun)})" if quote.documents else None
    return " ".join(filter(None, [quote.label, count]))
