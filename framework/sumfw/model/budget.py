"""The cap on a summary's length."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from sumfw.model.words import count_words
from sumfw.vectors import Array


class Measured(Protocol):
    """Sentences, and the words in each: a `Corpus`."""

    sentences: list[str]
    lengths: Array


@dataclass(frozen=True)
class Budget:
    """A hard cap of `limit` "words", "sentences" or "chars".

    A selection is within budget when its costs add up to at most `capacity`.

    Attributes:
        unit: What is counted.
        limit: How many of them the summary may hold.
    """

    unit: str
    limit: int

    @property
    def capacity(self) -> int:
        """The most that the lines may cost together."""
        # Every line is charged for its line break, and the last line has none.
        return self.limit + (self.unit == "chars")

    def cost(self, line: str) -> int:
        """What one line of the summary costs."""
        if self.unit == "words":
            return count_words(line)
        return len(line) + 1 if self.unit == "chars" else 1

    def costs(self, corpus: Measured) -> Array:
        """What each sentence costs."""
        if self.unit == "words":
            return corpus.lengths
        return np.array([self.cost(sentence) for sentence in corpus.sentences])
