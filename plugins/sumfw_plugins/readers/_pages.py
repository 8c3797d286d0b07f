"""Paragraphs from the placed lines of printed pages."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from sumfw.kit import PROSE, Piece

_PAGE_NUMBER = r"(?i)\W*(?:(?:page|seite|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of|von) ?\d+)?\W*"
_FINISHED = r"[.!?:。！？][\"'”’)\]]*$"
_BULLET = r"[•◦▪‣*–-] |\d{1,2}[.)] [A-Z]"
_CAPTION = r"(?:Fig(?:ure|\.)|Table) \d+(?:\.\d+)?(?::|\. [A-Z])"
_LEADER = r"(?:\. ?){6} *\w{1,5}$"  # The dots before a page number in a table of contents.
_MARGIN_LINES = 2


class Line(NamedTuple):
    """`y` grows up the page. `size` is the font's height, and `fixed` says it is a monospace."""

    text: str
    left: float
    right: float
    y: float
    size: float
    fixed: bool


class _Body(NamedTuple):
    """The measures of the running text."""

    size: float
    pitch: float
    fixed: bool


def paragraphs(pages: list[list[Line]]) -> list[Piece]:
    lines = _without_margins(pages)
    if not lines:
        return []
    body = _measure(lines)
    groups = [[lines[0]]]
    for above, below in pairwise(lines):
        if _parts(above, below, body):
            groups.append([])
        groups[-1].append(below)
    words = set(re.findall(r"\w+(?:-\w+)*", " ".join(line.text for line in lines).lower()))
    return [_piece(group, body, words) for group in groups]


def _without_margins(pages: list[list[Line]]) -> list[Line]:
    """All lines but page numbers and those that recur at one height in the pages' margins."""
    margins = [_margin(page) for page in pages]
    seen = Counter(key for margin in margins for key in set(map(_running_key, margin)))
    # Left and right pages may each have their own header.
    often = max(2, len(pages) // 4)
    return [
        line
        for page, margin in zip(pages, margins, strict=True)
        for line in page
        if line not in margin
        or not (seen[_running_key(line)] >= often or re.fullmatch(_PAGE_NUMBER, line.text))
    ]


def _margin(page: list[Line]) -> list[Line]:
    ordered = sorted(page, key=lambda line: line.y)
    return ordered[:_MARGIN_LINES] + ordered[-_MARGIN_LINES:]


def _running_key(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "", line.text).strip(), round(line.y / 4)


def _measure(lines: list[Line]) -> _Body:
    fonts: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        fonts[round(line.size, 1), line.fixed] += len(line.text)
    size, fixed = fonts.most_common(1)[0][0]
    drops = sorted(a.y - b.y for a, b in pairwise(lines) if a.y - b.y > 0.7 * size)
    return _Body(size, drops[len(drops) // 4] if drops else size, fixed)


def _kind(line: Line, body: _Body) -> str:
    if line.fixed and not body.fixed:
        return "code"
    if line.size > 1.15 * body.size:
        return "heading"
    if re.search(_LEADER, line.text):
        return "table"
    cells = line.text.split()
    numbers = sum(not any(map(str.isalpha, cell)) for cell in cells)
    return "table" if numbers > max(1, len(cells) / 2) and line.text[-1] not in ".," else PROSE


def _parts(above: Line, below: Line, body: _Body) -> bool:
    """Whether a new paragraph starts between two lines."""
    kind = _kind(above, body)
    if kind != _kind(below, body):
        return True
    if kind in ("code", "table"):
        return False
    if re.match(_BULLET, below.text):
        return True
    finished = bool(re.search(_FINISHED, above.text))
    if below.text[0].islower() and not finished:
        return False
    short = above.right - above.left < 0.7 * (below.right - below.left)
    drop = above.y - below.y
    if drop < -body.size:  # The next column or page.
        return finished or short
    indented = below.left > above.left + 0.7 * body.size
    return drop > 1.3 * max(body.pitch, above.size) or (finished and (short or indented))


def _piece(lines: list[Line], body: _Body, words: set[str]) -> Piece:
    kind, text = _kind(lines[0], body), "\n".join(line.text for line in lines)
    if kind in ("code", "table"):
        return Piece(kind, text)
    text = re.sub(r"\b(\w+)[-\xad]\n(?=(\w+))", lambda cut: _mend(cut[1], cut[2], words), text)
    # Chinese and Japanese lines wrap with no space.
    text = re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef])\n", "", text).replace("\n", " ")
    if re.match(_CAPTION, text):
        return Piece("other", text)
    titled = len(lines) == 1 and len(text.split()) <= 8 and text[0].isalnum() and text[-1].isalnum()
    # A large font does not make a heading of a lead paragraph.
    heading = not text.endswith(".") if kind == "heading" else titled
    return Piece("heading" if heading else PROSE, text)


def _mend(start: str, end: str, words: set[str]) -> str:
    """The start of a word cut at a line's end, with the hyphen if that belongs to the word."""
    compound = f"{start}-{end}".lower() in words or not (start[-1].isalpha() and end[0].islower())
    return start + "-" * compound
