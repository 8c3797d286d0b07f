"""Markdown output: a list of sentences with numbered citations, then the sources."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Document, Quote, Sentence, Style, Summary, Topic
from sumfw.kit import escape_markdown, facts_of, headline_of, link_of, name_of, place_in, printable
from sumfw_plugins.writers._lines import remarks, sources_of
from sumfw_plugins.writers._outline import Row, caption, groups, noun_of, question_of
from sumfw_plugins.writers._segments import Table


@dataclass(frozen=True)
class Markdown:
    """A list with numbered citations, then the sources, to paste into an issue or a wiki."""

    extensions: ClassVar = (".md", ".markdown")

    def write(self, result: Summary | Brief, style: Style) -> str:
        notes = _Citations(style.cite is not False)
        notes.turn_to(result.topic)
        if isinstance(result, Brief):
            parts = _brief(result, headline_of(result.topic, "Brief")[0], notes)
        else:
            parts = _summary(result, notes)
        return _joined([*parts, *notes.listed()])

    def write_several(self, briefs: Sequence[Brief], style: Style) -> str:
        notes, parts = _Citations(style.cite is not False), []
        for brief in briefs:
            notes.turn_to(brief.topic)
            parts += _brief(brief, question_of(brief), notes)
        return _joined([*parts, *notes.listed("#")])


def _joined(parts: list[str]) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


class _Citations:
    """Numbers the sources in the order in which they are cited."""

    def __init__(self, wanted: bool) -> None:
        self._documents: dict[str, Document] = {}
        self._numbers: dict[tuple[str, str], int] = {}
        self._wanted, self._has_code = wanted, True

    def turn_to(self, topic: Topic) -> None:
        """The topic that the next quotes come from. A table's cell is no Markdown."""
        self._documents = {document.id: document for document in topic.documents}
        self._has_code = not topic.column

    def prose(self, text: str) -> str:
        return escape_markdown(text, code=self._has_code)

    def after(self, line: Sentence | Quote) -> list[str]:
        """The links and the remarks that follow a quote."""
        links = []
        for source in sources_of(line, self._documents) if self._wanted else ():
            number = self._numbers.setdefault((source.id, _source(source)), len(self._numbers) + 1)
            links.append(f"[[{number}]]({_target(source) or '#sources'})")
            if place := place_in(source, line.spans):
                links.append(f"*({escape_markdown(', '.join(place))})*")
        shown = self._wanted or (isinstance(line, Sentence) and not line.quoted)
        return links + [f"*({escape_markdown(note)})*" for note in remarks(line) if shown]

    def listed(self, level: str = "##") -> list[str]:
        rows = [f"{n}. {source}" for (_, source), n in self._numbers.items()]
        return [f"{level} Sources", "\n".join(rows)] if rows else []


def _summary(summary: Summary, notes: _Citations) -> list[str]:
    items = (_item([notes.prose(s.text), *notes.after(s)], s.code) for s in summary.sentences)
    return [f"# {notes.prose(headline_of(summary.topic)[0])}", "\n".join(items)]


def _brief(brief: Brief, heading: str, notes: _Citations) -> list[str]:
    parts = [f"# {notes.prose(heading)}", escape_markdown(brief.about)]
    for title, rows, note, also, segments in groups(brief):
        items = "\n".join(_row(row, noun_of(brief), notes) for row in rows)
        parts += [
            f"## {escape_markdown(title)}",
            items,
            f"*{escape_markdown(note)}*" if note else "",
            *map(escape_markdown, also),
            *(_table(segments) if segments else ()),
        ]
    return parts


def _table(table: Table) -> list[str]:
    width, lines = len(table.rows[0]), []
    for row in table.rows:
        cells = list(map(escape_markdown, row))
        lines.append(cells if len(row) > 1 else [f"**{cells[0]}**", *[""] * (width - 1)])
    lines.insert(1, ["---"] * width)
    grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    return [f"## {escape_markdown(table.title)}", grid, f"*{escape_markdown(table.note)}*"]


def _row(row: Row, noun: str, notes: _Citations) -> str:
    def worded(quote: Quote) -> list[str]:
        before = escape_markdown(caption(quote, noun))
        return [*[f"{before}:"] * bool(before), f"“{notes.prose(quote.text)}”", *notes.after(quote)]

    label = row.label.strip() and f"**{escape_markdown(row.label)}**"
    head = ", ".join(filter(None, [label, *map(escape_markdown, row.tally.split("  "))]))
    rest = list(row.quotes)
    if rest and (len(rest) == 1 or not head):
        first = rest.pop(0)
        item = _item([*[f"{head}:"] * bool(head), *worded(first)], first.code)
    else:
        item = _item([head], None)
    return "\n".join([item, *(textwrap.indent(_item(worded(q), q.code), "  ") for q in rest)])


def _item(words: list[str], code: str | None) -> str:
    return "\n  ".join([" ".join(["-", *words]), *(_fenced(code) if code else ())])


def _fenced(code: str) -> list[str]:
    """The lines of a code block whose fence is longer than any run of backticks in it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return [fence, *map(printable, code.rstrip().splitlines()), fence]


def _target(document: Document) -> str | None:
    link = link_of(document)
    # Entities are decoded even in a link's address.
    return link and re.sub(r"&(?=#?\w+;)", "&amp;", link)


def _source(document: Document) -> str:
    labels = [escape_markdown(name_of(document)), escape_markdown(document.title or "")]
    labels = [label for label in labels if label] or ["source"]
    if target := _target(document):
        labels[-1] = f"[{labels[-1]}]({target})"
    return ", ".join([*labels, *map(escape_markdown, facts_of(document))])
