"""A table's header and its rows, out of the ways in which titles and survey tools dress them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sumfw import InputError
from sumfw.kit import fold_spaces
from sumfw_plugins.readers.table import cells, grid, names
from sumfw_plugins.readers.table.grid import Rows

_TITLE_ROWS, _SAMPLE_ROWS = 20, 2000
_OPEN_ENDED = "open-ended response"
_TOTAL = re.compile(r"(?i)(?:grand )?(?:totals?|sum|summe|gesamt|average|mean):?")
_IMPORT_ID = re.compile(r'\{\s*"ImportId"\s*:\s*"([^"]*)"')


class Column(NamedTuple):
    """`code` is a survey tool's short name for it, and `is_open` what the tool says it is."""

    name: str
    code: str = ""
    is_open: bool | None = None


@dataclass(frozen=True)
class Sheet:
    """Rows as wide as the header. Those of a JSON list have their `records`, by row number."""

    columns: list[Column]
    rows: Rows
    name: str | None = None
    records: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def header(self) -> list[str]:
        return [column.name for column in self.columns]

    def sample(self, index: int) -> list[str]:
        """A column's cells that hold something, evenly thinned where there are many."""
        filled = [row[index] for _, row in self.rows if row[index]]
        thinned = filled[:: len(filled) // _SAMPLE_ROWS + 1]
        return [cell for cell in thinned if not cells.is_missing(cell)]

    def named(self, name: str, option: str) -> int:
        """The column that the user named for this option."""
        spellings = [(column.name, column.code) for column in self.columns]
        found = [i for i, pair in enumerate(spellings) if name in pair]
        found = found or [
            i for i, p in enumerate(spellings) if names.key(name) in map(names.key, p)
        ]
        if len(found) != 1:
            raise InputError(
                f"it has {'several columns' if found else 'no column'} named {name!r}",
                option=option,
                choices=filter(None, self.header),
            )
        return found[0]


def sheet_of(rows: Rows, wanted: Sequence[str], name: str | None = None) -> tuple[Sheet, list[int]]:
    """The table in these rows, and the numbers of the rows that seem cut by a line break."""
    start = header_index(rows, wanted) if rows else 0
    header = rows[start][1] if rows else []
    below = [row for _, row in rows[start + 1 : start + 3]]
    columns, depth = _survey_header(header, below) or ([Column(n) for n in header], 1)
    heads = [row for _, row in rows[start : start + depth]]
    body = [(number, row) for number, row in rows[start + depth :] if row not in heads]
    if body and _is_total(body[-1][1]):
        body.pop()
    if not body:
        raise InputError("it needs a header row with rows of text below it")
    for number, row in body:
        if any(row[len(columns) :]):
            raise InputError(
                f"row {number} has more cells than the header's {len(columns)}; "
                "put quotes around a text that holds the separator"
            )
    sheet = Sheet(told_apart(columns), grid.padded(body, len(columns)), name)
    return sheet, grid.broken_rows(body, len(columns))


def _is_total(row: list[str]) -> bool:
    label, *figures = filter(None, row)
    are_numbers = bool(figures) and all(re.fullmatch(r"[\d\W]+", cell) for cell in figures)
    return are_numbers and bool(_TOTAL.fullmatch(label)) and label == row[0] and "" in row


def told_apart(columns: list[Column]) -> list[Column]:
    """Each name on one line. A repeated name gets a number."""
    uses, found = Counter[str](), []
    for column in columns:
        name = fold_spaces(column.name)
        uses[name] += 1
        found.append(
            column._replace(name=f"{name} ({uses[name]})" if name and uses[name] > 1 else name)
        )
    return found


def _survey_header(header: list[str], below: list[list[str]]) -> tuple[list[Column], int] | None:
    """The columns of a header of several rows, and how many rows it has."""
    below = [row + [""] * (len(header) - len(row)) for row in below]
    return (_qualtrics(header, below) or _survey_monkey(header, below[0])) if below else None


def _qualtrics(codes: list[str], below: list[list[str]]) -> tuple[list[Column], int] | None:
    """Codes, then the questions, then (in CSV) an ImportId for each column."""
    marked = [row for row in below if any(map(_IMPORT_ID.match, row))]
    labels = codes if marked and marked[0] is below[0] else below[0]
    same = {
        names.key(a) for a, b in zip(codes, labels, strict=False) if names.key(a) == names.key(b)
    }
    repeats_names = labels != codes and not same.isdisjoint(("startdate", "responseid"))
    is_legacy = codes[:1] == ["V1"] and names.key(labels[0]) == "responseid"
    if not (marked or repeats_names or is_legacy):
        return None
    columns = []
    for code, label, mark in zip(codes, labels, marked[0] if marked else codes, strict=False):
        match = _IMPORT_ID.match(mark)
        is_open = match[1].endswith("_TEXT") if match and match[1].startswith("QID") else None
        if is_open and re.search(r"(?i)\bother\b.* - Text$", label):
            is_open = None  # The box beside a choice mostly holds just another choice.
        columns.append(Column(label or code, code, is_open))
    return columns, 3 if marked and marked[0] is not below[0] else 2


def _survey_monkey(questions: list[str], parts: list[str]) -> tuple[list[Column], int] | None:
    """The questions, then each column's kind or choice. A question spans the blanks after it."""
    ids = [
        i for i, name in enumerate(questions) if names.key(name) in ("respondentid", "collectorid")
    ]
    lacks_ids = len(ids) == 2 and not any(parts[index] for index in ids)
    if not lacks_ids and _OPEN_ENDED not in map(str.lower, parts):
        return None
    columns, question = [], ""
    for name, part in zip(questions, parts, strict=False):
        question = name or question
        if part.lower() in (_OPEN_ENDED, "response"):
            columns.append(Column(question, is_open=part.lower() == _OPEN_ENDED))
        else:
            columns.append(Column(f"{question} - {part}" if part else name, part))
    return columns, 2


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _known(row: Sequence[str], wanted: Sequence[str]) -> int:
    keys = set(map(names.key, wanted))
    return sum(
        bool(names.field_of(cell)) or names.key(cell) in keys or cell.endswith("?")
        for cell in row
        if cell
    )


def header_index(rows: Rows, wanted: Sequence[str]) -> int:
    """Titles may come before the header, but no row that is as wide as the table does."""
    top = [row for _, row in rows[:_TITLE_ROWS]]
    counts = Counter(map(_filled, top))
    usual = max(counts, key=lambda count: (counts[count] * count, count))
    if usual > 1:
        last = next(i for i, row in enumerate(top) if _filled(row) >= usual)
    else:  # In one column, only a field's name tells a header from an answer.
        wide = [i for i, row in enumerate(top[:4]) if _filled(row) > 1]
        named = [i for i, row in enumerate(top[:4]) if _names(row, wanted)]
        if not wide and not named and (asked := _question_under_a_title(top)):
            return asked
        last = min(wide or named or [0])
    for index, row in enumerate(top[: last + 1]):
        if _filled(row) > 1 and _survey_header(row, top[index + 1 : index + 3]):
            return index
    best = max(range(last + 1), key=lambda i: (_known(top[i], wanted), i))
    if _known(top[best], wanted) and 2 * _filled(top[best]) > usual:
        return best
    return next(i for i, row in enumerate(top) if _filled(row) >= max(usual - 1, min(usual, 2)))


def _question_under_a_title(top: list[list[str]]) -> int:
    """In a lone column: the index of a survey's question, if a title stands above it; else 0."""
    first, *below = ("".join(row) for row in top[:4])
    if names.addresses_reader(first) or " " not in first:
        return 0
    asked = (
        index
        for index, cell in enumerate(below, 1)
        if cell.endswith("?") and names.IN_OWN_WORDS.search(names.words(cell))
    )
    return next(asked, 0)


def _names(row: Sequence[str], wanted: Sequence[str]) -> bool:
    return any(names.field_of(c) or names.key(c) in map(names.key, wanted) for c in row if c)


def merit(rows: Rows, wanted: Sequence[str]) -> tuple[int, bool, int]:
    """How much some rows look like a table: known names, columns, and rows that fit them."""
    if not rows:
        return 0, False, 0
    start = header_index(rows, wanted)
    header = rows[start][1]
    fitting = sum(len(row) == len(header) for _, row in rows[start:])
    named = sum(_names([cell], wanted) for cell in header)
    return named, len(header) > 1 and 2 * fitting > len(rows), fitting
