"""Each code's true count with a 95% interval, from the rows that were drawn at random.

The rows are put into strata by their chance of having the code, as a model that has not seen
their own checks gives it (cross-fitting). Each stratum's rate has a Beta posterior from its drawn
rows, and the total is simulated. A normal approximation would be unsafe for rare codes.
"""

import numpy as np

from sumfw import Estimate
from sumfw.kit import FEWEST_DRAWN
from sumfw.vectors import Array
from sumfw_plugins.sections.themes.codes.learning import Features, Known, chances

_FOLDS, _SIMULATIONS = 5, 4000
_STRATA = (0.05, 0.35, 0.8)
_PRIOR = 0.2  # A stratum starts with one row at the model's chance, and so many on each side.
# Most rows are in the lowest stratum, where a sample meets a code's rows seldom or never. So it
# starts with so many such rows: next to none for the lower end, and more for the upper.
_UNSEEN = np.array([0.01, 0.25, 0.7])[:, None]
_QUANTILES = (0.025, 0.5, 0.975)


def drawn_counts(known: Known, order: Array) -> Array:
    """For each code, how many rows from the start of the order are checked without a gap."""
    return np.asarray(np.logical_and.accumulate(known.asked[order]).sum(axis=0))


def estimates(features: Features, known: Known, order: Array) -> list[Estimate | None]:
    """`order` has the documents in the check order. Rows that the user picked take no part."""
    drawn, place = drawn_counts(known, order), np.argsort(order)
    if drawn.max() < min(FEWEST_DRAWN, len(order)):
        return [None] * len(drawn)
    sample, fold = place[:, None] < drawn, place % _FOLDS
    unseen = np.zeros(sample.shape)
    for number in range(_FOLDS):
        teaching = np.flatnonzero(sample.any(axis=1) & (fold != number))
        taught = Known(sample[teaching], known.has[teaching])
        own = fold == number
        unseen[own] = chances(features.only(teaching), taught, features.only(own))
    return [
        _within(_estimate(unseen[:, n], sample[:, n], known.has[:, n]), known, n)
        if size >= min(FEWEST_DRAWN, len(order))
        else None
        for n, size in enumerate(drawn.tolist())
    ]


def _estimate(chance: Array, drawn: Array, has: Array) -> Array:
    """The lower end, the count and the upper end."""
    generator = np.random.default_rng(0)
    totals = np.full((len(_QUANTILES), _SIMULATIONS), has[drawn].sum())
    strata = np.searchsorted(_STRATA, chance)
    for stratum in np.unique(strata).tolist():
        own = strata == stratum
        seen, expected = has[own & drawn], chance[own].mean()
        having = seen.sum() + expected + (_PRIOR if stratum else _UNSEEN)
        lacking = (~seen).sum() + 1 - expected + _PRIOR
        rates = generator.beta(having, lacking, totals.shape)
        totals += generator.binomial((own & ~drawn).sum(), rates)
    return np.sort([np.quantile(row, q) for row, q in zip(totals, _QUANTILES, strict=True)])


def _within(ends: Array, known: Known, code: int) -> Estimate:
    """No end can contradict the checks, those of picked rows included."""
    asked, has = known.asked[:, code], known.has[:, code]
    fewest, most = has.sum(), len(has) - (asked & ~has).sum()
    low, count, high = np.round(ends).clip(fewest, most).astype(int).tolist()
    return Estimate(count, low, high)
