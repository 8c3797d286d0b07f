"""A document as the row of a table, and the columns that sumfw adds to such rows."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sumfw.model.codes import name_key
from sumfw.model.topic import Document

QUESTION, SIDE, WORDS = "question", "side", "counted words"
ORDER, CHECKED = "check order", "checked"
NEW = " (new)"  # After the name of a theme that is no code yet
_ADDED = (SIDE, WORDS, ORDER, CHECKED)
_ONLY = "only "


class Rows(NamedTuple):
    """A table of text. Each row has its number, as a spreadsheet shows it, and is as wide as
    the header. `name` says in a message where it comes from."""

    name: str
    header: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]


def partial_mark(codes: Iterable[str]) -> str:
    """What stands under `checked` in a row that was checked for these codes, and not for others."""
    names = ", ".join(map(_quoted, codes))
    return names and _ONLY + names


def marked_among(codes: Iterable[str], mark: str) -> list[str]:
    """Those that a row with this mark was checked for."""
    mark = name_key(mark)
    if not mark.startswith(f'{_ONLY}"'):
        return list(codes)
    return [name for name in codes if _quoted(name_key(name)) in mark]


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def own_cells(document: Document) -> dict[str, str]:
    """Its row as the user has it; or its fields, if it comes from no table."""
    if document.row:
        cells = dict(zip(document.row.header, document.row.cells, strict=False))
    else:
        fields = {"id": document.id, "text": document.text} | document.to_dict(text=False)
        cells = {name: _spelled(value) for name, value in fields.items()}
    return {own_name(name): cell for name, cell in cells.items()}


def own_name(column: str) -> str:
    """A user's column gives way to an added one of the same name."""
    return f"{column} (column)" if name_key(column) in _ADDED else column


def _spelled(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_spelled, value))
    return "" if value is None else str(value)


def own_columns(documents: Iterable[Document]) -> list[str]:
    samples = {d.row.header if d.row else tuple(d.to_dict(text=False)): d for d in documents}
    return list(dict.fromkeys(name for d in samples.values() for name in own_cells(d)))


def taken_names(documents: Iterable[Document]) -> set[str]:
    """The names that no theme's column can have beside these documents' own, in lower case."""
    return set(map(name_key, (*own_columns(documents), *_ADDED)))


def question_column(taken: set[str]) -> str:
    """The name of the column that says which of several questions a row answers."""
    return f"{QUESTION} (counted)" if QUESTION in taken else QUESTION


def free_name(label: str, taken: set[str]) -> str:
    """The name for a found theme as a column or a code, given the `taken_names`."""
    return f"{label} (theme)" if name_key(label) in taken else label
