"""A text's layout: its paragraphs, and the line breaks in them that end a sentence."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from sumfw.model.topic import Block
from sumfw.text.marks import ends_sentence

_BLANK_LINE = re.compile(r"[\r\n\u2029](?:(?<=\u2029)|(?:(?<=\r)\n)?+[^\S\r\n]*+[\r\n]\s*+)")
# The same where every break is "\n". A pattern with one first character is found far sooner.
_PLAIN_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n\s*+")
_LINE = re.compile(r"\S[^\r\n]*")
_BULLET = re.compile(r"(?:[-*+•‣◦▪–—]|\(?(\d{1,2})[.)]|\(?[a-z]\))\s+(?=\S)")
_WIDEST_WRAP = 125


def paragraphs(text: str, blocks: Sequence[Block]) -> Iterator[tuple[int, int]]:
    """The spans between blank lines, outside the blocks."""
    start = 0
    blank_line = _BLANK_LINE if "\r" in text or "\u2029" in text else _PLAIN_BLANK_LINE
    for _, stop, resume in (*blocks, Block("end", len(text), len(text))):
        for gap in blank_line.finditer(text, start, stop):
            yield start, gap.start()
            start = gap.end()
        if start < stop:
            yield start, stop
        start = max(start, resume)


def passages(text: str, start: int, end: int, stop_words: Collection[str]) -> list[tuple[int, int]]:
    """A paragraph cut at list items and at breaks that are not hard wraps, less its bullets."""
    paragraph = text[start:end]
    if paragraph[:3].isalpha() and "\n" not in paragraph and "\r" not in paragraph:
        return [(start, end)]
    lines = list(_LINE.finditer(text, start, end))
    if not lines:
        return []
    found = []
    start = _after_bullet(lines[0])
    if len(lines) > 1:
        texts = [line[0].rstrip() for line in lines]
        width = max(map(len, texts))
        prose = ends_sentence(texts[-1]) or texts[-1].endswith(":") or ". " in paragraph
        prose = prose or (texts[0][0].isupper() and any(line[0].islower() for line in texts))
        for (above, below), line in zip(pairwise(texts), lines[1:], strict=True):
            if _is_item(above, below) or not (prose and _wraps(above, below, width, stop_words)):
                found.append((start, line.start()))
                start = _after_bullet(line)
    return [*found, (start, end)]


def _after_bullet(line: re.Match[str]) -> int:
    bullet = _BULLET.match(line[0])
    return line.start() + (bullet.end() if bullet else 0)


def _is_item(above: str, below: str) -> bool:
    bullet = _BULLET.match(below)
    # A wrapped line can start with "12. " too, but not after a word in lower case.
    wrapped = bullet and bullet[1] and int(bullet[1]) > 1 and above[-1].isalpha()
    return bool(bullet) and not (wrapped and not _BULLET.match(above))


def _wraps(above: str, below: str, width: int, stop_words: Collection[str]) -> bool:
    """Whether the break between two lines only wraps the text."""
    last, first = above.rsplit(None, 1)[-1], below.split(None, 1)[0]
    if first[0].islower() or last[-1] in ",-(，、":
        return True
    if last in stop_words:
        return True
    if first.istitle() and first != "I" and first.lower() in stop_words:
        return ends_sentence(above)  # The sentence splitter decides, as within a line.
    next_word = len(first) if first[0] < "\u0e00" else 1
    full = len(above) + 1 + next_word > 0.85 * width
    return full and width <= _WIDEST_WRAP and not above.endswith(":")
