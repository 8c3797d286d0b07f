"""Whether the share of reviews that say something changes with time by more than chance."""

from collections.abc import Mapping, Sequence
from math import erfc, sqrt
from typing import TypeVar

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array

K = TypeVar("K")
_CHANCE = 0.05  # Of any false trend in a whole brief
_FEWEST = 5  # Reviews that say it, and that do not: the normal approximation needs them.
_CLEAR = 1.96  # The standard errors that chance passes once in twenty times


def trends(
    corpus: Corpus, groups: Mapping[K, Array], segments: Mapping[str, Sequence[str]]
) -> tuple[dict[K, str], bool]:
    """The groups of documents that are later than the rest ("rising") or earlier ("falling").

    This is Wilcoxon's rank-sum test of their dates, with Holm's correction for the number of
    tests. Ranks make it a matter of shares, however the number of reviews changes. The flag says
    whether any trend was withheld, because it does not hold within the segments.
    """
    documents = corpus.topic.documents
    days = np.array([(document.date or "")[:10] for document in documents])
    ranks, scores = _centred_ranks(days), {}
    for key, group in groups.items():
        shift, variance = _shift(ranks, group, _FEWEST)
        if variance:
            scores[key] = shift / sqrt(variance)
    found = {}
    for passed, key in enumerate(sorted(scores, key=lambda key: -abs(scores[key]))):
        if erfc(abs(scores[key]) / sqrt(2)) > _CHANCE / (len(scores) - passed):
            break
        found[key] = "rising" if scores[key] > 0 else "falling"
    ids = [document.id for document in documents]
    masks = (np.array([name in own for name in ids]) for own in map(set, segments.values()))
    within = [_centred_ranks(np.where(mask, days, "")) for mask in masks] if found else []
    held = {k: way for k, way in found.items() if _holds(within, groups[k], np.sign(scores[k]))}
    return held, len(held) < len(found)


def _holds(within: list[Array], group: Array, sign: float) -> bool:
    """A mere change in the mix of segments is no trend (Simpson's paradox).

    It must show in the segments taken together (van Elteren's test), and be reversed in none.
    """
    if not within:
        return True
    shifts, variances = np.array([_shift(ranks, group, 1) for ranks in within]).T
    weights = np.array([1 / (1 + np.isfinite(ranks).sum()) for ranks in within])
    together = sign * shifts @ weights > _CLEAR * sqrt(variances @ weights**2)
    return bool(together and (sign * shifts >= -_CLEAR * np.sqrt(variances)).all())


def _shift(ranks: Array, group: Array, fewest: int) -> tuple[float, float]:
    """The sum of the group's ranks, and its variance by chance; zeros if it cannot be told."""
    dated, own = ranks[~np.isnan(ranks)], ranks[group][~np.isnan(ranks[group])]
    others = len(dated) - len(own)
    if min(len(own), others) < fewest:
        return 0, 0
    return own.sum(), dated.var() * len(own) * others / (len(dated) - 1)


def _centred_ranks(days: Array) -> Array:
    """Each document's rank by its day, less the mean rank; NaN without a date."""
    _, day, counts = np.unique(days[days != ""], return_inverse=True, return_counts=True)
    ranks = np.full(len(days), np.nan)
    ranks[days != ""] = (np.cumsum(counts) - counts / 2 - len(day) / 2)[day]
    return ranks
