"""What kind of topic some documents make, and the order in which they read best."""

import math
from collections.abc import Sequence

from sumfw.model.dates import moment
from sumfw.model.topic import Document


def kind_of(documents: Sequence[Document]) -> str:
    if any(d.rating is not None for d in documents):
        return "reviews"
    if any(d.votes is not None or d.accepted or d.role or d.parent for d in documents):
        return "thread"
    return "news" if any(d.date for d in documents) else "texts"


def by_date(documents: Sequence[Document]) -> list[int]:
    """Indices from the oldest document to the newest, then the undated; ties keep their order."""
    times = [moment(d.date) if d.date else math.inf for d in documents]
    return sorted(range(len(documents)), key=times.__getitem__)


def reading_order(documents: Sequence[Document], kind: str | None = None) -> list[int]:
    """A thread from the best answer down, with replies after their posts; all else by date.

    A thread with a maintainer and no accepted answer is a story that ends in a verdict, so it goes
    by date too.
    """
    story = any(d.role == "maintainer" for d in documents) and not any(
        d.accepted for d in documents
    )
    if (kind or kind_of(documents)) != "thread" or story:
        # An export can leave out the opening post's date.
        opens = documents[0].role == "asker" and not documents[0].date
        return sorted(by_date(documents), key=lambda index: not (opens and index == 0))
    merit = [(not d.accepted, -(d.votes or 0)) for d in documents]
    index = {document.id: number for number, document in enumerate(documents)}
    replies: dict[int | None, list[int]] = {}
    for number in sorted(range(len(documents)), key=merit.__getitem__):
        parent = None if documents[number].accepted else index.get(documents[number].parent or "")
        replies.setdefault(parent, []).append(number)
    order, stack = [], replies.pop(None, [])[::-1]
    while stack:
        order.append(stack.pop())
        stack += replies.pop(order[-1], [])[::-1]
    # Posts that reply to each other in a ring hang from no root.
    return order + sorted(number for ring in replies.values() for number in ring)
