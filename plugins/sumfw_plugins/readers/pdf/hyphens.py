"""Words that are cut at the end of a line."""

import re

from sumfw_plugins.languages.english import ENGLISH

_CUT = r"\b(?<!-)((?:\w++-)*?\w++)([-\xad])\n(?=(\w+(?:-\w+)*))"


def vocabulary(text: str) -> set[str]:
    """The words of a text, and the pairs in its compounds, that no line's end cuts."""
    whole = re.sub(r"\b\w++[-\xad]\n\w+", " ", text.lower())
    return {*re.findall(r"\w+", whole), *re.findall(r"\b(?=(\w++-\w+))", whole)}


def mended(text: str, words: set[str]) -> str:
    """The text with its cut words whole, and their hyphens kept where they belong to the word."""
    return re.sub(
        _CUT,
        lambda cut: cut[1] + "-" * (cut[2] == "-" and _is_compound(cut[1], cut[3], words)),
        text,
    )


def _is_compound(before: str, after: str, words: set[str]) -> bool:
    if not (before[-1].isalpha() and after[0].islower()):
        return True
    start, end = before.rpartition("-")[2].lower(), after.partition("-")[0].lower()
    if f"{start}-{end}" in words:
        return True
    if start + end in words:
        return False
    if "-" in before or (len(start) > 1 and before.isupper()):
        return True
    if ENGLISH.pattern("compound").fullmatch(f"{start}-{end}"):
        return True
    return all(
        len(half) > 3 and half in words and half not in ENGLISH.stop_words for half in (start, end)
    )
