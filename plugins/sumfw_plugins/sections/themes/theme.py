"""A matter with the clauses that raise it, and the choice of the themes to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array

_COMPLAINTS = 0.4  # The share of the points that is kept for them
_MINORITY = 5  # The complaints from which a theme has a claim to that share
_TEXTS_FOR_TWO = 10  # Among fewer, one text makes a theme.

Key = frozenset[str]


class Members(NamedTuple):
    """Parallel arrays: clauses, how typical each is, and its side from -1 (blame) to 1 (praise)."""

    clauses: Array
    closeness: Array
    side: Array

    def only(self, rows: Array) -> "Members":
        return Members(*(column[rows] for column in self))

    @classmethod
    def joined(cls, parts: Sequence["Members"]) -> "Members":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Name(NamedTuple):
    """Words out of a text. Two names with one `key`, their content's stems, are one name."""

    words: str
    key: Key
    is_thing: bool


@dataclass(frozen=True)
class Side:
    """Those who take one side of a theme, and the documents that they are."""

    name: Name
    members: Members
    documents: Array


@dataclass(frozen=True)
class Theme:
    """`sides` has "positive" or "negative" or both, or only None where people take no side."""

    name: Name
    sides: dict[str | None, Side]

    @property
    def documents(self) -> Array:
        return np.unique(np.concatenate([side.documents for side in self.sides.values()]))

    @property
    def blamed(self) -> int:
        return len(self.sides["negative"].documents) if "negative" in self.sides else 0


def choose(themes: Sequence[Theme], most: int, documents: int) -> list[Theme]:
    """The themes that most complain of, however small their share, then those that most raise."""
    fewest = 2 if documents >= _TEXTS_FOR_TWO else 1
    ranked = sorted(themes, key=lambda theme: (-len(theme.documents), theme.name.words))
    ranked = [theme for theme in ranked if len(theme.documents) >= fewest]
    blamed = sorted((t for t in ranked if t.blamed >= _MINORITY), key=lambda theme: -theme.blamed)
    wanted = dict.fromkeys(map(id, [*blamed[: round(_COMPLAINTS * most)], *ranked]))
    chosen = set(list(wanted)[:most])
    return [theme for theme in ranked if id(theme) in chosen]
