"""What kind of topic some documents make, and the order in which they read best."""

import math
import re
from collections.abc import Sequence
from itertools import combinations, islice, pairwise

from sumfw.model.dates import moment
from sumfw.model.topic import Document
from sumfw.model.words import count_words

_TURNS_EACH, _QUICK_TURNS, _TEXTS_COMPARED = 3, 0.1, 10
_ARTICLE_WORDS = 100
_QUOTED = re.compile(r"^> ?(\w.{19})", re.MULTILINE)


def kind_of(documents: Sequence[Document]) -> str:
    if any(d.rating is not None for d in documents):
        return "reviews"
    if any(d.votes is not None or d.accepted or d.role or d.parent for d in documents):
        return "thread"
    if all(d.author and not d.title for d in documents) and _is_talk(documents):
        return "conversation"
    return "news" if any(d.date for d in documents) else "texts"


def kind_of_rows(documents: Sequence[Document]) -> str:
    """The kind of topic that a table's rows make: reviews or texts, unless they show another.

    Dates and votes show none. Replies or an accepted answer make a thread, authors who answer each
    other a conversation, and long texts with titles or links news.
    """
    if any(d.rating is not None for d in documents):
        return "reviews"
    ids = {d.id for d in documents}
    if any(d.accepted or d.role == "asker" or d.parent in ids for d in documents):
        return "thread"
    if all(d.author and not d.title for d in documents) and _is_talk(documents):
        return "conversation"
    articles = sum(bool(d.title or d.url) and is_article(d) for d in documents)
    return "news" if 2 * articles > len(documents) else "texts"


def is_article(document: Document) -> bool:
    """Whether it is as long as an article: 100 words or more."""
    opening = document.text[: 50 * _ARTICLE_WORDS]
    return len(opening) >= _ARTICLE_WORDS and count_words(opening) >= _ARTICLE_WORDS


def _is_talk(documents: Sequence[Document]) -> bool:
    """Whether authors answer each other. News agencies take turns too, but do neither of these."""
    authors = len({d.author for d in documents})
    return authors > 1 and (_takes_turns(documents, authors) or _quotes_another(documents))


def _takes_turns(documents: Sequence[Document], authors: int) -> bool:
    """A few authors come back again and again, and often just to ask or to say a word or two."""
    turns = 1 + sum(one.author != other.author for one, other in pairwise(documents))
    if turns < _TURNS_EACH * authors:
        return False
    texts = (d.text.strip() for d in documents)
    quick = sum(t.endswith(("?", "？")) or (len(t) < 40 and count_words(t) <= 3) for t in texts)
    return quick >= _QUICK_TURNS * len(documents)


def _quotes_another(documents: Sequence[Document]) -> bool:
    """One of the first texts has a line of another author's after a ">", as mail does."""
    return any(
        line[1] in earlier.text
        for earlier, later in combinations(documents[:_TEXTS_COMPARED], 2)
        if earlier.author != later.author and ">" in later.text
        for line in islice(_QUOTED.finditer(later.text), _TEXTS_COMPARED)
    )


def in_time(documents: Sequence[Document]) -> list[int]:
    """The indices of turns from the oldest. One without a date stays after the one before it."""
    times = [-math.inf]
    for document in documents:
        times.append(moment(document.date) if document.date else times[-1])
    return sorted(range(len(documents)), key=times[1:].__getitem__)


def by_date(documents: Sequence[Document]) -> list[int]:
    """Indices from the oldest document to the newest, then the undated; ties keep their order."""
    times = [moment(d.date) if d.date else math.inf for d in documents]
    return sorted(range(len(documents)), key=times.__getitem__)


def reading_order(documents: Sequence[Document], kind: str | None = None) -> list[int]:
    """A thread from the best answer down, with replies after their posts; all else by date.

    A thread with a maintainer and no accepted answer is a story that ends in a verdict, so it goes
    by date too.
    """
    kind = kind or kind_of(documents)
    if kind == "conversation":
        return in_time(documents)
    story = any(d.role == "maintainer" for d in documents) and not any(
        d.accepted for d in documents
    )
    if kind != "thread" or story:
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
