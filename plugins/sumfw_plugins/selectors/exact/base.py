"""What the selectors with a solver share: options, candidates, greedy's answer and the top-up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sumfw import Concepts, Context, Corpus, Draft, Representation, Saliency, Selection, option
from sumfw.kit import repeat_key
from sumfw.vectors import Array, ranking, scaled
from sumfw_plugins.selectors._concepts import shared_concepts
from sumfw_plugins.selectors.greedy import Greedy

if TYPE_CHECKING:
    from sumfw_plugins.selectors.exact.program import Program


@dataclass(frozen=True)
class Exact:
    """The base of a selector that solves an integer program over the best sentences."""

    candidates: int = option(60, "How many of the best sentences the solver sees.", low=1)
    min_words: int = option(5, "Shorter sentences wait until no others are left.", low=0)
    fill: bool = option(True, "Spend what the optimum leaves of the budget on more sentences.")
    gap: float = option(0.01, "Stop when this share from the optimum at most.", low=0, high=1)
    nodes: int = option(200, "The most branch-and-bound nodes.", low=0, high=10**9)
    seconds: float = option(60.0, "A last guard on the solver's time.", low=0)

    def _greedy(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> list[int]:
        """The sentences that `greedy` takes, the best first."""
        units = Greedy(self.min_words).select(corpus, representation, saliency, context).units
        return [unit for unit in units if isinstance(unit, int)][: self.candidates]

    def _shortlist(
        self, corpus: Corpus, saliency: Saliency, context: Context, first: list[int], longest: int
    ) -> list[int]:
        """`first`, then the best distinct, sound sentences that cost at most `longest`."""
        draft = Draft(corpus, saliency, context, min_words=self.min_words)
        best = _best_first(saliency, next(draft.pools()) & (draft.costs <= longest))
        distinct: dict[str, int] = {}
        for index in [*first, *best]:
            if len(distinct) < self.candidates:
                distinct.setdefault(repeat_key(corpus.sentences[index]), index)
        return list(distinct.values())

    def _solve(self, program: Program, fallback: Iterable[int], context: Context) -> list[int]:
        """The solver's items, or the valid choice `fallback` if that is worth more."""
        from sumfw_plugins.selectors.exact.program import solve

        items, proven = solve(program, self.gap, self.nodes, self.seconds)
        if not proven:
            context.warn(
                "the solver reached its limit of nodes or seconds, "
                "so the summary is valid but not proven optimal"
            )
        return max(items, list(fallback), key=program.value)

    def _top_up(
        self,
        corpus: Corpus,
        saliency: Saliency,
        context: Context,
        used: Sequence[int],
        spent: int,
        suits: Callable[[int], bool] = lambda index: True,
    ) -> list[int]:
        """Sentences for the rest of the budget, once `spent` has gone on those in `used`.

        `suits` may be slow, so the search ends when it has refused `candidates` sentences.
        """
        if used and not self.fill:
            return []
        draft = Draft(
            corpus, saliency, context, min_words=self.min_words, similarity=Greedy.similarity
        )
        draft.assume(used, spent)
        patience = self.candidates
        for pool in draft.pools():
            for index in _best_first(saliency, pool & (draft.costs <= draft.left)):
                if patience and draft.costs[index] <= draft.left and not draft.repeats(index):
                    if suits(index):
                        draft.add(index)
                    else:
                        patience -= 1
        return draft.chosen[len(used) :]


@dataclass(frozen=True)
class Pairwise(Exact):
    """A selector that pays a penalty for each similar pair."""

    prune: float = option(0.1, "Pairs with a lower Jaccard index pay no penalty.", low=0, high=1)
    adjacent: bool = option(
        False, "Eq. 22 counts adjacent pairs with their stop words, and words at a fifth."
    )


@dataclass(frozen=True)
class Extractive(Exact, ABC):
    """A selector whose program has one item for each candidate sentence."""

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        greedy = self._greedy(corpus, representation, saliency, context)
        shortlist = self._shortlist(corpus, saliency, context, greedy, context.budget.capacity)
        shortlist, props = _propped(shortlist, greedy, Draft(corpus, saliency, context))
        program = self._program(corpus, saliency, context, shortlist)
        program = replace(program, rules=[*program.rules, *props])
        chosen = [shortlist[item] for item in self._solve(program, range(len(greedy)), context)]
        spent = int(context.budget.costs(corpus)[chosen].sum())
        return Selection(chosen + self._top_up(corpus, saliency, context, chosen, spent))

    @abstractmethod
    def _program(
        self, corpus: Corpus, saliency: Saliency, context: Context, shortlist: list[int]
    ) -> Program: ...


def _propped(
    shortlist: list[int], greedy: list[int], draft: Draft
) -> tuple[list[int], list[tuple[dict[int, int], int]]]:
    """The candidates less those that lean on none of them, and the rules that tie the others."""
    kept, leaning, props = set(greedy), draft.leaning, draft.props.tolist()
    for index in sorted(shortlist):
        if not leaning[index] or props[index] in kept:
            kept.add(index)
    item = {index: number for number, index in enumerate(i for i in shortlist if i in kept)}
    tied = (index for index in item if leaning[index] and props[index] in item)
    return list(item), [({item[index]: 1, item[props[index]]: -1}, 0) for index in tied]


def concepts_of(corpus: Corpus, saliency: Saliency) -> Concepts:
    """The estimator's concepts, or else those that the sources share."""
    return saliency.concepts or shared_concepts(corpus, scaled(saliency.scores))


def without(saliency: Saliency, mask: Array) -> Saliency:
    """The same scores, with the sentences in `mask` no longer eligible."""
    eligible = ~mask if saliency.eligible is None else saliency.eligible & ~mask
    return replace(saliency, eligible=eligible)


def _best_first(saliency: Saliency, mask: Array) -> list[int]:
    order = ranking(saliency.scores)
    return list(order[mask[order]].tolist())
