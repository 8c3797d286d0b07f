"""Who in a theme praises, who complains, and who wants the opposite of the others."""

from collections.abc import Callable, Set

import numpy as np

from sumfw.kit import leanings
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.theme import Members

_RATING = 0.8  # The best rating's pull to praise, and the worst one's to complaint
_USUAL_PRAISE = 0.3  # The share of a file's matters below which praise is doubted
_TAKEN, _SURE = 0.4, 0.75  # From how far to one side a clause takes it, and does so surely
_LESSER = 0.6  # And from how far it takes the side that fewer take
_ONE_SIDED = 0.8  # The share of a theme on one side from which bare mentions go with that
# A side is mostly the judge's errors if it has a smaller share, or one clause among so many.
_STRAY, _FEW = {"negative": 0.015, "positive": 0.05}, 5
_SURE_AMOUNT = 0.75  # From which a clause surely wants more, or less


def sides_of(judged: Judged) -> Array:
    """For each clause, from -1 to 1. A review's rating decides what the words leave open.

    A survey's does not: a happy customer's "Parking" may answer "What should we improve?".
    """
    praise = judged.chance["praise"]
    # Where few praise, as under "What should we change?", "Warm vans" is more likely a wish.
    doubted = praise * min(_praised(judged) / _USUAL_PRAISE, 1) ** 3
    worded = (doubted - judged.blame) / np.maximum(1 - praise + doubted, 1e-9)
    rated = np.nan_to_num(leanings(judged.corpus))[judged.document] * judged.matter
    pull = _RATING if judged.corpus.kind == "reviews" else 0
    return np.asarray(worded + pull * rated * (1 - abs(worded)))


def _praised(judged: Judged) -> float:
    return float((judged.chance["praise"].sum() + 1) / (judged.matter.sum() + 1))


def by_side(judged: Judged, members: Members) -> dict[str | None, Members]:
    """The larger side first. A theme that most only name or ask about has no sides."""
    taken = {"negative": members.side <= -_TAKEN, "positive": members.side >= _TAKEN}
    bare, named = abs(members.side) < _TAKEN, judged.matter[members.clauses] > 0.5
    if 2 * (bare & named).sum() > len(bare):
        return {None: members}
    sure = abs(members.side) >= _SURE
    shown = {
        side: rows
        for side, rows in taken.items()
        if (rows & sure).sum() >= max(_STRAY[side] * len(rows), 2 if len(rows) >= _FEW else 1)
    }
    if _praised(judged) < _USUAL_PRAISE / 2 and taken["positive"].sum() < taken["negative"].sum():
        shown.pop("positive", None)
    if not shown:
        return {None: members}
    larger, *lesser = sorted(shown, key=lambda side: -shown[side].sum())
    one_sided = shown[larger].sum() >= _ONE_SIDED * (~bare).sum()
    return {
        larger: members.only(shown[larger] | (bare & one_sided)),
        **{side: members.only(shown[side] & (abs(members.side) >= _LESSER)) for side in lesser},
    }


def by_amount(judged: Judged, members: Members, key: Callable[[str], Set[str]]) -> list[Members]:
    """One group; or the larger and the smaller, if some want more of a thing and some less."""
    amounts = amounts_of(judged, members)
    fewer, most = sorted((amounts >= _SURE_AMOUNT, amounts <= -_SURE_AMOUNT), key=np.sum)

    def things(row: int) -> set[str]:
        labels = judged.things.get(members.clauses[row], ())
        return {stem for thing in labels for stem in key(judged.words(thing))}

    contested = set().union(*map(things, np.flatnonzero(most).tolist())) if fewer.any() else set()
    for row in np.flatnonzero(fewer).tolist():
        fewer[row] = not contested.isdisjoint(things(row))
    return [members.only(~fewer), members.only(fewer)] if fewer.any() else [members]


def amounts_of(judged: Judged, members: Members) -> Array:
    """The judge's, except where a wish says it outright: it is unsure of "Shorter shifts"."""
    amounts = judged.amount[members.clauses]
    wishes = judged.chance["request"][members.clauses] > 0.5
    for row in np.flatnonzero(wishes).tolist():
        for thing in judged.things.get(members.clauses[row], ()):
            if way := judged.follows(thing, "more") - judged.follows(thing, "less"):
                amounts[row] = way
    return np.asarray(amounts)
