"""What a summary has to say about stretches of its sources."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sumfw import Span, Summary

# A sentence gets one shade more for each of these shares of all sentences that it outscores.
_SHADES = (0.5, 0.75, 0.9)
_WORD = re.compile(r"\w")


class Scored(NamedTuple):
    span: Span
    score: float
    shade: int


@dataclass
class Passages:
    """The stretches of one document. A number is that of a line of the summary.

    Attributes:
        scored: Every sentence, in the order of the text.
        chosen: What a line quotes.
        similar: A sentence whose wording is like a line's.
        dropped: Words that a line leaves out of a sentence that it shortens.
    """

    scored: list[Scored] = field(default_factory=list)
    chosen: list[tuple[Span, int]] = field(default_factory=list)
    similar: list[tuple[Span, int]] = field(default_factory=list)
    dropped: list[tuple[Span, int]] = field(default_factory=list)


def passages_of(summary: Summary) -> dict[str, Passages]:
    """By the id of their document."""
    texts = {document.id: document.text for document in summary.topic.documents}
    found = {name: Passages() for name in texts}
    for item in _scored(summary):
        found[item.span.document].scored.append(item)
    for number, sentence in enumerate(summary.sentences, 1):
        for span in sentence.spans:
            found[span.document].chosen.append((span, number))
        for span in sentence.similar:
            found[span.document].similar.append((span, number))
        for whole, kept in _by_sentence(sentence.spans, found).items():
            for gap in _gaps(whole, kept):
                if _WORD.search(texts[gap.document], gap.start, gap.end):
                    found[gap.document].dropped.append((gap, number))
    return found


def _scored(summary: Summary) -> Iterator[Scored]:
    """Shades go by rank, as one estimator's scores are nearly equal and another's mostly zero."""
    candidates = summary.candidates
    scores = sorted(score for _, score in candidates)
    for span, score in sorted(candidates):
        yield Scored(span, score, bisect_right(_SHADES, bisect_left(scores, score) / len(scores)))


def _by_sentence(spans: Sequence[Span], found: dict[str, Passages]) -> dict[Span, list[Span]]:
    """The spans, under the sentence of the input that each begins in."""
    groups = defaultdict(list)
    for span in sorted(spans):
        scored = found[span.document].scored
        if after := bisect_right(scored, span.start, key=lambda item: item.span.start):
            groups[scored[after - 1].span].append(span)
    return groups


def _gaps(whole: Span, kept: Sequence[Span]) -> Iterator[Span]:
    place = whole.start
    for _, start, end in kept:
        yield Span(whole.document, place, min(start, whole.end))
        place = max(place, end)
    yield Span(whole.document, place, whole.end)
