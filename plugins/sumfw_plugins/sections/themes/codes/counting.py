"""Which documents have each of the user's codes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sumfw import Code, Corpus, Estimate, SectionContext
from sumfw.kit import check_order
from sumfw.vectors import Array
from sumfw_plugins.sections.themes.codes.estimates import drawn_counts, estimates
from sumfw_plugins.sections.themes.codes.learning import (
    LIKELY,
    Known,
    best_of,
    chances,
    features_of,
)
from sumfw_plugins.sections.themes.codes.matching import Matcher, Matches


class Counted(NamedTuple):
    """`has` is a mask with a row for each document and a column for each code."""

    matches: Matches
    has: Array
    estimates: list[Estimate | None]
    details: dict[str, Any]


def by_likeness(matcher: Matcher, codes: Sequence[Code]) -> Counted:
    return _unchecked(matcher, matcher.match(matcher.targets(codes)))


def _unchecked(matcher: Matcher, matches: Matches) -> Counted:
    size = len(matcher.judged.corpus.topic.documents)
    has = best_of(matches.margins, matcher.judged.document, size, -1) >= 0
    return Counted(matches, has, [None] * has.shape[1], {})


def count(matcher: Matcher, codes: Sequence[Code], context: SectionContext) -> Counted:
    """A checked row keeps the codes that the user gave it, and teaches the rest."""
    corpus, targets = matcher.judged.corpus, matcher.targets(codes)
    matches, known = matcher.match(targets), _checks(corpus, codes, context)
    unchecked = _unchecked(matcher, matches)
    if not known.asked.any():
        return unchecked
    features, rows = features_of(matcher, targets, matches), np.flatnonzero(known.asked.any(axis=1))
    taught = Known(known.asked[rows], known.has[rows])
    learned = chances(features.only(rows), taught, features) >= LIKELY
    # Where all the checks say yes, or all say no, they would teach only that.
    is_taught = known.has.any(axis=0) & (known.asked & ~known.has).any(axis=0)
    guessed = np.where(is_taught, learned, unchecked.has & (learned | ~known.asked.any(axis=0)))
    order = _order(corpus, context.seed)
    drawn = drawn_counts(known, order)[known.asked.any(axis=0)]
    details = {"checked": {"rows": len(rows), "drawn": int(drawn.min())}}
    has = np.where(known.asked, known.has, guessed)
    return Counted(matches, has, estimates(features, known, order), details)


def _checks(corpus: Corpus, codes: Sequence[Code], context: SectionContext) -> Known:
    shape = len(corpus.topic.documents), len(codes)
    known = Known(np.zeros(shape, bool), np.zeros(shape, bool))
    for row, document in enumerate(corpus.topic.documents):
        if checks := context.coding.checks.get(document.id):
            known.asked[row] = [code.name in checks for code in codes]
            known.has[row] = [checks.get(code.name, False) for code in codes]
    return known


def _order(corpus: Corpus, seed: int) -> Array:
    rows = {document.id: row for row, document in enumerate(corpus.topic.documents)}
    return np.array([rows[name] for name in check_order(rows, seed)])
