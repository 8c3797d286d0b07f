"""Word documents."""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from sumfw import Document, Source
from sumfw.kit import PROSE, Piece, document, fold_spaces, reads_as_heading
from sumfw_plugins.readers import _archive
from sumfw_plugins.readers._typography import MONOSPACE, first_heading

_STYLES = {
    "heading": r"heading|title$|subtitle",
    "quote": r".*quote|block text",
    "code": r".*(?:code|preformatted|verbatim)\b",
    "other": r"caption|toc |bibliography",
}
# Tracked insertions and links count. Moved-away text, hidden text and text boxes do not.
_RUNS = ".//w:r[not(ancestor::w:moveFrom or ancestor::w:txbxContent or w:rPr/w:vanish)]"


@dataclass(frozen=True)
class Docx:
    """A Word document: its body, with tracked changes accepted."""

    extensions: ClassVar = (".docx",)

    def recognizes(self, source: Source) -> bool:
        return _archive.holds(source, "word/document.xml")

    def read(self, source: Source) -> Iterator[Document]:
        import docx

        with _archive.unpacking(source, "docx") as data:
            file = docx.Document(io.BytesIO(data))
            kinds = {style.style_id: _kind(style.name or "") for style in file.styles}
            body = file.element.body.xpath(
                "(.//w:p | .//w:tbl)[not(ancestor::w:tbl or ancestor::w:p)]"
            )
            pieces = _join_code([_piece(element, kinds) for element in body])
            title, author = file.core_properties.title, file.core_properties.author
        yield document(source.id, pieces, title=first_heading(pieces) or title, author=author)


def _kind(style: str) -> str:
    return next((k for k, names in _STYLES.items() if re.match(names, style.lower())), PROSE)


def _piece(element: Any, kinds: Mapping[str, str]) -> Piece:
    if element.tag.endswith("}tbl"):
        rows = (" | ".join(map(_cell, row.tc_lst)) for row in element.tr_lst)
        return Piece("table", "\n".join(rows))
    runs = [run for run in element.xpath(_RUNS) if run.text]
    spans = [
        (code, "".join(run.text for run in group))
        for code, group in groupby(runs, lambda run: _is_code(run, kinds))
    ]
    kind = kinds.get(element.style, PROSE)
    # A document typed wholly in Courier has paragraphs in that font that end like sentences.
    typed = len(spans) == 1 and spans[0][0]
    if kind == "code" or typed:
        text = "".join(text for _, text in spans)
        return Piece(kind if re.search(r"\w \w+[.!?]\s*$", text) else "code", text)
    text = "".join(f"`{text}`" if code else text for code, text in spans)
    bold = all(run.rPr is not None and run.rPr.b is not None and run.rPr.b.val for run in runs)
    return Piece("heading" if kind == PROSE and bold and reads_as_heading(text) else kind, text)


def _cell(cell: Any) -> str:
    return fold_spaces(" ".join(paragraph.text for paragraph in cell.xpath(".//w:p")))


def _is_code(run: Any, kinds: Mapping[str, str]) -> bool:
    font = run.rPr is not None and run.rPr.rFonts_ascii
    return kinds.get(run.style) == "code" or bool(font and re.search(MONOSPACE, font))


def _join_code(pieces: list[Piece]) -> list[Piece]:
    """Word keeps each line of a listing as a paragraph."""
    joined = []
    for kind, group in groupby(pieces, lambda piece: piece.kind):
        if kind == "code":
            joined.append(Piece(kind, "\n".join(piece.text for piece in group)))
        else:
            joined += [piece for piece in group if piece.text.strip()]
    return joined
