"""One pass over a corpus, which the judge and the representer share."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sumfw import Context, Corpus, Label
from sumfw.vectors import Array
from sumfw_plugins._small.encoder import Encoded, load
from sumfw_plugins._small.tagging import Tagger

_REPORT_EVERY = 100
# English words are mostly one token each, and those of other languages several.
_FOREIGN_TOKENS, _WORDS_TO_TELL = 2.0, 4


class Reading(NamedTuple):
    """Vectors of unit length for the sentences and for the clauses, and the labels."""

    sentences: Array
    clauses: Array
    labels: list[Label]


_READINGS: WeakKeyDictionary[Corpus, Reading] = WeakKeyDictionary()


def reading_of(corpus: Corpus, context: Context) -> Reading:
    if corpus not in _READINGS:
        _READINGS[corpus] = _read(corpus, context)
    return _READINGS[corpus]


def vectors_of(texts: Sequence[str], context: Context) -> Array:
    encoder, places = load(), _places(texts)
    vectors = np.zeros((len(texts), encoder.width), np.float32)
    for done, (text, encoded) in enumerate(encoder.encode(texts), 1):
        vectors[places[text]] = _unit(encoded.states.sum(axis=0))
        _report(done, len(places), context)
    return vectors


def _read(corpus: Corpus, context: Context) -> Reading:
    encoder, places, clauses = load(), _places(corpus.sentences), corpus.clauses
    tagger = Tagger(encoder.channels)
    firsts = np.searchsorted([c.sentence for c in clauses], range(len(corpus) + 1)).tolist()
    reading = Reading(
        np.zeros((len(corpus), encoder.width), np.float16),
        np.zeros((len(clauses), encoder.width), np.float16),
        [],
    )
    for done, (text, encoded) in enumerate(encoder.encode(corpus.sentences), 1):
        indices = places[text]
        spans = [(c.start, c.end) for c in clauses[firsts[indices[0]] : firsts[indices[0] + 1]]]
        pooling = _pooling(encoded, spans)
        found = list(tagger.labels(text, encoded, spans, pooling)) if _reads(text, encoded) else []
        stressed = pooling + tagger.gist_weights(encoded, pooling > 0)
        vectors = _unit(stressed @ encoded.states)
        reading.sentences[indices] = _unit(encoded.states.sum(axis=0))
        for index in indices:
            reading.clauses[firsts[index] : firsts[index + 1]] = vectors
            reading.labels.extend(Label(index, *label) for label in found)
        _report(done, len(places), context)
    return reading


def _places(texts: Sequence[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for index, text in enumerate(texts):
        places[text].append(index)
    return places


def _pooling(encoded: Encoded, spans: list[tuple[int, int]]) -> Array:
    """For each clause, equal weights on its tokens. A sentence's only clause takes them all."""
    weights = np.full((len(spans), len(encoded.states)), float(len(spans) == 1), np.float32)
    if len(spans) > 1:
        starts = [start for start, _ in encoded.words]
        for row, span in zip(weights, spans, strict=True):
            first, past = (encoded.edges[bisect_left(starts, edge)] for edge in span)
            row[first : max(past, first + 1)] = 1
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _reads(text: str, encoded: Encoded) -> bool:
    """Whether a sentence may be English. A file in English often has a few rows that are not."""
    letters = [letter for letter in text if letter.isalpha()] if not text.isascii() else ()
    if 2 * sum(letter.isascii() for letter in letters) < len(letters):
        return False
    sizes = np.diff(encoded.edges).tolist()
    plain = [n for (a, b), n in zip(encoded.words, sizes, strict=True) if text[a:b].isalpha()]
    return len(plain) < _WORDS_TO_TELL or sum(plain) < _FOREIGN_TOKENS * len(plain)


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def _report(done: int, total: int, context: Context) -> None:
    if done % _REPORT_EVERY == 0 or done == total:
        context.progress("reading", done, total)
