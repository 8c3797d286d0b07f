"""A summary in the making: the rules that every selector keeps, in one place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.model.stages import Saliency, Selection
from sumfw.plugin.context import Context
from sumfw.plugin.lines import repeat_key
from sumfw.vectors import Array

_TERMS_OF_A_CLAIM = 4


class Draft:
    """Collects sentences for a selector, and refuses those that are over budget or repeat.

    With `similarity` under 1, a sentence also repeats a chosen one if their unigram tf-idf cosine
    is higher, or if it adds no term to it, unless it is that one's denial.

    Attributes:
        chosen (list[int]): The sentences so far.
        left (int): The unspent budget.
        costs (Array): Each sentence's cost.
        open (Array): The mask of the sentences that are neither chosen nor refused for good.
    """

    def __init__(
        self,
        corpus: Corpus,
        saliency: Saliency,
        context: Context,
        *,
        min_words: int = 0,
        similarity: float = 1.0,
    ) -> None:
        self.chosen: list[int] = []
        self.left = context.budget.capacity
        self.costs = context.budget.costs(corpus)
        self.open: Array = np.ones(len(corpus), bool)
        if saliency.eligible is not None:
            self.open &= saliency.eligible
        self._corpus, self._min_words, self._similarity = corpus, min_words, similarity
        self._keys: set[str] = set()
        self._holders: dict[int, list[tuple[int, float]]] = defaultdict(list)

    def pools(self) -> Iterator[Array]:
        """Masks of the sentences to choose from, the best kind first. Fill from each in turn.

        Short sentences follow once the others are used up. Broken pieces and pleasantries come
        only if the summary would otherwise be empty.
        """
        sound = ~(self._corpus.broken | self._corpus.filler)
        full = sound & (self._corpus.lengths >= self._min_words)
        yield full & self.open
        if not self.chosen or not (full & self.open).any():
            yield sound & self.open
        if not self.chosen:
            yield ~self._corpus.filler & self.open
        if not self.chosen:
            yield self.open.copy()

    def add(self, index: int) -> bool:
        """Take a sentence if it is open, fits and is no repeat. Returns whether it was taken."""
        index = int(index)
        if not self.open[index] or self.costs[index] > self.left:
            return False
        if self._repeats(index, terms := self._terms(index)):
            return False
        self.left -= int(self.costs[index])
        self._take(index, terms)
        return True

    def assume(self, indices: Iterable[int], cost: int) -> None:
        """Take sentences that were chosen in another way, whole or in part, for `cost` in all."""
        if cost > self.left:
            raise ValueError(f"a cost of {cost} is over the {self.left} that is left")
        self.left -= cost
        for index in map(int, indices):
            self._take(index, self._terms(index))

    def repeats(self, index: int) -> bool:
        """Whether a sentence repeats a chosen one. If it does, it is no longer open."""
        return self._repeats(index, self._terms(index))

    def selection(self) -> Selection:
        """The chosen sentences, to be shown in reading order."""
        return Selection(tuple(self.chosen))

    def _take(self, index: int, terms: list[tuple[int, float]]) -> None:
        self.open[index] = False
        self.chosen.append(index)
        self._keys.add(repeat_key(self._corpus.sentences[index]))
        for term, weight in terms:
            self._holders[term].append((index, weight))

    def _repeats(self, index: int, terms: list[tuple[int, float]]) -> bool:
        products: dict[int, list[float]] = defaultdict(list)
        for term, weight in terms:
            for other, other_weight in self._holders.get(term, ()):
                products[other].append(weight * other_weight)
        close = [
            other
            for other, shared in products.items()
            if sum(shared) > self._similarity or len(shared) == len(terms) >= _TERMS_OF_A_CLAIM
        ]
        negations = self._corpus.negations
        if repeat_key(self._corpus.sentences[index]) in self._keys or any(
            bool(negations(other)) == bool(negations(index)) for other in close
        ):
            self.open[index] = False
            return True
        return False

    def _terms(self, index: int) -> list[tuple[int, float]]:
        if self._similarity >= 1:
            return []
        rows = self._corpus.tfidf().vectors
        cells = slice(rows.indptr.item(index), rows.indptr.item(index + 1))
        return list(zip(rows.indices[cells].tolist(), rows.data[cells].tolist(), strict=True))
