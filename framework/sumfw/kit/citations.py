"""How the outputs name a topic and its sources."""

import re
from collections.abc import Iterable

from sumfw.kit.escaping import one_line
from sumfw.model.places import is_long, place_of
from sumfw.model.summary import Span
from sumfw.model.topic import Document, Topic

_LONGEST_TITLE, _LONGEST_HEADING = 160, 60
_ISSUE = re.compile(r"(?:[\w.-]+/[\w.-]+)?#\d+")
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")


def headline_of(topic: Topic, noun: str = "Summary") -> tuple[str, str]:
    """A title of one line, and what the query says beyond it."""
    if topic.query is None:
        return noun if topic.id == "topic" else one_line(f"{noun} of {topic.id}"), ""
    first, *rest = re.split(r"\n\s*\n", topic.query, maxsplit=1)
    title = one_line(first)
    if len(title) > _LONGEST_TITLE:
        return _cut(title, _LONGEST_TITLE), topic.query
    return title, "".join(rest)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def link_of(document: Document) -> str | None:
    """The source's address, if it is a web page's. Any other scheme could run code."""
    url = one_line(document.url or "")
    if not re.match(r"https?://[^/\s]", url, re.IGNORECASE | re.ASCII):
        return None
    return re.sub(r"""[ "<>\\`()\[\]|]""", lambda match: f"%{ord(match[0]):02X}", url)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 vote", "2 votes"."""
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"


def name_of(document: Document) -> str:
    """What a citation calls a source. A bare number would read as a count, so it gets a noun.

    A page or a heading is looked up in a file, so a long document without a date goes by its id.
    So does an issue in a list.
    """
    is_signed = document.author and (document.date or not is_long(document))
    is_signed = is_signed and not _ISSUE.fullmatch(document.id)
    author = one_line(document.author or "") if is_signed else ""
    name = author or one_line(document.id)
    if not _NUMBER.fullmatch(name):
        return name
    return f"{'author' if author else _noun_for(document)} {name}"


def _noun_for(document: Document) -> str:
    if document.rating is not None:
        return "review"
    of_a_post = (document.votes, document.parent, document.accepted, document.role)
    return "document" if all(fact is None for fact in of_a_post) else "post"


def place_in(document: Document, spans: Iterable[Span]) -> list[str]:
    """Where a line with these spans starts in a long document: its page and its heading."""
    starts = [span.start for span in spans if span.document == document.id]
    place = place_of(document, starts[0]) if starts else {}
    page, heading = place.get("page"), one_line(place.get("heading", ""))
    return [part for part in (page and f"p. {page}", _cut(heading, _LONGEST_HEADING)) if part]


def facts_of(document: Document) -> list[str]:
    """What a reader needs to weigh a source: its role, day, votes, acceptance and rating.

    For a turn of a recording, also the time into it: `extra["recording_time"]`.
    """
    time = document.extra.get("recording_time")
    facts = [
        document.role and one_line(document.role),
        document.date and document.date[:10],
        isinstance(time, str) and f"at {one_line(time)}",
        document.votes is not None and counted(document.votes, "vote"),
        document.accepted and "accepted",
        document.rating is not None and f"rated {document.rating:g}",
    ]
    return [fact for fact in facts if isinstance(fact, str) and fact]
