"""The part of the news that a query asks about."""

import numpy as np

from sumfw import Corpus, Document
from sumfw.vectors import Array

OPENING = 3  # The sentences in which an article gives its news.
OFF_STORY = "no article has a word of the query"


def day_of(article: Document) -> str:
    """The day of its publication, or "" if that is not known to the day."""
    day = (article.date or "")[: len("2024-03-01")]
    return day if len(day) == len("2024-03-01") else ""


def asked_for(corpus: Corpus) -> set[str]:
    """The stems of the query, less those of function words."""
    stop_words = corpus.stems(" ".join(corpus.pack.stop_words))
    return set(corpus.stems(corpus.topic.query or "")).difference(stop_words)


def matching(corpus: Corpus) -> Array:
    """The mask of the sentences that have a word of the query."""
    counts = corpus.counts()
    if counts.query is None:
        return np.zeros(len(corpus), bool)
    return np.asarray(counts.vectors @ counts.query > 0)


def on_story(corpus: Corpus) -> Array:
    """The mask of the sentences that have a word of the query, or whose article opens with one."""
    if not (asked := asked_for(corpus)):
        return np.ones(len(corpus), bool)
    matches = matching(corpus)
    titles = (corpus.stems(article.title or "") for article in corpus.topic.documents)
    articles = np.array([not asked.isdisjoint(title) for title in titles])
    articles[corpus.document[matches & (corpus.position < OPENING)]] = True
    return np.asarray(matches | articles[corpus.document])
