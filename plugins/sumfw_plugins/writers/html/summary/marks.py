"""A summary's source: its text, with its spans marked and the rest shaded."""

from collections import defaultdict
from typing import NamedTuple

from sumfw import Document
from sumfw_plugins.writers.html.sources import Stretch, Text, passage_id
from sumfw_plugins.writers.html.summary.passages import Passages, Scored


class Mark(NamedTuple):
    """What is said of one piece of a text. The numbers are those of lines, with spaces between.

    Attributes:
        id: Its id in the page, if a link may lead there.
        owners: The lines that quote it.
        beginning: Those of them that begin here, with commas.
        alike: The lines whose wording is like it.
        dropped: Whether a line leaves it out.
        scored: The sentence that it is part of.
        is_last: Whether that sentence ends with it.
    """

    id: str | None
    owners: str | None
    beginning: str | None
    alike: str | None
    dropped: bool
    scored: Scored | None
    is_last: bool


class Source(NamedTuple):
    """`anchor` is the document's id in the page."""

    document: Document
    anchor: str
    passages: Passages
    language: str

    def marked(self) -> tuple[list[Stretch], dict[int, Mark]]:
        """Its text, and the marks by the start of their piece."""
        passages = self.passages
        numbered = [*passages.chosen, *passages.similar, *passages.dropped]
        spans = [span for span, _ in numbered] + [item.span for item in passages.scored]
        text = Text(self.document, spans, self.language)
        scores = {start: item for item in passages.scored for start, _ in text.pieces(item.span)}
        last = {start for item in passages.scored for start, _ in text.pieces(item.span)[-1:]}
        owners, alike = text.numbers(passages.chosen), text.numbers(passages.similar)
        dropped, beginning = text.numbers(passages.dropped), defaultdict(list)
        for span, number in passages.chosen:
            beginning[span.start].append(str(number))
        marks = {
            start: Mark(
                id=passage_id(self.anchor, start) if start in owners or start in alike else None,
                owners=owners.get(start),
                beginning=", ".join(beginning[start]) or None,
                alike=alike.get(start),
                dropped=start in dropped,
                scored=scores.get(start),
                is_last=start in last,
            )
            for start in {*scores, *owners, *alike, *dropped}
        }
        return text.stretches(marks), marks
