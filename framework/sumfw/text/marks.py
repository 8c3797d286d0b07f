"""Punctuation: what ends a sentence, and which marks come in pairs."""

import re

STOPS = ".!?…。！？｡।॥؟۔։።"
CLOSERS = "\"'”’“»«)]}）」』》*_"

_ENDINGS = frozenset(STOPS)
_PAIRED = re.compile(r"[\"“”„«»()\[\]{}（）「」『』《》`]")
_NOT_PAIRED = bytes(code for code in range(128) if not _PAIRED.match(chr(code)))
_PAIRS = ("()", "[]", "{}", "«»", "（）", "「」", "『』", "《》")
# Smileys and inches use these marks alone.
_LONE = re.compile(r"[:;](?<![\w)].)-?[()](?!\w)")
_INCHES = re.compile(r'"(?<=\d")')
_OPENS_QUOTE, _CLOSES_QUOTE = re.compile(r"(?<!\S)['‘](?=\w)"), re.compile(r"\S['’](?!\w)")


def ends_sentence(text: str) -> bool:
    return text.rstrip(CLOSERS + " ")[-1:] in _ENDINGS


def is_balanced(text: str) -> bool:
    """Whether every bracket and double quote has its partner."""
    if _pairs_up(text):
        return True
    return any(mark.search(text) and _pairs_up(mark.sub("", text)) for mark in (_LONE, _INCHES))


def is_closed(text: str) -> bool:
    """Whether a text leaves no quote or bracket open, and closes none that it did not open."""
    opened, closed = len(_OPENS_QUOTE.findall(text)), len(_CLOSES_QUOTE.findall(text))
    return opened <= closed and _pairs_up(text)


def paired_marks(text: str) -> str:
    """The text's brackets, double quotes and backticks."""
    if text.isascii():  # Several times as fast as the pattern.
        return text.encode().translate(None, _NOT_PAIRED).decode()
    return "".join(_PAIRED.findall(text))


def _pairs_up(text: str) -> bool:
    marks = paired_marks(text)
    if marks in ("", "()", '""', "“”"):
        return True
    if len(marks) == 1:
        return False
    quotes = sum(map(marks.count, '"“”„'))
    if quotes % 2 or marks.count("`") % 2 or marks.find(")") < marks.find("("):
        return False
    return all(marks.count(pair[0]) == marks.count(pair[1]) for pair in _PAIRS)
