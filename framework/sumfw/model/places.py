"""Where in a long document a line stands: on which page, and under which heading."""

from bisect import bisect_right
from typing import Any, NamedTuple

from sumfw.model.topic import Block, Document

_FEWEST_HEADINGS = 3


class Heading(NamedTuple):
    """A heading of a document.

    Attributes:
        text: Its words, without the marks that make it one in plain text.
        start: Its offset in the document's text.
    """

    text: str
    start: int


def headings_of(document: Document) -> list[Heading]:
    """A document's headings in order, its title too if that is printed as one."""
    return [Heading(_words(document, block), block.start) for block in _blocks(document)]


def is_long(document: Document) -> bool:
    """Whether it has pages or sections. The headings of an issue's template make none."""
    return len(document.page_starts) > 1 or _has_sections(document)


def place_of(document: Document, offset: int) -> dict[str, Any]:
    """Whichever of "page" and "heading" help to find an offset."""
    place: dict[str, Any] = {}
    if len(document.page_starts) > 1:
        place["page"] = max(1, bisect_right(document.page_starts, offset))
    if _has_sections(document):
        above = [block for block in _blocks(document) if block.start <= offset]
        heading = _words(document, above[-1]) if above else ""
        # A short title, such as "Introduction", may be no more than the first heading.
        if heading and (heading != document.title or heading.count(" ") < 2):
            place["heading"] = heading
    return place


def _blocks(document: Document) -> list[Block]:
    return [block for block in document.blocks if block.kind == "heading"]


def _words(document: Document, heading: Block) -> str:
    """Less the "##" before it, or the line of "=" below."""
    text = document.text[heading.start : heading.end]
    return " ".join(text.lstrip("#").rstrip("=- \r\n").split())


def _has_sections(document: Document) -> bool:
    of_a_post = document.votes, document.parent, document.accepted, document.role, document.rating
    return all(fact is None for fact in of_a_post) and len(_blocks(document)) >= _FEWEST_HEADINGS
