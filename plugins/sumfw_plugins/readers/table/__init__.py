"""Tables with one review or answer a row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic, option
from sumfw_plugins.readers import _archive
from sumfw_plugins.readers.table import cells, columns, grid, workbook
from sumfw_plugins.readers.table.documents import Layout
from sumfw_plugins.readers.table.grid import Rows

_WORKBOOK = "xl/workbook.xml"
_DAY_FIRST = {"auto": None, "dmy": True, "mdy": False}


@dataclass(frozen=True)
class Table:
    """CSV, TSV or xlsx with one review or answer a row, under a header."""

    text_column: str = option("", "The column of text, where it is not obvious.")
    group_by: str = option("", "A column whose values each make a topic.")
    sheet: str = option("", "The sheet to read, where a workbook has several.")
    ignore: str = option("", "Columns to leave unread, with commas between them.")
    dates: str = option("auto", "The order in 01/02/2024.", choices=("auto", "dmy", "mdy"))
    score: str = option("auto", "What a score column holds.", choices=("auto", "rating", "votes"))

    extensions: ClassVar = (".csv", ".tsv", ".xlsx")

    def recognizes(self, source: Source) -> bool:
        if source.suffix:
            return False
        if _archive.holds(source, _WORKBOOK) or self.text_column or self.group_by:
            return True
        lines = source.head().lower().split("\n")[:5]
        rows = ([columns.field_of(c) for c in re.split("[,;\t]", line)] for line in lines)
        return lines[0].startswith("sep=") or any(
            "text" in row and len(set(row) - {None}) > 1 for row in rows
        )

    def read(self, source: Source) -> Iterator[Document | Topic]:
        header, rows = self._table(source)
        ignored = {columns.named(header, n.strip()) for n in self.ignore.split(",") if n.strip()}
        filled = grid.padded(rows, len(header))
        text = self._text_column(source, header, filled, ignored)
        if text and (broken := grid.broken_rows(rows, len(header))):
            source.warn(
                f"{grid.numbered(broken)}: too few cells, so text may be lost; "
                "put quotes around a text that holds a line break"
            )
        filled = [(number, row) for number, row in filled if row[text]]
        fields = self._fields(source, header, filled, text, ignored)
        layout = Layout.of(header, filled, fields, ignored, _DAY_FIRST[self.dates])
        for name, members in self._groups(source, header, filled).items():
            documents, query = layout.documents(members), layout.query(members)
            yield from [Topic(name, documents, query)] if self.group_by or query else documents

    def _cells(self, source: Source) -> Rows:
        if source.suffix != ".xlsx" and not _archive.holds(source, _WORKBOOK):
            return grid.delimited(source, lambda top: columns.merit(top, self.text_column))
        sheets = workbook.sheets(source)
        if self.sheet:
            found = [name for name in sheets if name.casefold() == self.sheet.casefold()]
        else:  # A sheet of notes has no known column names.
            found = [n for n, rows in sheets.items() if columns.merit(rows, self.text_column)[0]]
            found = found or list(sheets)
        if sheets and len(found) != 1:
            problem = f"choose a sheet with --set table.sheet=NAME: {', '.join(sheets)}"
            raise InputError(problem, option="table.sheet", choices=sheets)
        return sheets[found[0]] if sheets else []

    def _table(self, source: Source) -> tuple[list[str], Rows]:
        """The header, and the rows below it."""
        rows = self._cells(source)
        start = columns.header_index(rows, self.text_column) if rows else 0
        if len(rows) <= start + 1:
            raise InputError("it needs a header row with rows of text below it")
        header, width = rows[start][1], len(rows[start][1])
        for number, row in rows[start:]:
            if any(row[width:]):
                raise InputError(
                    f"row {number} has more cells than the header's {width}; "
                    "put quotes around a text that holds the separator"
                )
        return header, [(number, row) for number, row in rows[start + 1 :] if row != header]

    def _text_column(self, source: Source, header: list[str], rows: Rows, ignored: set[int]) -> int:
        if self.text_column:
            return columns.named(header, self.text_column)
        text = columns.text_column(header, rows, ignored)
        if not columns.names_text(header[text]) or columns.may_be_reply(header, text):
            if header[text].endswith((".", "!", "。")):
                raise InputError("its first row is not a header; add one that names the columns")
            source.warn(f"the column {header[text]!r:.60} was taken as the text")
        return text

    def _fields(
        self, source: Source, header: list[str], rows: Rows, text: int, ignored: set[int]
    ) -> dict[str, int]:
        """Each field's column."""
        fields = columns.fields(header, rows, text, ignored)
        if (score := fields.pop("score", None)) is None:
            return fields
        meaning = self.score
        if meaning == "auto":
            values = {row[score] for _, row in rows}
            meaning, sure = columns.score_meaning(values, header[text], fields)
            if not sure and meaning not in fields:
                other = "votes" if meaning == "rating" else "rating"
                source.warn(
                    f"the column {header[score]!r:.60} was read as {meaning}; "
                    f"if that is wrong, use --set table.score={other}"
                )
            return {meaning: score} | fields
        return fields | {meaning: score}

    def _groups(self, source: Source, header: list[str], rows: Rows) -> dict[str, Rows]:
        if not self.group_by:
            return {PurePath(source.id).stem: rows}
        column = columns.named(header, self.group_by)
        groups: dict[str, Rows] = {}
        names = {cell: cells.label(cell) for cell in {row[column] for _, row in rows}}
        for number, row in rows:
            if not row[column]:
                raise InputError(f"row {number}: there is no {self.group_by} to group by")
            groups.setdefault(names[row[column]], []).append((number, row))
        if alike := cells.first_alike(groups):
            source.warn(f"{alike[0]!r:.40} and {alike[1]!r:.40} were kept as separate groups")
        return groups
