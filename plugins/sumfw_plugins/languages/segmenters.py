"""Whole words, in the scripts that put no spaces between them."""

import re
from collections.abc import Iterator

import sumfw

_EXTRA = "sumfw[segmenters]"
# ICU cuts a loanword at each word that it knows in it.
_KATAKANA = re.compile("([ァ-ヺー]{2,})")
_HIRAGANA = re.compile("[ぁ-ゖ]+")


def chinese_words(text: str) -> list[str]:
    """A single character is most often a measure word or part of a name, and is left out."""
    sumfw.require("rjieba", install=_EXTRA)
    import rjieba

    return [word for word in rjieba.cut(text) if len(word) > 1]


def japanese_words(text: str) -> list[str]:
    """What is all hiragana is a particle or an ending, and is left out."""
    words: list[str] = []
    for index, run in enumerate(_KATAKANA.split(text)):
        words += [run] if index % 2 else _icu_words(run, "ja")
    return [word for word in words if not _HIRAGANA.fullmatch(word)]


def thai_words(text: str) -> list[str]:
    return list(_icu_words(text, "th"))


def _icu_words(text: str, code: str) -> Iterator[str]:
    sumfw.require("icu4py", install=_EXTRA)
    from icu4py.breakers import WordBreaker

    return iter(WordBreaker(text, code))
