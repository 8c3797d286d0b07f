"""RSS and Atom."""

import io
import re
from collections import Counter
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
# What a blog adds to an entry's text. "{}" stands for the entry's title.
_FOOTER = (
    r"(?:^|(?<=[.!?…\]”]) )(?:The post .{1,300} (?:appeared first|first appeared) on .{1,100}"
    r"|(?:Continue reading|Read more|Read the (?:full \w+|rest))"
    r"(?:\W{0,3}\{\}| (?:on|at) [A-Z].{0,40}| here)?\W{0,6})$"
)
_LONGEST_FOOTER = 500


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
        bodies = _without_footers([(_title(entry), _body(entry)) for entry in feed.entries])
        for number, (entry, body) in enumerate(zip(feed.entries, bodies, strict=True), 1):
            if (article := _article(f"{source.id}:{number}", entry, body)).text:
                articles.setdefault((article.url, article.text), article)
        yield Topic(
            source.id, list(articles.values()), kind="news", part=Part(source.id, loose=True)
        )


def _title(entry: Any) -> str:
    return fold_spaces(" ".join(piece.text for piece in _pieces(entry.get("title_detail"))))


def _body(entry: Any) -> list[Piece]:
    """Its fullest text."""
    bodies = map(_pieces, [*entry.get("content", []), entry.get("summary_detail")])
    return max(bodies, key=lambda pieces: sum(len(piece.text) for piece in pieces))


def _without_footers(entries: list[tuple[str, list[Piece]]]) -> Iterator[list[Piece]]:
    """In any language, a footer is a last paragraph that most entries have but for their title."""
    # Copies of one entry do not show that its end is a footer.
    ends = {title: _untitled(body[-1].text, title) for title, body in entries if len(body) > 1}
    uses = Counter(ends.values())
    for title, body in entries:
        count = uses[_untitled(body[-1].text, title)] if len(body) > 1 else 0
        repeated = 2 * count > len(entries) and count >= (2 if "{}" in ends[title] else 3)
        kept = body[:-1] if repeated else body
        last_two = (Piece(kind, _less_footer(text, title)) for kind, text in kept[-2:])
        yield [*kept[:-2], *(piece for piece in last_two if piece.text)]


def _untitled(text: str, title: str) -> str:
    head, found, tail = text.rpartition(title) if title else ("", "", text)
    return f"{head}{{}}{tail}" if found else text


def _less_footer(text: str, title: str) -> str:
    for form in (text, _untitled(text, title)):
        footer = re.compile(_FOOTER).search(form, max(0, len(form) - _LONGEST_FOOTER))
        if footer and text.startswith(form[: footer.start()]):
            return text[: footer.start()]
    return text


def _article(name: str, entry: Any, body: list[Piece]) -> Document:
    """An entry with only a headline has that as its text."""
    title = _title(entry)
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
