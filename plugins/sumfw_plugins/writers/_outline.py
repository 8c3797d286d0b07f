"""A brief as headings and rows, which the text and Markdown writers each dress in their own way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw import Brief, Evidence, Findings, Point, Quote
from sumfw.kit import counted, one_line
from sumfw_plugins.writers._headings import Entry, has_headings, headings, rest_of, share

_NOUNS = {"reviews": "review", "thread": "post", "news": "article", "conversation": "message"}


class Row(NamedTuple):
    """`label` names the point, and `tally` says in a line how many make it. Both may be empty."""

    label: str
    tally: str
    quotes: Sequence[Quote]
    evidence: Sequence[Evidence]


class Group(NamedTuple):
    """`also` is a line on the documents that the section's points do not count."""

    title: str
    rows: list[Row]
    note: str | None
    also: str | None = None


def noun_of(brief: Brief) -> str:
    """What the brief's documents are called."""
    return _NOUNS.get(brief.kind, "text")


def question_of(brief: Brief) -> str:
    """Its heading among the briefs of a survey's questions."""
    return one_line(brief.topic.column or brief.id)


def groups(brief: Brief) -> Iterator[Group]:
    """A group for each section; for one with sides or a rest, one for each of its headings."""
    noun = noun_of(brief)
    for section in brief.sections:
        if section.points and has_headings(section):
            *first, last = (
                Group(title, _shares(entries, brief.count), None)
                for title, entries in headings(section.points).items()
            )
            yield from (*first, last._replace(note=section.note, also=_also(section)))
        else:
            rows = [_row(point, noun) for point in section.points]
            note = section.note or (None if rows else "none found")
            yield Group(section.title, rows, note, _also(section))


def _row(point: Point, noun: str) -> Row:
    label = " ".join(filter(None, [point.date, point.label]))
    # A point that counts only what it quotes is no tally.
    quoted = {span.document for quote in point.quotes for span in quote.spans}
    tally = not quoted.issuperset(point.documents) and not point.remarks
    count = [counted(len(point.documents), noun)] * tally
    return Row(label, one_line(", ".join([*count, *point.remarks])), point.quotes, point.evidence)


def _shares(entries: list[Entry], total: int) -> list[Row]:
    """Counts and shares are padded to stand in columns."""
    counts = [f"{len(entry.documents):,}" for entry in entries]
    shares = [share(len(entry.documents), total) for entry in entries]
    count_width, share_width = max(map(len, counts)), max(map(len, shares))
    rows = []
    for entry, count, part in zip(entries, counts, shares, strict=True):
        label = " ".join([entry.label, *(f"({remark})" for remark in entry.point.remarks)])
        tally = f"{count:>{count_width}}  {part:>{share_width}}  {one_line(entry.trend)}".rstrip()
        rows.append(Row(label.strip(), tally, entry.quotes, entry.evidence))
    return rows


def _also(section: Findings) -> str | None:
    parts = []
    for whole, *inner in rest_of(section):
        within = ", ".join(part.words for part in inner)
        parts.append(f"{whole.words} ({within})" if inner else whole.words)
    return f"Also: {', '.join(parts)}" if parts else None


def caption(quote: Quote, noun: str) -> str:
    """What stands before a quote that is one of several: "12 (2 articles)"."""
    count = f"({counted(len(quote.documents), noun)})" if quote.documents else None
    return " ".join(filter(None, [quote.label, count]))
