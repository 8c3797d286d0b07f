"""A topic's sentences, and where each one stands."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from sumfw.model import limits
from sumfw.model.errors import InputError
from sumfw.model.topic import Topic
from sumfw.model.words import count_words
from sumfw.text.language import Language
from sumfw.text.prose import Layout, layouts
from sumfw.text.rows import rows, with_tables
from sumfw.text.sentences import split
from sumfw.vectors import Array


class Sentences:
    """Parallel arrays with an entry for each of `texts`; `Corpus` describes them."""

    def __init__(
        self,
        topic: Topic,
        code: str,
        language: Language,
        every_line: bool = False,
        tables: bool = False,
    ) -> None:
        self.documents = topic.documents
        _check_size(topic)
        self._layouts = layouts(topic.documents, language)
        self._every_line = every_line
        cut = rows if every_line else with_tables if tables else split
        spans = _find(topic, self._layouts, cut, code, language)
        numbers, starts, ends, *others = zip(*spans, strict=True)
        places = zip(numbers, starts, ends, strict=True)
        self.texts = [fold_spaces(topic.documents[n].text[start:end]) for n, start, end in places]
        columns = np.array([numbers, starts, ends, *others])
        self.document: Array = columns[0]
        self.start: Array = columns[1]
        self.end: Array = columns[2]
        self.paragraph: Array = columns[3]
        self.heads: Array = np.full(len(spans), -1)
        self.listing: Array = np.full(len(spans), -1)
        if every_line or tables:
            self.listing = np.where(columns[5], np.arange(len(spans)) - columns[5] + 1, -1)
            self.heads = np.where(columns[4], np.arange(len(spans)) - columns[4], -1)
        self.position: Array = np.arange(len(spans)) - np.searchsorted(self.document, self.document)
        self.lengths: Array = np.array(
            [s.count(" ") + 1 if s.isascii() else count_words(s) for s in self.texts]
        )

    @cached_property
    def code(self) -> dict[int, str]:
        found = {}
        for number, layout in enumerate(() if self._every_line else self._layouts):
            text = self.documents[number].text
            for _, start, end in layout.code:
                before = text[max(0, start - 200) : start]
                last = start - len(before) + len(before.rstrip())
                first, past = self.document.searchsorted([number, number + 1])
                index = int(first + self.end[first:past].searchsorted(last))
                if index < past and self.end[index] == last and start < end:
                    found[index] = text[start:end]
        return found


def fold_spaces(text: str) -> str:
    """The text stripped, with each run of white space as one space. Most sentences have no run."""
    text = text.strip()
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


def _check_size(topic: Topic) -> None:
    texts = [topic.query or "", *topic.comments, *(d.text for d in topic.documents)]
    limits.check_bytes(sum(len(t if t.isascii() else t.encode()) for t in texts), "the text")


def _find(
    topic: Topic,
    layouts: list[Layout],
    cut: Callable[..., Iterator[tuple[int, ...]]],
    code: str,
    language: Language,
) -> list[tuple[int, ...]]:
    spans: list[tuple[int, ...]] = []
    for number, document in enumerate(topic.documents):
        sentences = cut(document, layouts[number].blocks, code, language)
        found = islice(sentences, limits.MAX_SENTENCES + 1 - len(spans))
        spans += [(number, *span) for span in found]
        limits.check_sentences(len(spans))
    if not spans:
        hidden = any(layout.blocks for layout in layouts)
        cause = ": code, logs, quotes and the like are not prose" if hidden else ""
        raise InputError(f"there is no text to summarize{cause}")
    return spans
