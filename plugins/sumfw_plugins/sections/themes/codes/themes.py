"""Counted codes as themes, and the found themes that are new beside them."""

from collections.abc import Sequence

import numpy as np

from sumfw import Code
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.codes.counting import Counted
from sumfw_plugins.sections.themes.codes.matching import Matches
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.sides import by_side, sides_of
from sumfw_plugins.sections.themes.theme import Members, Name, Side, Theme

_FRINGE, _AKIN = 0.1, 0.3  # A theme so near to a code's reach, and to the code, is its fringe.


def themes_of(judged: Judged, namer: Namer, codes: Sequence[Code], counted: Counted) -> list[Theme]:
    """The side None has the documents that take no side, those without any clause too."""
    margins, sides, themes = counted.matches.margins, sides_of(judged), []
    for number, code in enumerate(codes):
        name, has = Name(code.name, namer.key(code.name), False), counted.has[:, number]
        closeness = counted.matches.closeness[:, number] - counted.matches.doubt
        own = np.flatnonzero(has[judged.document])
        own = own[np.argsort(-closeness[own], kind="stable")]
        bests = own[np.unique(judged.document[own], return_index=True)[1]]
        clauses = np.union1d(bests, own[margins[own, number] >= 0])
        members = Members(clauses, closeness[clauses], sides[clauses])
        parts = by_side(judged, members) if len(clauses) else {}
        found: dict[str | None, Side] = {
            side: Side(name, part, np.unique(judged.document[part.clauses]))
            for side, part in parts.items()
            if side
        }
        bare = has.copy()
        for side in found.values():
            bare[side.documents] = False
        unsided = members.only(bare[judged.document[clauses]])
        themes.append(Theme(name, found | {None: Side(name, unsided, np.flatnonzero(bare))}))
    return themes


def new_beside(codes: Sequence[Theme], matches: Matches, found: Sequence[Theme]) -> list[Theme]:
    """Not one that has a code's name, or only says what a code says less clearly."""
    fringe = np.maximum(matches.reach - _FRINGE, _AKIN)

    def is_new(theme: Theme) -> bool:
        clauses = np.concatenate([side.members.clauses for side in theme.sides.values()])
        is_named = any(theme.name.key <= code.name.key for code in codes)
        return not is_named and bool((matches.closeness[clauses].mean(axis=0) < fringe).all())

    return list(filter(is_new, found))
