"""What the weights read around a mention: whether the clause's opinion is about this thing."""

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._sides import Sides, chance
from sumfw_plugins.sections._sides.clauses import Clauses, before
from sumfw_plugins.sections.themes.naming import Names
from sumfw_plugins.sections.themes.things import Thing

_BEFORE, _AFTER = 3, 5  # The words that are near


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
        mood (Array): The side of its review's other sentences, from -1 to 1.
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
                *(opinion, np.minimum(abs(praise), 4), abs(earlier), abs(later), subject),
                *(parts > subject, beside, overall, pointed * overall, crowd),
                np.log(np.bincount(clauses.clause))[clause],
            ]
        )
        # In "great screen, poor battery", only the nearest word tells.
        self.near = near = np.where(abs(earlier) >= abs(later), earlier, later)
        whole = praise * ~(self.mixed & (near != 0))
        self.praised: Array = np.column_stack([whole, near, near * self.mixed])
        self.mood: Array = _mood(clauses, sides)[clause]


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


def _mood(clauses: Clauses, sides: Sides) -> Array:
    """The rest of a clause's own sentence is left out: after "but", it is on the other side."""

    def elsewhere(values: Array) -> Array:
        document, sentence = clauses.document, clauses.sentence
        return np.bincount(document, values)[document] - np.bincount(sentence, values)[sentence]

    weight = chance(sides.opinion)
    return np.asarray(elsewhere(weight * np.tanh(sides.praise / 2)) / (elsewhere(weight) + 1))
