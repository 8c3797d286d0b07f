"""CSV output: a row for each point of a brief, or each line of a summary."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Point, Quote, Style, Summary
from sumfw.kit import escape_cell
from sumfw_plugins.writers._headings import SIDES, rest_of
from sumfw_plugins.writers._lines import citation

_POINT = (
    "section label date count positive negative remarks quote source other_quotes code documents"
)
_LINE = "text score source code similar"
_TABLE = ("column", "sheet")

Cells = dict[str, str | float | None]


@dataclass(frozen=True)
class Csv:
    """A row for each point or sentence. No cell runs as a formula in a spreadsheet."""

    extensions: ClassVar = (".csv",)

    def write(self, result: Summary | Brief, style: Style) -> str:
        return self.write_several([result], style)

    def write_several(self, results: Sequence[Summary | Brief], style: Style) -> str:
        import csv

        header = (_POINT if isinstance(results[0], Brief) else _LINE).split()
        header += [name for name in _TABLE if any(getattr(r.topic, name) for r in results)]
        points = [p for r in results if isinstance(r, Brief) for s in r.sections for p in s.points]
        header += dict.fromkeys(name for point in points for name in _counts(point))
        stream, cite = io.StringIO(), style.cite is not False
        writer = csv.DictWriter(stream, header, extrasaction="ignore", lineterminator="\n")
        writer.writerow(_safe(dict(zip(header, header, strict=True))))
        for result in results:
            table = {name: getattr(result.topic, name) for name in _TABLE}
            rows = _points(result, cite) if isinstance(result, Brief) else _lines(result, cite)
            writer.writerows(_safe(row | table) for row in rows)
        return stream.getvalue()


def _safe(row: Cells) -> Cells:
    return {name: escape_cell(c) if isinstance(c, str) else c for name, c in row.items()}


def _lines(summary: Summary, cite: bool) -> Iterator[Cells]:
    documents = {document.id: document for document in summary.topic.documents}
    for line in summary.sentences:
        row: Cells = {"text": line.text, "score": float(f"{line.score:.6g}"), "code": line.code}
        if cite:
            row["source"] = citation(line, documents)
            row["similar"] = "; ".join(span.document for span in line.similar)
        elif not line.quoted:
            row["source"] = "not a quote"
        yield row


def _points(brief: Brief, cite: bool) -> Iterator[Cells]:
    documents = {document.id: document for document in brief.topic.documents}
    for section in brief.sections:
        for point in section.points:
            first, *rest = point.quotes or [Quote("", ())]
            others = (f"{q.text} [{citation(q, documents)}]" if cite else q.text for q in rest)
            yield _counts(point) | {
                "section": section.name,
                "label": point.label,
                "date": point.date,
                "count": len(point.documents),
                "positive": None if point.positive is None else len(point.positive),
                "negative": None if point.negative is None else len(point.negative),
                "remarks": _remarks(point),
                "quote": first.text,
                "source": citation(first, documents) if cite else None,
                "other_quotes": " | ".join(others),
                "code": first.code,
                "documents": "; ".join(point.documents) if cite else None,
            }
        for whole, *_ in rest_of(section):
            yield {
                "section": section.name,
                "label": whole.title,
                "count": len(whole.documents),
                "remarks": "rest",
                "documents": "; ".join(whole.documents) if cite else None,
            }


def _counts(point: Point) -> Cells:
    """Its estimate, and its count in each segment."""
    cells: Cells = {}
    if point.estimate:
        cells |= dict(zip(("estimate", "low", "high"), point.estimate, strict=True))
    return cells | {f"{s.name} (of {s.of})": s.count for s in point.segments if not s.side}


def _remarks(point: Point) -> str:
    trends = point.details.get("trend", {}).items()
    moves = (f"{SIDES.get(side, '').lower()} {way}".strip() for side, way in trends)
    return "; ".join([*point.remarks, *["new"] * bool(point.details.get("new")), *moves])
