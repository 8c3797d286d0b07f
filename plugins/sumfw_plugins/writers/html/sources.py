"""A source in a page: its name and facts, and its text in pieces that a page may mark."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from sumfw import Block, Document, Span
from sumfw.kit import facts_of, link_of, name_of
from sumfw_plugins.writers.html.markup import Markup, direction, joined, prose, tag

_PARAGRAPH = re.compile(r"\S+(?:(?:[^\S\n]+(?:\n[^\S\n]*)?|\n[^\S\n]*)\S+)*")
_RULE_IN_A_TABLE = re.compile(r"[\s|:-]*")
_ELEMENTS = {"heading": "h4", "quote": "blockquote", "code": "pre"}


def passage_id(anchor: str, start: int) -> str:
    """The id of the mark that begins at this offset of the source with the id `anchor`."""
    return f"{anchor}-{start}"


def named(document: Document, href: str, **attributes: object) -> Markup:
    name = tag("bdi", "", name_of(document))
    return tag("a", "", name, href=href, title=document.title, **attributes)


def byline(document: Document) -> Markup:
    return joined(*(joined(" ", tag("bdi", "fact", fact)) for fact in facts_of(document)))


def paragraphs(text: str, language: str) -> Markup:
    found = _PARAGRAPH.findall(text)
    return joined(*(tag("p", "", prose(p), dir=direction(p, language)) for p in found))


def header(document: Document, parent: Markup | None) -> Markup:
    """`parent` names the post that it replies to."""
    link = link_of(document)
    return tag(
        "header",
        "",
        tag("h3", "", tag("bdi", "", name_of(document))),
        byline(document),
        parent and joined(" ", tag("span", "fact", "in reply to ", parent)),
        link and tag("a", "original", "Original ↗", href=link, rel="noreferrer", target="_blank"),
    )


def _stretches(document: Document) -> Iterator[Block]:
    """The document's blocks and the paragraphs between them. Of nested blocks, the outer counts."""
    text, place = document.text, 0
    blocks = () if document.presplit else document.blocks  # There every line is a sentence.
    outer_first = sorted(blocks, key=lambda block: (block.start, -block.end))
    for kind, start, end in (*outer_first, Block("other", len(text), len(text))):
        for match in _PARAGRAPH.finditer(text, place, start):
            yield Block("prose", *match.span())
        if (whole := text[max(start, place) : end]).strip():
            first = end - len(whole.lstrip("\r\n"))
            yield Block(kind, first, first + len(whole.strip("\r\n")))
        place = max(place, end)


def _table(text: str, runs: str) -> Markup:
    """Rows of cells, which tabs or else bars separate."""
    lines = [line for line in text.splitlines() if not _RULE_IN_A_TABLE.fullmatch(line)]
    rows = [
        line.split("\t") if "\t" in line else re.split(r"(?<!\\)\|", line.strip().strip("|"))
        for line in lines
    ]
    cells = ([tag("td", "", prose(cell.strip())) for cell in row] for row in rows)
    return tag("div", "table", tag("table", "", *(tag("tr", "", *r) for r in cells)), dir=runs)


class Text:
    """A document cut wherever anything begins or ends, so that spans may overlap at will."""

    def __init__(self, document: Document, spans: Iterable[Span], language: str) -> None:
        self._text, self._language = document.text, language
        self._has_code = not document.origin
        self._stretches = list(_stretches(document))
        ranges: list[Span | Block] = [*self._stretches, *spans]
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

    def render(self, dress: Callable[[Markup, int, int], Markup]) -> Markup:
        """`dress` is given each piece with its offsets, and returns what stands for it."""
        return joined(*(self._stretch(block, dress) for block in self._stretches))

    def _stretch(self, block: Block, dress: Callable[[Markup, int, int], Markup]) -> Markup:
        text, plain = self._text[block.start : block.end], block.kind == "code"
        runs = "ltr" if plain else direction(text, self._language)
        if block.kind == "table":
            return self._table(block, runs, dress)
        code = self._has_code and not plain
        pieces = (dress(prose(self._text[a:b], code), a, b) for a, b in self.pieces(block))
        aside = "" if block.kind in ("prose", "code") else "aside"
        return tag(_ELEMENTS.get(block.kind, "p"), aside, *pieces, dir=runs)

    def _table(
        self, block: Block, runs: str, dress: Callable[[Markup, int, int], Markup]
    ) -> Markup:
        """A mark cannot cross cells, so a table that has one stays as it was typed."""
        bare = [(joined(self._text[a:b]), a, b) for a, b in self.pieces(block)]
        dressed = [dress(*piece) for piece in bare]
        if dressed == [text for text, _, _ in bare]:
            return _table(self._text[block.start : block.end], runs)
        return tag("pre", "", *dressed, dir=runs)
