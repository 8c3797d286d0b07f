"""Themes in a language with word lists: things, and the side that each mention takes."""

from typing import Any

import numpy as np

from sumfw import Representation
from sumfw.vectors import Array
from sumfw_plugins.sections import _sides
from sumfw_plugins.sections._sides import chance, weights
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections._sides.features import Features
from sumfw_plugins.sections.themes.mentions import Surroundings, with_firmness
from sumfw_plugins.sections.themes.naming import Names
from sumfw_plugins.sections.themes.query import narrowed
from sumfw_plugins.sections.themes.theme import Mentions, Theme
from sumfw_plugins.sections.themes.things import Thing, find_things

# The labelled reviews have no ratings, so these two are set and not fitted. Both are log-odds.
_RATING = 2.0  # The best rating's pull to praise, and the worst one's to complaint
_GRIEVANCE = 1.0  # That what the worst rating's review mentions is complained of
_EVIDENT = 1.5  # The log-odds of a side that a clause needs if it has no word with one
_REPUTED = 0.25
# The labels miss many opinions, so the fitted chances are low. A review counts on a side when its
# mentions there, but for the faint ones, add up to `_SURE`.
_FAINT, _SURE = 0.05, 0.14
_SHOWN = 0.2  # The sureness that one of a side's mentions must have
_AGAINST = 0.15  # The weight against it of its mentions on the other side


def judged_themes(
    clauses: Clauses, representation: Representation, path: str
) -> tuple[list[Theme], bool]:
    """The themes before any is chosen, and whether the query picked them out."""
    names = Names(clauses)
    things = find_things(clauses, names)
    asked = narrowed(clauses, names, things)
    if not things and not asked:
        return [], False
    # The other things stay in view, as rivals for a clause's opinion.
    every = [*asked, *(thing for thing in things if not any(thing is a for a in asked))]
    features = Features(clauses)
    sides = _sides.judge(clauses, features, representation, path)
    around = Surroundings(clauses, names, every, sides, features.valence)
    clause, document = around.clause, clauses.document[around.clause]
    leaning = _sides.leanings(clauses.corpus)[document]
    praise, sureness = _weigh(around, leaning, weights.load(path)["mentions"])
    sign = np.sign(praise)
    own, rated = sign * sides.praise[clause], sign * leaning > _sides.CLEAR
    # A bare fact, "The lid is plastic", is no opinion: unless the review is angry, or the clause
    # leans to the side that both its neighbours and other reviews of the thing take.
    echoed = (own > 0) & (sign * around.repute > _REPUTED) & (sign * around.nearby > 0)
    sureness *= features.worded[clause] | (own > _EVIDENT) | (rated & (sign < 0)) | echoed
    clarity = sureness + chance(own) + (sign * around.near + around.central / 2 - around.mixed) / 2
    evident = (own > _EVIDENT) | (sign * around.near > 0) | rated
    mentions = Mentions(document, clause, sureness, np.where(evident, clarity, -np.inf))
    rows = np.split(np.arange(len(clause)), np.flatnonzero(np.diff(around.thing)) + 1)
    pairs = zip(asked or things, rows, strict=False)
    return [_theme(thing, own_rows, praise, mentions) for thing, own_rows in pairs], bool(asked)


def _weigh(around: Surroundings, leaning: Array, models: dict[str, Any]) -> tuple[Array, Array]:
    """For each mention, the log-odds of praise, and how sure it is that it takes that side."""
    # A rating takes the place of the review's mood.
    unrated, leaning = np.isnan(leaning), np.nan_to_num(leaning)
    signs = np.column_stack([around.praised, around.mood * unrated[:, None]])
    praise = signs @ models["praised"]["cues"] + models["praised"]["bias"] * unrated
    judged = with_firmness(around.judged, praise) @ models["judged"]["cues"]
    judged += models["judged"]["bias"]
    praise += _RATING * leaning
    judged += _GRIEVANCE * np.maximum(-leaning, 0) * (praise < 0)
    return praise, chance(judged) * np.tanh(abs(praise) / 2) * ~around.borrowed


def _theme(thing: Thing, rows: Array, praise: Array, mentions: Mentions) -> Theme:
    rows = rows[mentions.sureness[rows] >= _FAINT]
    sign = np.sign(praise[rows])
    _, review = np.unique(mentions.documents[rows], return_inverse=True)
    verdict, sureness = 2 * review + (sign > 0), mentions.sureness[rows]
    own = np.bincount(verdict, sureness)[verdict]
    sign *= own - _AGAINST * (np.bincount(review, sureness)[review] - own) >= _SURE
    sides: dict[str | None, Mentions] = {}
    for side, own in (("negative", rows[sign < 0]), ("positive", rows[sign > 0])):
        # A side that no clause shows by itself could not be quoted, and is likely an error.
        shown = (mentions.clarity[own] > -np.inf) & (mentions.sureness[own] > _SHOWN)
        sides[side] = mentions.clearest(own if shown.any() else own[:0])
    return Theme(thing.label, sides, thing.likeness, thing.overall)
