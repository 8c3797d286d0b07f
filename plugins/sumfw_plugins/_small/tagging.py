"""From the scores of a sentence's tokens to its labels."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from scipy.special import expit

from sumfw.vectors import Array
from sumfw_plugins._small.encoder import Encoded

Found = tuple[int, int, str, str | None, float]  # A label, less its sentence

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


class Tagger:
    def __init__(self, channels: Sequence[str]) -> None:
        self._parts = [name for name in channels if name not in (*_CLASSES, *_AMOUNTS, *_WORDS)]
        self._columns = [channels.index(n) for n in (*_CLASSES, *_AMOUNTS, *_WORDS, *self._parts)]
        self._gist = channels.index("gist")
        self._cuts = np.cumsum([len(_CLASSES), len(_AMOUNTS), len(_WORDS)]).tolist()

    def gist_weights(self, encoded: Encoded, inside: Array) -> Array:
        """For each clause, weights on the tokens that name its matter. They add up to 1 at most."""
        weights = inside * expit(encoded.scores[:, self._gist])
        weights[:, [0, -1]] = 0
        return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1))

    def labels(
        self, sentence: str, encoded: Encoded, clauses: Sequence[tuple[int, int]], pooling: Array
    ) -> Iterator[Found]:
        """`pooling` has a row of weights on the tokens for each clause."""
        scores, (amounts, words, parts) = encoded.scores[:, self._columns], self._cuts
        pooled = pooling @ scores[:, :words]
        odds = np.exp(pooled[:, :amounts] - pooled[:, :amounts].max(axis=1, keepdims=True))
        chances = np.hstack([odds / odds.sum(axis=1, keepdims=True), expit(pooled[:, amounts:])])
        meanings = [*_CLASSES.values(), *((name, None) for name in _AMOUNTS)]
        for (start, end), row in zip(clauses, chances.tolist(), strict=True):
            for (tag, side), chance in zip(meanings, row, strict=True):
                if chance >= _FAINT:
                    yield start, end, tag, side, chance
        of_parts = expit(scores[:, parts:].mean(axis=0)).tolist()
        for tag, chance in zip(self._parts, of_parts, strict=True):
            if chance >= _FAINT:
                yield 0, len(sentence), tag, None, chance
        thing, liked, gist = expit(scores[encoded.edges[:-1], words:parts]).T.tolist()
        for first, last, chance in _runs(thing):
            side = "positive" if liked[last] > 0.5 else "negative"
            yield encoded.words[first][0], encoded.words[last][1], "thing", side, chance
        for first, last, chance in _runs(gist):
            yield encoded.words[first][0], encoded.words[last][1], "gist", None, chance


def _runs(chances: list[float]) -> Iterator[tuple[int, int, float]]:
    """The first and the last word of each run of likely ones, and its mean chance."""
    for likely, group in groupby(range(len(chances)), key=lambda word: chances[word] >= _WORD):
        if likely:
            run = list(group)
            yield run[0], run[-1], sum(chances[word] for word in run) / len(run)
