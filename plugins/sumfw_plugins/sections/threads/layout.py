"""What a post's markup says of its sentences: their headings, and which are struck out."""

import re
from collections.abc import Iterator

from sumfw import Block, Corpus

_HEADING_WORDS = 5
_STRIKE = re.compile(r"(?<!~)~~(?!~)")
_INLINE_CODE = re.compile(r"`[^`]*`")


def headings(corpus: Corpus) -> Iterator[tuple[str, int]]:
    """Each sentence's heading, and its number under it. A short line with a colon is one too."""
    waiting: list[Block] = []
    title, number = "", 0
    for index, sentence in enumerate(corpus.sentences):
        post = corpus.topic.documents[corpus.document[index]]
        if not corpus.position[index]:
            waiting = [block for block in reversed(post.blocks) if block.kind == "heading"]
            title, number = "", 0
        while waiting and waiting[-1].start < corpus.start[index]:
            _, start, end = waiting.pop()
            title, number = post.text[start:end], 0
        number += 1
        yield title, number
        if corpus.lengths[index] <= _HEADING_WORDS and sentence.endswith(":"):
            title, number = sentence, 0


def struck(corpus: Corpus) -> Iterator[int]:
    """The sentences between "~~" marks that no reader took out, as when they span paragraphs."""
    inside = False
    for index, sentence in enumerate(corpus.sentences):
        inside = inside and bool(corpus.position[index])
        marks = len(_STRIKE.findall(_INLINE_CODE.sub("", sentence)))
        if inside or marks:
            yield index
        inside ^= marks % 2 == 1
