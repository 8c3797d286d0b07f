"""A list of references, known by its heading or by the look of its entries."""

import re
from itertools import pairwise

from sumfw.kit import PROSE, Piece
from sumfw_plugins.languages.english import ENGLISH

_YEAR = r"(?:1[6-9]|20)\d\d[a-z]?\b"
_DATED = rf"\b{_YEAR}|https?://|\bdoi\b|\bISBN\b"
# As entries have it: "Lee, K. (2019)", "Kim Lee. 2019." or "Leeds, 2019."
_CITED = rf"(?:[^\W\d]{{2}},|\.) {_YEAR}[.;]|\({_YEAR}\)[.:,]|\bdoi[:.]|\bpp\. ?\d"
_AUTHOR = r"(?:\[\d+\] |\d+\. )?(?:[^\W\d][\w'’-]+,? [A-Z][A-Z]?[.,]|(?:[A-Z]\. ?)+[^\W\d]{2})"
_LONGEST_ENTRY = 400


def without_bibliography(pieces: list[Piece]) -> list[Piece]:
    """The pieces, of which those in a bibliography are no longer prose."""
    starts = [n for n, piece in enumerate(pieces) if piece.kind == "heading"]
    kept, inside, since = list(pieces), False, 0
    for start, end in pairwise([*starts, len(pieces)]):
        texts = [piece.text for piece in pieces[start + 1 : end] if piece.kind == PROSE]
        size = sum(map(len, texts))
        named = is_named(pieces[start].text)
        if named or not inside:
            since = start
        if (named and _abounds(_DATED, texts)) or (inside and _abounds(_CITED, texts)):
            listed = True
        else:
            listed = _are_entries(texts)
        if listed:
            kept[since:end] = [
                Piece("other", p.text) if p.kind == PROSE else p for p in kept[since:end]
            ]
            since = end
        # It goes on under subheadings, and past the scraps of entries that look like headings.
        inside = listed or ((inside or named) and size < _LONGEST_ENTRY / 2)
    return kept


def is_named(heading: str) -> bool:
    """Whether a line is the heading of a bibliography."""
    name = re.sub(r"^[\dIVX.]+\s+", "", heading).strip(" :")
    titled = len(name) < 40 and not name[:1].islower() and not name.endswith((".", ","))
    return titled and bool(ENGLISH.pattern("bibliography").fullmatch(name))


def _abounds(mark: str, texts: list[str]) -> bool:
    """Whether the mark comes as often as entries would. A chapter on C++'s references has none."""
    found = sum(len(re.findall(mark, text)) for text in texts)
    return found > 0 and found * _LONGEST_ENTRY >= sum(map(len, texts))


def _are_entries(texts: list[str]) -> bool:
    entries = sum(bool(re.match(_AUTHOR, text) and re.search(_CITED, text)) for text in texts)
    return entries >= max(2, 0.7 * len(texts))
