"""Themes in a language without word lists: the commonest words, with their reviews' sides."""

import numpy as np
from scipy import sparse

from sumfw.vectors import Array
from sumfw_plugins.sections._sides import CLEAR, leanings
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections.themes.theme import Mentions, Theme

_MOST = 200
_ECHO = 0.7  # A word adds nothing if this share of its sentences is another theme's.


def counted_themes(clauses: Clauses) -> tuple[list[Theme], bool]:
    """The themes before any is chosen, and whether the query picked them out."""
    corpus = clauses.corpus
    counts, leaning = corpus.counts(), leanings(corpus)[corpus.document]
    columns = sparse.csc_array(counts.vectors)
    uses = np.diff(columns.indptr)
    asked = uses * (counts.query is not None and counts.query > 0)
    ranked = np.argsort(-(asked if asked.any() else uses), kind="stable")
    first = np.searchsorted(clauses.sentence, np.arange(len(corpus)))
    ones = np.ones(len(corpus))
    every = Mentions(corpus.document, first, ones, np.nan_to_num(abs(leaning)))
    themes: list[Theme] = []
    owner = np.zeros(len(corpus), int)
    for term in ranked[: np.count_nonzero(asked) or _MOST].tolist():
        rows = columns.indices[columns.indptr[term] : columns.indptr[term + 1]]
        if len(rows) and np.bincount(owner[rows])[1:].max(initial=0) < _ECHO * len(rows):
            sides = {side: every.clearest(kept) for side, kept in _by_side(rows, leaning).items()}
            themes.append(Theme((counts.terms or ())[term], sides))
            owner[rows] = len(themes)
    return themes, bool(asked.any())


def _by_side(rows: Array, leaning: Array) -> dict[str | None, Array]:
    if np.isnan(leaning).all():
        return {None: rows}
    return {"negative": rows[leaning[rows] < -CLEAR], "positive": rows[leaning[rows] > CLEAR]}
