"""Which documents the model reads, and their cutting into passages."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from sumfw import Corpus, Document, Phrase
from sumfw_plugins.judges.llm.questions import (
    CONTEXT_LETTERS,
    PASSAGE_BYTES,
    Passage,
    packed,
    size_of,
)

_LETTERS_A_ROW = 1000  # The limit on rows is also one on text, at so much for each on average.
_PASSAGE_LINES = 10


class Placed(NamedTuple):
    """A passage, with its document's index and, if they are in the corpus, its lines' places."""

    passage: Passage
    document: int
    places: Sequence[Phrase] = ()


def body_of(document: Document) -> str:
    """Its text, less its title: `themes` puts that first, and other sections do not."""
    return document.text.removeprefix(f"{document.title}\n\n" if document.title else "")


def sample_of(corpus: Corpus, limit: int) -> list[int]:
    """Documents in an order that only their texts decide. Equal ones count once for the limit."""
    texts = [f"{d.title or ''}\n{body_of(d)}" for d in corpus.topic.documents]
    order = sorted(set(texts), key=lambda text: blake2b(text.encode(errors="replace")).digest())
    places = {order[n]: n for n in _within(enumerate(map(len, order)), limit)}
    return sorted((n for n, t in enumerate(texts) if t in places), key=lambda n: places[texts[n]])


def latest_of(corpus: Corpus, limit: int) -> list[int]:
    """The first turn and the latest, from the oldest."""
    documents = corpus.topic.documents
    order = corpus.date_order if all(d.date for d in documents) else list(range(len(documents)))
    kept = set(_within(((n, len(documents[n].text)) for n in [order[0], *order[:0:-1]]), limit))
    return [number for number in order if number in kept]


def _within(sized: Iterable[tuple[int, int]], limit: int) -> Iterator[int]:
    rows, letters = limit, limit * _LETTERS_A_ROW
    for number, size in sized:
        if rows and size <= letters:
            rows, letters = rows - 1, letters - size
            yield number


def passages_of(
    document: int,
    lines: dict[Phrase, str],
    facts: dict[str, Any],
    before: Passage | None = None,
) -> Iterator[Placed]:
    """A long text makes several. Each knows the end of what stands `before` it."""
    sized = ((place, 1, size_of(line)) for place, line in lines.items())
    for places in packed(sized, _PASSAGE_LINES, PASSAGE_BYTES):
        earlier = " ".join([before.earlier, *before.lines]).strip() if before else ""
        own = tuple(lines[place] for place in places)
        before = Passage(own, tuple(facts.items()), earlier[-CONTEXT_LETTERS:], before)
        yield Placed(before, document, places)
