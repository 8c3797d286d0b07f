"""Themes in a language with word lists: things, and the side that each clause takes on them."""

import numpy as np

from sumfw import Representation
from sumfw.vectors import Array
from sumfw_plugins.sections import _sides
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections._sides.features import Features
from sumfw_plugins.sections.themes.theme import Mentions, Theme
from sumfw_plugins.sections.themes.things import Thing, Things

P = dict(
    rating=2.0, context=0.5, near=1.0, subject=0.7, sure=0.4, overall=0.0, bias=0.0, nearside=0.5
)


class Judged:
    """The themes of a corpus, before any is chosen."""

    def __init__(self, clauses: Clauses, representation: Representation, weights: str) -> None:
        self._clauses, features = clauses, Features(clauses)
        self._opinion, praise = _sides.judge(clauses, features, representation, weights)
        self._own, self._valence = praise, features.valence
        self._praise = praise + self._prior(praise)
        self._subject = clauses.cue("after-thing")

    def themes(self, wanted: list[str]) -> list[Theme]:
        things = Things(self._clauses, self._valence).found(wanted)
        return [self._theme(thing) for thing in things]

    def _prior(self, praise: Array) -> Array:
        """What its review's rating says of a clause's side; without one, the other clauses."""
        document, weight = self._clauses.document, _chance(self._opinion)
        votes = weight * np.tanh(praise / 2)
        others = np.bincount(document, votes)[document] - votes
        mood = others / (np.bincount(document, weight)[document] - weight + 1)
        rated = _sides.leanings(self._clauses.corpus)[document]
        return np.where(np.isnan(rated), P["context"] * 3 * mood + P["bias"], P["rating"] * rated)

    def _theme(self, thing: Thing) -> Theme:
        clauses = self._clauses
        index = clauses.clause[thing.places]
        around = np.clip(thing.places[:, None] + np.arange(-2, 5), 0, len(clauses.word) - 1)
        inside = clauses.clause[around] == index[:, None]
        near = self._valence[around] * inside
        subject = (self._subject[around] & inside)[:, 3:5].any(axis=1)
        opinion = self._opinion[index] + P["near"] * near.any(axis=1) + P["subject"] * subject
        praise = self._praise[index] + P["nearside"] * np.sign(near.sum(axis=1))
        sureness = _chance(opinion - P["overall"] * thing.overall) * _chance(abs(praise))
        sides: dict[str | None, Mentions] = {}
        for side, taken in (("positive", praise > 0), ("negative", praise < 0)):
            kept = taken & (sureness >= P["sure"])
            sides[side] = Mentions.surest(
                clauses.document[index[kept]], index[kept], sureness[kept]
            )
        return Theme(thing.label, sides, thing.likeness, thing.overall)


def _chance(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)
