"""The placed lines of a page, from PDFium's text layer."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median_high
from typing import Any, NamedTuple

from pypdfium2 import raw

from sumfw.kit import shifted
from sumfw_plugins.readers._typography import MONOSPACE

# PDFium puts U+FFFE in place of a hyphen and the line break after it.
_WORD_OR_BREAK = r"(?P<word>[^\s\ufffe]+(?P<cut>\ufffe)?)|[\r\n\ufffe]+"
_LIGATURES = {0xFB00: "ff", 0xFB01: "fi", 0xFB02: "fl", 0xFB03: "ffi", 0xFB04: "ffl"}
_CHARACTERS = dict.fromkeys(range(32), " ") | _LIGATURES | {0xFFFE: "-"}
_FINISHED = r"[.!?:。！？][\"'”’)\]⁰¹²³⁴-⁹]*$"
# The fonts of TeX say "Medi", "BX" or "TB".
_BOLD = r"(?i:bold|black|heavy|demi)|-Medi|(?:CM|SF)(?:SS)?BX|Libertine[TO]B|Biolinum[TO]B"
_WIDEST_SPACE = 0.6  # Of the font's height.


class Line(NamedTuple):
    """A line, or its part between two wide gaps. The parts of one line share `row`.

    `y` grows up the page. `size` is the font's height, and `fixed` says it is a monospace.
    `page` counts from 0.
    """

    text: str
    left: float
    right: float
    y: float
    size: float
    fixed: bool
    row: int
    bold: bool = False
    page: int = 0


class Page(NamedTuple):
    lines: list[Line]
    left: float
    bottom: float
    right: float
    top: float


class _Word(NamedTuple):
    line: Line
    first: int
    last: int
    angle: int


def read_page(page: Any, number: int) -> Page:
    """Its text, without stamps and watermarks that run in another direction than the rest."""
    opened = page.get_textpage()
    layer = opened.raw
    words = list(_words(layer, opened.get_text_range(errors="replace")))
    directions: Counter[int] = Counter()
    for word in words:
        directions[word.angle] += len(word.line.text)
    angle = max(directions, key=directions.__getitem__, default=0)
    cells: list[list[_Word]] = []
    for word in (word for word in words if abs(word.angle - angle) < 10):
        if not cells or _is_apart(cells[-1][-1].line, word.line):
            cells.append([])
        cells[-1].append(word)
    read = Page([_cell(layer, cell, number) for cell in cells], *page.get_bbox())
    page.close()
    return read


def is_finished(text: str) -> bool:
    return bool(re.search(_FINISHED, text[-12:]))


def joined(parts: Sequence[Line]) -> Line:
    """The parts as one line, with the measures of the longer ones."""
    if len(parts) == 1:
        return parts[0]
    usual = sorted(parts, key=lambda part: -len(part.text))[: (len(parts) + 1) // 2]
    return Line(
        " ".join(part.text for part in parts),
        min(part.left for part in parts),
        max(part.right for part in parts),
        median_high(part.y for part in usual),
        median_high(part.size for part in usual),
        all(part.fixed for part in parts),
        parts[0].row,
        all(part.bold for part in parts),
        parts[0].page,
    )


def _is_apart(before: Line, after: Line) -> bool:
    return before.row != after.row or _gap(before, after) > _WIDEST_SPACE


def _gap(one: Line, other: Line) -> float:
    """The space between two words in a row, in heights of their font."""
    return max(one.left - other.right, other.left - one.right) / max(one.size, other.size, 1)


def _cell(layer: Any, words: list[_Word], page: int) -> Line:
    glyphs = (words[0].first, words[len(words) // 2].first, words[-1].last)
    fonts = [_font(layer, glyph) for glyph in glyphs]
    fixed, bold = (all(re.search(kind, font) for font in fonts) for kind in (MONOSPACE, _BOLD))
    line = joined([word.line for word in words])
    # PDFium sets off a superscript with a space, or even a line break.
    return line._replace(text=re.sub(" ?\0", "", line.text), fixed=fixed, bold=bold, page=page)


def _words(layer: Any, text: str) -> Iterator[_Word]:
    units = done = row = 0
    before: Line | None = None
    for match in re.finditer(_WORD_OR_BREAK, text):
        if match["word"] and match["word"].translate(_CHARACTERS).strip():
            units += _units(text[done : match.start()])
            done = match.start()
            word = _word(layer, match["word"], units, row)
            if before and word.angle == 0 and _touches(before, word.line):
                word = word._replace(line=_attached(before, word.line))
                row = before.row
            elif before and word.angle == 0 and _steps(before, word.line):
                row += 1
                word = word._replace(line=word.line._replace(row=row))
            before = word.line
            yield word
        row += bool(match["cut"] or not match["word"])


def _steps(before: Line, after: Line) -> bool:
    """PDFium runs lines of two columns into one if their heights overlap."""
    return abs(before.y - after.y) > 0.2 * after.size and _gap(before, after) > _WIDEST_SPACE


def _touches(before: Line, after: Line) -> bool:
    """Whether one of two words in a row is a superscript to the other's line."""
    near = -0.1 < (after.left - before.right) / max(before.size, after.size, 1) < _WIDEST_SPACE
    return near and (_is_raised(after, before) or _is_raised(before, after))


def _attached(before: Line, after: Line) -> Line:
    tight = after.left - before.right < 0.15 * max(before.size, after.size)
    text = shifted(after.text) if tight and _is_raised(after, before) else after.text
    return after._replace(text="\0" * tight + text, row=before.row)


def _is_raised(small: Line, base: Line) -> bool:
    return small.size < 0.9 * base.size and 0.2 * base.size < small.y - base.y < 0.8 * base.size


def _word(layer: Any, text: str, offset: int, row: int) -> _Word:
    first, last = _glyph(layer, offset), _glyph(layer, offset + _units(text) - 1)
    line = _placed(layer, first, text, row)
    end = _placed(layer, last, text, row)
    if re.search(r"\S\d", text) and len(text) == _units(text) < 40:
        letters = [_placed(layer, _glyph(layer, offset + n), c, row) for n, c in enumerate(text)]
        spans = groupby(letters, lambda letter: _is_raised(letter, line))
        parts = ((raised, "".join(letter.text for letter in span)) for raised, span in spans)
        text = "".join(shifted(part) if raised else part for raised, part in parts)
    left, right = min(line.left, end.left), max(line.right, end.right)  # Some scripts run leftward.
    line = Line(text.translate(_CHARACTERS), left, right, line.y, line.size, False, row)
    return _Word(line, first, last, _angle(layer, first))


def _placed(layer: Any, glyph: int, text: str, row: int) -> Line:
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(layer, glyph, box)
    return Line(text, box.left, box.right, box.bottom, box.top - box.bottom, False, row)


def _units(text: str) -> int:
    """PDFium counts text in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def _glyph(layer: Any, offset: int) -> int:
    return max(0, int(raw.FPDFText_GetCharIndexFromTextIndex(layer, offset)))


def _angle(layer: Any, glyph: int) -> int:
    """The direction of the baseline. PDFium's own angle takes a slanted font for turned."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer, glyph, matrix)
    return round(math.degrees(math.atan2(matrix.b, matrix.a)))


def _font(layer: Any, glyph: int) -> str:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(layer, glyph, name, len(name), None)
    return name.value.decode("latin-1")
