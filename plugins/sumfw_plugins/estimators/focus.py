"""The default estimator: relevance times position."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import centroid, scaled, unit_rows
from sumfw_plugins.estimators._matches import Matches
from sumfw_plugins.estimators._question import Question
from sumfw_plugins.estimators._relevance import query_cosines
from sumfw_plugins.estimators.bm25 import Bm25

_MEANING = 1.5  # As in `rag-semantic`.
_IN_A_SECTION = 1.5  # The weight of a sentence's own match, as a section says many things.


@dataclass(frozen=True)
class Focus:
    """Closeness to the query and to the centroid, with a bonus for coming early in a text.

    For a narrow question, the scores are those of `bm25`.
    """

    judges_query: ClassVar = True

    centrality: float = option(
        0.3, "With a query, the share of closeness to the centroid.", low=0, high=1
    )
    floor: float = option(0.3, "What a sentence with no relevance scores.", low=0)
    power: float = option(1.0, "The power of relevance; more is sharper.", low=0, high=10)
    position: float = option(1.5, "The bonus of a document's first sentence.", low=0)
    askers: float = option(0.25, "The factor on posts by the asker, or that ask the same.", low=0)
    relevance: str = option("", "Other vectors than the run's own.", names="representer")
    lookup: bool = option(True, "Look up the answer to a narrow question.")

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        if self.relevance:
            representation = context.represent(self.relevance)
        if corpus.topic.query:
            question = Question(corpus)
            if doubt := question.doubt(representation):
                context.warn(doubt)
            if self.lookup and question.is_narrow():
                return _looked_up(corpus, question.matches, representation)
        rows = unit_rows(representation.vectors)
        relevance = scaled(np.maximum(rows @ centroid(rows), 0))
        if (to_query := query_cosines(representation)) is not None:
            relevance = self.centrality * relevance + (1 - self.centrality) * scaled(to_query)
        scores = scaled(relevance) ** self.power + self.floor
        if corpus.kind != "conversation":  # A turn does not open with its gist.
            scores *= 1 + self.position / (1 + corpus.position)
        return Saliency(scores * np.where(corpus.asking, self.askers, 1)[corpus.document])


def _looked_up(corpus: Corpus, matches: Matches, representation: Representation) -> Saliency:
    bm25 = Bm25(meaning=_MEANING if representation.space else 0)
    if matches.passages.sectioned:
        bm25 = replace(bm25, sentence=_IN_A_SECTION)
    return Saliency(bm25.scores(corpus, matches, representation), lookup=True)
