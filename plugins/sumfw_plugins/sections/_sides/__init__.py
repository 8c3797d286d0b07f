"""Whether a clause praises, complains or does neither."""

from typing import NamedTuple

import numpy as np

from sumfw import Corpus, Representation
from sumfw.kit import leanings
from sumfw.vectors import Array
from sumfw_plugins.sections._sides import weights
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections._sides.features import Features
from sumfw_plugins.sections._sides.weights import SHIPPED, digest

__all__ = ["SHIPPED", "Sides", "chance", "digest", "has_words", "judge", "leanings", "of_sentences"]

CLEAR = 0.25  # A leaning nearer to 0 takes no side.


class Sides(NamedTuple):
    """For each clause, the log-odds that it holds an opinion, and that an opinion is praise."""

    opinion: Array
    praise: Array


def chance(log_odds: Array) -> Array:
    """The logistic function, in a form that cannot overflow."""
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def has_words(corpus: Corpus) -> bool:
    """Whether the language has the word lists by which sides are told."""
    if not {"praise", "blame"} <= corpus.pack.cues.keys():
        return False
    if not corpus.foreign:
        return True
    # "Great screen, poor battery" has as few function words as a text in another language.
    opening, (praise, blame) = corpus.sentences[:100], map(corpus.pack.pattern, ("praise", "blame"))
    return 3 * sum(bool(praise.search(s) or blame.search(s)) for s in opening) > len(opening)


def judge(
    clauses: Clauses, features: Features, representation: Representation, path: str = SHIPPED
) -> Sides:
    """Each clause's side by its words, and by its vector if there are weights for that space."""
    models = weights.load(path)["clauses"]
    opinion, praise = (weights.log_odds(models["words"][name], features) for name in Sides._fields)
    if representation.space in models:
        model = models[representation.space]["praise"]
        meaning = (representation.vectors @ np.array(model["vector"]))[clauses.sentence]
        # The vector of a sentence with several clauses tells of them all.
        trust = np.where(clauses.whole, 1, 0.5)
        praise += trust * (weights.log_odds(model, features) + meaning - praise)
    return Sides(opinion, praise)


def of_sentences(corpus: Corpus, representation: Representation) -> Array:
    """For each sentence, a number from -1 (a sure complaint) to 1 (sure praise); 0 is neither.

    In a language without word lists it is the document's rating, or 0.
    """
    if not has_words(corpus):
        return np.asarray(np.nan_to_num(leanings(corpus))[corpus.document])
    clauses = Clauses(corpus)
    opinion, praise = judge(clauses, Features(clauses), representation)
    signed = chance(opinion) * np.tanh(praise / 2)
    return np.asarray(np.bincount(clauses.sentence, signed) / np.bincount(clauses.sentence))
