"""The figures in a sentence, each with the values that it could stand for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sumfw import Language

_NEARBY = 40
_YEARS = range(1500, 2100)
_EXACT = 100  # Whole numbers below this are not taken to be rounded.
_ABOUT = 0.15  # How far "about 30" may be off, as a share.


class Figure(NamedTuple):
    """`sentence[start:end]` is the figure with its hedge. `sign` is a currency's, "%" or empty."""

    start: int
    end: int
    sign: str
    value: float
    slack: float  # How far rounding may have moved it.
    bound: int  # 1 for "at least", and -1 for "at most".

    def rounds_like(self, other: "Figure") -> bool:
        """Whether the two could be one value, rounded in two ways."""
        gap = abs(self.value - other.value)
        return gap <= max(self.slack, other.slack) * (1 + 1e-9)

    def agrees(self, other: "Figure") -> bool:
        """Whether both could be right, as rounded or bounded forms of one value."""
        low, high = sorted((self, other), key=lambda figure: figure.value)
        return low.bound > 0 or high.bound < 0 or self.rounds_like(other)


class Figures:
    """Finds the figures of one language."""

    def __init__(self, pack: Language) -> None:
        self._pack = pack
        spelled = [word for word, value in pack.numerals.items() if value < 100]
        words = "|".join(map(re.escape, [*spelled, *map(str.capitalize, spelled)])) or "(?!)"
        scales = "|".join(f"({names})" for names in pack.cues.get("large-numbers", ())) or "(?!)"
        self._pattern = re.compile(
            r"(?<![\w.,:/#–-])(?P<sign>[A-Z]{0,2}[$£€¥])?"
            rf"(?P<number>\d{{1,3}}(?:,\d{{3}}){{1,5}}|\d{{1,15}}(?:\.\d{{1,6}})?|{words})"
            rf"(?P<scale> ?(?:{scales})\b)?(?![\w/–-]|[.,:]\d)"
        )

    def find(self, sentence: str) -> Iterator[Figure]:
        """Amounts and counts. Years, parts, ranges and spans of time are passed over."""
        pattern = self._pack.pattern
        for found in self._pattern.finditer(sentence):
            before = sentence[max(0, found.start() - _NEARBY) : found.start()]
            percent = pattern("percent").match(sentence, found.end())
            end = percent.end() if percent else found.end()
            sign = "%" if percent else (found["sign"] or "")[-1:]
            digits = found["number"]
            if not sign and digits.isdecimal() and int(digits) in _YEARS:
                continue
            if pattern("no-figure-before").search(before):
                continue
            if pattern("no-figure-after").match(sentence, end):
                continue
            value, slack = self._value(found)
            hedge, bound = self._hedge(before)
            if hedge and not bound:
                slack = max(slack, _ABOUT * value)
            yield Figure(found.start() - len(hedge), end, sign, value, slack, bound)

    def _value(self, found: re.Match[str]) -> tuple[float, float]:
        """The value, and how far rounding may have moved it."""
        digits = found["number"].replace(",", "")
        if not digits[0].isdigit():
            digits = str(self._pack.numerals[digits.lower()])
        scale = 1000 ** next((n for n, name in enumerate(found.groups()[3:], 1) if name), 0)
        whole, _, decimals = digits.partition(".")
        zeros = len(whole) - len(whole.rstrip("0"))
        step = 10.0 ** (-len(decimals) if decimals else zeros)
        value = float(digits) * scale
        if value < _EXACT and not decimals:
            return value, 0.5
        # $4.75 trillion is rounded to 4.8, and cut to 4.7.
        return value, min(step * scale * (0.9 if decimals else 0.5), _ABOUT * value)

    def _hedge(self, before: str) -> tuple[str, int]:
        """The words such as "about" that end `before`, and the side from which they bound."""
        for cue, bound in (("about", 0), ("at-most", -1), ("at-least", 1)):
            if hedge := self._pack.pattern(cue).search(before):
                return hedge[0], bound
        return "", 0
