"""Okapi BM25 (Robertson and Zaragoza 2009) of each sentence, and of the passage that it is in."""

import re
import string
from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, dense, ranking, scaled
from sumfw_plugins.estimators._relevance import query_cosines
from sumfw_plugins.estimators.focus import Focus

_K1, _B_PASSAGE = 1.2, 0.75
# A long sentence is likelier to hold the answer, so its length counts against it less.
_B_SENTENCE = 0.3
_TITLE_WEIGHT, _LINKING_SENTENCES, _MOST_QUERY_TERMS = 2, 3, 64
_PASSAGE_MEANING = 0.7


@dataclass(frozen=True)
class Bm25:
    """How well a sentence, its passage and their title match the query. Without one, `focus`."""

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
            return Focus().estimate(corpus, representation, context)
        own, passages = _matches(corpus)
        scores = (
            self.sentence * own + passages[corpus.document] + self.position / (1 + corpus.position)
        )
        if self.meaning and (cosines := query_cosines(representation)) is not None:
            best = np.zeros(len(passages))
            np.maximum.at(best, corpus.document, cosines)
            scores += self.meaning * (cosines + _PASSAGE_MEANING * best[corpus.document])
        return Saliency(scores + self.links * _linked(corpus, scores)[corpus.document])


def bm25(counts: Array, lengths: Array, b: float) -> Array:
    """For each text, from its count of each of the query's terms and its length."""
    holders = (counts > 0).sum(axis=0)
    idf = np.log(1 + (len(counts) - holders + 0.5) / (holders + 0.5))
    damping = _K1 * (1 - b + b * lengths / max(lengths.mean(), 1e-9))
    return np.asarray(counts * (_K1 + 1) / (counts + damping[:, None]) @ idf)


def _matches(corpus: Corpus) -> tuple[Array, Array]:
    """The score of each sentence, with its title and headers, and of each passage, up to 1."""
    asked = _asked(corpus)
    counts = _counts(corpus, asked)
    titles = [corpus.stems(d.title) if d.title else [] for d in corpus.topic.documents]
    in_title = np.array([[title.count(stem) for stem in asked] for title in titles], float)
    title_lengths, lengths = np.array(list(map(len, titles))), corpus.lengths
    in_passage = _TITLE_WEIGHT * in_title
    np.add.at(in_passage, corpus.document, counts)
    passage_lengths = (
        np.bincount(corpus.document, lengths, len(titles)) + _TITLE_WEIGHT * title_lengths
    )
    # A row means what its header says, and the header what the line above the table does.
    in_context, heads = counts + in_title[corpus.document], corpus.heads
    for above in (heads, np.where(heads < 0, -1, heads[heads])):
        in_context[above >= 0] += counts[above[above >= 0]]
    own = bm25(in_context, lengths + title_lengths[corpus.document], _B_SENTENCE)
    return scaled(own), scaled(bm25(in_passage, passage_lengths, _B_PASSAGE))


def _asked(corpus: Corpus) -> list[str]:
    """The stems of the query, less its stop words. Of a whole post, its opening."""
    words = (corpus.topic.query or "").split()
    stops, marks = corpus.pack.stop_words, string.punctuation + "¿¡"
    kept = " ".join(word for word in words if word.lower().strip(marks) not in stops)
    return list(dict.fromkeys(corpus.stems(kept)))[:_MOST_QUERY_TERMS]


def _counts(corpus: Corpus, asked: list[str]) -> Array:
    """A row for each sentence and a column for each stem."""
    terms, counts = corpus.counts(), np.zeros((len(corpus), len(asked)))
    if terms.query is not None and terms.terms is not None:
        place = {stem: column for column, stem in enumerate(asked)}
        known = {c: corpus.stems(terms.terms[c])[0] for c in np.flatnonzero(terms.query).tolist()}
        columns = [column for column, stem in known.items() if stem in place]
        counts[:, [place[known[c]] for c in columns]] = dense(terms.vectors[:, columns])
    return counts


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
