"""What stands under a mail: its signature and its legal notice."""

import re
from collections.abc import Collection, Iterator
from itertools import compress, count
from typing import NamedTuple

from sumfw.model.topic import Block
from sumfw.text.marks import ends_sentence
from sumfw.text.prose.page import Page

_LONGEST_SIGNATURE, _MOST_WORDS, _LONGEST_CLOSING = 10, 14, 32
_MOST_PER_PHRASE = 400
_BETWEEN_SENTENCES = re.compile(r"\. +")
_WORD = re.compile(r"(?<!\S)[^\W\d_]+(?=[,.!?]?(?!\S))")
_CONTACT = re.compile(r"\w@[\w-]+\.\w|https?://|www\.|\d{3}[ )./-]{1,2}\d{3}")
_ITEM = re.compile(r"(?:[-*•]|\d\d?[.)]) ")


class Notice(NamedTuple):
    """Text in the words of a disclaimer. One that is not plain counts only if it is repeated."""

    line: int
    block: Block
    wording: str
    is_plain: bool


def disclaimers(page: Page) -> Iterator[Notice]:
    """Text that opens by speaking of the message itself, and goes on in legal phrases."""
    done, opening = 0, page.language.pattern("disclaimer-opening")
    for start in compress(count(), map(opening.match, page.heads)):
        if start >= done:
            done = _notice_end(page, start)
            yield from _notice(page, range(start, done), 0)
    if done < len(page.lines):  # In a mail that lost its line breaks, it ends the last line.
        last = len(page.lines) - 1
        starts = (gap.end() for gap in _BETWEEN_SENTENCES.finditer(page.lines[last]))
        if skipped := next((n for n in starts if opening.match(page.lines[last], n)), 0):
            yield from _notice(page, range(last, last + 1), skipped)


def _notice(page: Page, lines: range, skipped: int) -> Iterator[Notice]:
    text = " ".join(" ".join(page.lines[lines.start : lines.stop])[skipped:].lower().split())
    phrases = set(page.language.pattern("disclaimer-phrase").findall(text))
    # The rest of a long line is no notice for a phrase or two somewhere in it.
    if phrases and len(text) <= _MOST_PER_PHRASE * len(phrases):
        kind, start, end = page.block("other", lines)
        is_plain = len(phrases) > 1 and not page.language.pattern("personal").search(text)
        yield Notice(lines.start, Block(kind, start + skipped, end), text, is_plain)


def _notice_end(page: Page, start: int) -> int:
    """The first line from here on whose sentence has no legal phrase."""
    line, phrase = start, page.language.pattern("disclaimer-phrase")
    while line < len(page.lines):
        stop = _sentence_end(page, line)
        if not phrase.search(" ".join(page.lines[line:stop])):
            if line > start:
                break
            if ends_sentence(page.lines[stop - 1]):
                return stop  # Else it is a title, as "Disclaimer" is.
        line = stop
    return line


def _sentence_end(page: Page, line: int) -> int:
    """The line past the first from here that ends a sentence or a paragraph."""
    while not ends_sentence(page.lines[line]) and page.adjoins(line + 1):
        line += 1
    return line + 1


def signatures(page: Page, ends: Collection[int]) -> Iterator[range]:
    """Names and addresses under a closing or "--", or with a telephone number above an end."""
    for line in page.unusual:
        if len(text := page.heads[line]) <= _LONGEST_CLOSING and line > 0:
            if text == "--":
                yield from _under_dashes(page, line, ends)
            elif page.opens(line, "mail-closing"):
                yield from _under_closing(page, line, ends)
    for end in ends:
        start = end
        while start > max(1, end - _LONGEST_SIGNATURE) and _is_label(page, start - 1):
            start -= 1
        if end - start > 1 and any(
            map(page.language.pattern("telephone").search, page.heads[start:end])
        ):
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
    """A name, the labels under it, and any short line that has an address or a number below it."""
    if line + 1 in ends or not _is_label(page, line + 1):
        return
    if any(word.lower() in page.language.stop_words for word in page.heads[line + 1].split()[1:3]):
        return
    stop = line + 2
    for below in range(stop, line + _LONGEST_SIGNATURE + 1):
        if below in ends or len(page.heads[below].split()) > _MOST_WORDS:
            break
        if _is_label(page, below) and (below == stop or _CONTACT.search(page.heads[below])):
            stop = below + 1
        elif page.is_prose(below) and not _is_label(page, below):
            break
    yield range(line, stop)


def _is_label(page: Page, line: int) -> bool:
    """Whether a line is a name, a post or an address: short, and in few words of lower case."""
    text = page.heads[line]
    size = len(text.split())
    if size > _MOST_WORDS or _ITEM.match(text) or text.endswith((":", "?", "!")):
        return False
    words = _WORD.findall(text)
    lower = sum(not word[0].isupper() for word in words)
    if ends_sentence(text) and not (_CONTACT.search(text) or " | " in text):
        return not lower and len(words) <= 4 and not text.isupper() and len(text) < 40
    return 3 * lower <= size
