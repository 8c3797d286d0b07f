"""The greedy oracle: about the best that choosing sentences can do. It reads the references."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sumfw.analysis.corpus import Corpus
from sumfw.model.budget import Budget

NAME = "oracle"
_UNIGRAM_WEIGHT = 0.1  # Decides among sentences that match no bigram.


class _Overlap:
    """Pooled ROUGE F of a growing summary, for one size of n-gram."""

    def __init__(self, references: list[Counter[object]]) -> None:
        self._unmatched = references
        self._wanted = sum(reference.total() for reference in references)
        self._hits = self._size = 0

    def with_added(self, grams: Counter[object]) -> float:
        hits = self._hits + sum((grams & other).total() for other in self._unmatched)
        size = (self._size + grams.total()) * len(self._unmatched)
        return 2 * hits / (size + self._wanted) if hits else 0.0

    def add(self, grams: Counter[object]) -> None:
        self._hits += sum((grams & other).total() for other in self._unmatched)
        self._size += grams.total()
        self._unmatched = [other - grams for other in self._unmatched]


def summarize(corpus: Corpus, references: Sequence[str], budget: Budget) -> str:
    """Add the sentence that raises ROUGE-2 most, for as long as one does."""

    def grams(text: str) -> tuple[Counter[object], Counter[object]]:
        stems = corpus.stems(text)
        return Counter(stems), Counter(pairwise(stems))

    words, pairs = (_Overlap(list(side)) for side in zip(*map(grams, references), strict=True))
    candidates = {sentence: grams(sentence) for sentence in corpus.sentences}
    chosen: list[str] = []
    left, reached = budget.capacity, -1.0
    while values := {
        sentence: pairs.with_added(two) + _UNIGRAM_WEIGHT * words.with_added(one)
        for sentence, (one, two) in candidates.items()
        if budget.cost(sentence) <= left
    }:
        best = max(values, key=values.__getitem__)
        if values[best] <= reached:
            break
        one, two = candidates.pop(best)
        words.add(one)
        pairs.add(two)
        chosen.append(best)
        left, reached = left - budget.cost(best), values[best]
    return "\n".join(chosen)
