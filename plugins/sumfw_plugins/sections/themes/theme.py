"""A thing with the clauses that judge it, and the choice of the themes to show."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array

_COMPLAINTS = 0.4  # The share of the points that is kept for them
_LONE = 0.15  # The weight that a theme needs if only one review has it


class Mentions(NamedTuple):
    """Parallel arrays. `sureness` is the chance that one counts, `clarity` its worth as a quote."""

    documents: Array
    clauses: Array
    sureness: Array
    clarity: Array

    def clearest(self, rows: Array) -> "Mentions":
        """Of these rows, the clearest in each document."""
        rows = rows[np.lexsort((-self.sureness[rows], -self.clarity[rows]))]
        kept = rows[np.unique(self.documents[rows], return_index=True)[1]]
        return Mentions(*(column[kept] for column in self))


class Theme(NamedTuple):
    """`sides` has "positive" and "negative", or only None where sides cannot be told."""

    label: str
    sides: dict[str | None, Mentions]
    likeness: float = 1.0
    overall: bool = False

    @property
    def documents(self) -> Array:
        return np.unique(np.concatenate([side.documents for side in self.sides.values()]))

    def weight(self, side: str | None = None) -> float:
        """How many surely judge it, on one side or on any, less the doubt that it is a thing."""
        sides = [mentions for name, mentions in self.sides.items() if side in (None, name)]
        return float(sum(mentions.sureness.sum() for mentions in sides) * self.likeness**1.5)


def choose(themes: Sequence[Theme], most: int, documents: int) -> list[Theme]:
    """The themes that most complain of, however few they are, then those that most judge."""
    fewest = 2 if any(len(t.documents) > 1 for t in themes) and documents >= 10 else 1
    themes = [theme for theme in themes if len(theme.documents) >= fewest]
    themes = [theme for theme in themes if len(theme.documents) > 1 or theme.weight() >= _LONE]
    blamed = [
        theme
        for theme in themes
        if "negative" in theme.sides and not theme.overall
        if len(theme.sides["negative"].documents) >= fewest
    ]
    blamed.sort(key=lambda theme: -theme.weight("negative"))
    ranked = [*blamed[: round(_COMPLAINTS * most)], *sorted(themes, key=lambda t: -t.weight())]
    chosen = list({id(theme): theme for theme in ranked}.values())[:most]
    return sorted(chosen, key=lambda theme: (theme.overall, -len(theme.documents)))
