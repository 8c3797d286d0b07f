"""The page's sources: each document's text, with the summary's spans marked and the rest shaded."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sumfw import Block, Document, Span
from sumfw.kit import facts_of, link_of, name_of
from sumfw_plugins.writers.html.markup import Markup, direction, joined, prose, tag
from sumfw_plugins.writers.html.passages import Passages

_PARAGRAPH = re.compile(r"\S+(?:(?:[^\S\n]+(?:\n[^\S\n]*)?|\n[^\S\n]*)\S+)*")
_RULE_IN_A_TABLE = re.compile(r"[\s|:-]*")
_ELEMENTS = {"heading": "h4", "quote": "blockquote"}


def passage_id(anchor: str, start: int) -> str:
    """The id of the mark that begins at this offset of the source with the id `anchor`."""
    return f"{anchor}-{start}"


def named(document: Document, href: str, **attributes: object) -> Markup:
    name = tag("bdi", "", name_of(document))
    return tag("a", "", name, href=href, title=document.title, **attributes)


def byline(document: Document) -> Markup:
    return joined(*(joined(" ", tag("bdi", "fact", fact)) for fact in facts_of(document)))


def articles(
    order: Sequence[Document],
    anchors: Mapping[str, str],
    passages: Mapping[str, Passages],
    language: str,
    explain: bool,
) -> Markup:
    """The documents in this order. `anchors` has the id that each one gets in the page."""
    documents = {document.id: document for document in order}
    return joined(
        *(
            tag(
                "article",
                "cited" if passages[d.id].chosen else "uncited",
                _header(d, documents.get(d.parent or ""), anchors),
                d.title and tag("p", "title", d.title, dir=direction(d.title, language)),
                _Text(d, anchors[d.id], passages[d.id], language, explain).render(),
                id=anchors[d.id],
                tabindex=-1,
            )
            for d in order
        )
    )


def paragraphs(text: str, language: str) -> Markup:
    found = _PARAGRAPH.findall(text)
    return joined(*(tag("p", "", prose(p), dir=direction(p, language)) for p in found))


def _header(document: Document, parent: Document | None, anchors: Mapping[str, str]) -> Markup:
    link = link_of(document)
    return tag(
        "header",
        "",
        tag("h3", "", tag("bdi", "", name_of(document))),
        byline(document),
        _in_reply_to(parent, anchors[parent.id]) if parent else None,
        link and tag("a", "original", "Original ↗", href=link, rel="noreferrer", target="_blank"),
    )


def _in_reply_to(parent: Document, anchor: str) -> Markup:
    return joined(" ", tag("span", "fact", "in reply to ", named(parent, f"#{anchor}")))


def _stretches(document: Document) -> Iterator[Block]:
    """The document's blocks and the paragraphs between them. Of nested blocks, the outer counts."""
    text, place = document.text, 0
    blocks = () if document.presplit else document.blocks  # There every line is a sentence.
    outer_first = sorted(blocks, key=lambda block: (block.start, -block.end))
    for kind, start, end in (*outer_first, Block("other", len(text), len(text))):
        for match in _PARAGRAPH.finditer(text, place, start):
            yield Block("prose", *match.span())
        if text[max(start, place) : end].strip():
            yield Block(kind, max(start, place), end)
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


class _Text:
    """A document cut wherever anything begins or ends, so that spans may overlap at will."""

    def __init__(
        self, document: Document, anchor: str, passages: Passages, language: str, explain: bool
    ) -> None:
        self._text, self._anchor = document.text, anchor
        self._language, self._explain = language, explain
        self._stretches = list(_stretches(document))
        marked = [*passages.chosen, *passages.similar, *passages.dropped]
        spans = [span for span, _ in marked] + [item.span for item in passages.scored]
        ranges: list[Span | Block] = [*self._stretches, *spans]
        self._cuts = sorted({offset for r in ranges for offset in (r.start, r.end)})
        self._scores = {start: s for s in passages.scored for start, _ in self._pieces(s.span)}
        self._owners = self._numbers(passages.chosen)
        self._alike = self._numbers(passages.similar)
        self._dropped = self._numbers(passages.dropped)
        self._labels: dict[int, list[int]] = defaultdict(list)
        for span, number in passages.chosen:
            self._labels[span.start].append(number)

    def render(self) -> Markup:
        return joined(*map(self._stretch, self._stretches))

    def _pieces(self, within: Span | Block) -> Iterator[tuple[int, int]]:
        first, last = bisect_left(self._cuts, within.start), bisect_left(self._cuts, within.end)
        return ((self._cuts[index], self._cuts[index + 1]) for index in range(first, last))

    def _numbers(self, marked: Sequence[tuple[Span, int]]) -> dict[int, str]:
        """The numbers of the lines that have each piece, by the piece's start."""
        numbers = defaultdict(list)
        for span, number in marked:
            for start, _ in self._pieces(span):
                numbers[start].append(str(number))
        return {start: " ".join(found) for start, found in numbers.items()}

    def _stretch(self, block: Block) -> Markup:
        text = self._text[block.start : block.end].strip("\r\n")
        if block.kind == "code":
            return tag("pre", "", text, dir="ltr")
        runs = direction(text, self._language)
        if block.kind == "table":
            return _table(text, runs)
        if block.kind != "prose":
            return tag(_ELEMENTS.get(block.kind, "p"), "aside", prose(text), dir=runs)
        return tag("p", "", *(self._piece(*piece) for piece in self._pieces(block)), dir=runs)

    def _piece(self, start: int, end: int) -> Markup:
        text = prose(self._text[start:end])
        scored = self._scores.get(start)
        score = scored and f"{scored.score:.3g}"
        name, classes = self._element(start)
        if name == "span" and not classes:
            return text
        is_target = start in self._owners or start in self._alike
        element = tag(
            name,
            classes,
            text,
            id=passage_id(self._anchor, start) if is_target else None,
            data_of=self._owners.get(start),
            data_like=self._alike.get(start),
            data_label=", ".join(map(str, self._labels.get(start, ()))) or None,
            title=score and f"score {score}",
        )
        if self._explain and scored and end == scored.span.end:
            return joined(element, " ", tag("bdi", "score", score))
        return element

    def _element(self, start: int) -> tuple[str, str]:
        """The name and the classes of what holds a piece."""
        if start in self._owners:
            return "mark", ""
        if start in self._dropped:
            return "s", "dropped"
        shade = f"shade{self._scores[start].shade}" if start in self._scores else ""
        return "span", f"{shade} alike" if start in self._alike else shade
