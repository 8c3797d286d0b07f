"""Which documents of a brief repeat an earlier one, and so do not count again."""

import re
from collections.abc import Hashable
from operator import attrgetter

from sumfw.analysis.ordering import is_article
from sumfw.model.topic import Document, Topic

# The ids that sumfw gives to a document that has none, perhaps after its file's name.
_PLACE = re.compile(r"(?:.*:)?(?:d|row )\d+")
_AGAIN = re.compile(r" again in row \d+$")
_MAIL_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_content = attrgetter("text", "title", "date", "author", "url", "rating", "votes")


def distinct(topic: Topic) -> list[Document]:
    """The first of each set of duplicates. Two posts of "That fixed it." are two witnesses."""
    if topic.kind in ("thread", "conversation"):
        return list(topic.documents)
    first: dict[Hashable, Document] = {}
    for document in topic.documents:
        first.setdefault(_identity(document, topic) or id(document), document)
    return list(first.values())


def _identity(document: Document, topic: Topic) -> Hashable:
    """What its duplicates share; None if nothing could show that another is the same person's."""
    is_row = document.origin or topic.column
    if topic.kind == "news" or (topic.kind == "texts" and not is_row and is_article(document)):
        return " ".join(document.text.casefold().split())
    own_id = None if _PLACE.fullmatch(document.id) else _AGAIN.sub("", document.id)
    if own_id or _shows_a_person(document):
        return own_id, _content(document), repr(document.extra)
    return None


def _shows_a_person(document: Document) -> bool:
    """Many people write on one day, so a date must have its time."""
    if document.author or "T" in (document.date or ""):
        return True
    cells = (cell for cell in document.extra.values() if isinstance(cell, str) and "@" in cell)
    return any(len(cell) < 255 and _MAIL_ADDRESS.fullmatch(cell) for cell in cells)
