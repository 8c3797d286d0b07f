"""A source's text in pieces that a page may mark."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import bidirectional

from sumfw import Block, Document, Span

_PARAGRAPH = re.compile(r"\S+(?:(?:[^\S\n]+(?:\n[^\S\n]*)?|\n[^\S\n]*)\S+)*")
_RULE_IN_A_TABLE = re.compile(r"[\s|:-]*")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


class Stretch(NamedTuple):
    """A paragraph or a block.

    Attributes:
        kind: That of its block, or "prose".
        from_right: Whether it runs from the right.
        has_code: Whether it has backticks that stand for code.
        pieces: Its words in pieces, each with its start.
        rows: The cells of a table. A mark cannot cross cells, so one that has a mark has no rows.
    """

    kind: str
    from_right: bool
    has_code: bool
    pieces: list[tuple[str, int]]
    rows: list[list[str]]


def passage_id(anchor: str, start: int) -> str:
    """The id of the mark that begins at this offset of the source with the id `anchor`."""
    return f"{anchor}-{start}"


def direction(text: str, language: str) -> str:
    """The `dir` of a text. A browser's `auto` goes by the first letter, which may be a brand's.

    In a language that runs from the right, so does any text with a letter of such a script.
    Otherwise most letters decide, since the language may only be the default.
    """
    if text.isascii():
        return "ltr"
    classes = Counter(map(bidirectional, text))
    needed = 0 if language.partition("-")[0] in _RIGHT_TO_LEFT else classes["L"]
    return "rtl" if classes["R"] + classes["AL"] > needed else "ltr"


def _blocks(text: str, blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks and the paragraphs between them. Of nested blocks, the outer counts."""
    place = 0
    for kind, start, end in sorted(blocks, key=lambda block: (block.start, -block.end)):
        yield from _prose(text, place, start)
        if (whole := text[max(start, place) : end]).strip():
            first = end - len(whole.lstrip("\r\n"))
            yield Block(kind, first, first + len(whole.strip("\r\n")))
        place = max(place, end)
    yield from _prose(text, place, len(text))


def _prose(text: str, start: int, end: int) -> list[Block]:
    return [Block("prose", *match.span()) for match in _PARAGRAPH.finditer(text, start, end)]


def _rows(table: str) -> list[list[str]]:
    """Rows of cells, which tabs or else bars separate."""
    return [
        line.split("\t") if "\t" in line else re.split(r"(?<!\\)\|", line.strip().strip("|"))
        for line in table.splitlines()
        if not _RULE_IN_A_TABLE.fullmatch(line)
    ]


class Text:
    """A document cut wherever anything begins or ends, so that spans may overlap at will."""

    def __init__(
        self, document: Document, spans: Iterable[Span], language: str, *, headline: bool = False
    ) -> None:
        """With `headline` it is the document's title, and not its text."""
        self._text = (document.title or "") if headline else document.text
        self._language, self._has_code = language, not document.origin
        # In a presplit text every line is a sentence.
        blocks = () if headline or document.presplit else document.blocks
        self._blocks = list(_blocks(self._text, blocks))
        ranges: list[Span | Block] = [*self._blocks, *spans]
        self._cuts = sorted({offset for r in ranges for offset in (r.start, r.end)})

    def pieces(self, within: Span | Block) -> list[tuple[int, int]]:
        first, last = bisect_left(self._cuts, within.start), bisect_left(self._cuts, within.end)
        return [(self._cuts[index], self._cuts[index + 1]) for index in range(first, last)]

    def numbers(self, marked: Iterable[tuple[Span, int]]) -> dict[int, str]:
        """The numbers of the spans that hold each piece, by the piece's start."""
        numbers = defaultdict(list)
        for span, number in marked:
            for start, _ in self.pieces(span):
                numbers[start].append(str(number))
        return {start: " ".join(found) for start, found in numbers.items()}

    def stretches(self, marked: Container[int]) -> list[Stretch]:
        """`marked` has the start of each piece that the page marks."""
        return [self._stretch(block, marked) for block in self._blocks]

    def _stretch(self, block: Block, marked: Container[int]) -> Stretch:
        text = self._text[block.start : block.end]
        pieces = [(self._text[start:end], start) for start, end in self.pieces(block)]
        as_cells = block.kind == "table" and not any(start in marked for _, start in pieces)
        has_code = self._has_code and "`" in text and block.kind not in ("code", "table")
        from_right = block.kind != "code" and direction(text, self._language) == "rtl"
        return Stretch(block.kind, from_right, has_code, pieces, _rows(text) if as_cells else [])
