"""What every forum shares: posts that make a topic."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sumfw.kit.layout import PROSE, Piece, lay_out
from sumfw.model.topic import Topic

# Where a format does not mark bots, their names do.
_BOT = (
    r"(?i:.*(?:\[bot\]|[-_](?:ro)?bot))|.*[a-z]Bot|app/.*|AutoModerator|github-actions|dependabot"
    r"|renovate|stale|codecov(?:-commenter|-io)?|netlify|vercel|coderabbitai|CLAassistant|discobot"
)


class Post(NamedTuple):
    """A post of a thread.

    Attributes:
        id: Its name in the thread.
        body: Its paragraphs.
        fields: What else is known of it, as for a document in the topic format.
        parent: The id of the post that it replies to.
        gone: Whether to leave it out. Its replies then hang from the post above it.
    """

    id: str
    body: Sequence[Piece]
    fields: Mapping[str, Any]
    parent: str | None = None
    gone: bool = False


def is_bot(author: str) -> bool:
    """Whether an account's name shows it to be a program."""
    return bool(re.fullmatch(_BOT, author))


def thread(
    name: str, title: str, opening: Post | None, replies: Sequence[Post], cite_opening: bool = False
) -> Topic:
    """The title and the opening post are the query; with `cite_opening`, a document too."""
    prose = [piece.text for piece in opening.body if piece.kind == PROSE] if opening else []
    posts = list(replies)
    if opening and cite_opening:
        fields = {**opening.fields, "title": title, "role": "asker"}
        posts.insert(0, opening._replace(fields=fields))
    parents = {post.id: post.parent for post in posts}
    kept = {post.id: post for post in posts if post.body and not post.gone}
    documents = [_record(post, _nearest(post, parents, kept)) for post in kept.values()]
    query = "\n\n".join(filter(None, [title, *prose]))
    record: dict[str, Any] = {"id": name, "query": query, "kind": "thread", "documents": documents}
    if opening and not cite_opening and len(prose) < len(opening.body):
        record["opening"] = _record(opening._replace(fields={"title": title}), None)
    return Topic.from_dict(record)


def _nearest(post: Post, parents: Mapping[str, str | None], kept: Mapping[str, Post]) -> str | None:
    """The closest post above that was not left out. It may be on another page."""
    parent, passed = post.parent, {post.id}
    while parent is not None and parent in parents and parent not in kept and parent not in passed:
        passed.add(parent)
        parent = parents[parent]
    return None if parent in passed else parent


def _record(post: Post, parent: str | None) -> dict[str, Any]:
    text, blocks = lay_out(post.body)
    spans = [block._asdict() for block in blocks]
    return {**post.fields, "id": post.id, "text": text, "blocks": spans, "parent": parent}
