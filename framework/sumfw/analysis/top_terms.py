"""Keywords: the terms that an estimator favours, overall and per aspect (Li 2017, Table 4)."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, groupby

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.rules import Rules
from sumfw.analysis.segmented import Segmented
from sumfw.model.errors import UsageError
from sumfw.model.keywords import Keywords, Terms
from sumfw.model.stages import Saliency
from sumfw.text.tokens import tokens
from sumfw.vectors import Array, ranking, scaled, unit_rows

_SAME_ASPECT = 0.8
_SHORT = 10  # Added to each length, so that a scrap of two words does not win.
_COMPOUND = re.compile(r"(?<![\w./-])\w++(?:[-‐‑]\w++(?:\.\d+)?){1,3}(?![-/])")


def top_terms(
    corpus: Corpus, saliency: Saliency, top: int, warnings: Sequence[str], signature: str
) -> Keywords:
    aspects: list[Terms] = []
    similarity, wholes = None, _wholes(corpus)
    try:
        segmented = corpus.pack.segmenter and Segmented(corpus, corpus.pack.segmenter)
    except UsageError as error:
        segmented, warnings = None, [*warnings, f"keywords are pairs of characters, as {error}"]
    if saliency.aspects is not None:
        names, rows = saliency.aspects.terms, np.asarray(saliency.aspects.weights)
        if segmented:
            names, rows = segmented.words, segmented.by_terms(names, rows)
        weights = rows.sum(axis=0)
        if len(rows) > 1:
            aspects = _distinct([_best(names, row, top, wholes) for row in rows])
            similarity = round(
                float(np.mean([a @ b for a, b in combinations(unit_rows(rows), 2)])), 4
            )
    else:
        counts = corpus.counts()
        allowed = 1 if saliency.eligible is None else saliency.eligible
        scores = saliency.scores * allowed
        names, vectors = counts.terms or (), counts.vectors
        if segmented:
            names, vectors = segmented.words, segmented.counts
        weights = (scores if scores.any() else scores + 1) @ vectors
    overall = _best(names, weights, top, wholes)
    best = _richest(corpus, aspects) if aspects else ()
    return Keywords(
        corpus.topic.id, overall, tuple(aspects), similarity, tuple(warnings), signature, best
    )


def _richest(corpus: Corpus, aspects: list[Terms]) -> tuple[str, ...]:
    """For each aspect, a sentence that stands alone and has most of its terms for its length."""
    counts, rules = corpus.counts(), Rules(corpus)
    columns = {stem: n for n, name in enumerate(counts.terms or ()) for stem in corpus.stems(name)}
    alone = rules.where(rules.is_sound) & ~rules.where(rules.leans)
    factor = np.where(alone, 1, 1e-3) / np.sqrt(corpus.lengths + _SHORT)
    weights = np.zeros((counts.vectors.shape[1], len(aspects)))
    for number, terms in enumerate(aspects):
        for term, weight in terms:
            weights[[columns[stem] for stem in corpus.stems(term) if stem in columns], number] += (
                weight
            )
    richness = counts.vectors.sign() @ weights * factor[:, None]
    return tuple(corpus.sentences[index] for index in richness.argmax(axis=0))


def _wholes(corpus: Corpus) -> dict[str, str]:
    """The words that mostly occur in one hyphenated name, with it: "19" stands for "COVID-19"."""
    uses, compounds = Counter[str](), Counter[str]()
    for chunk, times in Counter(" ".join(corpus.sentences).split()).items():
        words = tokens(chunk)
        for word in words:
            uses[word.lower()] += times
        for compound in _COMPOUND.findall(chunk) if len(words) > 1 else ():
            compounds[compound] += times
    spelled, in_any_case = dict[str, str](), Counter[str]()
    for compound, times in compounds.most_common():
        in_any_case[spelled.setdefault(compound.lower(), compound)] += times
    return {
        word: compound
        for compound, times in in_any_case.items()
        for word in tokens(compound.lower())
        if 2 * times > uses[word]
    }


def _best(names: Sequence[str], weights: Array, top: int, wholes: Mapping[str, str]) -> Terms:
    weights = scaled(weights)
    found: dict[str, tuple[str, float]] = {}
    for index in ranking(weights):
        if len(found) >= top or weights[index] == 0:
            break
        words = (wholes.get(word.lower(), word) for word in names[index].split(" "))
        name = " ".join(word for word, _ in groupby(words))
        found.setdefault(name.lower(), (name, float(weights[index])))
    return tuple(found.values())


def _distinct(aspects: list[Terms]) -> list[Terms]:
    kept: list[Terms] = []
    for aspect in aspects:
        terms = dict(aspect).keys()
        if terms and all(len(terms & dict(other)) < _SAME_ASPECT * len(terms) for other in kept):
            kept.append(aspect)
    return kept
