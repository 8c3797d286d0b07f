"""What checked rows teach about the others: one logistic regression for all codes together.

Its prior is the rule without checks, so a few checks move it a little and many a lot.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit

from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections.themes.codes.matching import Matcher, Matches, Target

LIKELY = 0.38  # The chance from which a row counts. It balances wrong rows against missed ones.
_MARGIN, _NEAR, _BEHIND = 0.3, 0.1, 0.4  # Where the features level off
# The prior: the margin's weight and the constant, which give `LIKELY` at a margin of 0; then the
# spread of the shared weights, of each code's own constant, and of its weights on the vector.
_SLOPE, _CONSTANT = 7.0, float(np.log(LIKELY / (1 - LIKELY)))
_SHARED, _OWN, _VECTOR = 6.0, 1.2, 2.5
_STEPS, _TOLERANCE = 80, 1e-5


class Features(NamedTuple):
    """`pairs` has a few numbers for each document and code, and `vectors` a row for each."""

    pairs: Array
    vectors: Array

    def only(self, rows: Array) -> "Features":
        return Features(self.pairs[rows], self.vectors[rows])


class Known(NamedTuple):
    """For each document and code: whether that was checked, and whether it has the code."""

    asked: Array
    has: Array


def best_of(values: Array, document: Array, size: int, least: float) -> Array:
    """For each of `size` documents, the largest of its clauses' values, and `least` or more."""
    found = np.full((size, *values.shape[1:]), least, np.float32)
    firsts = np.flatnonzero(np.diff(document, prepend=-1))
    found[document[firsts]] = np.maximum.reduceat(values, firsts).clip(min=least)
    return found


def features_of(matcher: Matcher, targets: list[Target], matches: Matches) -> Features:
    judged = matcher.judged
    document, size, matter = judged.document, len(judged.corpus.topic.documents), judged.matter
    vectors = np.zeros((size, len(targets[0].name)), np.float32)
    for clauses, own in matcher.chunks():
        firsts = np.flatnonzero(np.diff(document[clauses], prepend=-1))
        weighted = own * (0.2 + matter[clauses, None])
        vectors[document[clauses[firsts]]] += np.add.reduceat(weighted, firsts)
    vectors = unit_rows(vectors)
    near = matches.closeness - matches.doubt[:, None]
    behind = matches.closeness - matches.closeness.max(axis=1, keepdims=True)
    columns = [
        best_of(matches.margins, document, size, -_MARGIN).clip(max=_MARGIN),
        np.full((size, 1), 0.2),
        best_of(near, document, size, -0.2) - 0.2,
        best_of(np.where(near > _NEAR, behind, -1), document, size, -_BEHIND),
        np.column_stack([target.closeness(vectors) for target in targets]) - 0.2,
        np.log1p(np.bincount(document, matter, size))[:, None] / 5,
        best_of(matter[:, None], document, size, 0) / 5,
    ]
    pairs = np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float32)
    return Features(pairs, vectors - vectors.mean(axis=0))


def chances(taught: Features, known: Known, others: Features, trust: Array | int = 1) -> Array:
    """For each of the `others` and each code, the chance that it has it.

    `trust` is how far each code goes from the prior to what was taught, from 0 to 1.
    """
    from scipy.optimize import minimize

    _, codes, width = taught.pairs.shape
    prior = np.zeros(width)
    prior[:2] = _SLOPE, _CONSTANT / 0.2

    def odds(weights: Array, rows: Features) -> Array:
        shared, own, on_vector = np.split(weights.astype(np.float32), [width, width + codes])
        by_vector = rows.vectors @ on_vector.reshape(-1, codes)
        return np.asarray(
            rows.pairs @ (prior + _SHARED * shared) + _OWN * own + _VECTOR * by_vector
        )

    def loss(weights: Array) -> tuple[float, Array]:
        scores = odds(weights, taught)
        errors = ((expit(scores) - known.has) * known.asked).astype(np.float32)
        slopes = [
            _SHARED * np.tensordot(errors, taught.pairs, 2),
            _OWN * errors.sum(axis=0),
            _VECTOR * (taught.vectors.T @ errors).ravel(),
        ]
        misfit = (np.logaddexp(0, scores) - known.has * scores)[known.asked].sum()
        return misfit + weights @ weights / 2, weights + np.concatenate(slopes)

    start = np.zeros(width + codes * (1 + taught.vectors.shape[1]))
    options = {"maxiter": _STEPS, "ftol": _TOLERANCE}
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
    return np.asarray(expit(trust * odds(fitted, others) + (1 - trust) * odds(start, others)))
