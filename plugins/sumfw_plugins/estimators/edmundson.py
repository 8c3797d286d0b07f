"""Edmundson 1969, "New Methods in Automatic Extracting".

Departures: the cue words are the user's and count 1 each, the other three parts are scaled to 1,
and the query counts as a title.
"""

from dataclasses import dataclass

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, scaled


@dataclass(frozen=True)
class Edmundson:
    """A weighted sum of cue words, key words, title words and location (Edmundson 1969)."""

    bonus: str = option("", "Words or phrases that speak for a sentence, with commas between them.")
    stigma: str = option("", "Words or phrases that speak against it.")
    cue: float = option(1.0, "The weight of the bonus and stigma words.", low=0)
    key: float = option(1.0, "The weight of the topic's frequent words.", low=0)
    title: float = option(1.0, "The weight of the words of titles, headings and the query.", low=0)
    location: float = option(1.0, "The weight of opening or closing a paragraph or a text.", low=0)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        counts = corpus.counts().vectors
        frequency = counts.sum(axis=0)
        cues = _occurrences(corpus, self.bonus) - _occurrences(corpus, self.stigma)
        scores = (
            self.cue * cues
            + self.key * scaled(counts @ np.where(frequency > 1, frequency, 0))
            + self.title * scaled(counts @ _title_words(corpus))
            + self.location * scaled(_location(corpus))
        )
        return Saliency(scores - min(scores.min(), 0))


def _occurrences(corpus: Corpus, listed: str) -> Array:
    """For each sentence, how often it has one of these, in any inflection."""
    wanted = [_spaced(stems) for phrase in listed.split(",") if (stems := corpus.stems(phrase))]
    if not wanted:
        return np.zeros(len(corpus))
    texts = (_spaced(corpus.stems(sentence)) for sentence in corpus.sentences)
    return np.array([sum(map(text.count, wanted)) for text in texts], float)


def _spaced(stems: list[str]) -> str:
    return "".join(f" {stem} " for stem in stems)


def _title_words(corpus: Corpus) -> Array:
    """The mask of the terms that a title, a heading or the query has."""
    documents, names = corpus.topic.documents, corpus.counts().terms or ()
    headings = (d.text[a:b] for d in documents for kind, a, b in d.blocks if kind == "heading")
    titles = [corpus.topic.query or "", *(d.title or "" for d in documents), *headings]
    stems = set(corpus.stems(" ".join(titles)))
    return np.array(
        [bool(stems) and not stems.isdisjoint(corpus.stems(name)) for name in names], float
    )


def _location(corpus: Corpus) -> Array:
    """A point each for a first or last paragraph, and for a paragraph's first or last sentence."""
    document, paragraph = corpus.document, corpus.paragraph
    last = np.zeros(document[-1] + 1, int)
    np.maximum.at(last, document, paragraph)
    breaks = np.concatenate([[True], (np.diff(document) != 0) | (np.diff(paragraph) != 0), [True]])
    outer = (paragraph == 0) | (paragraph == last[document])
    return np.asarray(outer.astype(float) + (breaks[:-1] | breaks[1:]))
