"""Which paragraphs of a PDF are headings, and not a formula's scraps or a chart's labels."""

import re
from collections import defaultdict
from collections.abc import Sequence

from sumfw.kit import PROSE, Piece
from sumfw_plugins.languages.english import ENGLISH
from sumfw_plugins.readers._bibliography import is_named
from sumfw_plugins.readers.pdf.lines import Line, is_finished

NUMBERED = r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[A-Z](?:\.\d{1,2})+\.?|[A-Z]\.|[IVX]+\.) (?=[^\W\d])"
SUBSECTION = r"\d{1,2}(?:\.\d{1,2})+\.? [^\W\d]"  # "1." alone may open an item of a list.
_SHORTEST_TEXT = 20
_Style = tuple[int, bool]


def confirmed(pieces: Sequence[Piece], lines: Sequence[Line], body_size: float) -> list[Piece]:
    """The pieces, in which what only looks like a heading is "other". `lines` open them.

    A font is one of headings if running text follows most of what is set in it. The body's own
    font counts only where the document has no such font, or for a line such as "2.1 Costs".
    """
    styles: dict[_Style, list[int]] = defaultdict(list)
    for n, (piece, line) in enumerate(zip(pieces, lines, strict=True)):
        if piece.kind == "heading" and _is_worded(piece.text):
            styles[round(line.size), line.bold].append(n)
    plain = [n for key in list(styles) if _is_plain(key, body_size) for n in styles.pop(key)]
    leads = _lead_to_text(pieces)
    kept = {n for own in styles.values() if 2 * sum(leads[n] for n in own) >= len(own) for n in own}
    styled = len(kept - {0}) > 1
    kept.update(
        n for n in plain if leads[n] and (not styled or re.match(SUBSECTION, pieces[n].text))
    )
    kept -= _byline(pieces, lines)
    kept.update(n for n, piece in enumerate(pieces) if n == 0 or is_named(piece.text))
    return [
        Piece("other", piece.text) if piece.kind == "heading" and n not in kept else piece
        for n, piece in enumerate(pieces)
    ]


def _byline(pieces: Sequence[Piece], lines: Sequence[Line]) -> set[int]:
    """What is smaller than the title on a cover, or above the abstract: names and addresses."""
    first = [n for n, line in enumerate(lines) if line.page == 0]
    title = max((lines[n].size for n in first), default=0)
    is_cover = len(first) < len(lines) and not any(is_finished(pieces[n].text) for n in first)
    opening = (n for n in first if pieces[n].kind == "heading" and opens_document(pieces[n].text))
    end = next(opening, len(first) if is_cover else 0)
    return {n for n in first[:end] if lines[n].size < 0.9 * title}


def opens_document(text: str) -> bool:
    """Whether a line is a first heading, which may be set just like the title above it."""
    return any(ENGLISH.pattern(f"{role}-heading").match(text) for role in ("summary", "opening"))


def _is_plain(style: _Style, body_size: float) -> bool:
    size, bold = style
    return not bold and size <= round(1.05 * body_size)


def _is_worded(text: str) -> bool:
    letters = sum(map(str.isalpha, text))
    has_word = re.search(r"[^\W\d_]{3}|[\u3040-\ud7ff]{2}", text)
    is_formula_or_address = re.search(r"[={}@]", text)
    return (
        bool(has_word) and 2 * letters > len(text) - text.count(" ") and not is_formula_or_address
    )


def _lead_to_text(pieces: Sequence[Piece]) -> list[bool]:
    """For each piece, whether the next one that is no heading is prose or code."""
    leads, follows = [], False
    for kind, text in reversed(pieces):
        leads.append(follows)
        if kind != "heading":
            follows = kind == "code" or (kind == PROSE and len(text) >= _SHORTEST_TEXT)
    return leads[::-1]
