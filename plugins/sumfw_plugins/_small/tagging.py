"""From the scores of a batch's tokens to its labels."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from sumfw.vectors import Array
from sumfw_plugins._small.encoder import Batch

# A label: its sentence's place in the batch, its offsets, an index into `meanings`, its chance.
Found = tuple[int, int, int, int, float]

_FAINT = 0.15  # A label that is less likely is not given.
_WORD = 0.4  # The chance from which a word is part of a thing or a gist
# The model's classes of clause, each as a tag and a side.
_CLASSES = {
    "complaint": ("complaint", None),
    "praise": ("praise", None),
    "request": ("request", None),
    "mention": ("mention", None),
    "good": ("general", "positive"),
    "bad": ("general", "negative"),
    "blank": ("blank", None),
    "other": ("other", None),
}
_AMOUNTS = ("more", "less")
_WORDS = ("thing", "liked", "gist")
_OF_WORDS = [("thing", "negative"), ("thing", "positive"), ("gist", None)]


class Clauses(NamedTuple):
    """Those of a batch: each one's sentence, its offsets, and equal weights on its tokens."""

    sentence: list[int]
    spans: list[tuple[int, int]]
    pooling: Array


class Tagger:
    """`meanings` has the tag and the side of each kind of label that it gives."""

    def __init__(self, channels: Sequence[str]) -> None:
        parts = [name for name in channels if name not in (*_CLASSES, *_AMOUNTS, *_WORDS)]
        self._of_clauses = [channels.index(name) for name in (*_CLASSES, *_AMOUNTS)]
        self._of_sentences = [channels.index(name) for name in parts]
        self._of_words = [channels.index(name) for name in _WORDS]
        self._gist = channels.index("gist")
        plain = [(name, None) for name in (*_AMOUNTS, *parts)]
        self.meanings: list[tuple[str, str | None]] = [*_CLASSES.values(), *plain, *_OF_WORDS]

    def gist_weights(self, batch: Batch, clauses: Clauses) -> Array:
        """For each clause, weights on the tokens that name its matter. They add up to 1 at most."""
        weights = (clauses.pooling > 0) * expit(batch.scores[clauses.sentence, :, self._gist])
        weights[:, [0, -1]] = 0
        return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1))

    def labels(self, batch: Batch, clauses: Clauses) -> list[Found]:
        return [*self._clauses(batch, clauses), *self._sentences(batch), *self._words(batch)]

    def _clauses(self, batch: Batch, clauses: Clauses) -> Iterator[Found]:
        scores = batch.scores[:, :, self._of_clauses][clauses.sentence]
        classes, amounts = np.hsplit((clauses.pooling[:, None] @ scores)[:, 0], [len(_CLASSES)])
        for row, meaning, chance in _likely(np.hstack([softmax(classes, axis=1), expit(amounts)])):
            yield clauses.sentence[row], *clauses.spans[row], meaning, chance

    def _sentences(self, batch: Batch) -> Iterator[Found]:
        chances = expit(batch.scores[:, :, self._of_sentences].mean(axis=1))
        for row, part, chance in _likely(chances):
            yield row, 0, len(batch.sentences[row]), len(self._of_clauses) + part, chance

    def _words(self, batch: Batch) -> Iterator[Found]:
        blamed, praised, gist = range(len(self.meanings))[-len(_OF_WORDS) :]
        chances = expit(batch.scores[:, :, self._of_words]).transpose(0, 2, 1).tolist()
        for row, (words, (things, liked, gists)) in enumerate(
            zip(batch.words, chances, strict=True)
        ):
            for first, last, chance in _runs([things[word.token] for word in words]):
                side = praised if liked[words[last].token] > 0.5 else blamed
                yield row, words[first].start, words[last].end, side, chance
            for first, last, chance in _runs([gists[word.token] for word in words]):
                yield row, words[first].start, words[last].end, gist, chance


def _likely(chances: Array) -> Iterator[tuple[int, int, float]]:
    """The row, the column and the value of each chance that is not faint."""
    rows, columns = np.nonzero(chances >= _FAINT)
    return zip(rows.tolist(), columns.tolist(), chances[rows, columns].tolist(), strict=True)


def _runs(chances: list[float]) -> Iterator[tuple[int, int, float]]:
    """The first and the last word of each run of likely ones, and its mean chance."""
    likely = [word for word, chance in enumerate(chances) if chance >= _WORD]
    for _, group in groupby(enumerate(likely), key=lambda pair: pair[1] - pair[0]):
        run = [word for _, word in group]
        yield run[0], run[-1], sum(chances[word] for word in run) / len(run)
