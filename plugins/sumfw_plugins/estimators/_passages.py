"""A topic's passages, in which a query's words are looked for together, and their headings."""

import re
from typing import NamedTuple

import numpy as np

from sumfw import Block, Corpus, Document
from sumfw.vectors import Array

_FEWEST_HEADINGS, _WORDS_OF_A_PASSAGE = 2, 250
_NUMBER = re.compile(r"#+|\d+(?:\.\d+)*")
# In a text that no reader laid out: "## Results", or "5.2 Results" as a paragraph of its own.
_UNMARKED = re.compile(
    r"^#{1,6} \S.*|(?<=\n\n)\d\d?(?:\.\d\d?)*+\.? +[A-Z][^\n.:,]{2,60}(?=\r?\n\r?\n)", re.MULTILINE
)
_FENCED = re.compile(r"^```(?s:.*?)(?:^```|\Z)", re.MULTILINE)
# What a heading counts for, where it is only likely to be the one above this section's.
_LIKELY_PARENT = 0.4
_DEEPEST = 4


class Passages(NamedTuple):
    """Documents; but sections or runs of paragraphs, of one with headings or one that is alone.

    Attributes:
        of_sentence: Each sentence's passage.
        document: Each passage's document.
        start: The offset in that document from which each passage runs.
        headings: The headings above each passage, with what each counts for.
        sectioned: Whether most of the text is under headings.
    """

    of_sentence: Array
    document: Array
    start: Array
    headings: list[dict[str, float]]
    sectioned: bool


def passages_of(corpus: Corpus) -> Passages:
    documents = corpus.topic.documents
    bounds = corpus.document.searchsorted(np.arange(len(documents) + 1)).tolist()
    of_sentence, under_headings = np.zeros(len(corpus), int), 0
    found: list[tuple[int, int, dict[str, float]]] = []
    for number, document in enumerate(documents):
        own, sections = slice(*bounds[number : number + 2]), _sections(document)
        under_headings += (own.stop - own.start) * (len(sections) > 1)
        if len(sections) > 1 or len(documents) == 1:
            sections = _cut(sections, corpus, own)
        starts = sorted(sections)
        of_sentence[own] = len(found) + np.searchsorted(starts, corpus.start[own], "right") - 1
        found += [(number, start, sections[start]) for start in starts]
    numbers, offsets, headings = zip(*found, strict=True)
    sectioned = 2 * under_headings > len(corpus)
    return Passages(of_sentence, np.array(numbers), np.array(offsets), list(headings), sectioned)


def _sections(document: Document) -> dict[int, dict[str, float]]:
    """By each section's offset, its heading and those that it stands under."""
    blocks = _headings(document)
    sections: dict[int, dict[str, float]] = {0: {}}
    if len(blocks) < _FEWEST_HEADINGS:
        return sections
    numbered: dict[int, str] = {}
    previous, bare, end = "", "", None
    for block in blocks:
        text = document.text[block.start : block.end]
        if end is not None and not document.text[end : block.start].strip():
            bare = previous
        if depth := _depth(text):
            numbered = {d: above for d, above in numbered.items() if d < depth} | {depth: text}
            headings = dict.fromkeys(numbered.values(), 1.0)
        else:  # Readers keep no levels. One with nothing under it but a heading is a parent.
            headings = dict.fromkeys((previous, bare), _LIKELY_PARENT) | {text: 1.0}
        sections[block.start] = {h: w for h, w in headings.items() if h not in ("", document.title)}
        previous, end = text, block.end
    return sections


def _headings(document: Document) -> list[Block]:
    if marked := [block for block in document.blocks if block.kind == "heading"]:
        return marked
    if any(block.kind == "code" for block in document.blocks):  # A "#" there opens a comment.
        return []
    prose = _FENCED.sub(lambda code: " " * len(code[0]), document.text)
    return [Block("heading", *match.span()) for match in _UNMARKED.finditer(prose)]


def _depth(heading: str) -> int:
    """Of "## Results" or "5.2 Results", 2. It is 0 if the heading does not show it."""
    if not (number := _NUMBER.match(heading)):
        return 0
    return min(_DEEPEST, number[0].count("#") or number[0].count(".") + 1)


def _cut(
    sections: dict[int, dict[str, float]], corpus: Corpus, own: slice
) -> dict[int, dict[str, float]]:
    """The sections, with a long one cut between paragraphs."""
    cut, starts = dict(sections), sorted(sections)
    places = np.searchsorted(starts, corpus.start[own], "right") - 1
    columns = (places, corpus.paragraph[own], corpus.start[own], corpus.lengths[own])
    words, last_place, last_paragraph = 0, -1, -1
    for place, paragraph, start, length in zip(*(c.tolist() for c in columns), strict=True):
        limit = _WORDS_OF_A_PASSAGE * (1 if paragraph != last_paragraph else 2)
        if place != last_place:
            words = 0
        elif words >= limit:
            cut[start], words = sections[starts[place]], 0
        words, last_place, last_paragraph = words + length, place, paragraph
    return cut
