"""A row for each document of a brief, and the brief's themes as codes: the tables to edit."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Style, Summary, UsageError
from sumfw.kit import printable, table_of

_FORMULA = re.compile(r"^(?=\s*[=+\-@])(?!-\d+(?:\.\d+)?$)")


@dataclass(frozen=True)
class Rows:
    """CSV with your own rows and a 0/1 column for each theme, to check or to pivot."""

    editable: ClassVar = True

    def write(self, result: Summary | Brief, style: Style) -> str:
        return self.write_several([result], style)

    def write_several(self, results: Sequence[Summary | Brief], style: Style) -> str:
        header, rows = table_of(briefs_in(results))
        return _csv([header, *([row.get(name, "") for name in header] for row in rows)])


@dataclass(frozen=True)
class Workbook:
    """The rows as an Excel workbook."""

    extensions: ClassVar = (".xlsx",)
    editable: ClassVar = True

    def write(self, result: Summary | Brief, style: Style) -> bytes:
        return self.write_several([result], style)

    def write_several(self, results: Sequence[Summary | Brief], style: Style) -> bytes:
        from sumfw_plugins.writers._workbook import workbook

        briefs = briefs_in(results)
        return workbook(*table_of(briefs), texts={b.topic.column or "text" for b in briefs})


@dataclass(frozen=True)
class Codes:
    """CSV with a brief's themes as codes, and a row for each example."""

    editable: ClassVar = True
    saves_codes: ClassVar = True

    def write(self, result: Summary | Brief, style: Style) -> str:
        rows = [["name", "description", "example"]]
        for code in briefs_in([result])[0].codes:
            for number, example in enumerate(code["examples"] or [""]):
                rows.append([code["name"], "" if number else code["description"], example])
        return _csv(rows)


def briefs_in(results: Sequence[Summary | Brief]) -> list[Brief]:
    briefs = [result for result in results if isinstance(result, Brief)]
    if not briefs:
        raise UsageError("only a brief has rows and codes")
    return briefs


def _csv(rows: Iterable[Sequence[str | int]]) -> str:
    """No cell runs as a formula. Excel needs the mark at the start to read more than ASCII."""
    import csv

    stream = io.StringIO()
    safe = ([_FORMULA.sub("'", _plain(cell)) for cell in row] for row in rows)
    csv.writer(stream, lineterminator="\n").writerows(safe)
    text = stream.getvalue()
    return text if text.isascii() else "\ufeff" + text


def _plain(cell: str | int) -> str:
    return printable(re.sub(r"\r\n?", "\n", str(cell)))
