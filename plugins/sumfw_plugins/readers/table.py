"""Tables with one review or answer a row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import ClassVar

from sumfw import Document, InputError, Source, Topic, option
from sumfw_plugins.readers import _archive, _columns, _grid
from sumfw_plugins.readers._grid import Rows

_WORKBOOK = "xl/workbook.xml"
_MISSING = {"", "-", "–", "—", "na", "n/a", "nan", "nat", "null", "none", "\\n"}
_MISSING |= {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"}
_RATING = (
    r"(?i)(\d+(?:[.,]\d+)?)(?: ?(?:/|out of|of|von) ?\d+(?:[.,]0)?)?[ -]?(?:stars?|sterne?|★)?"
)
Record = dict[str, str]


@dataclass(frozen=True)
class Table:
    """CSV, TSV or xlsx with one review or answer a row, under a header."""

    text_column: str = option("", "The column of text, where it is not obvious.")
    group_by: str = option("", "A column whose values each make a topic.")
    sheet: str = option("", "The sheet to read, where a workbook has several.")
    ignore: str = option("", "Columns to leave unread, with commas between them.")
    dates: str = option("auto", "The order in 01/02/2024.", choices=("auto", "dmy", "mdy"))

    extensions: ClassVar = (".csv", ".tsv", ".xlsx")

    def recognizes(self, source: Source) -> bool:
        if source.suffix:
            return False
        if _archive.holds(source, _WORKBOOK) or self.text_column or self.group_by:
            return True
        lines = source.head().lower().split("\n")[:5]
        rows = ([_columns.field_of(c) for c in re.split("[,;\t]", line)] for line in lines)
        return lines[0].startswith("sep=") or any(
            "text" in row and len(set(row) - {None}) > 1 for row in rows
        )

    def read(self, source: Source) -> Iterator[Document | Topic]:
        header, rows = self._table(source)
        columns = self._fields(source, header, rows)
        rows = [(number, row) for number, row in rows if row[columns["text"]]]
        records = [{field: row[index] for field, index in columns.items()} for _, row in rows]
        name = PurePath(source.id).stem
        documents = self._documents(name, records, [number for number, _ in rows])
        ignored = {_columns.named(header, n.strip()) for n in self.ignore.split(",") if n}
        used = {index for field, index in columns.items() if field not in ("group", "query")}
        others = [i for i, cell in enumerate(header) if cell and i not in used | ignored]
        documents = [
            replace(document, extra={header[i]: row[i] for i in others if row[i]})
            for document, (_, row) in zip(documents, rows, strict=True)
        ]
        groups: dict[str, list[int]] = {}
        for index, record in enumerate(records):
            if record.get("group") == "":
                raise InputError(f"row {rows[index][0]}: there is no {self.group_by} to group by")
            groups.setdefault(record.get("group", name), []).append(index)
        for group, indices in groups.items():
            queries = {records[index].get("query") for index in indices} - {None, ""}
            query = queries.pop() if len(queries) == 1 else None
            members = [documents[index] for index in indices]
            yield from [Topic(group, members, query)] if self.group_by or query else members

    def _cells(self, source: Source) -> Rows:
        if source.suffix != ".xlsx" and not _archive.holds(source, _WORKBOOK):
            return _grid.delimited(source.text(), lambda top: _columns.merit(top, self.text_column))
        sheets = _grid.sheets(source)
        if self.sheet:
            found = [name for name in sheets if name.casefold() == self.sheet.casefold()]
        else:  # A sheet of notes has no known column names.
            found = [n for n, rows in sheets.items() if _columns.merit(rows, self.text_column)[0]]
            found = found or list(sheets)
        if sheets and len(found) != 1:
            raise InputError(f"choose a sheet with --set table.sheet=NAME: {', '.join(sheets)}")
        return sheets[found[0]] if sheets else []

    def _table(self, source: Source) -> tuple[list[str], Rows]:
        """The header, and the rows below it at the same width."""
        rows = self._cells(source)
        start = _columns.header_index(rows, self.text_column) if rows else 0
        if len(rows) <= start + 1:
            raise InputError("it needs a header row with rows of text below it")
        header, width = rows[start][1], len(rows[start][1])
        for number, row in rows[start:]:
            if any(row[width:]):
                raise InputError(
                    f"row {number} has more cells than the header's {width}; "
                    "put quotes around a text that holds the separator"
                )
        below = [(n, row + [""] * (width - len(row))) for n, row in rows[start + 1 :]]
        return header, [(number, row) for number, row in below if row != header]

    def _fields(self, source: Source, header: list[str], rows: Rows) -> dict[str, int]:
        """Each field's column."""
        if self.text_column:
            text = _columns.named(header, self.text_column)
        else:
            text = _columns.text_column(header, rows)
        if not self.text_column and not _columns.field_of(header[text]):
            if header[text].endswith((".", "!", "。")):
                raise InputError("its first row is not a header; add one that names the columns")
            source.warn(f"the column {header[text]!r:.60} was taken as the text")
        unread = {text, *(_columns.named(header, n.strip()) for n in self.ignore.split(",") if n)}
        columns = {"text": text}
        for index, name in sorted(enumerate(header), key=lambda pair: _columns.plainness(pair[1])):
            if index not in unread and (field := _columns.field_of(name)):
                columns.setdefault(field, index)
        if (score := columns.pop("score", None)) is not None:
            stars = all(re.fullmatch(r"([1-5]([.,]\d+)?)?", row[score]) for _, row in rows)
            columns.setdefault("rating" if stars and "rating" not in columns else "votes", score)
        return columns | ({"group": _columns.named(header, self.group_by)} if self.group_by else {})

    def _documents(self, name: str, records: list[Record], numbers: list[int]) -> list[Document]:
        # Until the values are checked, each row's number is its id, so that errors give it.
        rows = [
            {**self._values(record), "id": f"row {number}"}
            for number, record in zip(numbers, records, strict=True)
        ]
        try:
            documents = Topic.from_dict({"documents": rows}).documents
        except InputError as error:
            order = "day or month" in str(error)
            remedy = "table.dates=dmy or mdy" if order else "table.ignore=COLUMN"
            cause = str(error).removeprefix("document ")
            raise InputError(f"{cause} (or use --set {remedy})") from None
        ids = [record.get("id", "") for record in records]
        if not all(ids) or len(set(ids)) < len(ids):
            ids = [f"{name}:{number}" for number in range(1, len(ids) + 1)]
        return [replace(d, id=new) for d, new in zip(documents, ids, strict=True)]

    def _values(self, record: Record) -> Record:
        values = {k: v for k, v in record.items() if k == "text" or v.lower() not in _MISSING}
        values["text"] = re.sub(r"(?i)<br ?/?>", "\n", values["text"])  # As shops export a break.
        if rating := re.fullmatch(_RATING, values.get("rating", "")):
            values["rating"] = rating[1]
        elif re.fullmatch("[★⭐\ufe0f]+☆*", stars := values.get("rating", "")):
            values["rating"] = str(stars.count("★") + stars.count("⭐"))
        date = re.fullmatch(
            r"(\d\d?)[/.-](\d\d?)[/.-](\d\d(?:\d\d)?)\b(.*)", values.get("date", "")
        )
        if date and self.dates != "auto":
            day, month = (date[1], date[2]) if self.dates == "dmy" else (date[2], date[1])
            values["date"] = f"{day}.{month}.{date[3]}{date[4]}"  # With dots, the day is first.
        return values
