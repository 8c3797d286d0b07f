"""MaQAS, the metadata-aware answer summarizer of Tomasoni and Huang 2010, in outline.

A concept's weight is the product of its answer's Quality, its Coverage, its Relevance to the
question, its Novelty and the log of the answer's length. Shares are smoothed, or most products
would be 0.

The plain product favours what one answer alone says, and loses to random scores. So a concept's
scores are summed over answers, a lone concept is discounted, and Quality and Novelty are tempered.
`pooling=best,lone=1,quality=1,novelty=1` gives the plain form.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

import sumfw
from sumfw import Concepts, Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array
from sumfw_plugins.estimators._answer_quality import quality
from sumfw_plugins.estimators._concept_scores import saliency_of
from sumfw_plugins.estimators._parsed_concepts import parsed_concepts


@dataclass(frozen=True)
class Maqas:
    """Concepts weighted by quality, coverage, relevance and novelty, with votes, acceptance and
    reputation where given (Tomasoni and Huang 2010). It uses word counts or a parse.
    """

    concepts: str = option(
        "ngrams",
        "Words and adjacent pairs, or words and head-modifier pairs (needs the spaCy model).",
        choices=("ngrams", "parsed"),
    )
    pooling: str = option(
        "sum", "A concept's score over answers: added up, or the best.", choices=("sum", "best")
    )
    quality: float = option(0.3, "The power of Quality in the product.", low=0, high=10)
    novelty: float = option(0.5, "The power of Novelty, which favours the rare.", low=0, high=10)
    lone: float = option(0.2, "The factor on a concept that one answer alone has.", low=0, high=1)
    unigram: float = option(0.2, "The weight of a word against a pair of words.", low=0)
    accepted: float = option(1.0, "Added to the log-odds of an accepted answer.", low=0, high=20)
    reputation: float = option(
        0.5, "The same, for the thread's highest reputation.", low=0, high=20
    )

    @property
    def slow(self) -> bool:
        return self.concepts == "parsed"

    def check(self) -> None:
        if self.concepts == "parsed":
            sumfw.load_parser()

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        concepts = self._concepts(corpus, context)
        answers, size = len(corpus.topic.documents), len(concepts.names)
        cells = concepts.occurrences.tocoo()
        counts = sparse.coo_array(
            (cells.data, (corpus.document[cells.row], cells.col)), (answers, size)
        )
        counts.sum_duplicates()
        answer, concept = counts.row, counts.col

        holders = np.bincount(concept, minlength=size)
        share = (holders + 0.5) / (answers + 1)  # f, smoothed
        coverage = counts.data * (share * np.log2(1 / share))[concept]
        novelty = (1 - share) ** self.novelty
        length = np.log(2 + np.bincount(corpus.document, corpus.lengths, answers))
        merit = quality(corpus, self.accepted, self.reputation) ** self.quality * length
        pooled = np.zeros(size)
        pool = np.add if self.pooling == "sum" else np.maximum
        pool.at(pooled, concept, merit[answer] * coverage)
        weights = concepts.weights * pooled * _relevance(concepts, corpus) * novelty
        weights[holders == 1] *= self.lone
        return saliency_of(replace(concepts, weights=weights), corpus)

    def _concepts(self, corpus: Corpus, context: Context) -> Concepts:
        if self.concepts == "parsed":
            if corpus.language == sumfw.load_parser().lang:
                return parsed_concepts(corpus, self.unigram)
            context.warn("the spaCy model is for another language, so maqas used n-grams")
        return corpus.concepts(self.unigram)


def _relevance(concepts: Concepts, corpus: Corpus) -> Array:
    """(1 + overlap) / (1 + the question's concepts), where overlap counts the question's words."""
    counts = corpus.counts()
    if counts.query is None or counts.terms is None:
        return np.ones(len(concepts.names))
    words = (counts.terms[index] for index in np.flatnonzero(counts.query).tolist())
    asked = set(corpus.stems(" ".join(words)))
    overlap = [len(asked.intersection(corpus.stems(name))) for name in concepts.names]
    return np.asarray((1 + np.array(overlap)) / (1 + len(asked)))
