"""What the weights read around a mention: whether the clause's opinion is about this thing."""

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._sides import Sides, chance
from sumfw_plugins.sections._sides.clauses import Clauses, before
from sumfw_plugins.sections.themes.naming import Names
from sumfw_plugins.sections.themes.things import Thing

_BEFORE, _AFTER = 3, 5  # The words that are near
_NEARBY = -2, -1, 1, 2  # And the clauses
_FIRMEST = 5
_REPUTE = 0.45  # At most, or the many who praise a thing would outvote a plain complaint


class Surroundings:
    """Arrays with an entry for each mention of each thing, in the things' order.

    Attributes:
        thing (Array): Its thing's index.
        places (Array): Its place in the stream of words.
        clause (Array): Its clause's index.
        mixed (Array): Whether that clause has words of praise and of blame.
        borrowed (Array): Whether it is the product's, in a clause that speaks of one of its parts.
        judged (Array): A row of signs that it is judged.
        praised (Array): A row of signs in its clause that a judgement is praise.
        mood (Array): A row of the sides taken elsewhere: in the review, in the clauses nearby, on
            this thing in the review, and on this thing by all.
        nearby (Array): The second of these.
        repute (Array): The last.
        near (Array): The side of the nearest word that has one, which fades with its distance.
        central (Array): Higher if it is spoken of, lower if in passing or among other things.
    """

    def __init__(
        self, clauses: Clauses, names: Names, things: list[Thing], sides: Sides, valence: Array
    ) -> None:
        self.thing = thing = np.repeat(np.arange(len(things)), [len(t.places) for t in things])
        self.places = places = np.concatenate([t.places for t in things])
        self.clause = clause = clauses.clause[places]
        self.mixed: Array = (clauses.total(valence > 0) * clauses.total(valence < 0) > 0)[clause]
        overall = np.array([t.overall for t in things], int)[thing]
        earlier = _nearest(clauses, valence, places, range(0, -_BEFORE - 1, -1))
        later = _nearest(clauses, valence, places, range(1, _AFTER + 1))
        subject, pointed = names.closing[places], before(clauses.cue("before-product"))[places]
        parts = np.bincount(clause, subject * (1 - overall))[clause]
        self.borrowed: Array = (overall > 0) & (parts > 0) & ~pointed
        opinion, praise = sides.opinion[clause], sides.praise[clause]
        beside, crowd = _beside(clauses, names)[places], np.log(np.bincount(clause)[clause])
        self.central: Array = subject - crowd / 2 - beside
        self.judged: Array = np.column_stack(
            [
                *(
                    opinion,
                    names.pair[places] | names.pair[places - 1],
                    abs(earlier),
                    abs(later),
                    subject,
                ),
                *(parts > subject, beside, overall, pointed * overall, crowd),
                np.log(np.bincount(clauses.clause))[clause],
            ]
        )
        # In "great screen, poor battery", only the nearest word tells.
        self.near = near = np.where(abs(earlier) >= abs(later), earlier, later)
        whole = praise * ~(self.mixed & (near != 0))
        self.praised: Array = np.column_stack([whole, near, near * self.mixed])
        self.mood: Array = _mood(clauses, sides, clause, thing)
        _, self.nearby, _, self.repute = self.mood.T


def with_firmness(judged: Array, praise: Array) -> Array:
    """The signs that a mention is judged, and one more: how firm the log-odds of its side are."""
    return np.column_stack([judged, np.minimum(abs(praise), _FIRMEST)])


def _beside(clauses: Clauses, names: Names) -> Array:
    """For each word, whether it stands as in "on the table" or "for the price"."""
    aside, article = clauses.cue("aside"), clauses.cue("before-thing") | clauses.cue("article")
    found = before(aside) | (before(aside, 2) & before(article))
    return np.asarray(found | before(found & names.pair))


def _nearest(clauses: Clauses, valence: Array, places: Array, steps: range) -> Array:
    """The side of the nearest listed word before any mark, which fades with its distance."""
    found, reached = np.zeros(len(places)), np.ones(len(places), bool)
    for step in steps:
        at = (places + step) % len(valence)
        reached &= clauses.is_word[at] & (found == 0)
        found += reached * valence[at] * 0.9 ** abs(step)
    return found


def _mood(clauses: Clauses, sides: Sides, clause: Array, thing: Array) -> Array:
    """The rest of a clause's own sentence is left out: after "but", it is on the other side."""
    weight, document, sentence = chance(sides.opinion), clauses.document, clauses.sentence
    side = weight * np.tanh(sides.praise / 2)
    review = _elsewhere(side, weight, document, sentence)
    nearby = np.zeros(len(side))
    for step in _NEARBY:
        beside = (before(document, step) == document) & (before(sentence, step) != sentence)
        nearby += before(side, step) * beside
    side, weight = side[clause], weight[clause]
    in_review, in_sentence = (thing * len(clauses) + unit[clause] for unit in (document, sentence))
    own = _elsewhere(side, weight, in_review, in_sentence)
    general = _elsewhere(side, weight, thing, in_review, doubt=3).clip(-_REPUTE, _REPUTE)
    return np.column_stack([review[clause], nearby[clause], own, general])


def _elsewhere(side: Array, weight: Array, whole: Array, part: Array, doubt: float = 1) -> Array:
    """The mean side in each one's `whole` but outside its `part`. `doubt` draws it towards 0."""
    whole, part = (np.unique(keys, return_inverse=True)[1] for keys in (whole, part))
    sides, weights = (
        np.bincount(whole, values)[whole] - np.bincount(part, values)[part]
        for values in (side, weight)
    )
    return np.asarray(sides / (weights + doubt))
