"""A table's rows as documents."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from sumfw import Document, InputError
from sumfw.kit import day_comes_first, iso_date
from sumfw_plugins.readers.table import cells
from sumfw_plugins.readers.table.grid import Rows

_NOT_METADATA = ("text", "id", "parent", "query")


@dataclass(frozen=True)
class Layout:
    """Where in a row each part of a document is."""

    header: list[str]
    fields: dict[str, int]
    extra: dict[str, int]
    day_first: bool | None

    @classmethod
    def of(
        cls,
        header: list[str],
        rows: Rows,
        fields: dict[str, int],
        ignored: set[int],
        day_first: bool | None,
    ) -> Self:
        """The columns that are no field's are extra. A repeated name gets a number."""
        taken = ignored | {index for field, index in fields.items() if field != "query"}
        extra, uses = {}, Counter[str]()
        for index, name in enumerate(header):
            if name and index not in taken:
                uses[name] += 1
                extra[name if uses[name] == 1 else f"{name} ({uses[name]})"] = index
        if day_first is None and "date" in fields:
            dates = {row[fields["date"]] for _, row in rows}
            day_first = day_comes_first(cells.value("date", cell) for cell in dates)
        return cls(header, fields, extra, day_first)

    def query(self, rows: Rows) -> str | None:
        """The question, if the rows have only one."""
        queries = set(self._column("query", rows)) - {None}
        return queries.pop() if len(queries) == 1 else None

    def documents(self, rows: Rows) -> list[Document]:
        """The documents of one topic."""
        given = self._column("id", rows)
        ids = _unique(given, [f"row {number}" for number, _ in rows])
        # Where ids repeat, a reply is to the last row above it that has the id.
        renamed = dict(zip(reversed(given), reversed(ids), strict=True))
        documents = []
        parents = self._column("parent", rows)
        for (number, row), old, new, parent in zip(rows, given, ids, parents, strict=True):
            documents.append(
                self._document(number, row, new, parent and renamed.get(parent, parent))
            )
            renamed[old] = new
        return documents

    @cached_property
    def _aliases(self) -> dict[str, str]:
        return {self.header[i]: field for field, i in self.fields.items() if field != "query"}

    def _column(self, field: str, rows: Rows) -> list[str | None]:
        if field not in self.fields:
            return [None] * len(rows)
        return [cells.value(field, row[self.fields[field]]) for _, row in rows]

    def _document(self, number: int, row: list[str], name: str, parent: str | None) -> Document:
        text, blocks = cells.prose(row[self.fields["text"]])
        extra = {key: row[index] for key, index in self.extra.items() if row[index]}
        known: dict[str, Any] = {
            field: cells.value(field, row[index])
            for field, index in self.fields.items()
            if field not in _NOT_METADATA
        }
        try:
            dated = self._dated(known)
            columns: dict[str, Any] = {"extra": extra, "aliases": self._aliases}
            return Document(name, text, parent=parent, blocks=blocks, **columns, **dated)
        except InputError as error:
            raise InputError(
                f"row {number}: {error} (or use --set {self._remedy(known)})"
            ) from None

    def _dated(self, known: dict[str, Any]) -> dict[str, Any]:
        if self.day_first is None or not known.get("date"):
            return known
        return known | {"date": iso_date(known["date"], self.day_first)}

    def _remedy(self, known: dict[str, Any]) -> str:
        """The option that would get this row read."""
        for field, value in known.items():
            try:
                Document("", "", **self._dated({field: value}))
            except InputError:
                if field == "date" and self.day_first is None and is_readable(field, value):
                    return "table.dates=dmy or mdy"
                return f"table.ignore={self.header[self.fields[field]]!r:.60}"
        return "table.ignore=COLUMN"


def is_readable(field: str, value: Any) -> bool:
    """Whether a document takes this value; a date, with either its day or its month first."""
    for day_first in (True, False):
        try:
            given = iso_date(value, day_first) if field == "date" else value
            Document.from_dict({"text": "", field: given})
        except InputError:
            continue
        return True
    return False


def _unique(given: list[str | None], places: list[str]) -> list[str]:
    """The table's ids, with its place for a row that has none; only places if ids repeat."""
    ids = [name or place for name, place in zip(given, places, strict=True)]
    return ids if len(set(ids)) == len(ids) else places
