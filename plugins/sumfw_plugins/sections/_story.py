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


def on_story(corpus: Corpus) -> Array:
    """The mask of the sentences that have a word of the query, or whose article opens with one."""
    stop_words = corpus.stems(" ".join(corpus.pack.stop_words))
    asked = set(corpus.stems(corpus.topic.query or "")).difference(stop_words)
    if not asked:
        return np.ones(len(corpus), bool)
    counts = corpus.counts()
    matches = counts.vectors @ counts.query > 0
    titles = (corpus.stems(article.title or "") for article in corpus.topic.documents)
    articles = np.array([not asked.isdisjoint(title) for title in titles])
    articles[corpus.document[matches & (corpus.position < OPENING)]] = True
    return np.asarray(matches | articles[corpus.document])
