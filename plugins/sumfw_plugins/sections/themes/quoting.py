"""The one clause that speaks for a side of a theme."""

import numpy as np

from sumfw import Draft, Quote, Representation, Span
from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections.themes.theme import Mentions

_CANDIDATES = 300
_SHORTEST, _LONGEST = 6, 16  # In words: what says enough, and is read at a glance


class Quoter:
    """Prefers a clause that is clear, typical of its side, stands alone and is not yet quoted."""

    def __init__(self, clauses: Clauses, representation: Representation, draft: Draft) -> None:
        self._clauses, self._vectors = clauses, representation.vectors
        self._sound = draft.sound & draft.open
        self._used: set[str] = set()

    def quote(self, mentions: Mentions, side: str | None) -> Quote:
        clauses = self._clauses
        top = np.argsort(-mentions.clarity, kind="stable")[:_CANDIDATES]
        indices = mentions.clauses[top]
        texts, sentences = list(map(clauses.text, indices)), clauses.sentence[indices]
        scores = mentions.clarity[top] + self._typical(sentences) + self._sound[sentences] / 2
        scores += clauses.whole[indices] / 5 - [self._faults(text) for text in texts]
        best = int(scores.argmax())
        self._used.add(texts[best])
        return Quote(texts[best], [span_of(clauses, indices.item(best))], side=side)

    def _typical(self, sentences: Array) -> Array:
        """Each one's mean cosine to the others."""
        rows = unit_rows(self._vectors[sentences])
        return np.asarray((rows @ rows.sum(axis=0) - 1) / max(len(sentences) - 1, 1))

    def _faults(self, text: str) -> float:
        words = text.count(" ") + 1
        length = np.log(max(_SHORTEST / words, words / _LONGEST, 1)) / 2
        unpaired = text.count("(") != text.count(")") or text.count('"') % 2
        doubtful = unpaired or text.endswith("?") or text in self._used
        return float(length + doubtful / 2 + self._clauses.corpus.pack.leans(text) / 4)


def span_of(clauses: Clauses, index: int) -> Span:
    document = clauses.corpus.topic.documents[clauses.document.item(index)]
    return Span(document.id, clauses.start.item(index), clauses.end.item(index))
