"""RSS and Atom."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from sumfw import Document, InputError, Part, Source, Topic
from sumfw.kit import PROSE, Piece, document, fold_spaces, from_html, iso_date
from sumfw_plugins.readers._declared import markup_text

_PROLOG = r"(?s)\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^\[>]*(?:\[.*?\])?>\s*)*+"
_ROOT = r"<(?:rss|(?:\w+:)?feed)[\s>]|<rdf:RDF[^>]*purl\.org/rss"


@dataclass(frozen=True)
class Feed:
    """An RSS or Atom feed: a document for each entry. Its links are not followed."""

    extensions: ClassVar = (".rss", ".atom")

    def recognizes(self, source: Source) -> bool:
        return bool(re.match(f"{_PROLOG}(?:{_ROOT})", source.head()))

    def read(self, source: Source) -> Iterator[Topic]:
        import feedparser

        data = markup_text(source).encode()
        if b"<!ENTITY" in re.split(rb"<\w", data.replace(b"\0", b""), maxsplit=1)[0]:
            raise InputError("it declares XML entities, which are never expanded")
        headers = {"content-type": "application/xml; charset=utf-8"}
        try:
            # A stream: feedparser would take bare bytes for the name of a file.
            feed = feedparser.parse(io.BytesIO(data), response_headers=headers, sanitize_html=False)
        except (ValueError, OverflowError, LookupError, AssertionError) as error:
            raise InputError(f"the feed is damaged ({error!s:.100})") from None
        if not (feed.get("version") or feed.entries):
            raise InputError("it is not an RSS or Atom feed")
        if feed.bozo and not isinstance(
            feed.bozo_exception, feedparser.ThingsNobodyCaresAboutButMe
        ):
            source.warn(f"it is not valid XML, and entries may be missing ({feed.bozo_exception})")
        articles: dict[tuple[str | None, str], Document] = {}
        for number, entry in enumerate(feed.entries, 1):
            if (article := _article(f"{source.id}:{number}", entry)).text:
                articles.setdefault((article.url, article.text), article)
        yield Topic(
            source.id, list(articles.values()), kind="news", part=Part(source.id, loose=True)
        )


def _article(name: str, entry: Any) -> Document:
    """Its fullest text. An entry with only a headline has that as its text."""
    title = fold_spaces(" ".join(piece.text for piece in _pieces(entry.get("title_detail"))))
    bodies = map(_pieces, [*entry.get("content", []), entry.get("summary_detail")])
    body = max(bodies, key=lambda pieces: sum(len(piece.text) for piece in pieces))
    author = entry.get("author_detail", {}).get("name") or entry.get("author")
    known = {"title": title, "author": author, "url": entry.get("link"), "date": _date(entry)}
    return document(name, body or [Piece(PROSE, title)], **known)


def _pieces(content: Any) -> list[Piece]:
    if not content or not content.value.strip():
        return []
    if "html" in content.type:
        return from_html(content.value)
    return [Piece(PROSE, content.value)] if content.type == "text/plain" else []


def _date(entry: Any) -> str | None:
    """As it is written, which keeps its zone and so its day; else as feedparser has it, in UTC."""
    from email.utils import parsedate_to_datetime

    key = "published" if "published" in entry else "updated"
    if key not in entry:
        return None
    for read in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            return iso_date(read(entry[key]).isoformat())
    with suppress(ValueError, TypeError):
        return iso_date(datetime(*entry.get(f"{key}_parsed")[:6]).isoformat())
    return None
