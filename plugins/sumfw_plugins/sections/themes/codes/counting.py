"""Which documents have each of the user's codes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sumfw import Code, Corpus, Estimate, SectionContext
from sumfw.kit import FEWEST_DRAWN, check_order
from sumfw.vectors import Array
from sumfw_plugins.sections.themes.codes.estimates import drawn_counts, estimates
from sumfw_plugins.sections.themes.codes.learning import (
    LIKELY,
    Features,
    Known,
    best_of,
    chances,
    features_of,
)
from sumfw_plugins.sections.themes.codes.matching import Matcher, Matches

_MOVED = 2  # A text that is moved from one code to another is checked for so many.


class Counted(NamedTuple):
    """`has` is a mask with a row for each document and a column for each code.

    `by_judge` is the number of documents that the judge coded, and `unjudged` has the indices of
    those that it failed on.
    """

    matches: Matches
    has: Array
    estimates: list[Estimate | None]
    details: dict[str, Any]
    by_judge: int = 0
    unjudged: Sequence[int] = ()


def by_likeness(matcher: Matcher, codes: Sequence[Code]) -> Counted:
    return _unchecked(matcher, matcher.match(matcher.targets(codes)))


def _unchecked(matcher: Matcher, matches: Matches) -> Counted:
    size = len(matcher.judged.corpus.topic.documents)
    has = best_of(matches.margins, matcher.judged.document, size, -1) >= 0
    return Counted(matches, has, [None] * has.shape[1], {})


def count(matcher: Matcher, codes: Sequence[Code], context: SectionContext) -> Counted:
    """A row keeps the codes that the user gave it, or else the judge, and teaches the rest."""
    corpus, targets = matcher.judged.corpus, matcher.targets(codes)
    matches, checked = matcher.match(targets), _checks(corpus, codes, context)
    unchecked, (given, failed) = _unchecked(matcher, matches), _assigned(corpus, codes, context)
    known = Known(checked.asked | given.asked, np.where(checked.asked, checked.has, given.has))
    if not known.asked.any():
        return unchecked
    features, order = features_of(matcher, targets, matches), _order(corpus, context.seed)
    guessed = _taught(features, _without_moves(known, order), unchecked)
    has = np.where(known.asked, known.has, guessed & ~failed[:, None])
    unjudged = np.flatnonzero(failed & ~checked.asked.all(axis=1)).tolist()
    counted = unchecked._replace(has=has, by_judge=int(given.asked[:, 0].sum()), unjudged=unjudged)
    if not checked.asked.any():
        return counted
    found = estimates(features, checked, order)
    told = [bool(estimate) for estimate in found] if any(found) else checked.asked.any(axis=0)
    drawn = int(drawn_counts(checked, order)[told].min())
    details = {"checked": {"rows": int(checked.asked.any(axis=1).sum()), "drawn": drawn}}
    return counted._replace(estimates=found, details=details)


def _without_moves(known: Known, order: Array) -> Known:
    """Only miscounted texts are moved, so they would teach that every count is wrong."""
    is_whole = known.asked.sum(axis=1) >= min(_MOVED + 1, known.asked.shape[1])
    is_drawn = np.argsort(order)[:, None] < drawn_counts(known, order)
    asked = known.asked & (is_whole[:, None] | is_drawn)
    return Known(asked, known.has & asked)


def _taught(features: Features, known: Known, unchecked: Counted) -> Array:
    rows = np.flatnonzero(known.asked.any(axis=1))
    if not len(rows):
        return unchecked.has
    taught = Known(known.asked[rows], known.has[rows])
    trust = np.minimum(known.asked.sum(axis=0) / min(FEWEST_DRAWN, len(known.asked)), 1)
    learned = chances(features.only(rows), taught, features, trust) >= LIKELY
    # Where all the checks say yes, or all say no, they would teach only that.
    is_taught = known.has.any(axis=0) & (known.asked & ~known.has).any(axis=0)
    return np.where(is_taught, learned, unchecked.has & (learned | ~known.asked.any(axis=0)))


def _assigned(
    corpus: Corpus, codes: Sequence[Code], context: SectionContext
) -> tuple[Known, Array]:
    """What the judge says, and the mask of the documents that it failed on."""
    said, shape = context.assign(codes, corpus), (len(corpus.topic.documents), len(codes))
    known, failed = Known(np.zeros(shape, bool), np.zeros(shape, bool)), np.zeros(shape[0], bool)
    for row, document in enumerate(corpus.topic.documents):
        if (names := said.get(document.id)) is not None:
            known.asked[row], known.has[row] = True, [code.name in names for code in codes]
        failed[row] = document.id in said and names is None
    return known, failed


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
