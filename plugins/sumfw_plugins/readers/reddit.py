"""Reddit threads: what a thread's address gives with .json added."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import InputError, Source, State, Topic
from sumfw.kit import PROSE, Post, from_markdown, is_bot
from sumfw_plugins.readers._fields import Fields, first_object, listed
from sumfw_plugins.readers._forums import question, role

_ERASED = re.compile(r"(?i)\s*\\?\[ ?(?:deleted|removed)(?: by .{1,200})? ?\\?\]\s*")
# Code comes first, so that marks inside it are kept.
_SPOILER = re.compile(r"(`[^`\n]*`|^(?: {4}|\t).*)|>!((?:(?!>!|!<).)*)!<", re.MULTILINE)
_BOT_SIGNATURE = r"(?im)^\W*(?:beep\W+boop\W+)?I(?:\W+am|['’]m)\W+a\W+bot\b"


@dataclass(frozen=True)
class Reddit:
    """A Reddit thread's JSON, with nested replies."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        return first_object(source).get("kind") == "Listing"

    def read(self, source: Source) -> Iterator[Topic]:
        things: dict[str, list[tuple[Fields, str | None]]] = {"t3": [], "t1": [], "more": []}
        for kind, data, parent in _walk(listed(source.json())):
            things.setdefault(kind, []).append((data, parent))
        if len(things["t3"]) != 1:
            raise InputError("it is not one thread; save a thread's address with .json added")
        link = things["t3"][0][0]
        # A "continue this thread" stub has a count of 0.
        missing = sum(max(1, stub.number("count")) for stub, _ in things["more"])
        gap = f"it holds only part of the thread: {missing} or more comments are missing"
        replies = [_post(data, "body", parent) for data, parent in things["t1"]]
        title = "" if _ERASED.fullmatch(link.text("title")) else _plain(link.text("title"))
        opening = _post(link, "selftext", None)
        topic = question(source, link.name("id"), title, opening, replies, gap if missing else "")
        reason = next(filter(link.flag, ("locked", "archived")), None)
        yield replace(topic, state=State("closed", reason) if reason else None)


def _walk(listings: list[Fields]) -> Iterator[tuple[str, Fields, str | None]]:
    """Each thing's kind, data and parent comment, with replies after their comments."""
    stack: list[tuple[Fields, str | None]] = [
        (thing, None) for listing in listings for thing in _children(listing)
    ]
    stack.reverse()
    while stack:
        thing, parent = stack.pop()
        data = thing.child("data")
        yield thing.name("kind"), data, parent
        stack += [(reply, data.name("id")) for reply in _children(data.child("replies"))][::-1]


def _children(listing: Fields) -> list[Fields]:
    return listing.child("data").each("children")


def _post(data: Fields, key: str, parent: str | None) -> Post:
    data.need(key, "title")
    body, author, official = data.text(key), data.text("author"), data.text("distinguished")
    fields = {
        "author": None if _ERASED.fullmatch(author) else author,
        "date": data.get("created_utc"),
        "url": data.text("permalink") and "https://www.reddit.com" + data.text("permalink"),
        "votes": None if data.flag("score_hidden") else data.get("score"),
        "role": role(data.flag("is_submitter"), official in ("moderator", "admin")),
    }
    pieces = [] if _ERASED.fullmatch(body) else from_markdown(_plain(body))
    # A moderator's pinned comment is a notice about the rules.
    notice = key == "body" and bool(official) and data.flag("stickied")
    signed = any(piece.kind == PROSE and re.search(_BOT_SIGNATURE, piece.text) for piece in pieces)
    return Post(data.name("id"), pieces, fields, parent, notice or signed or is_bot(author))


def _plain(text: str) -> str:
    """Without the marks around spoilers, which Markdown would take for a quote."""
    return _SPOILER.sub(lambda match: match[1] or match[2], _unescape(text))


def _unescape(text: str) -> str:
    """Reddit escapes these three characters in every string, unless asked for raw JSON."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
