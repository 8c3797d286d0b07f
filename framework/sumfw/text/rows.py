"""A document with nothing passed over: its table rows and lines of code are sentences too."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sumfw.model.topic import Block, Document
from sumfw.text.language import Language
from sumfw.text.sentences import split

_BY_LINE = ("table", "code", "heading")
# As Markdown has them, in a text that no reader has laid out.
_UNMARKED = re.compile(
    r"""^(?:
      (?P<table> (?:[^\n|\t]*+[|\t].*+(?:\n|\Z)){2,} )
    | (?P<code> [ ]*+```.*+\n (?:(?![ ]*+```).*+\n)*+ .*+ )
    | (?P<heading> \#{1,6}[ ].*+ )
    )""",
    re.MULTILINE | re.VERBOSE,
)
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_SAYS_SOMETHING = re.compile(r"(?!```)[\W_]*+[^\W_]")
_BULLET = re.compile(r"(?:^|\n)[ \t]*(?:[-*+•]|\d{1,2}[.)])[ \t]+$")


class Row(NamedTuple):
    """`head` counts back to the row's header, or to what introduces it; it is 0 if nothing does.

    `line` is the number of a line of code in its block, from 1, and 0 for all else.
    """

    start: int
    end: int
    paragraph: int
    head: int
    line: int


def rows(
    document: Document, blocks: Sequence[Block], code: str, language: Language
) -> Iterator[Row]:
    text = document.text
    laid_out = [] if document.presplit else _laid_out(text, blocks)
    spans = [(start, end, None) for start, end, _ in split(document, laid_out, code, language)]
    lines = [
        (*found.span(), block)
        for block in laid_out
        for found in _LINE.finditer(text, block.start, block.end)
        if _SAYS_SOMETHING.match(found[0])
    ]
    opener = header = paragraph = last_end = -1
    above: Block | None = None
    for number, (start, end, block) in enumerate(
        sorted([*spans, *lines], key=lambda span: span[0])
    ):
        paragraph += last_end < 0 or text.count("\n", last_end, start) > 1
        listed = (
            block.kind != "heading" if block else _BULLET.search(text[max(0, start - 12) : start])
        )
        header = header if block and block == above else number
        in_table = block and block.kind == "table" and header < number
        head = header if in_table else opener if listed else -1
        line = number - header + 1 if block and block.kind == "code" else 0
        yield Row(start, end, paragraph, number - head if head >= 0 else 0, line)
        if not listed and (not number or "\n" in text[last_end:start] or text[end - 1] == ":"):
            opener = number if block or text[end - 1] == ":" else -1
        above, last_end = block, end


def with_tables(
    document: Document, blocks: Sequence[Block], code: str, language: Language
) -> Iterator[Row]:
    """The sentences of prose, and among them the rows of the tables that a reader marked."""
    found = [Row(*span, 0, 0) for span in split(document, blocks, code, language)]
    for block in (b for b in document.blocks if b.kind == "table" and not document.presplit):
        lines = _LINE.finditer(document.text, block.start, block.end)
        said = (line for line in lines if _SAYS_SOMETHING.match(line[0]))
        found += [Row(*line.span(), 0, number, 0) for number, line in enumerate(said)]
    paragraph, last_end = -1, -1
    for row in sorted(found):
        paragraph += last_end < 0 or document.text.count("\n", last_end, row.start) > 1
        yield row._replace(paragraph=paragraph)
        last_end = row.end


def _laid_out(text: str, blocks: Sequence[Block]) -> list[Block]:
    """The blocks that are read line by line. Of those that overlap, the first counts."""
    found = [Block(str(match.lastgroup), *match.span()) for match in _UNMARKED.finditer(text)]
    kept: list[Block] = []
    for block in sorted(
        [*(b for b in blocks if b.kind in _BY_LINE), *found], key=lambda b: b.start
    ):
        if not kept or block.start >= kept[-1].end:
            kept.append(block)
    return kept
