"""Runs the model: from sentences to a state and a row of scores for each token."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from itertools import chain, groupby, islice
from math import ceil
from typing import NamedTuple

import numpy as np

from sumfw import UsageError
from sumfw.vectors import Array
from sumfw_plugins import _onnx, _small

_WORD = re.compile(r"\w+(?:['’]\w+)*|[^\w\s]")
_TOKENS_AT_ONCE = 384  # More would no longer fit the processor's cache.
_BATCHES_AHEAD = 8  # For each core. It bounds the memory that waiting results take.


class Word(NamedTuple):
    """Its offsets in its sentence, its first token, and how many tokens it has."""

    start: int
    end: int
    token: int
    size: int


class Batch(NamedTuple):
    """Sentences of equally many tokens, of which the first and the last are the model's own marks.

    Attributes:
        sentences: Their texts.
        words: Each one's words.
        states: For each, a row for each token. The mean of some is their vector.
        scores: For each, a row for each token, with a column for each of the encoder's `channels`.
    """

    sentences: list[str]
    words: list[list[Word]]
    states: Array
    scores: Array


class Encoder:
    def __init__(self, model: bytes) -> None:
        import tokenizers

        # A batch for each core is quicker than cores that share one.
        self._session = _onnx.session(model, threads=1)
        notes = self._session.get_modelmeta().custom_metadata_map
        self.channels: list[str] = notes["channels"].split()
        self.width: int = self._session.get_outputs()[0].shape[-1]
        self._window = int(notes["window"]) - 2
        tokenizer = tokenizers.Tokenizer.from_str(notes["tokenizer"])
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self._marks: list[int] = list(self._tokenizer.encode("").ids)
        self._pieces = lru_cache(2**16)(self._tokenize)

    def _tokenize(self, word: str) -> list[int]:
        # Word by word, because tokenizers 1.0 gives no offsets.
        return list(self._tokenizer.encode(word.replace("’", "'"), add_special_tokens=False).ids)

    def _ids(self, sentence: str) -> list[int]:
        return list(chain.from_iterable(map(self._pieces, _WORD.findall(sentence))))

    def encode(self, sentences: Sequence[str], alone: bool = False) -> Iterator[Batch]:
        """Each distinct sentence once, and with `alone` in a batch of its own.

        A batch shares the scale of its 8-bit numbers, so a vector varies a little with its company.
        Batches do not depend on the order of the sentences.
        """
        batches, cores = self._batches(sentences, 1 if alone else _TOKENS_AT_ONCE), _cores()
        with ThreadPoolExecutor(cores) as pool:
            while some := list(islice(batches, cores * _BATCHES_AHEAD)):
                yield from pool.map(self._run, some)

    def _batches(self, sentences: Sequence[str], tokens: int) -> Iterator[list[str]]:
        """Those of a batch have equally many tokens, so none is padded."""
        measured = sorted((len(self._ids(sentence)), sentence) for sentence in set(sentences))
        for length, group in groupby(measured, key=lambda pair: pair[0]):
            alike = (sentence for _, sentence in group)
            while batch := list(islice(alike, ceil(tokens / (length + 2)))):
                yield batch

    def _run(self, batch: list[str]) -> Batch:
        """What is longer than the window is read in equal pieces, and joined again."""
        ids = np.array([self._ids(sentence) for sentence in batch], np.int64)
        marks = [np.full((len(batch), 1), mark) for mark in self._marks]
        pieces = np.array_split(ids, max(ceil(ids.shape[1] / self._window), 1), axis=1)
        marked = (np.hstack([marks[0], piece, marks[1]], dtype=np.int64) for piece in pieces)
        states, scores = zip(*(self._session.run(None, {"ids": m}) for m in marked), strict=True)
        return Batch(batch, list(map(self._words, batch)), _joined(states), _joined(scores))

    def _words(self, sentence: str) -> list[Word]:
        words, token = [], 1
        for word in _WORD.finditer(sentence):
            if size := len(self._pieces(word[0])):  # A lone accent has none.
                words.append(Word(word.start(), word.end(), token, size))
                token += size
        return words


def _joined(pieces: Sequence[Array]) -> Array:
    if len(pieces) == 1:
        return pieces[0]
    inner = [piece[:, 1:-1] for piece in pieces]
    return np.concatenate([pieces[0][:, :1], *inner, pieces[-1][:, -1:]], axis=1)


def _cores() -> int:
    """Those that this process may use. A batch's workers set the variable to keep to one each."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(min(allowed or 1, int(asked)) if asked.isdecimal() else allowed or 1, 1)


@cache
def load() -> Encoder:
    remedy = "install sumfw again, with pip's --force-reinstall"
    try:
        model = _small.FILE.read_bytes()
    except OSError as error:
        raise UsageError(
            f"the model {_small.FILE} cannot be read ({error.strerror}): {remedy}"
        ) from None
    if hashlib.sha256(model).hexdigest() != _small.checksum():
        raise UsageError(f"the model {_small.FILE} is damaged: {remedy}")
    return Encoder(model)
