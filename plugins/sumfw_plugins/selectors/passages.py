"""Selection for a language model's prompt, where keeping the answer is all that counts."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from sumfw import Budget, Context, Corpus, Draft, Representation, Saliency, Selection
from sumfw.kit import headings_of
from sumfw.vectors import Array, ranking, scaled

# Part of an example is worth having only if it matches about as well as anything does.
_WORTH_A_PART = 0.9


class _Example(NamedTuple):
    """The lines of a block of code, what they cost as written, and the sentence before them."""

    lines: list[int]
    cost: int
    lead_in: int | None
    too_long: bool


@dataclass(frozen=True)
class Passages:
    """The highest scores that fit: a row with its header, and code whole with its lead-in.

    No reading rule holds a sentence back.
    """

    every_line: ClassVar = True
    waives: ClassVar = ("whole", "antecedents", "votes", "repeats", "query")

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        draft = Draft(corpus, saliency, context)
        examples, scores = _examples(corpus, context.budget), scaled(saliency.scores)
        headings = _headings(corpus)
        for index in ranking(scores).tolist():
            heading, before = headings.item(index), len(draft.chosen)
            # A heading says nothing alone, so it waits for a line from under it.
            if heading == index or not draft.open[index]:
                continue
            example = examples.get(index)
            taken = example and _take_whole(draft, example)
            if not (taken or (example and before and _waits(corpus, index, example, scores))):
                _take_line(draft, index, corpus.heads.item(index))
            if heading >= 0 and len(draft.chosen) > before and scores[heading] >= scores[index]:
                draft.add(heading)
        if not draft.chosen:  # Only a heading fits.
            any(map(draft.add, ranking(scores).tolist()))
        return draft.selection()


def _headings(corpus: Corpus) -> Array:
    """For each sentence, the index of the heading that it is or stands under, or -1."""
    above = np.full(len(corpus), -1)
    for number, document in enumerate(corpus.topic.documents):
        if starts := [heading.start for heading in headings_of(document)]:
            own = np.arange(*corpus.document.searchsorted([number, number + 1]))
            above[own] = np.maximum.accumulate(
                np.where(np.isin(corpus.start[own], starts), own, -1)
            )
    return above


def _examples(corpus: Corpus, budget: Budget) -> dict[int, _Example]:
    """Each block of code, by each of its lines and by its lead-in."""
    blocks: dict[int, list[int]] = {}
    for index in np.flatnonzero(corpus.listing >= 0).tolist():
        blocks.setdefault(corpus.listing.item(index), []).append(index)
    examples: dict[int, _Example] = {}
    for first, lines in blocks.items():
        is_introduced = corpus.position[first] > 0 and corpus.listing[first - 1] < 0
        apart = sum(budget.cost(corpus.sentences[line]) for line in lines)
        cost = max(apart, budget.cost(_as_written(corpus, first, lines[-1])))
        example = _Example(
            lines, cost, first - 1 if is_introduced else None, cost > budget.capacity
        )
        examples |= dict.fromkeys(lines + [first - 1] * bool(is_introduced), example)
    return examples


def _as_written(corpus: Corpus, first: int, last: int) -> str:
    """With the indentation and the brackets that no line holds."""
    text: str = corpus.topic.documents[corpus.document.item(first)].text
    goes_on = last + 1 < len(corpus) and corpus.position[last + 1] > 0
    start = text.rfind("\n", 0, corpus.start[first]) + 1
    return text[start : corpus.start[last + 1] if goes_on else len(text)].rstrip("` \r\n")


def _waits(corpus: Corpus, index: int, example: _Example, scores: Array) -> bool:
    """Whether a line stays out without the rest of its example. A source file's lines do not."""
    if example.lead_in is None or (example.too_long and scores[index] >= _WORTH_A_PART):
        return False
    return index != example.lead_in or corpus.sentences[index].endswith((":", "："))


def _take_whole(draft: Draft, example: _Example) -> bool:
    lead_in = example.lead_in
    lacking = [lead_in] if lead_in is not None and _is_wanting(draft, lead_in) else []
    cost = example.cost + int(draft.costs[lacking].sum())
    if cost > draft.left or not draft.open[example.lines].all():
        return False
    draft.assume([*lacking, *example.lines], cost)
    return True


def _take_line(draft: Draft, index: int, head: int) -> None:
    cost = draft.costs.item(index)
    if cost > draft.left or draft.repeats(index):
        return
    if head >= 0 and _is_wanting(draft, head):
        if draft.costs[head] + cost <= draft.left:
            draft.add(head)
        elif draft.chosen:  # Only the very best row is worth having bare.
            return
    draft.add(index)


def _is_wanting(draft: Draft, index: int) -> bool:
    return bool(draft.open[index]) and not draft.repeats(index)
