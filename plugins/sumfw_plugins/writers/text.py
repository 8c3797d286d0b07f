"""Text output: one sentence a line."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sumfw import Brief, Document, Quote, Sentence, Style, Summary
from sumfw.kit import headline_of, name_of, one_line, printable
from sumfw_plugins.writers._lines import citation
from sumfw_plugins.writers._outline import caption, groups, noun_of, question_of
from sumfw_plugins.writers._segments import Table

_DIM, _BOLD = "\x1b[2m{}\x1b[0m", "\x1b[1m{}\x1b[0m"
_WIDEST_HEAD, _WIDEST_RULE, _WIDEST_TABLE = 48, 80, 94


@dataclass(frozen=True)
class Text:
    """Plain text. A summary has one sentence a line, with its source on a terminal."""

    def write(self, result: Summary | Brief, style: Style) -> str:
        return _brief(result, style) if isinstance(result, Brief) else _summary(result, style)

    def write_several(self, briefs: Sequence[Brief], style: Style) -> str:
        return "\n".join(_heading(question_of(brief)) + _brief(brief, style) for brief in briefs)


def _heading(title: str) -> str:
    return f"{title}\n{'=' * min(len(title), _WIDEST_RULE)}\n"


def _summary(summary: Summary, style: Style) -> str:
    documents = {document.id: document for document in summary.topic.documents}
    lines = [_line(sentence, documents, style) for sentence in summary.sentences]
    return "\n".join(lines + (_explanation(summary) if style.explain else [])) + "\n"


def _line(sentence: Sentence, documents: Mapping[str, Document], style: Style) -> str:
    line = printable(sentence.text)
    if not style.cite:
        # A bare line is one line, and a lead-in says nothing without its code.
        code = [one_line(sentence.code)] if sentence.code and line.endswith(":") else []
        return " ".join([line, *code, *["[not a quote]"] * (not sentence.quoted)])
    return _cited(line, sentence, documents, style) + _indented(sentence.code, 4)


def _cited(
    text: str, line: Sentence | Quote, documents: Mapping[str, Document], style: Style
) -> str:
    label = f"[{citation(line, documents)}]"
    return f"{text} {_DIM.format(label) if style.colour else label}"


def _indented(code: str | None, depth: int) -> str:
    return "\n" + textwrap.indent(printable(code.rstrip()), " " * depth) if code else ""


def _brief(brief: Brief, style: Style) -> str:
    documents, noun = {document.id: document for document in brief.topic.documents}, noun_of(brief)
    lines = [headline_of(brief.topic)[0]] if brief.topic.query else []
    lines.append(one_line(brief.about))
    for title, rows, note, also, segments in groups(brief):
        lines += ["", _BOLD.format(one_line(title)) if style.colour else one_line(title)]
        heads = _aligned([(one_line(row.label), row.tally) for row in rows])
        for head, row in zip(heads, rows, strict=True):
            quotes = [_quote(quote, noun, documents, style) for quote in row.quotes]
            if head.strip() and len(quotes) == 1 and len(head) <= _WIDEST_HEAD:
                lines.append(f"  {head}  {quotes[0]}")
            elif head.strip():
                lines += [f"  {head.strip()}", *(f"    {quote}" for quote in quotes)]
            else:
                lines += [f"{'    ' if n else '  '}{quote}" for n, quote in enumerate(quotes)]
            for item in row.evidence if style.explain else ():
                document = documents[item.document]
                source = "" if style.cite is False else f"{name_of(document)}: "
                lines.append(f"      {source}{one_line(item.words(document))}")
        lines += [f"  ({one_line(note)})"] if note else []
        lines += ["", *map(one_line, also)] if also else []
        lines += _table(segments, style) if segments else []
    return "\n".join(lines + ["", brief.signature] * style.explain) + "\n"


def _table(table: Table, style: Style) -> list[str]:
    """Columns that do not fit a line go on in another block below."""
    full = [row for row in table.rows if len(row) > 1]
    first, *widths = (max(map(len, column)) for column in zip(*full, strict=True))
    blocks: list[list[int]] = [[]]
    for column, width in enumerate(widths):
        if blocks[-1] and first + width + sum(widths[c] + 2 for c in blocks[-1]) > _WIDEST_TABLE:
            blocks.append([])
        blocks[-1].append(column)
    lines = ["", _BOLD.format(table.title) if style.colour else table.title]
    for block in blocks:
        for label, *cells in table.rows:
            shown = [cells[column].ljust(widths[column]) for column in block if cells]
            lines.append(
                "  ".join(["", f"{'  ' * bool(cells)}{label.ljust(first)}", *shown]).rstrip()
            )
        lines.append("")
    return [*lines[:-1], f"  ({table.note})"]


def _aligned(rows: list[tuple[str, str]]) -> list[str]:
    """Labels and counts in two columns, less one that is empty throughout."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(w) for cell, w in zip(row, widths, strict=True) if w) for row in rows
    ]


def _quote(quote: Quote, noun: str, documents: Mapping[str, Document], style: Style) -> str:
    before = one_line(caption(quote, noun))
    text = f'{before}{": " * bool(before)}"{printable(quote.text)}"'
    return (text if style.cite is False else _cited(text, quote, documents, style)) + _indented(
        quote.code, 8
    )


def _explanation(summary: Summary) -> list[str]:
    texts = {document.id: document.text for document in summary.topic.documents}
    chosen = [span for sentence in summary.sentences for span in sentence.spans]
    lines = ["", summary.signature, "", "   score  source  sentence (* is in the summary)"]
    for (name, start, end), score in sorted(summary.candidates, key=lambda pair: -pair[1]):
        mark = "*" if any(s.document == name and start <= s.start < end for s in chosen) else " "
        lines.append(f"{mark} {score:6.4g}  {one_line(name)}  {one_line(texts[name][start:end])}")
    return lines
