"""Word documents."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic
from sumfw.kit import Piece, document
from sumfw_plugins.readers import _archive
from sumfw_plugins.readers._bibliography import without_bibliography
from sumfw_plugins.readers._conversations import clock, lines_of
from sumfw_plugins.readers._typography import first_heading, person
from sumfw_plugins.readers.chats.openings import openings
from sumfw_plugins.readers.chats.transcript import conversation, is_transcript
from sumfw_plugins.readers.docx.body import paragraphs
from sumfw_plugins.readers.docx.runs import Styles

# Each takes over 100 bytes once parsed, and as few as 4 in the file.
MAX_NODES = 3_000_000
MAX_PARTS = 500_000  # These take time to read even when they are empty.
_PARTS = " + ".join(f"count(.//w:{name})" for name in ("p", "r", "tbl", "tr", "tc"))
# Teams used to put a turn's times, and then its speaker, on lines of their own.
_OLD_CUE = r"(?m)^(\d\d?):(\d\d?):(\d\d?)\.\d+ --> [\d:.]+\n(.+)(?=\n.)"
_HEAD = 2**13


@dataclass(frozen=True)
class Docx:
    """A Word document: its body, with tracked changes accepted."""

    extensions: ClassVar = (".docx",)

    def recognizes(self, source: Source) -> bool:
        return _archive.holds(source, "word/document.xml")

    def read(self, source: Source) -> Iterator[Document | Topic]:
        import docx

        with _archive.unpacking(source, "docx") as data:
            _check_nodes(data)
            file = docx.Document(io.BytesIO(data))
            _check(file.element.body.xpath(_PARTS), MAX_PARTS, "paragraphs, runs and cells")
            pieces = without_bibliography(
                paragraphs(file.element.body, Styles(file.styles.element))
            )
            title, author = file.core_properties.title, file.core_properties.author
        if lines := _as_transcript(pieces):
            yield conversation(source, lines)
        else:
            title = first_heading(pieces) or title
            yield document(source.id, pieces, title=title, author=person(author))


def _as_transcript(pieces: list[Piece]) -> list[str]:
    """Its lines, if it is a meeting's transcript with a time for each turn, as Teams saves one."""
    text = re.sub(_OLD_CUE, _as_header, "\n\n".join(piece.text for piece in pieces))
    head = lines_of(text[:_HEAD])
    turns = list(openings(head))
    timed = 2 * sum(bool(turn.time) for turn in turns) > len(turns)
    return lines_of(text) if timed and is_transcript(head) else []


def _as_header(cue: re.Match[str]) -> str:
    return f"{cue[4]}  {clock(3600 * int(cue[1]) + 60 * int(cue[2]) + int(cue[3]))}"


def _check_nodes(data: bytes) -> None:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = (archive.read(n) for n in archive.namelist() if n.endswith((".xml", ".rels")))
        nodes = sum(part.count(b"<") - part.count(b"</") + part.count(b"=") for part in parts)
    _check(nodes, MAX_NODES, "XML elements and attributes")


def _check(count: float, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"it is over the limit of {limit:,} {what}; split it, or save it as text")
