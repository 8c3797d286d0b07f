"""One pass over a corpus, which the judge and the representer share."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sumfw import Context, Corpus, Label
from sumfw.kit import remembered
from sumfw.vectors import Array
from sumfw_plugins import _small
from sumfw_plugins._small.encoder import Batch, Word, load
from sumfw_plugins._small.tagging import Clauses, Tagger

_REPORT_EVERY = 100
# English words are mostly one token each, and those of other languages several.
_FOREIGN_TOKENS, _WORDS_TO_TELL = 2.0, 4
_FOUND = np.dtype("int32, int32, int32, int8, float32")


class Reading(NamedTuple):
    """Vectors of unit length for the sentences and for the clauses, and the labels."""

    sentences: Array
    clauses: Array
    labels: list[Label]


_READINGS: WeakKeyDictionary[Corpus, Reading] = WeakKeyDictionary()


def reading_of(corpus: Corpus, context: Context, alone: bool = False) -> Reading:
    if corpus not in _READINGS:
        meanings = Tagger(load().channels).meanings
        key = [
            _small.checksum(),
            f"{meanings} {alone}",
            *corpus.sentences,
            *map(_place, corpus.clauses),
        ]
        arrays = remembered(key, partial(_read, corpus, context, alone))
        tags, sides = zip(*meanings, strict=True)
        labels = [
            Label(sentence, start, end, tags[meaning], sides[meaning], chance)
            for sentence, start, end, meaning, chance in arrays["labels"].tolist()
        ]
        _READINGS[corpus] = Reading(arrays["sentences"], arrays["clauses"], labels)
    return _READINGS[corpus]


def _place(clause: tuple[int, int, int]) -> str:
    return "{} {} {}".format(*clause)


def vectors_of(texts: Sequence[str], context: Context) -> Array:
    places, vectors = _places(texts), np.zeros((len(texts), load().width), np.float32)
    for batch in _batches(list(places), context):
        for text, vector in zip(batch.sentences, _unit(batch.states.sum(axis=1)), strict=True):
            vectors[places[text]] = vector
    return vectors


def _read(corpus: Corpus, context: Context, alone: bool) -> dict[str, Array]:
    encoder, places, every = load(), _places(corpus.sentences), corpus.clauses
    tagger, labels = Tagger(encoder.channels), [np.zeros(0, _FOUND)]
    firsts = np.searchsorted([c.sentence for c in every], range(len(corpus) + 1)).tolist()
    of_sentences = np.zeros((len(corpus), encoder.width), np.float16)
    of_clauses = np.zeros((len(every), encoder.width), np.float16)
    for batch in _batches(list(places), context, alone):
        indices = [places[text] for text in batch.sentences]
        spans = [[c[1:] for c in every[firsts[i] : firsts[i + 1]]] for i, *_ in indices]
        clauses = _clauses(batch, spans)
        stressed = clauses.pooling + tagger.gist_weights(batch, clauses)
        vectors = _unit((stressed[:, None] @ batch.states[clauses.sentence])[:, 0])
        wholes, taken = _unit(batch.states.sum(axis=1)), 0
        for row, own in enumerate(spans):
            for index in indices[row]:
                of_sentences[index] = wholes[row]
                of_clauses[firsts[index] : firsts[index + 1]] = vectors[taken : taken + len(own)]
            taken += len(own)
        read = list(map(_reads, batch.sentences, batch.words))
        found = [(row, rest) for row, *rest in tagger.labels(batch, clauses) if read[row]]
        labels.append(np.array([(i, *rest) for row, rest in found for i in indices[row]], _FOUND))
    return {"sentences": of_sentences, "clauses": of_clauses, "labels": np.concatenate(labels)}


def _places(texts: Sequence[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for index, text in enumerate(texts):
        places[text].append(index)
    return places


def _batches(texts: list[str], context: Context, alone: bool = False) -> Iterator[Batch]:
    done = reported = 0
    for batch in load().encode(texts, alone):
        yield batch
        done += len(batch.sentences)
        if done - reported >= _REPORT_EVERY or done == len(texts):
            context.progress("reading", reported := done, len(texts))


def _clauses(batch: Batch, spans: list[list[tuple[int, int]]]) -> Clauses:
    """A sentence's only clause takes all its tokens, with the model's own marks."""
    sentences = [row for row, own in enumerate(spans) for _ in own]
    flat, size = [span for own in spans for span in own], batch.states.shape[1]
    weights = np.zeros((len(flat), size), np.float32)
    for own, row, (start, end) in zip(weights, sentences, flat, strict=True):
        if len(spans[row]) == 1:
            own[:] = 1
        else:
            first, past = (_token_at(batch.words[row], edge, size - 1) for edge in (start, end))
            own[first : max(past, first + 1)] = 1
    return Clauses(sentences, flat, weights / weights.sum(axis=1, keepdims=True))


def _token_at(words: list[Word], offset: int, last: int) -> int:
    index = bisect_left(words, offset, key=attrgetter("start"))
    return words[index].token if index < len(words) else last


def _reads(text: str, words: list[Word]) -> bool:
    """Whether a sentence may be English. A file in English often has a few rows that are not."""
    letters = [letter for letter in text if letter.isalpha()] if not text.isascii() else ()
    if 2 * sum(letter.isascii() for letter in letters) < len(letters):
        return False
    plain = [size for start, end, _, size in words if text[start:end].isalpha()]
    return len(plain) < _WORDS_TO_TELL or sum(plain) < _FOREIGN_TOKENS * len(plain)


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
