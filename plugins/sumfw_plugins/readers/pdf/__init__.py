"""PDF files with a text layer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Document, InputError, Source
from sumfw.kit import Piece, document
from sumfw_plugins.readers._bibliography import without_bibliography
from sumfw_plugins.readers._typography import first_heading, person

# What a program puts in for a title: "Microsoft Word - draft3.doc", "paper.dvi".
_FILE_NAME = r"(?i)^Microsoft \w+ - |\.(?:docx?|odt|rtf|dvi|tex|pdf|indd|qx[dp])$|^untitled\b"


@dataclass(frozen=True)
class Pdf:
    """A PDF's text layer, without headers, footers, footnotes, stamps and bibliography."""

    extensions: ClassVar = (".pdf",)

    def recognizes(self, source: Source) -> bool:
        with source.open() as stream:
            return stream.read(5) == b"%PDF-"

    def read(self, source: Source) -> Iterator[Document]:
        import pypdfium2

        from sumfw_plugins.readers.pdf.lines import read_page
        from sumfw_plugins.readers.pdf.paragraphs import paragraphs

        try:
            with pypdfium2.PdfDocument(source.data()) as file:
                pages = [read_page(page, number) for number, page in enumerate(file)]
                title, author = (file.get_metadata_value(key) for key in ("Title", "Author"))
        except (pypdfium2.PdfiumError, UnicodeError) as error:
            if re.search("password|security", str(error)):
                raise InputError("the PDF is encrypted; save a copy with no password") from None
            raise InputError(f"it is damaged, or not a PDF: {error}") from None
        blank = sum(not page.lines for page in pages)
        if blank == len(pages):
            raise InputError("the PDF has no text layer; if it is a scan, run OCR on it first")
        notes = blank and [source.note(f"{blank} of its {len(pages)} pages have no text layer")]
        pieces, turns = paragraphs(pages)
        pieces = without_bibliography(pieces)
        if not title or re.search(_FILE_NAME, title):
            title = first_heading(pieces)
        printed = document(source.id, pieces, title=title, author=person(author), warnings=notes)
        starts = _starts(printed.text, pieces)
        yield replace(printed, page_starts=[starts[piece] + offset for piece, offset in turns])


def _starts(text: str, pieces: list[Piece]) -> list[int]:
    """Each piece's offset in the text that they were laid out as."""
    starts, end = [], 0
    for piece in pieces:
        starts.append(text.index(piece.text.strip(), end))
        end = starts[-1] + len(piece.text.strip())
    return starts
