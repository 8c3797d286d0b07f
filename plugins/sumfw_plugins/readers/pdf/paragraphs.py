"""Paragraphs from the placed lines of printed pages."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from sumfw.kit import PROSE, Piece
from sumfw_plugins.readers._bibliography import is_named
from sumfw_plugins.readers.pdf import headings, hyphens, margins
from sumfw_plugins.readers.pdf.columns import in_reading_order
from sumfw_plugins.readers.pdf.lines import Line, Page, is_finished

_BULLET = r"[•◦▪‣*–-] |\d{1,2}[.)] [A-Z]"
_CAPTION = r"(?:Fig(?:ure|\.)|Table) \d+(?:\.\d+)?(?::|\. [A-Z])"
_LEADER = r"(?:\. ?){6} *\w{1,5}$"  # The dots before a page number in a table of contents.


class Turn(NamedTuple):
    """The start of a page: the index of a paragraph, and an offset in it."""

    piece: int
    offset: int


class _Body(NamedTuple):
    """The measures of the running text."""

    size: float
    pitch: float
    fixed: bool


def paragraphs(pages: list[Page]) -> tuple[list[Piece], list[Turn]]:
    """The paragraphs, then the footnotes; and where each page of the running text starts."""
    pages = [page._replace(lines=in_reading_order(margins.without_sides(page))) for page in pages]
    pages = margins.without_running(pages)
    lines = [line for page in pages for line in page.lines]
    if not lines:
        return [], []
    body = _measure(lines)
    lines, notes = [], []
    for page in pages:
        aside = margins.notes(page, body.size, body.pitch)
        lines += [line for line in page.lines if line not in aside]
        notes.append(Piece("other", "\n".join(line.text for line in page.lines if line in aside)))
    words = hyphens.vocabulary("\n".join(line.text for line in lines))
    groups = _resumed(_groups(lines, body), body)
    pieces = [_piece(group, body, words) for group in groups]
    pieces = headings.confirmed(pieces, [group[0] for group in groups], body.size)
    return pieces + notes, _turns(groups, words)


def _turns(groups: list[list[Line]], words: set[str]) -> list[Turn]:
    """A page without text starts where the next one does."""
    turns: list[Turn] = []
    for number, group in enumerate(groups):
        done = offset = 0
        for n, line in enumerate(group):
            if line.page >= len(turns):
                done, offset = n, offset + len(_running(group[done:n], words))
                turns += [Turn(number, offset)] * (line.page + 1 - len(turns))
    return turns


def _groups(lines: list[Line], body: _Body) -> list[list[Line]]:
    groups = [lines[:1]] if lines else []
    for above, below in pairwise(lines):
        if _parts(above, below, body):
            groups.append([])
        groups[-1].append(below)
    return groups


def _resumed(groups: list[list[Line]], body: _Body) -> list[list[Line]]:
    """The groups, with each paragraph whole again that a captioned figure or table cut in two."""
    whole: list[list[Line]] = []
    cut: list[Line] = []
    captioned = False
    for group in groups:
        prose = _kind(group[0], body) == PROSE and max(len(line.text) for line in group) > 30
        if re.match(_CAPTION, group[0].text):
            captioned = True
        elif prose and cut and captioned and group[0].text[0].islower():
            cut += group
            cut, captioned = [] if is_finished(group[-1].text) else cut, False
            continue
        elif prose:
            cut, captioned = [] if is_finished(group[-1].text) else group, False
        whole.append(group)
    return whole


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
    if re.search(_LEADER, line.text):
        return "table"
    if line.size > 1.15 * body.size:
        return "heading"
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
    if re.match(_BULLET, below.text) or is_named(above.text) or is_named(below.text):
        return True
    finished = is_finished(above.text)
    if re.match(_CAPTION, below.text) and not 0 < above.y - below.y < 1.3 * body.pitch:
        return True
    short = above.right - above.left < 0.7 * (below.right - below.left)
    drop = above.y - below.y
    if above.bold and not below.bold and drop > 1.3 * body.pitch:
        return True
    if below.text[0].islower() and not finished:
        return False
    if kind == "heading":
        return drop < 0 or _is_next_heading(above, below)
    if above.bold != below.bold and (above.bold or finished):  # A heading in the body's size.
        return True
    if drop < -body.size:  # The next column or page.
        return finished or short
    indented = below.left > above.left + 0.7 * body.size
    return drop > 1.3 * max(body.pitch, above.size) or (finished and (short or indented))


def _is_next_heading(above: Line, below: Line) -> bool:
    """Whether a line is a heading of its own, and not the rest of the one above it."""
    resized = abs(above.size - below.size) > 0.1 * above.size
    opens = re.match(headings.NUMBERED, below.text) or headings.opens_document(below.text)
    return resized or bool(opens) or above.y - below.y > 1.5 * above.size


def _piece(lines: list[Line], body: _Body, words: set[str]) -> Piece:
    kind, text = _kind(lines[0], body), "\n".join(line.text for line in lines)
    if kind in ("code", "table"):
        return Piece(kind, text)
    text = _running(lines, words)
    if re.match(_CAPTION, text):
        return Piece("other", text)
    return Piece("heading" if _is_title(text, lines, large=kind == "heading") else PROSE, text)


def _is_title(text: str, lines: list[Line], large: bool) -> bool:
    if large:  # A large font does not make a heading of a lead paragraph.
        return not text.endswith(".")
    if len(lines) <= 2 and all(line.bold for line in lines):
        return text.endswith("?") or not is_finished(text)
    if len(lines) > 1 or is_finished(text) or text[-1] in ",;":
        return False
    short = len(text.split()) <= 8 and text[0].isalnum() and text[-1].isalnum()
    return short or bool(re.match(headings.SUBSECTION, text))


def _running(lines: list[Line], words: set[str]) -> str:
    text = hyphens.mended("\n".join(line.text for line in lines), words)
    # Chinese and Japanese lines wrap with no space.
    return re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef])\n", "", text).replace("\n", " ")
