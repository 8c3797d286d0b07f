"""Selection for a language model's prompt, where keeping the answer is all that counts."""

from dataclasses import dataclass
from typing import ClassVar

from sumfw import Context, Corpus, Draft, Representation, Saliency, Selection
from sumfw.vectors import ranking


@dataclass(frozen=True)
class Passages:
    """The highest scores that fit, table rows and code too, each with its header or lead-in.

    No reading rule holds a sentence back.
    """

    every_line: ClassVar = True
    waives: ClassVar = ("whole", "antecedents", "votes", "repeats", "query")

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        draft = Draft(corpus, saliency, context)
        order, costs = ranking(saliency.scores).tolist(), draft.costs.tolist()
        for index in order:
            head = corpus.heads.item(index)
            lacks = head >= 0 and draft.open[head] and not draft.repeats(head)
            if costs[index] > draft.left or not draft.open[index] or draft.repeats(index):
                continue
            if lacks and costs[head] + costs[index] <= draft.left:
                draft.add(head)
            elif lacks and draft.chosen:  # Only the very best row is worth having bare.
                continue
            draft.add(index)
        return draft.selection()
