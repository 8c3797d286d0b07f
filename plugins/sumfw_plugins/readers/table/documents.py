"""A table's rows as documents. A cell beside the text that cannot be read is only left out."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from sumfw import Document, InputError, Origin, Row
from sumfw.kit import day_comes_first, iso_date, kind_of_rows
from sumfw_plugins.readers.table import cells, fields, grid, names, ratings
from sumfw_plugins.readers.table.grid import Rows
from sumfw_plugins.readers.table.sheet import Sheet

_RESERVED = frozenset(
    "id text sentences blocks title date url author reputation role parent votes accepted "
    "rating".split()
)
_NOUNS = {"votes": "count", "reputation": "count", "accepted": "yes or no"}
_NAMES_OF_TALK = ("text", "message", "body", "content", "post", "utterance")


class Layout:
    """What each side column of a sheet gives to a document.

    Attributes:
        scale: That of the whole column of ratings.
        notes: For each column with cells that were left out, which and why.
    """

    def __init__(
        self,
        sheet: Sheet,
        columns: dict[str, int],
        ignored: Collection[int],
        day_first: bool | None,
        scale: ratings.Scale | None,
    ) -> None:
        self._sheet, self._columns, self.scale = sheet, columns, scale
        self.notes: list[str] = []
        self._day_first = day_first
        self._header = tuple(name or f"column {n}" for n, name in enumerate(sheet.header, 1))
        self._values = {field: self._read(field, index) for field, index in columns.items()}
        # A key of the topic format would be taken for that field when the topic is read again.
        self._keys = {
            index: f"{name} (column)" if name.strip().lower() in _RESERVED else name
            for index, name in enumerate(sheet.header)
            if name and index not in ignored
        }
        self._fields = {index: field for field, index in columns.items() if field != "query"}

    def query(self, rows: Rows) -> str | None:
        """The question, if the rows have only one."""
        queries = {self._value("query", row) for _, row in rows} - {None}
        return queries.pop() if len(queries) == 1 else None

    def documents(self, rows: Rows, text: int, origin: Origin) -> list[Document]:
        """The documents of one topic, out of the rows that say something in this column."""
        name = self._sheet.header[text]
        of_reviews = names.names_reviews(name) or (self.scale is not None and not names.asks(name))
        titled = of_reviews and origin.main
        rows = [(n, row) for n, row in rows if row[text] or (titled and self._value("title", row))]
        given = [self._value("id", row) for _, row in rows]
        ids = self._ids(given, rows)
        # Where ids repeat, a reply is to the last row above it that has the id.
        renamed = dict(zip(reversed(given), reversed(ids), strict=True))
        kind = "reviews" if of_reviews else "texts"
        origin = origin._replace(kind=kind, scale=self.scale)
        aliases, documents = self._aliases(text), []
        for (number, row), old, new in zip(rows, given, ids, strict=True):
            known = {field: self._value(field, row) for field in self._fields.values()}
            known["id"] = new
            if parent := known.get("parent"):
                known["parent"] = renamed.get(parent, parent)
            known |= self._words(number, row[text], name, known.get("title"))
            extra = self._extra(number, row, text, keeps_id=old != new and " again " not in new)
            known["row"] = Row(number, self._header, row)
            documents.append(Document(**known, extra=extra, aliases=aliases, origin=origin))
            renamed[old] = new
        if of_reviews or (shown := _kind(documents, name)) == kind:
            return documents
        origin = origin._replace(kind=shown)
        return [replace(document, origin=origin) for document in documents]

    def _words(self, number: int, cell: str, column: str, title: str | None) -> dict[str, Any]:
        if not cell:
            return {"text": title, "title": None}
        if self._sheet.records and names.key(column) == "text":  # Offsets count in it as it is.
            return {"text": str(self._sheet.records[number][column])}
        text, blocks = cells.prose(cell)
        return {"text": text, "blocks": blocks}

    def _value(self, field: str, row: list[str]) -> Any:
        return self._values[field].get(row[self._columns[field]]) if field in self._values else None

    def _extra(self, number: int, row: list[str], text: int, keeps_id: bool) -> dict[str, Any]:
        """The cells that no field holds. Those of a JSON list keep their types."""
        record, extra = self._sheet.records.get(number, {}), {}
        for index, key in self._keys.items():
            field, cell = self._fields.get(index), row[index]
            is_held = field and cell in self._values[field] and not (field == "id" and keeps_id)
            if cell and index != text and not is_held:
                extra[key] = record.get(self._sheet.columns[index].name, cell)
        return extra

    def _aliases(self, text: int) -> dict[str, str]:
        """Where a filter finds each column that is not in `extra` under its own name."""
        places = self._keys | self._fields | {text: "text"}
        return {
            name: place
            for index, place in places.items()
            for name in self._sheet.columns[index][:2]
            if name and name != place
        }

    def _ids(self, given: list[str | None], rows: Rows) -> list[str]:
        """The table's ids, with its place for a row that has none; only places if ids repeat.

        A row that repeats another in full is named after it, so that a brief can count it once.
        """
        places = [f"d{n}" if self._sheet.records else f"row {n}" for n, _ in rows]
        first: dict[str, list[str]] = {}
        ids = []
        for name, place, (number, row) in zip(given, places, rows, strict=True):
            is_repeat = name in first and first[name] == row
            ids.append(f"{name} again in row {number}" if is_repeat else name or place)
            if name:
                first.setdefault(name, row)
        return ids if len(set(ids)) == len(ids) else places

    def _read(self, field: str, index: int) -> dict[str, Any]:
        """The value of each different cell of a column that has one."""
        name = self._sheet.header[index]
        column = [row[index] for _, row in self._sheet.rows if not cells.is_missing(row[index])]
        values: dict[str, Any]
        if field == "rating":
            values, self.scale = ratings.column(name, column, self.scale)
        else:
            values = _converted(set(column), self._converter(field, column))
        self._note_unread(field, index, set(column) - values.keys())
        return {cell: value for cell, value in values.items() if value is not None}

    def _converter(self, field: str, column: list[str]) -> Callable[[str], Any]:
        if field == "date":
            if self._day_first is None:
                self._day_first = day_comes_first(cells.value(field, c) for c in set(column))
            return lambda cell: iso_date(cells.value(field, cell), self._day_first)
        if field in _NOUNS:
            return lambda cell: getattr(
                Document.from_dict({"text": "", field: cells.value(field, cell)}), field
            )
        return lambda cell: cells.value(field, cell)

    def _note_unread(self, field: str, index: int, unread: set[str]) -> None:
        if not unread:
            return
        numbers = [number for number, row in self._sheet.rows if row[index] in unread]
        why = f"no {_NOUNS.get(field, field)} could be read there"
        if field == "rating" and self.scale:
            why = "no rating from {:g} to {:g} could be read there".format(*self.scale)
        elif field == "date" and self._day_first is None and fields.is_readable(field, min(unread)):
            why = "the day or the month could come first (the option table.dates says which)"
        name = self._sheet.header[index]
        self.notes.append(f"the column {name!r:.60} is left out in {grid.numbered(numbers)}: {why}")


def _converted(distinct: set[str], convert: Callable[[str], Any]) -> dict[str, Any]:
    values = {}
    for cell in distinct:
        try:
            values[cell] = convert(cell)
        except InputError:
            continue
    return values


def _kind(documents: list[Document], column: str) -> str:
    """Answers to a question are texts, however long, rated or often by one person."""
    if names.asks(column):
        return "texts"
    kind = kind_of_rows(documents)
    return "texts" if kind == "conversation" and names.key(column) not in _NAMES_OF_TALK else kind
