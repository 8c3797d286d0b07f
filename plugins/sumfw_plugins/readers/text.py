"""Plain text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from sumfw import Block, Document, InputError, Source
from sumfw.kit import ATTRIBUTION
from sumfw_plugins.readers._typography import COLOUR_CODE

_MARKED_LINE = re.compile(
    r"""^(?:
      [ ]{0,3} (?P<fence> `{3,}+(?=[^`\n]*$) | ~~~(?!~) ) .*    # More tildes are a rule.
    | [ ]{0,3} (?P<quote> >(?![=\d]) ) .*
    | (?P<heading> \#{1,6}[ \xa0]+[^\W\d].* )
    | (?P<table> (?:[ ]*[|+].*[|+][ ]*(?:\n|\Z)){2,} )
    | (?P<other> --[ ]+(?:\n.+){1,6}$ )                         # A mail's signature.
    | (?<![^\n]\n) (?P<title>\w.{0,80}[^.!\s]) [ ]*\n (?P<underline>={3,}|-{3,}) [ ]*$
    )""",
    re.MULTILINE | re.VERBOSE,
)
_ATTRIBUTION = re.compile(f"^{ATTRIBUTION}", re.MULTILINE)
_LONGEST_ATTRIBUTION = 300


@dataclass(frozen=True)
class Text:
    """Plain text: the file is one document. Quotes, code and headings yield no sentences."""

    extensions: ClassVar = (".txt", ".text")

    def read(self, source: Source) -> Iterator[Document]:
        text = source.text()
        if source.suffix not in self.extensions and text.startswith(("<?xml", "{\\rtf")):
            raise InputError(
                "no reader knows this markup, so it can only be read as it is",
                option="reader",
                choices=["txt"],
            )
        text = re.sub(COLOUR_CODE, lambda code: " " * len(code[0]), text)
        text, blocks = _with_returns(*scan(text), source.verbatim())
        yield Document(source.id, text, blocks=blocks)


def _with_returns(text: str, blocks: list[Block], verbatim: str) -> tuple[str, list[Block]]:
    """The text with the file's "\\r\\n" again, and its blocks moved to match."""
    breaks = [found.start() - n for n, found in enumerate(re.finditer("\r\n", verbatim))]
    moved = [
        Block(kind, start + bisect_left(breaks, start), end + bisect_left(breaks, end))
        for kind, start, end in blocks
    ]
    return "\r".join(text[a:b] for a, b in pairwise([0, *breaks, len(text)])), moved


def scan(text: str) -> tuple[str, list[Block]]:
    """The text with its fences blanked out, so that offsets are the file's, and its blocks."""
    blocks: list[Block] = []
    kept: list[str] = []
    unclosed: set[str] = set()
    position = copied = 0
    while line := _MARKED_LINE.search(text, position):
        position = line.end()
        if line["quote"]:
            _add_quote(blocks, text, line)
        elif line["underline"]:
            if abs(len(line["title"].strip()) - len(line["underline"])) <= 3:
                blocks.append(Block("heading", *line.span()))
            else:  # A rule between two texts.
                position = line.start("underline")
        elif not line["fence"]:
            blocks.append(Block(str(line.lastgroup), *line.span()))
        elif (mark := line["fence"][0]) not in unclosed:
            closing = re.compile(rf"^ {{0,3}}{mark}{{3,}}+[ \t]*$", re.MULTILINE)
            if fence := closing.search(text, position):
                blocks.append(Block("code", position + 1, max(position + 1, fence.start() - 1)))
                kept += [text[copied : line.start()], " " * len(line[0])]
                kept += [text[position : fence.start()], " " * len(fence[0])]
                position = copied = fence.end()
            else:
                unclosed.add(mark)
    return "".join(kept) + text[copied:], blocks


def _add_quote(blocks: list[Block], text: str, line: re.Match[str]) -> None:
    start = line.start()
    last = blocks[-1] if blocks else Block("none", 0, 0)
    if last.kind == "quote" and last.end + 1 == start:
        start = blocks.pop().start
    else:
        earliest = max(last.end, start - _LONGEST_ATTRIBUTION)
        if attribution := _ATTRIBUTION.search(text, earliest, start):
            start = attribution.start()
    blocks.append(Block("quote", start, line.end()))
