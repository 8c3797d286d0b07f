"""A document as the lines that the rules look at."""

import re
from bisect import bisect_right
from functools import cached_property

from sumfw.model.topic import Block, Document
from sumfw.text.language import Language
from sumfw.text.marks import ends_sentence

_LONGEST_LINE = 400
# A long line that opens as a sentence does. Most lines of prose are such.
_ORDINARY = re.compile(
    r"(?=.{60})[\"“]?[A-Z][a-z'’]*+,? (?:[A-Z][a-z'’]++,? )*+(?!et al)[a-z]++,? (?!exception)"
)


class Page:
    """`lines` are stripped, and none is blank or in a reader's block, but for headings.

    `heads` are the same lines cut short, which bounds the work of a pattern on any one. `unusual`
    numbers those that are not plainly prose: only there can a frame, a header or an entry start.
    """

    def __init__(self, document: Document, language: Language) -> None:
        self.language, self._blocks = language, document.blocks
        self._text = _without_blocks(document) if document.blocks else document.text
        self.lines = list(filter(None, map(str.strip, self._text.splitlines())))
        self.heads = [line[:_LONGEST_LINE] for line in self.lines]
        self.unusual = [
            n for n, line in enumerate(self.lines) if line[-1] == ":" or not _ORDINARY.match(line)
        ]

    def matching(self, pattern: re.Pattern[str]) -> list[int]:
        """The numbers of the unusual lines that open with a pattern."""
        return [line for line in self.unusual if pattern.match(self.heads[line])]

    def opens(self, line: int, cue: str) -> bool:
        return bool(self.language.pattern(cue).match(self.heads[line]))

    def adjoins(self, line: int) -> bool:
        """Whether there is such a line, directly under the one before it."""
        if not 0 < line < len(self.lines):
            return False
        gap = self._text[self._end(line - 1) : self._starts[line]]
        return (gap.count("\n") or gap.count("\r")) == 1

    def follows_quote(self, line: int) -> bool:
        """Whether a reader marked a quote between this line and the one before it."""
        before = bisect_right(self._quotes, self._end(line - 1) - 1)
        return before < bisect_right(self._quotes, self._starts[line])

    def is_prose(self, line: int) -> bool:
        """Whether a line is written as a sentence, or is rich in function words."""
        words = self.heads[line].split()
        capital = words[0].rstrip(",").isalpha() and not words[0].islower()
        if capital and len(words) > 1 and ends_sentence(self.lines[line]):
            return True
        common = sum(word.lower() in self.language.stop_words for word in words)
        return common > 1 and 4 * common >= len(words)

    def next_heading(self, line: int) -> int:
        """The number of the first heading after a line, or the number of lines."""
        return self._headings[bisect_right(self._headings, line)]

    def block(self, kind: str, lines: range) -> Block:
        return Block(kind, self._starts[lines[0]], self._end(lines[-1]))

    def _end(self, line: int) -> int:
        return self._starts[line] + len(self.lines[line])

    @cached_property
    def _starts(self) -> list[int]:
        starts, end = [], 0
        for line in self.lines:
            starts.append(self._text.index(line, end))
            end = starts[-1] + len(line)
        return starts

    @cached_property
    def _quotes(self) -> list[int]:
        return [block.start for block in self._blocks if block.kind == "quote"]

    @cached_property
    def _headings(self) -> list[int]:
        starts = (block.start for block in self._blocks if block.kind == "heading")
        return [*(bisect_right(self._starts, start - 1) for start in starts), len(self.lines)]


def _without_blocks(document: Document) -> str:
    """The text at its own length, with line breaks in place of its blocks."""
    pieces, done = [], 0
    for kind, start, end in document.blocks:
        if kind != "heading" and end > done:
            pieces += [document.text[done:start], "\n" * (end - max(start, done))]
            done = end
    return "".join(pieces) + document.text[done:]
