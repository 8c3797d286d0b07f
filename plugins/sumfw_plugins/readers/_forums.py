"""What the built-in readers of forums share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from sumfw import Source, Topic
from sumfw.kit import Post, thread


def role(asker: object, maintainer: object = False) -> str | None:
    return "maintainer" if maintainer else "asker" if asker else None


def stem(source: Source) -> str:
    return PurePath(source.id).stem


def question(
    source: Source,
    name: str,
    title: str,
    opening: Post | None,
    replies: Sequence[Post],
    gap: str = "",
) -> Topic:
    """A thread of answers. Only where there are none is the question itself summarized.

    `gap` says what the file lacks of the thread.
    """
    answered = any(post.body and not post.gone for post in replies)
    notes = [gap] if gap else []
    if opening and not answered:
        notes.append("the thread has no replies, so only its opening post was read")
    topic = thread(name, title, opening, replies, cite_opening=not answered)
    return replace(topic, warnings=list(map(source.note, notes))) if notes else topic
