"""CSV output: a row for each point of a brief, or each line of a summary."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Point, Style, Summary
from sumfw.kit import escape_cell
from sumfw_plugins.writers._lines import citation
from sumfw_plugins.writers._outline import SIDES

_POINT = (
    "section label date count positive negative remarks quote source other_quotes code documents"
)
_LINE = "text score source code similar"

Cells = Sequence[str | float | None]


@dataclass(frozen=True)
class Csv:
    """A row for each point or sentence. No cell runs as a formula in a spreadsheet."""

    extensions: ClassVar = (".csv",)

    def write(self, result: Summary | Brief, style: Style) -> str:
        import csv

        stream = io.StringIO()
        rows = _points(result) if isinstance(result, Brief) else _lines(result)
        safe = ([escape_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
        csv.writer(stream, lineterminator="\n").writerows(safe)
        return stream.getvalue()


def _lines(summary: Summary) -> Iterator[Cells]:
    documents = {document.id: document for document in summary.topic.documents}
    yield _LINE.split()
    for line in summary.sentences:
        similar = "; ".join(span.document for span in line.similar)
        yield line.text, float(f"{line.score:.6g}"), citation(line, documents), line.code, similar


def _points(brief: Brief) -> Iterator[Cells]:
    documents = {document.id: document for document in brief.topic.documents}
    yield _POINT.split()
    for section in brief.sections:
        for point in section.points:
            first, *rest = point.quotes
            sides = (
                None if side is None else len(side) for side in (point.positive, point.negative)
            )
            others = " | ".join(f"{quote.text} [{citation(quote, documents)}]" for quote in rest)
            yield (
                *(
                    section.name,
                    point.label,
                    point.date,
                    len(point.documents),
                    *sides,
                    _remarks(point),
                ),
                *(
                    first.text,
                    citation(first, documents),
                    others,
                    first.code,
                    "; ".join(point.documents),
                ),
            )


def _remarks(point: Point) -> str:
    trends = point.details.get("trend", {}).items()
    return "; ".join([*point.remarks, *(f"{SIDES[side].lower()} {way}" for side, way in trends)])
