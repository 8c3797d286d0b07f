"""The cap on a summary's length."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Protocol

import numpy as np

from sumfw.model.errors import UsageError
from sumfw.model.words import count_words
from sumfw.vectors import Array

_UNITS = ("words", "sentences", "chars", "tokens")
# A sentence pays for its code up to this share of the budget. Longer code is cut.
_CODE_SHARE = 1 / 3
_CUT = "…"


class Measured(Protocol):
    """Sentences, the words in each, and the code that some introduce: a `Corpus`."""

    sentences: list[str]
    lengths: Array

    @property
    def code(self) -> Mapping[int, str]: ...


@dataclass(frozen=True)
class Budget:
    """A hard cap of `limit` "words", "sentences", "chars" or "tokens".

    A selection is within budget when its costs add up to at most `capacity`.

    Attributes:
        unit: What is counted.
        limit: How many of them the summary may hold.
        count: For tokens, the function that counts them in a text.
    """

    unit: str
    limit: int
    count: Callable[[str], int] | None = field(
        default=None, compare=False, repr=False, kw_only=True
    )

    def __post_init__(self) -> None:
        if self.unit not in _UNITS:
            raise UsageError(
                f"a budget's unit must be one of {', '.join(_UNITS)}, not {self.unit!r}"
            )
        if (self.unit == "tokens") != (self.count is not None):
            raise UsageError("a budget of tokens, and no other, needs a function to count them")
        if not isinstance(self.limit, Real) or not self.limit >= 0:
            raise UsageError(f"a budget's limit must be a number of 0 or more, not {self.limit!r}")

    @property
    def capacity(self) -> int:
        """The most that the lines may cost together."""
        # Every line is charged for its line break, and the last line has none.
        return self.limit + self._line_break

    def cost(self, line: str) -> int:
        """What one line of the summary costs."""
        if self.unit == "words":
            return count_words(line)
        if self.count:
            return max(1, self.count(line) + self._line_break)
        return len(line) + 1 if self.unit == "chars" else 1

    def holds(self, text: str) -> bool:
        """Whether a whole text, with its line breaks, is within the limit.

        Tokens do not add up across lines, so for them this is the test that counts.
        """
        if self.count:
            return self.count(text) <= self.limit
        return sum(map(self.cost, text.split("\n"))) <= self.capacity

    @cached_property
    def _line_break(self) -> int:
        if self.count:
            return max(0, self.count("a\na") - 2 * self.count("a") + self.count(""))
        return int(self.unit == "chars")

    def costs(self, corpus: Measured) -> Array:
        """What each sentence costs, with the room that is kept for any code that it introduces."""
        if self.unit == "words":
            costs = corpus.lengths.copy()
        else:
            costs = np.array([self.cost(sentence) for sentence in corpus.sentences])
        for index, code in corpus.code.items() if self.unit != "sentences" else ():
            room = min(int(_CODE_SHARE * self.capacity), self.capacity - costs.item(index))
            costs[index] += max(0, min(self.cost(code), room))
        return costs

    def cut(self, code: str, room: int) -> str:
        """The code if it costs at most `room`; else its first lines and "…", or nothing."""
        if self.cost(code) <= room:
            return code
        lines = code.split("\n")
        starts = range(1, len(lines))
        count = bisect_right(starts, room, key=lambda n: self.cost("\n".join([*lines[:n], _CUT])))
        return "\n".join([*lines[:count], _CUT]) if "".join(lines[:count]).strip() else ""
