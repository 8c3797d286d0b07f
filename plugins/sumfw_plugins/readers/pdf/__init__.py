"""PDF files with a text layer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Document, InputError, Source
from sumfw.kit import document
from sumfw_plugins.readers._bibliography import without_bibliography
from sumfw_plugins.readers._typography import first_heading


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
                pages = [read_page(page) for page in file]
                title, author = (file.get_metadata_value(key) for key in ("Title", "Author"))
        except (pypdfium2.PdfiumError, UnicodeError) as error:
            if re.search("password|security", str(error)):
                raise InputError("the PDF is encrypted; save a copy with no password") from None
            raise InputError(f"it is damaged, or not a PDF: {error}") from None
        blank = sum(not page.lines for page in pages)
        if blank == len(pages):
            raise InputError("the PDF has no text layer; if it is a scan, run OCR on it first")
        notes = blank and [source.note(f"{blank} of its {len(pages)} pages have no text layer")]
        pieces = without_bibliography(paragraphs(pages))
        title = title or first_heading(pieces)
        yield document(source.id, pieces, title=title, author=author, warnings=notes)
