"""Whether the share of reviews that say something changes with time by more than chance."""

from collections.abc import Mapping
from math import erfc, sqrt
from typing import TypeVar

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array

K = TypeVar("K")
_CHANCE = 0.05  # Of any false trend in a whole brief
_FEWEST = 5  # Reviews that say it, and that do not: the normal approximation needs them.


def trends(corpus: Corpus, groups: Mapping[K, Array]) -> dict[K, str]:
    """The groups of documents that are later than the rest ("rising") or earlier ("falling").

    This is Wilcoxon's rank-sum test of their dates, with Holm's correction for the number of
    tests. Ranks make it a matter of shares, however the number of reviews changes.
    """
    ranks = _centred_ranks(corpus)
    dated = ranks[~np.isnan(ranks)]
    scores = {}
    for key, documents in groups.items():
        own = ranks[documents][~np.isnan(ranks[documents])]
        others = len(dated) - len(own)
        if min(len(own), others) >= _FEWEST and dated.any():
            scores[key] = own.sum() / sqrt(dated.var() * len(own) * others / (len(dated) - 1))
    found = {}
    for passed, key in enumerate(sorted(scores, key=lambda key: -abs(scores[key]))):
        if erfc(abs(scores[key]) / sqrt(2)) > _CHANCE / (len(scores) - passed):
            break
        found[key] = "rising" if scores[key] > 0 else "falling"
    return found


def _centred_ranks(corpus: Corpus) -> Array:
    """Each document's rank by its day, less the mean rank; NaN without a date."""
    days = np.array([(document.date or "")[:10] for document in corpus.topic.documents])
    _, day, counts = np.unique(days[days != ""], return_inverse=True, return_counts=True)
    ranks = np.full(len(days), np.nan)
    ranks[days != ""] = (np.cumsum(counts) - counts / 2 - len(day) / 2)[day]
    return ranks
