"""Maximal marginal relevance: Carbonell and Goldstein 1998."""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Draft, Representation, Saliency, Selection, option
from sumfw.vectors import dense, scaled, unit_rows


@dataclass(frozen=True)
class Mmr:
    """Maximal marginal relevance: score less the cosine to the closest chosen sentence."""

    weight: float = option(0.7, "The weight of the score; the rest is on novelty.", low=0, high=1)
    min_words: int = option(5, "Shorter sentences wait until no others are left.", low=0)

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        draft = Draft(corpus, saliency, context, min_words=self.min_words)
        rows, scores = unit_rows(representation.vectors), scaled(saliency.scores)
        closest = np.zeros(len(corpus))
        for pool in draft.pools():
            while (available := pool & draft.open & (draft.costs <= draft.left)).any():
                margin = self.weight * scores - (1 - self.weight) * closest
                best = int(np.where(available, margin.round(12), -np.inf).argmax())
                before = len(draft.chosen)
                if not draft.add(best):
                    pool[best] = False
                for index in draft.chosen[before:]:
                    closest = np.maximum(closest, rows @ dense(rows[index : index + 1])[0])
        return draft.selection()
