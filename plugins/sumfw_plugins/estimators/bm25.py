"""Okapi BM25 (Robertson and Zaragoza 2009) of each sentence, and of the passage that it is in."""

import re
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, ranking, scaled
from sumfw_plugins.estimators._matches import Matches
from sumfw_plugins.estimators._question import Question
from sumfw_plugins.estimators._relevance import query_cosines

_K1, _B_PASSAGE = 1.2, 0.75
# A long sentence is likelier to hold the answer, so its length counts against it less.
_B_SENTENCE = 0.3
_LINKING_SENTENCES = 3
_PASSAGE_MEANING = 0.7
_HEADING = 0.7  # The bonus of a passage whose headings have all the words of the query.


@dataclass(frozen=True)
class Bm25:
    """How well a sentence, its passage and its headings match the query. Without one, `focus`."""

    judges_query: ClassVar = True

    sentence: float = option(
        0.75, "The weight of a sentence's own match; its passage's is 1.", low=0
    )
    position: float = option(0.3, "The bonus of a passage's first sentence.", low=0)
    links: float = option(0.7, "The bonus of a passage whose title the best sentences name.", low=0)
    meaning: float = option(
        0.0, "The weight of the cosine to the query in the run's vectors.", low=0
    )

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        if not corpus.topic.query:
            context.warn("there is no query to match, so typical sentences were taken")
            focus = context.component("estimator", "focus")
            typical: Saliency = focus.estimate(corpus, representation, context)
            return typical
        question = Question(corpus)
        if doubt := question.doubt(representation if self.meaning else None):
            context.warn(doubt)
        return Saliency(self.scores(corpus, question.matches, representation))

    def scores(self, corpus: Corpus, matches: Matches, representation: Representation) -> Array:
        own, passages = _sentence_scores(corpus, matches), _passage_scores(matches)
        passage = matches.passages.of_sentence
        position = np.arange(len(corpus)) - passage.searchsorted(passage)
        scores = self.sentence * own + passages[passage] + self.position / (1 + position)
        if self.meaning and (cosines := query_cosines(representation)) is not None:
            best = np.zeros(len(passages))
            np.maximum.at(best, passage, cosines)
            scores += self.meaning * (cosines + _PASSAGE_MEANING * best[passage])
        if not matches.passages.sectioned:  # The titles of a manual's pages are common words.
            scores += self.links * _linked(corpus, scores)[corpus.document]
        return np.asarray(scores)


def bm25(counts: Array, lengths: Array, b: float) -> Array:
    """For each text, from its count of each of the query's terms and its length."""
    damping = _K1 * (1 - b + b * lengths / max(lengths.mean(), 1e-9))
    return np.asarray(counts * (_K1 + 1) / (counts + damping[:, None]) @ _idf(counts))


def _idf(counts: Array) -> Array:
    holders = (counts > 0).sum(axis=0)
    return np.asarray(np.log(1 + (len(counts) - holders + 0.5) / (holders + 0.5)))


def _sentence_scores(corpus: Corpus, matches: Matches) -> Array:
    """Each with its title, headings and headers, up to 1."""
    counts, passage, heads = matches.in_sentences, matches.passages.of_sentence, corpus.heads
    in_context = counts + matches.above[passage]
    # A row means what its header says, and the header what the line above the table does.
    for above in (heads, np.where(heads < 0, -1, heads[heads])):
        in_context[above >= 0] += counts[above[above >= 0]]
    return scaled(bm25(in_context, corpus.lengths + matches.title_lengths[passage], _B_SENTENCE))


def _passage_scores(matches: Matches) -> Array:
    """Up to 1, and more for one whose headings have the query's words."""
    lengths = matches.passage_lengths
    scores = scaled(bm25(matches.in_passages, lengths, _B_PASSAGE))
    rarity = _idf(matches.in_passages) * matches.in_passages.any(axis=0)
    return np.asarray(scores + _HEADING * matches.in_headings @ rarity / max(rarity.sum(), 1e-9))


def _linked(corpus: Corpus, scores: Array) -> Array:
    """For each passage, whether the best sentences of another name it, and the query does not.

    A question in two steps asks about something that only its first step's answer names.
    """
    names = [_plain(re.sub(r"\([^()]*\)$", "", d.title or "")) for d in corpus.topic.documents]
    best = ranking(scores)[:_LINKING_SENTENCES].tolist()
    said = [(names[corpus.document.item(index)], _plain(corpus.sentences[index])) for index in best]
    query = _plain(corpus.topic.query or "")
    return np.array(
        [
            bool(name.strip())
            and name not in query
            and any(name != own and name in text for own, text in said)
            for name in names
        ]
    )


def _plain(text: str) -> str:
    """Its words in lower case, with a space around each."""
    return " " + " ".join(re.findall(r"\w+", text.casefold())) + " "
