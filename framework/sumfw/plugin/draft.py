"""A summary in the making: the budget and the reading rules, as a selector meets them."""

from collections.abc import Iterable, Iterator

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.repeats import Said
from sumfw.model.stages import Saliency, Selection
from sumfw.plugin.context import Context, rules_of
from sumfw.vectors import Array


class Draft:
    """Collects sentences for a selector, and refuses those that break the budget or a reading rule.

    With `similarity` under 1, a sentence also repeats a chosen one if their unigram tf-idf cosine
    is higher, or if it adds no term to it, unless they differ in a negation or a number.

    With `lazy`, a sentence counts as sound and as standing alone until `allows` or `add` has been
    asked about it. That spares a selector which looks at few sentences the judging of the others.

    Attributes:
        chosen (list[int]): The sentences so far.
        left (int): The unspent budget.
        costs (Array): Each sentence's cost.
        open (Array): The mask of the sentences that are neither chosen nor refused for good.
        sound (Array): The mask of those that the reading rules allow while others remain.
        leaning (Array): The mask of those that can now be taken only with their prop.
        props (Array): Each sentence's prop: the one before it or, in a conversation, the question
            that it answers or its speaker's last words in an earlier turn.
    """

    def __init__(
        self,
        corpus: Corpus,
        saliency: Saliency,
        context: Context,
        *,
        min_words: int = 0,
        similarity: float = 1.0,
        lazy: bool = False,
    ) -> None:
        self._rules = rules = rules_of(context)
        self.chosen: list[int] = []
        self.left = context.budget.capacity
        self.costs = context.budget.costs(corpus)
        self.open: Array = np.ones(len(corpus), bool)
        if saliency.eligible is not None:
            self.open &= saliency.eligible
        self.sound: Array = np.ones(len(corpus), bool) if lazy else rules.where(rules.is_sound)
        self.leaning: Array = np.zeros(len(corpus), bool) if lazy else rules.where(rules.leans)
        self.props: Array = rules.props
        self._long = corpus.lengths >= min_words
        self._said = Said(corpus, similarity, points="repeats" in rules.names)
        self._strict = self._vetted = True
        self._first_refused: int | None = None
        self._set_aside: list[int] = []
        self._unjudged = [lazy] * len(corpus)
        self._propped: set[int] = set()

    def overrule(self, alone: Array, unsound: Array) -> None:
        """Give the rules two masks that the wording does not show, before anything is taken.

        The sentences of `alone` lean on nothing, and those of `unsound` break a rule.
        """
        self._rules.overrule(*(np.flatnonzero(mask).tolist() for mask in (alone, unsound)))
        self.sound[:], self.leaning[:] = True, False
        self._unjudged = [True] * len(self.open)

    def pools(self) -> Iterator[Array]:
        """Masks of the sentences to choose from, the best kind first. Fill from each in turn.

        Short sentences follow once the others are used up. Those that break a reading rule come
        only if the summary would otherwise be empty.
        """
        yield self.sound & self._long & self.open
        rest = np.flatnonzero(self.sound & self._long & self.open).tolist()
        if not self.chosen or not any(self.allows(i) and not self.leaning[i] for i in rest):
            yield self.sound & self.open
        if self.chosen:
            return
        rules = self._rules
        self.sound[:], self._unjudged = rules.where(rules.is_sound), [False] * len(self.open)
        flawed, filler = rules.where(rules.is_flawed), rules.where(rules.is_filler)
        for unwanted in (flawed, filler | rules.downvoted, filler, np.False_):
            if not self.chosen:
                self._strict = False
                self.leaning[:], self.open[self._set_aside] = False, True
                yield ~unwanted & self.open

    def allows(self, index: int) -> bool:
        """Whether a sentence is sound. This brings its `sound` and `leaning` up to date."""
        if self._unjudged[index]:
            self._unjudged[index] = False
            self.sound[index] = self._rules.is_sound(index)
            self.leaning[index] = index not in self._propped and self._rules.leans(index)
        return bool(self.sound[index])

    def add(self, index: int) -> bool:
        """Take a sentence if it is open, fits and keeps the rules. Returns whether it was taken.

        One that leans brings its prop along, if both fit.
        """
        index = int(index)
        if not self.open[index] or self.costs[index] > self.left:
            return False
        if self._unjudged[index] and not self.allows(index):
            return False
        taken = [self.props.item(index), index] if self.leaning[index] else [index]
        if not self._admits(taken):
            if self._first_refused is None and not self.chosen:
                self._first_refused = index
            return False
        for sentence in taken:
            self.left -= int(self.costs[sentence])
            self._take(sentence)
        return True

    def assume(self, indices: Iterable[int], cost: int) -> None:
        """Take sentences that were chosen in another way, whole or in part, for `cost` in all."""
        if cost > self.left:
            raise ValueError(f"a cost of {cost} is over the {self.left} that is left")
        self.left, self._vetted = self.left - cost, False
        for index in indices:
            self._take(int(index))

    def repeats(self, index: int) -> bool:
        """Whether a sentence repeats a chosen one. If it does, it is no longer open."""
        if repeated := int(index) in self._said:
            self.open[index] = False
        return repeated

    def selection(self) -> Selection:
        """The chosen sentences, to be shown in reading order."""
        if not self.chosen and self._first_refused is not None:
            return Selection((self._first_refused,))
        if self._vetted and self.sound[self.chosen].all():
            self._rules.kept.add(tuple(self.chosen))
        return Selection(tuple(self.chosen))

    def _admits(self, taken: list[int]) -> bool:
        first, last = taken[0], taken[-1]
        if first != last:
            fits = self.costs[first] + self.costs[last] <= self.left
            if not (fits and self.open[first] and self.allows(first)) or self.leaning[first]:
                return False
        for index in reversed(taken):
            if self.repeats(index) or (self._strict and self._rules.outvoted(index)):
                self._set_aside += [index, last] * (not self.chosen)
                self.open[index] = self.open[last] = False
                return False
        if first != last and self._said.alike(last, first):
            self.open[last] = False
            return False
        return True

    def _take(self, index: int) -> None:
        self.open[index] = False
        for follower in self._rules.leaning_on(index):
            self.leaning[follower] = False
            self._propped.add(follower)
        self.chosen.append(index)
        self._said.add(index)
