"""Discourse topics: what a topic's address gives with .json added."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Part, Source, State, Topic, option
from sumfw.kit import Post, from_html, from_markdown, is_bot
from sumfw_plugins.readers._fields import Fields, first_object
from sumfw_plugins.readers._forums import question, role, stem

_LIKE = 2
_NOTICE, _WHISPER = 3, 4


@dataclass(frozen=True)
class Discourse:
    """A Discourse topic's JSON."""

    site: str = option("", "The forum's address, which the file lacks, for links to posts.")

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        return "post_stream" in first_object(source)

    def read(self, source: Source) -> Iterator[Topic]:
        topic = Fields(source.json())
        stream = topic.child("post_stream")
        stream.need("posts")
        items = {item.name("post_number"): item for item in stream.each("posts")}
        total = stream.count("stream") or topic.number("posts_count")
        part = None
        if len(items) < total or "1" not in items:
            posts = "posts; add ?print=true to the address for all"
            doubt = "it holds only one page of the thread"
            part = Part(source.id, frozenset(items), total, posts, doubt)
        name = topic.name("id") if "id" in topic else stem(source)
        starter = items.get("1") or topic.child("details").child("created_by")
        replies = {n: self._post(item, name, starter.text("username")) for n, item in items.items()}
        opening = replies.pop("1", None)
        found = question(source, name, topic.text("title"), opening, list(replies.values()))
        yield replace(found, part=part, state=State("closed") if topic.flag("closed") else None)

    def _post(self, item: Fields, topic: str, asker: str) -> Post:
        item.need("cooked", "raw")
        number, author = item.name("post_number"), item.text("username")
        likes = [a.number("count") for a in item.each("actions_summary") if a.number("id") == _LIKE]
        staff = any(map(item.flag, ("staff", "admin", "moderator")))
        fields = {
            "author": author,
            "date": item.get("created_at"),
            "url": self.site and f"{self.site.rstrip('/')}/t/{topic}/{number}",
            "votes": sum(likes),
            "accepted": item.get("accepted_answer"),
            "role": role(author and author == asker, staff),
        }
        body = from_html(item.text("cooked")) or from_markdown(item.text("raw"))
        above = item.number("reply_to_post_number")
        parent = str(above) if above > 1 else None  # The first post is the query.
        return Post(number, body, fields, parent, _is_gone(item) or is_bot(author))


def _is_gone(item: Fields) -> bool:
    deleted = "deleted_at" in item or item.flag("user_deleted") or item.flag("hidden")
    # The system's and bots' accounts have negative ids.
    return deleted or item.number("user_id") < 0 or item.number("post_type") in (_NOTICE, _WHISPER)
