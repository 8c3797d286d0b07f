"""The page's sources: each document's text, with the summary's spans marked and the rest shaded."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sumfw import Block, Document, Span, Summary
from sumfw.kit import facts_of, link_of, name_of
from sumfw_plugins.writers.html.markup import Markup, joined, prose, tag

# A sentence gets one shade more for each of these shares of all sentences that it outscores.
_SHADES = (0.5, 0.75, 0.9)
_PARAGRAPH = re.compile(r"\S+(?:(?:[^\S\n]+(?:\n[^\S\n]*)?|\n[^\S\n]*)\S+)*")
_RULE_IN_A_TABLE = re.compile(r"[\s|:-]*")
_ELEMENTS = {"heading": "h4", "quote": "blockquote"}


class _Scored(NamedTuple):
    span: Span
    score: float
    shade: int


def passage_id(anchor: str, start: int) -> str:
    """The id of the mark that begins at this offset of the source with the id `anchor`."""
    return f"{anchor}-{start}"


def named(document: Document, href: str, tabindex: int | None = None) -> Markup:
    name = tag("bdi", "", name_of(document))
    return tag("a", "", name, href=href, title=document.title, tabindex=tabindex)


def byline(document: Document) -> Markup:
    return joined(*(joined(" ", tag("bdi", "fact", fact)) for fact in facts_of(document)))


def articles(summary: Summary, order: Sequence[Document], anchors: Mapping[str, str]) -> Markup:
    """The documents in this order. `anchors` has the id that each one gets in the page."""
    chosen = defaultdict(list)
    for number, sentence in enumerate(summary.sentences, 1):
        for span in sentence.spans:
            chosen[span.document].append((span, number))
    scored = _scored(summary)
    cited = {document.id for document in summary.sources}
    documents = {document.id: document for document in order}
    return joined(
        *(
            tag(
                "article",
                "cited" if d.id in cited else "uncited",
                _header(d, documents.get(d.parent or ""), anchors),
                _Text(d, anchors[d.id], chosen[d.id], scored[d.id]).render(),
                id=anchors[d.id],
                tabindex=-1,
            )
            for d in order
        )
    )


def paragraphs(text: str) -> Markup:
    return joined(*(tag("p", "", prose(m[0]), dir="auto") for m in _PARAGRAPH.finditer(text)))


def _scored(summary: Summary) -> defaultdict[str, list[_Scored]]:
    """Shades go by rank, as one estimator's scores are nearly equal and another's mostly zero."""
    candidates = summary.candidates
    scores = sorted(score for _, score in candidates)
    found = defaultdict(list)
    for span, score in candidates:
        shade = bisect_right(_SHADES, bisect_left(scores, score) / len(scores))
        found[span.document].append(_Scored(span, score, shade))
    return found


def _header(document: Document, parent: Document | None, anchors: Mapping[str, str]) -> Markup:
    link = link_of(document)
    return tag(
        "header",
        "",
        tag("h3", "", tag("bdi", "", name_of(document))),
        byline(document),
        _in_reply_to(parent, anchors[parent.id]) if parent else None,
        link and tag("a", "original", "Original ↗", href=link, rel="noreferrer", target="_blank"),
        document.title and tag("p", "title", document.title, dir="auto"),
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


def _table(text: str) -> Markup:
    """Rows of cells, which tabs or else bars separate."""
    lines = [line for line in text.splitlines() if not _RULE_IN_A_TABLE.fullmatch(line)]
    rows = [
        line.split("\t") if "\t" in line else re.split(r"(?<!\\)\|", line.strip().strip("|"))
        for line in lines
    ]
    cells = ([tag("td", "", prose(cell.strip())) for cell in row] for row in rows)
    return tag("div", "table", tag("table", "", *(tag("tr", "", *r) for r in cells)), dir="auto")


class _Text:
    """A document cut wherever anything begins or ends, so that spans may overlap at will."""

    def __init__(
        self,
        document: Document,
        anchor: str,
        chosen: Sequence[tuple[Span, int]],
        scored: Sequence[_Scored],
    ) -> None:
        self._text, self._anchor = document.text, anchor
        self._stretches = list(_stretches(document))
        spans = [span for span, _ in chosen] + [item.span for item in scored]
        ranges: list[Span | Block] = [*self._stretches, *spans]
        self._cuts = sorted({offset for r in ranges for offset in (r.start, r.end)})
        self._scores = {start: item for item in scored for start, _ in self._pieces(item.span)}
        self._owners: dict[int, list[int]] = defaultdict(list)
        self._labels: dict[int, list[int]] = defaultdict(list)
        for span, number in chosen:
            self._labels[span.start].append(number)
            for start, _ in self._pieces(span):
                self._owners[start].append(number)

    def render(self) -> Markup:
        return joined(*map(self._stretch, self._stretches))

    def _pieces(self, within: Span | Block) -> Iterator[tuple[int, int]]:
        first, last = bisect_left(self._cuts, within.start), bisect_left(self._cuts, within.end)
        return ((self._cuts[index], self._cuts[index + 1]) for index in range(first, last))

    def _stretch(self, block: Block) -> Markup:
        text = self._text[block.start : block.end].strip("\r\n")
        if block.kind == "table":
            return _table(text)
        if block.kind == "code":
            return tag("pre", "", text, dir="ltr")
        if block.kind != "prose":
            return tag(_ELEMENTS.get(block.kind, "p"), "aside", prose(text), dir="auto")
        return tag("p", "", *(self._piece(*piece) for piece in self._pieces(block)), dir="auto")

    def _piece(self, start: int, end: int) -> Markup:
        text = prose(self._text[start:end])
        scored = self._scores.get(start)
        hint = scored and f"score {scored.score:.3g}"
        if start in self._owners:
            return tag(
                "mark",
                "",
                text,
                id=passage_id(self._anchor, start),
                data_of=" ".join(map(str, self._owners[start])),
                data_label=", ".join(map(str, self._labels[start])) or None,
                title=hint,
                tabindex=-1,
            )
        return tag("span", f"shade{scored.shade}", text, title=hint) if scored else text
