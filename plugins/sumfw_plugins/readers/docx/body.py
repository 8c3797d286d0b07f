"""A Word document's paragraphs and tables."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sumfw.kit import PROSE, Piece, fold_spaces, reads_as_heading
from sumfw_plugins.readers._typography import LONGEST_CELL
from sumfw_plugins.readers.docx.runs import Run, Styles, W, runs, value

_BLANK = Piece(PROSE, "")
_SENTENCE_END = r"\w \S{1,40} \S{0,40}\w[.!?][\"'”’)]?(?= |$)|\w{4}[。！？]"


def paragraphs(body: Any, styles: Styles) -> list[Piece]:
    pieces = list(_pieces(body, styles, mainly_tables=False))
    if _size(pieces, "table") > _size(pieces, PROSE):
        pieces = list(_pieces(body, styles, mainly_tables=True))
    joined = []
    for kind, group in groupby(pieces, lambda piece: piece.kind):
        if kind == "code":  # Word keeps each line of a listing as a paragraph.
            joined.append(Piece(kind, "\n".join(piece.text for piece in group)))
        else:
            joined += [piece for piece in group if piece.text.strip()]
    return joined


def _size(pieces: list[Piece], kind: str) -> int:
    return sum(len(piece.text) for piece in pieces if piece.kind == kind)


def _children(parent: Any, *names: str) -> Iterator[Any]:
    """The children with these names, also from within content controls."""
    wrappers = (f"{W}sdt", f"{W}sdtContent", f"{W}customXml")
    for child in parent.iterchildren(*wrappers, *(W + name for name in names)):
        if child.tag in wrappers:
            yield from _children(child, *names)
        else:
            yield child


def _pieces(parent: Any, styles: Styles, mainly_tables: bool) -> Iterator[Piece]:
    held: list[Run] = []  # A paragraph whose mark was deleted runs on into the next.
    for element in _children(parent, "p", "tbl"):
        if not held and not len(element):
            yield _BLANK
        elif element.tag == f"{W}tbl":
            yield _paragraph(held, PROSE)
            yield from _table(element, styles, mainly_tables)
            held = []
        else:
            held += runs(element, styles)
            properties = next(element.iterchildren(f"{W}pPr"), None)
            if not _runs_on(properties):
                yield _paragraph(held, styles.kinds.get(value(properties, "pStyle"), PROSE))
                held = []
    yield _paragraph(held, PROSE)


def _runs_on(properties: Any) -> bool:
    mark = None if properties is None else next(properties.iterchildren(f"{W}rPr"), None)
    return value(mark, "del") is not None or value(mark, "moveFrom") is not None


def _paragraph(held: list[Run], kind: str) -> Piece:
    if not held:
        return Piece(kind, "")
    spans = [
        (code, "".join(run.text for run in group))
        for code, group in groupby(held, lambda run: run.code)
    ]
    # A document typed wholly in Courier has paragraphs in that font that end like sentences.
    typed = len(spans) == 1 and spans[0][0]
    if kind == "code" or typed:
        text = "".join(text for _, text in spans)
        return Piece(kind if re.search(r"\w \w+[.!?]\s*$", text) else "code", text)
    text = "".join(f"`{text}`" if code else text for code, text in spans)
    bold = all(run.bold for run in held)
    return Piece("heading" if kind == PROSE and bold and reads_as_heading(text) else kind, text)


def _table(table: Any, styles: Styles, mainly_tables: bool) -> list[Piece]:
    """One piece, or the paragraphs of a table that only frames or lays out the text."""
    rows = [
        [list(_pieces(cell, styles, mainly_tables)) for cell in _children(row, "tc")]
        for row in _children(table, "tr")
    ]
    texts = [[fold_spaces(" ".join(piece.text for piece in cell)) for cell in row] for row in rows]
    filled = [[text for text in row if text] for row in texts]
    framed = all(len(row) <= 1 for row in filled) and any(
        not reads_as_heading(text) for row in filled for text in row
    )
    cells = [text for row in filled for text in row]
    # Beside other prose, a sentence in a cell describes its row. Several make a text.
    least = 1 if mainly_tables else 2
    written = sum(len(text) for text in cells if len(re.findall(_SENTENCE_END, text)) >= least)
    if framed or 2 * written > sum(map(len, cells)) or any(len(c) > LONGEST_CELL for c in cells):
        return [_as_label(piece) for row in rows for cell in row for piece in cell]
    return [Piece("table", "\n".join(" | ".join(row) for row in texts if any(row)))]


def _as_label(piece: Piece) -> Piece:
    label = piece.kind == PROSE and reads_as_heading(piece.text) and len(piece.text.split()) < 5
    return Piece("other", piece.text) if label else piece
