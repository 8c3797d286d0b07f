"""Which days matter most."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import date

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array, centroid, cosines, scaled
from sumfw_plugins.sections._story import day_of
from sumfw_plugins.sections.timeline.days import Day

_NEWS, _MENTIONS, _CENTRAL, _TURN = 0.5, 2.0, 3.0, 2.0  # The weights of a score's parts.
_CROWDING = 0.5  # The most that a chosen day takes from a neighbour.
_WINDOW = 8  # The articles on each side of a day that show whether the story turned.


def ranked(corpus: Corpus, days: list[Day], wanted: int) -> Iterator[Day]:
    """The days from the weightiest on. Each takes a little from its neighbours, to spread them."""
    if not days:
        return
    days = sorted(days, key=lambda day: day.date)
    vectors = corpus.tfidf().vectors
    central = scaled(cosines(vectors, centroid(vectors)))
    scores = np.array([_score(day, central) for day in days])
    scores += _TURN * scaled(_turns(corpus, days))
    times = np.array([date.fromisoformat(day.date).toordinal() for day in days])
    spacing = max(1, np.ptp(times)) / wanted
    for _ in days:
        best = int(scores.round(9).argmax())
        yield days[best]
        scores -= _CROWDING * np.exp(-abs(times - times[best]) / spacing)
        scores[best] = -np.inf


def _score(day: Day, central: Array) -> float:
    """`central` says of each sentence, from 0 to 1, how close it is to the heart of the story."""
    groups = day.written, day.implied, day.recalled
    counts = sum(math.log1p(len(group)) for group in groups) + _NEWS * math.log1p(len(day.news))
    # An opening that names no day is worth one mention, or wording would decide a small topic.
    mentions = max(central[day.named + day.asides].sum(), central[day.openings].max(initial=0))
    best = central[day.named + day.openings].max(initial=0)
    return float(counts + _MENTIONS * math.log1p(_CENTRAL * mentions) + _CENTRAL * best)


def _turns(corpus: Corpus, days: list[Day]) -> Array:
    """For each day, how much more the next articles use its lead's words than the last ones did."""
    articles, vectors = corpus.topic.documents, corpus.tfidf().vectors
    order = [n for n in corpus.date_order if day_of(articles[n])]
    printed = [day_of(articles[n]) for n in order]
    ends = vectors.indptr[np.searchsorted(corpus.document, np.arange(len(articles) + 1))]
    terms = [set(vectors.indices[ends[n] : ends[n + 1]].tolist()) for n in order]
    turns = np.zeros(len(days))
    for n, day in enumerate(days):
        first, last = bisect_left(printed, day.date), bisect_right(printed, day.date)
        before = terms[max(0, first - _WINDOW) : first]
        following = range(last, min(last + _WINDOW, len(order)))
        after = [terms[k] for k in following if order[k] not in day.news]
        leads = [index for index in day.openings if corpus.position[index] == 0]
        if before and after and leads:
            rows = vectors[leads]
            gains = [_share(term, after) - _share(term, before) for term in rows.indices.tolist()]
            turns[n] = rows.data**2 @ np.maximum(gains, 0) ** 2 / len(leads)
    return turns


def _share(term: int, articles: list[set[int]]) -> float:
    return sum(term in article for article in articles) / _WINDOW
