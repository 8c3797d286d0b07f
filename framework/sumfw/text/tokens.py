"""What counts as a token, of which terms are made."""

import re
import unicodedata

import regex

from sumfw.model.words import UNSPACED_RUN

# `regex`, because the standard `\w` cuts words at their vowel marks. "don't", "2.5" and "C++"
# are one token each.
_TOKEN = regex.compile(
    r"[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]+|(?<=\p{L})['’](?=\p{L})|(?<=\d)[.,](?=\d))*+"
    r"(?:(?:\+\+|#)(?!\w))?"
)
# The same for ASCII, where the standard library is three times as fast.
_ASCII_TOKEN = re.compile(
    r"[A-Za-z0-9](?:[A-Za-z0-9]+|(?<=[A-Za-z])'(?=[A-Za-z])|(?<=\d)[.,](?=\d))*+"
    r"(?:(?:\+\+|#)(?!\w))?"
)
ADDRESS = regex.compile(r"(?i:(?:https?|ftp)://|(?<![a-z])www\.)[!-~]+")
_AROUND_WORDS = '"(),.:;?!“”'


def tokens(chunk: str) -> list[str]:
    """The tokens of a piece of text. A script without spaces gives pairs of characters.

    A web address gives none: its pieces are not words of the text.
    """
    bare = chunk.strip(_AROUND_WORDS)
    if bare.isalnum() and bare.isascii():
        return [bare]
    if "://" in chunk or "www." in chunk:
        chunk = ADDRESS.sub(" ", chunk)
    if chunk.isascii():
        return _ASCII_TOKEN.findall(chunk)
    found = []
    for index, run in enumerate(UNSPACED_RUN.split(unicodedata.normalize("NFKC", chunk))):
        if index % 2:
            found += [run[start : start + 2] for start in range(max(1, len(run) - 1))]
        else:
            found += _TOKEN.findall(run)
    return found
