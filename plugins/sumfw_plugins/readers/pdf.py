"""PDF files with a text layer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from sumfw import Document, InputError, Source
from sumfw.kit import document
from sumfw_plugins.readers._pages import Line, paragraphs
from sumfw_plugins.readers._typography import MONOSPACE, first_heading

# PDFium puts U+FFFE in place of a hyphen and the line break after it.
_LINE = r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?"
_LIGATURES = {0xFB00: "ff", 0xFB01: "fi", 0xFB02: "fl", 0xFB03: "ffi", 0xFB04: "ffl"}
_CHARACTERS = dict.fromkeys(range(32), " ") | _LIGATURES | {0xFFFE: "-"}


@dataclass(frozen=True)
class Pdf:
    """A PDF's text layer, without running headers, footers and page numbers."""

    extensions: ClassVar = (".pdf",)

    def recognizes(self, source: Source) -> bool:
        with source.open() as stream:
            return stream.read(5) == b"%PDF-"

    def read(self, source: Source) -> Iterator[Document]:
        import pypdfium2

        try:
            with pypdfium2.PdfDocument(source.data()) as file:
                pages = [_lines(page) for page in file]
                title, author = (file.get_metadata_value(key) for key in ("Title", "Author"))
        except (pypdfium2.PdfiumError, UnicodeError) as error:
            if re.search("password|security", str(error)):
                raise InputError("the PDF is encrypted; save a copy with no password") from None
            raise InputError(f"it is damaged, or not a PDF: {error}") from None
        if not any(pages):
            raise InputError("the PDF has no text layer; if it is a scan, run OCR on it first")
        blank = pages.count([])
        notes = blank and [source.note(f"{blank} of its {len(pages)} pages have no text layer")]
        pieces = paragraphs(pages)
        title = title or first_heading(pieces)
        yield document(source.id, pieces, title=title, author=author, warnings=notes)


def _lines(page: Any) -> list[Line]:
    layer = page.get_textpage()
    lines, units, done = [], 0, 0
    text = layer.get_text_range(errors="replace")
    for match in re.finditer(_LINE, text):
        words = match[0].rstrip()
        units += _units(text[done : match.start()])
        done = match.start()
        first, last = _glyph(layer, units), _glyph(layer, units + _units(words) - 1)
        middle = _glyph(layer, units + _units(words[: words.find(" ", len(words) // 2) + 1]))
        left, bottom, _, top = layer.get_charbox(first, loose=True)
        _, low, _, high = layer.get_charbox(middle, loose=True)
        right = layer.get_charbox(last, loose=True)[2]
        fixed = all(_is_monospace(layer, glyph) for glyph in (first, middle, last))
        size = min(top - bottom, high - low)
        lines.append(Line(words.translate(_CHARACTERS), left, right, low, size, fixed))
    page.close()
    return lines


def _units(text: str) -> int:
    """PDFium counts text in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def _glyph(layer: Any, offset: int) -> int:
    from pypdfium2 import raw

    return max(0, int(raw.FPDFText_GetCharIndexFromTextIndex(layer, offset)))


def _is_monospace(layer: Any, glyph: int) -> bool:
    import ctypes

    from pypdfium2 import raw

    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(layer, glyph, name, len(name), None)
    return bool(re.search(MONOSPACE, name.value.decode("latin-1")))
