"""Luhn 1958, "The Automatic Creation of Literature Abstracts".

The stop words stand for the paper's upper cut-off of frequency.
"""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option


@dataclass(frozen=True)
class Luhn:
    """The densest cluster of frequent words in a sentence (Luhn 1958). It uses word counts."""

    frequency: int = option(3, "A word is significant if it occurs this often.", low=1)
    gap: int = option(4, "The most other words between two significant ones of a cluster.", low=0)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        counts = corpus.counts()
        totals, names = counts.vectors.sum(axis=0), counts.terms or ()
        # A short text has no word so often, and then its commonest count.
        frequent = np.flatnonzero(totals >= min(self.frequency, totals.max(initial=0))).tolist()
        significant = set(corpus.stems(" ".join(names[term] for term in frequent)))
        places = (
            [n for n, stem in enumerate(corpus.stems(s)) if stem in significant]
            for s in corpus.sentences
        )
        return Saliency(np.array(list(map(self._factor, places))))

    def _factor(self, places: list[int]) -> float:
        """The best cluster's significant words, squared, over all its words."""
        best, first = 0.0, 0
        for last, place in enumerate(places):
            if last + 1 == len(places) or places[last + 1] - place > self.gap + 1:
                best = max(best, (last - first + 1) ** 2 / (place - places[first] + 1))
                first = last + 1
        return best
