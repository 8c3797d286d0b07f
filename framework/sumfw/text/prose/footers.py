"""What stands under a mail: its signature and its legal notice."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sumfw.text.marks import ends_sentence
from sumfw.text.prose.page import Page

_LONGEST_SIGNATURE, _MOST_WORDS, _LONGEST_CLOSING = 10, 14, 32
_WORD = re.compile(r"(?<!\S)[^\W\d_]+(?=[,.!?]?(?!\S))")
_CONTACT = re.compile(r"\w@[\w-]+\.\w|https?://|www\.|\d{3}[ )./-]{1,2}\d{3}")
_ITEM = re.compile(r"(?:[-*•]|\d\d?[.)]) ")


class Notice(NamedTuple):
    """Lines in the words of a disclaimer. One that is not plain counts only if it is repeated."""

    lines: range
    wording: str
    is_plain: bool


def disclaimers(page: Page) -> Iterator[Notice]:
    """Lines that open by speaking of the message itself, and go on in legal phrases."""
    done = 0
    for start in page.matching(page.language.pattern("disclaimer-opening")):
        if start < done:
            continue
        done, phrases = start, set[str]()
        while done < len(page.lines):
            stop = _sentence_end(page, done)
            text = " ".join(page.lines[done:stop]).lower()
            found = page.language.pattern("disclaimer-phrase").findall(text)
            if not found and done > start:
                break
            phrases.update(found)
            done = stop
            if not found and ends_sentence(text):
                break
        if phrases:
            wording = " ".join(" ".join(page.lines[start:done]).split())
            yield Notice(range(start, done), wording, len(phrases) > 1)


def _sentence_end(page: Page, line: int) -> int:
    """The line past the first from here that ends a sentence or a paragraph."""
    while not ends_sentence(page.lines[line]) and page.adjoins(line + 1):
        line += 1
    return line + 1


def signatures(page: Page, ends: Collection[int]) -> Iterator[range]:
    """Names and addresses under a closing or "--", or with a telephone number above an end."""
    for line, text in enumerate(page.heads):
        if len(text) <= _LONGEST_CLOSING and line > 0:
            if text == "--":
                yield from _under_dashes(page, line, ends)
            elif page.opens(line, "mail-closing"):
                yield from _under_closing(page, line, ends)
    telephone = page.language.pattern("telephone")
    for end in ends:
        start = end
        while start > max(1, end - _LONGEST_SIGNATURE) and _is_label(page, start - 1):
            start -= 1
        if end - start > 1 and any(map(telephone.search, page.heads[start:end])):
            yield range(start, end)


def _under_dashes(page: Page, line: int, ends: Collection[int]) -> Iterator[range]:
    """People also draw "--" between two parts of a post, so a name or an address must follow."""
    for stop in range(line + 2, line + _LONGEST_SIGNATURE + 2):
        if stop in ends:
            short = all(len(text.split()) <= _MOST_WORDS for text in page.heads[line:stop])
            if short and _is_label(page, line + 1):
                yield range(line, stop)
            return


def _under_closing(page: Page, line: int, ends: Collection[int]) -> Iterator[range]:
    stop = line + 1
    while stop not in ends and stop <= line + _LONGEST_SIGNATURE and _is_label(page, stop):
        stop += 1
    if stop > line + 1:
        yield range(line, stop)


def _is_label(page: Page, line: int) -> bool:
    """Whether a line is a name, a post or an address: short, and in few words of lower case."""
    text = page.heads[line]
    if text.count(" ") >= 2 * _MOST_WORDS or _ITEM.match(text) or text.endswith((":", "?", "!")):
        return False
    words = _WORD.findall(text)
    lower = sum(not word[0].isupper() for word in words)
    if ends_sentence(text) and not (_CONTACT.search(text) or " | " in text):
        return not lower and len(words) <= 4 and not text.isupper() and len(text) < 40
    return 3 * lower <= len(text.split()) <= _MOST_WORDS
