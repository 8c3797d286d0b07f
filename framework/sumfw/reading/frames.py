"""pandas and polars frames, in and out, with neither library imported."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sumfw.model.rows import Rows, own_name
from sumfw.model.topic import Topic
from sumfw.reading.loader import Loader
from sumfw.reading.merging import main_question, questions

_FIRST_ROW = 2  # Below the header, as a spreadsheet counts


def is_frame(value: object) -> bool:
    return _library(value) is not None


def _library(value: object) -> str | None:
    kinds = (kind for kind in type(value).__mro__ if kind.__name__ == "DataFrame")
    modules = (kind.__module__.partition(".")[0] for kind in kinds)
    return next((name for name in modules if name in ("pandas", "polars")), None)


def rows_of(frame: Any, name: str) -> Rows:
    if _library(frame) == "pandas":
        values = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
    else:
        values = frame.iter_rows()
    return _rows(name, list(frame.columns), values)


def rows_of_records(records: Sequence[Mapping[str, Any]], name: str) -> Rows:
    header = list(dict.fromkeys(key for record in records for key in record))
    return _rows(name, header, (list(map(record.get, header)) for record in records))


def _rows(name: str, header: list[Any], values: Iterator[Sequence[object]]) -> Rows:
    rows = [(number, list(map(_cell, row))) for number, row in enumerate(values, _FIRST_ROW)]
    return Rows(name, list(map(_name, header)), rows)


def _name(column: object) -> str:
    """A column of several levels, such as ("checked", ""), is named by those that it has."""
    return " ".join(map(str, column)).strip() if isinstance(column, tuple) else str(column)


def _cell(value: object) -> str:
    if value is None or (isinstance(value, float) and value != value):
        return ""
    return f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)


def topic_in(frame: Any, options: Mapping[str, object] | None) -> Topic:
    """The frame, read as its CSV file would be."""
    table, stream = rows_of(frame, "frame"), io.StringIO()
    stream.write("sep=,\n")
    # A row that is mostly empty would pass for a title above the header.
    header = [name.strip() or f"column {n}" for n, name in enumerate(table.header, 1)]
    csv.writer(stream).writerows([header, *(row for _, row in table.rows)])
    content = stream.getvalue().encode(errors="replace")
    found = Loader("csv", "utf-8", options).found_in({table.name: content})
    return main_question(questions(found, [table.name], None))


def joined(frame: Any, topic: Topic, added: Mapping[str, list[Any]]) -> Any:
    """The frame's rows that are the topic's documents, with more columns."""
    places = [document.row.number - _FIRST_ROW for document in topic.documents if document.row]
    renamed = {name: own_name(name) for name in frame.columns if own_name(str(name)) != str(name)}
    if _library(frame) == "polars":
        return frame[places].rename(renamed).hstack(type(frame)(dict(added)))
    rows = frame.iloc[places].rename(columns=renamed)
    lower = ("",) * (rows.columns.nlevels - 1)
    for name, values in added.items():
        rows[(name, *lower) if lower else name] = values
    return rows
