"""What tells two similarly worded sentences apart: negation and numbers."""

import re
import unicodedata

from sumfw.text.language import Language

# Chinese and Japanese in a topic of another language are told by their script.
_BY_SCRIPT = re.compile("[不没沒未无無]|ない|ません|なかった")
_NUMBER, _WORD = re.compile(r"\d+(?:[.,]\d+)*"), re.compile(r"[^\W\d]+")


def negations(sentence: str, language: Language) -> int:
    """How many negations the sentence holds."""
    found = len(language.pattern("negations").findall(sentence))
    if sentence.isascii() or language.name in ("chinese", "japanese"):
        return found
    return found + len(_BY_SCRIPT.findall(sentence))


def numbers(sentence: str, language: Language) -> frozenset[str]:
    """The numbers in it, such that "three" and "3" are equal, and "1,000" and "1000"."""
    text = unicodedata.normalize("NFKC", sentence).lower()
    spelled = language.numerals.keys() & _WORD.findall(text)
    written = (digits.replace(",", "") for digits in _NUMBER.findall(text))
    return frozenset([*written, *(str(language.numerals[word]) for word in spelled)])
