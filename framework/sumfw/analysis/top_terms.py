"""Keywords: the terms that an estimator favours, overall and per aspect (Li 2017, Table 4)."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.model.keywords import Keywords, Terms
from sumfw.model.stages import Saliency
from sumfw.vectors import Array, ranking, scaled, unit_rows

_SAME_ASPECT = 0.8


def top_terms(
    corpus: Corpus, saliency: Saliency, top: int, warnings: Sequence[str], signature: str
) -> Keywords:
    aspects: list[Terms] = []
    similarity = None
    if saliency.aspects is not None:
        names, rows = saliency.aspects.terms, np.asarray(saliency.aspects.weights)
        weights = rows.sum(axis=0)
        if len(rows) > 1:
            aspects = _distinct([_best(names, row, top) for row in rows])
            similarity = round(
                float(np.mean([a @ b for a, b in combinations(unit_rows(rows), 2)])), 4
            )
    else:
        counts = corpus.counts()
        allowed = 1 if saliency.eligible is None else saliency.eligible
        scores = saliency.scores * allowed
        names, weights = (
            counts.terms or (),
            (scores if scores.any() else scores + 1) @ counts.vectors,
        )
    overall = _best(names, weights, top)
    return Keywords(
        corpus.topic.id, overall, tuple(aspects), similarity, tuple(warnings), signature
    )


def _best(names: Sequence[str], weights: Array, top: int) -> Terms:
    weights = scaled(weights)
    found: dict[str, tuple[str, float]] = {}
    for index in ranking(weights):
        if len(found) >= top or weights[index] == 0:
            break
        found.setdefault(names[index].lower(), (names[index], float(weights[index])))
    return tuple(found.values())


def _distinct(aspects: list[Terms]) -> list[Terms]:
    kept: list[Terms] = []
    for aspect in aspects:
        terms = dict(aspect).keys()
        if terms and all(len(terms & dict(other)) < _SAME_ASPECT * len(terms) for other in kept):
            kept.append(aspect)
    return kept
