"""The checks in a table of rows that sumfw wrote, and a spreadsheet has since sorted and saved."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sumfw.engine.row_finder import Finder, Row
from sumfw.model.codes import Code, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import CHECKED, NEW, SIDE, marked_among, question_column, taken_names
from sumfw.model.rows import Rows as Table
from sumfw.model.topic import Topic
from sumfw.reading.merging import some

_YES = frozenset({"1", "x", "y", "yes", "true", "wahr", "vrai", "verdadero", "✓", "✔"})
_NO = frozenset({"", "0", "n", "no", "false", "falsch", "faux", "falso"})
_BIT = re.compile(r"([01])(?:[.,]0+)?(?:e\+?0+)?")  # Also as a cell's number format shows it
_UNFILLED = 1 / 3  # More empty cells than this are not just 1s that someone deleted.
_OTHER_ORDER = (
    "its check order is not this run's, so fewer of its rows count as drawn at random. Give the "
    "seed and the filters with which it was written; or write the rows again with these checks, "
    "and check the gaps"
)


class _Theme(NamedTuple):
    """Several `columns` are a merge. If `has_gaps`, an empty cell is not checked yet, and no 0."""

    columns: list[int]
    has_gaps: bool


def checks_in_rows(
    table: Table, codes: Sequence[Code], whole: Topic, counted: Topic, seed: int
) -> tuple[dict[str, dict[str, bool]], list[str]]:
    """By id, whether each checked row has each theme that has a column; and any notes."""
    header, taken = list(map(name_key, table.header)), taken_names(whole.documents)
    try:
        if CHECKED not in header:
            raise InputError(f'it has no column "{CHECKED}"')
        rows = _of_question(table.rows, header, question_column(taken), whole.column)
        columns, strays = _columns(header, rows, taken, {name_key(code.name) for code in codes})
        themes = {table.header[own[0]]: _Theme(own, _has_gaps(own, rows)) for own in columns}
        finder = Finder(header, rows, whole, counted, seed)
        mark = header.index(CHECKED)
        marked = [row for row in rows if _value(row[1][mark]) not in _NO]
        finder.check_file(marked or rows)
        documents = finder.documents(marked)
        checks = {d.id: _codes(row, themes, mark) for d, row in zip(documents, marked, strict=True)}
    except InputError as error:
        raise InputError(f"{table.name}: {error}") from None
    notes = [] if finder.keeps_sample(marked, documents) else [_OTHER_ORDER]
    if strays:
        notes.append(f"left out, as no code: {some([repr(table.header[i]) for i in strays])}")
    return checks, [f"{table.name}: {note}" for note in notes]


def _of_question(
    rows: Sequence[Row], header: list[str], name: str, column: str | None
) -> list[Row]:
    """Those of this question, if the table has the answers to several."""
    if name not in header or not column:
        return list(rows)
    own = [row for row in rows if name_key(row[1][header.index(name)]) == name_key(column)]
    questions = {name_key(row[header.index(name)]) for _, row in rows}
    return own if questions & set(header) else list(rows)


def _columns(
    header: list[str], rows: list[Row], taken: set[str], codes: set[str]
) -> tuple[list[list[int]], list[int]]:
    """The columns of each theme; and the user's other columns that look like a theme's.

    A theme is a code, or has 0s and 1s and stands with the codes. A new theme is no code yet, so
    nobody was asked to check it.
    """
    themes, strays, among = defaultdict(list), [], _among_themes(header, taken, codes)
    for index, name in enumerate(header):
        if not name or name in taken or (name.endswith(NEW) and name not in codes):
            continue
        values = [_value(row[index]) for _, row in rows]
        has_bits = 2 * (values.count("0") + values.count("1")) > len(rows)
        if name in codes or (has_bits and index in among):
            themes[name].append(index)
        elif "1" in values and {*values} <= {"", "0", "1"}:
            strays.append(index)
    return list(themes.values()), strays


def _among_themes(header: list[str], taken: set[str], codes: set[str]) -> list[int]:
    """The columns that none of the user's own parts from a code, or from the column of sides."""
    groups = groupby(range(len(header)), lambda index: header[index] in taken)
    runs = [list(run) for is_taken, run in groups if not is_taken]
    marks = {i for i, name in enumerate(header) if name in codes}
    marks |= {header.index(SIDE) - 1} if SIDE in header else set()
    return [index for run in runs if not marks or marks.intersection(run) for index in run]


def _has_gaps(columns: list[int], rows: list[Row]) -> bool:
    """Whether someone added the column, and has not filled it all. Some write only the 1s."""
    values = [_value(row[index]) for _, row in rows for index in columns]
    only_ones = {*values} & _YES and {*values} & _NO == {""}
    return not only_ones and values.count("") > _UNFILLED * len(values)


@lru_cache(256)  # Nearly all cells are 0 or 1.
def _value(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).strip().lower()
    return bit[1] if (bit := _BIT.fullmatch(plain)) else plain


def _codes(row: Row, themes: dict[str, _Theme], mark: int) -> dict[str, bool]:
    number, cells = row
    found = {}
    for name in marked_among(themes, cells[mark]):
        theme = themes[name]
        values = {_value(cells[index]) for index in theme.columns}
        if odd := values - _YES - _NO:
            raise InputError(f'row {number} has {min(odd)!r:.40} under "{name}": put 1 or 0')
        if any(values) or not theme.has_gaps:
            found[name] = bool(values & _YES)
    return found
