"""Whom a summary must hear from, by the documents' metadata."""

from collections.abc import Callable, Iterator

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array

_SIZEABLE_BAND = 0.15


def voices(corpus: Corpus, sound: Callable[[int], bool]) -> Iterator[Array]:
    """Masks of sentences, the most important first; the summary should have one from each."""
    if corpus.kind == "thread":
        best = corpus.topic.documents[corpus.best_answer]
        if best.accepted:
            yield corpus.document == corpus.best_answer
        yield from _last_word(corpus, sound)
        if not best.accepted and (best.votes or 0) > 0 and not corpus.asking[corpus.best_answer]:
            yield corpus.document == corpus.best_answer
    elif corpus.kind == "reviews" and any(d.rating is not None for d in corpus.topic.documents):
        yield from _rating_bands(corpus)
    elif corpus.kind == "news":
        yield from _latest(corpus, sound)


def _last_word(corpus: Corpus, sound: Callable[[int], bool]) -> Iterator[Array]:
    """The maintainers' last verdict, and their last post if that came later."""
    documents = corpus.topic.documents
    official = np.array([d.role == "maintainer" for d in documents])[corpus.document]
    official[official] = list(map(sound, np.flatnonzero(official).tolist()))
    if not official.any():
        return
    time = np.argsort(corpus.date_order)[corpus.document]
    verdict = np.zeros(len(corpus), bool)
    verdict[official] = [
        bool(corpus.pack.pattern("verdict").search(corpus.sentences[i]))
        for i in np.flatnonzero(official)
    ]
    for mask in (verdict, official):
        if mask.any():
            yield mask & (time == time[mask].max())


def _latest(corpus: Corpus, sound: Callable[[int], bool]) -> Iterator[Array]:
    """The opening of the newest article, where the latest development is told."""
    documents = corpus.topic.documents
    bounds = corpus.document.searchsorted(np.arange(len(documents) + 1)).tolist()

    def first_sound(order: list[int]) -> int | None:
        return next((i for n in order for i in range(bounds[n], bounds[n + 1]) if sound(i)), None)

    dated = [index for index in corpus.date_order if documents[index].date]
    earliest, latest = first_sound(dated), first_sound(dated[::-1])
    if earliest is not None and latest is not None:
        oldest, newest = corpus.document[[earliest, latest]]
        if documents[oldest].date != documents[newest].date:
            yield np.arange(len(corpus)) == latest
            yield corpus.document == newest


def _rating_bands(corpus: Corpus) -> Iterator[Array]:
    """The pleased and the displeased, the larger band first, where each is sizeable."""
    ratings = np.array([d.rating for d in corpus.topic.documents], float)  # None becomes NaN.
    top = np.nanmax(ratings)
    # The middle of the smallest usual scale that holds them: thumbs, stars, points or per cent.
    middle = (
        0.5 if np.nanmin(ratings) <= 0 and top <= 1 else 3 if top <= 5 else 5.5 if top <= 10 else 50
    )
    for band in sorted((ratings > middle, ratings < middle), key=lambda band: -band.sum()):
        if band.sum() >= _SIZEABLE_BAND * np.isfinite(ratings).sum():
            yield band[corpus.document]
