"""Vectors for a language that no encoder reads: texts are alike as far as they share words."""

from functools import cache
from zlib import crc32

import numpy as np

from sumfw import Corpus, Representation
from sumfw.vectors import Array, unit_rows

_WIDTH = 1024  # So wide that two random directions are all but unrelated


def by_words(corpus: Corpus) -> Representation:
    """Each stem has a random direction of its own, so the vectors of any two corpora compare."""
    idle, direction = set(corpus.pack.stem(list(corpus.pack.stop_words))), cache(_direction)
    clauses = np.zeros((len(corpus.clauses), _WIDTH), np.float16)
    sentences = np.zeros((len(corpus), _WIDTH), np.float16)
    for row, (sentence, start, end) in enumerate(corpus.clauses):
        if stems := set(corpus.stems(corpus.sentences[sentence][start:end])) - idle:
            clauses[row] = unit_rows(np.sum([direction(s) for s in stems], 0, dtype=np.float32))
            sentences[sentence] += clauses[row]
    return Representation(sentences, clauses=clauses)


def _direction(stem: str) -> Array:
    generator = np.random.default_rng(crc32(stem.encode(errors="replace")))
    return np.asarray(2 * generator.integers(2, size=_WIDTH, dtype=np.int8) - 1)
