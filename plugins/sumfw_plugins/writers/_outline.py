"""A brief as headings and rows, which the text and Markdown writers each dress in their own way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw import Brief, Evidence, Findings, Point, Quote
from sumfw.kit import counted, one_line
from sumfw_plugins.writers._certainty import on_checks
from sumfw_plugins.writers._headings import Entry, has_headings, headings, rest_of, share, sides_of
from sumfw_plugins.writers._segments import Table, table_of

_NOUNS = {"reviews": "review", "thread": "post", "news": "article", "conversation": "message"}
_NONE_FOUND = "none found"


class Row(NamedTuple):
    """`label` names the point, and `tally` says in a line how many make it. Both may be empty."""

    label: str
    tally: str
    quotes: Sequence[Quote]
    evidence: Sequence[Evidence]


class Group(NamedTuple):
    """`also` has lines on the documents that no point counts, and on how sure the counts are."""

    title: str
    rows: list[Row]
    note: str | None
    also: Sequence[str] = ()
    segments: Table | None = None


def noun_of(brief: Brief) -> str:
    """What the brief's documents are called."""
    return _NOUNS.get(brief.kind, "text")


def question_of(brief: Brief) -> str:
    """Its heading among the briefs of a survey's questions."""
    return one_line(brief.topic.column or brief.id)


def groups(brief: Brief) -> Iterator[Group]:
    """A group for each section; for one with sides or a rest, one for each of its headings."""
    noun = noun_of(brief)
    for section in worth_showing(brief):
        if section.points and has_headings(section):
            *first, last = (
                Group(title, _shares(entries, brief.count), None)
                for title, entries in headings(section.points).items()
            )
            last = last._replace(note=section.note, also=_also(section), segments=table_of(section))
            yield from (*first, last)
        else:
            rows = [_row(point, noun) for point in section.points]
            note = section.note or (None if rows else _NONE_FOUND)
            yield Group(section.title, rows, note, _also(section), table_of(section))


def worth_showing(brief: Brief) -> Sequence[Findings]:
    """An empty section stays out, unless it was asked for, is all there is, or could not look."""
    if brief.named or not any(section.points for section in brief.sections):
        return brief.sections
    return [
        section
        for section in brief.sections
        if section.points
        or section.rest
        or not (section.note or _NONE_FOUND).startswith(_NONE_FOUND)
    ]


def _row(point: Point, noun: str) -> Row:
    label = " ".join(filter(None, [point.date, point.label]))
    # A point that counts only what it quotes is no tally.
    quoted = {span.document for quote in point.quotes for span in quote.spans}
    tally = not quoted.issuperset(point.documents) and not point.remarks
    count = [counted(len(point.documents), noun)] * tally
    return Row(label, one_line(", ".join([*count, *point.remarks])), point.quotes, point.evidence)


def _shares(entries: list[Entry], total: int) -> list[Row]:
    """Counts and shares are padded to stand in columns."""
    counts = list(map(_count, entries))
    shares = [share(entry.size, total) for entry in entries]
    count_width, share_width = max(map(len, counts)), max(map(len, shares))
    rows = []
    for entry, count, part in zip(entries, counts, shares, strict=True):
        label = " ".join([entry.label, *(f"({remark})" for remark in entry.point.remarks)])
        cells = [count.rjust(count_width), part.rjust(share_width), sides_of(entry)]
        tally = "  ".join(filter(None, [*cells, one_line(entry.trend)]))
        rows.append(Row(label.strip(), tally, entry.quotes, entry.evidence))
    return rows


def _count(entry: Entry) -> str:
    if estimate := entry.point.estimate:
        return f"{estimate.count:,} ({estimate.low:,} to {estimate.high:,})"
    return f"{entry.size:,}"


def _also(section: Findings) -> list[str]:
    parts = []
    for whole, *inner in rest_of(section):
        within = ", ".join(part.words for part in inner)
        parts.append(f"{whole.words} ({within})" if inner else whole.words)
    rest = f"Also: {', '.join(parts)}" if parts else None
    return [line for line in (rest, on_checks(section)) if line]


def caption(quote: Quote, noun: str) -> str:
    """What stands before a quote that is one of several: "12 (2 articles)"."""
    count = f"({counted(len(quote.documents), noun)})" if quote.documents else None
    return " ".join(filter(None, [quote.label, count]))
