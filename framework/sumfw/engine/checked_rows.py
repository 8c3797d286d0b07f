"""The checks in a table of rows that sumfw wrote, and a spreadsheet has since sorted and saved."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from sumfw.model.codes import Code, check_order, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import (
    CHECKED,
    NEW,
    ORDER,
    QUESTION,
    free_name,
    own_cells,
    own_name,
    taken_names,
)
from sumfw.model.rows import Rows as Table
from sumfw.model.topic import Document, Topic

_YES = frozenset({"1", "x", "y", "yes", "true", "wahr", "vrai", "verdadero", "✓", "✔"})
_NO = frozenset({"", "0", "n", "no", "false", "falsch", "faux", "falso"})
_BIT = re.compile(r"([01])(?:[.,]0+)?(?:e\+?0+)?")  # Also as a cell's number format shows it
_ENOUGH_LETTERS = 8

Row = tuple[int, Sequence[str]]


def checks_in_rows(
    table: Table, codes: Sequence[Code], whole: Topic, counted: Topic, seed: int
) -> dict[str, dict[str, bool]]:
    """By id, whether each row that is marked as checked has each theme that has a column."""
    header, taken = list(map(name_key, table.header)), taken_names(whole.documents)
    try:
        if CHECKED not in header:
            raise InputError(f'it has no column "{CHECKED}"')
        rows = _of_question(table.rows, header, free_name(QUESTION, taken), whole.column)
        themes = _themes(table.header, rows, taken, {name_key(code.name) for code in codes})
        finder = _Finder(header, whole, counted, seed)
        marked = [row for row in rows if _value(row[1][header.index(CHECKED)]) not in _NO]
        finder.check_file(marked or rows)
        pairs = zip(finder.documents(marked), marked, strict=True)
        return {document.id: _codes(row, themes) for document, row in pairs}
    except InputError as error:
        raise InputError(f"{table.name}: {error}") from None


def _of_question(
    rows: Sequence[Row], header: list[str], name: str, column: str | None
) -> list[Row]:
    """Those of this question, if the table has the answers to several."""
    if name not in header or not column:
        return list(rows)
    own = [row for row in rows if name_key(row[1][header.index(name)]) == name_key(column)]
    questions = {name_key(row[header.index(name)]) for _, row in rows}
    return own if questions & set(header) else list(rows)


def _themes(
    header: Sequence[str], rows: list[Row], taken: set[str], codes: set[str]
) -> dict[str, list[int]]:
    """The columns of each theme: those of the codes, and others in which most cells are 0 or 1.

    Several of one name are a merge. A new theme is no code yet, so nobody was asked to check it.
    """
    themes, spellings = defaultdict(list), dict[str, str]()
    for index, name in enumerate(header):
        key = name_key(name)
        if key and key not in taken and not key.endswith(NEW):
            bits = sum(_value(row[index]) in ("0", "1") for _, row in rows)
            if key in codes or 2 * bits > len(rows):
                themes[spellings.setdefault(key, name)].append(index)
    return themes


def _value(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).lower()
    return bit[1] if (bit := _BIT.fullmatch(plain)) else plain


def _codes(row: Row, themes: dict[str, list[int]]) -> dict[str, bool]:
    number, cells = row
    found = {}
    for name, columns in themes.items():
        values = {_value(cells[index]) for index in columns}
        if odd := values - _YES - _NO:
            raise InputError(f'row {number} has {min(odd)!r:.40} under "{name}": put 1 or 0')
        found[name] = bool(values & _YES)
    return found


class _Finder:
    """Finds a row's document by its text, since a spreadsheet rewrites ids and dates."""

    def __init__(self, header: list[str], whole: Topic, counted: Topic, seed: int) -> None:
        self._header = header
        by_id = {document.id: document for document in whole.documents}
        self._order = [by_id[name] for name in check_order((d.id for d in counted.documents), seed)]
        self._alike: dict[str, list[Document]] = defaultdict(list)
        for document in map(by_id.__getitem__, check_order(by_id, seed)):
            self._alike[_key(document)].append(document)
        columns = dict.fromkeys(name_key(_column(document)) for document in whole.documents)
        self._texts = [header.index(name) for name in columns if name in header]
        if not self._texts:
            raise InputError(f'these are rows of another file: no column is "{min(columns)}"')

    def _candidates(self, cells: Sequence[str]) -> list[Document]:
        text = next(filter(None, (cells[index] for index in self._texts)), "")
        return self._alike.get(_text_key(text), [])

    def check_file(self, rows: list[Row]) -> None:
        strange = [number for number, cells in rows if not self._candidates(cells)]
        if 2 * len(strange) > len(rows):
            raise InputError("these are rows of another file: the input lacks their texts")

    def documents(self, rows: list[Row]) -> list[Document]:
        """Of rows that are equal in all, the first in the check order are taken."""
        found: dict[str, Document] = {}
        for number, cells in rows:
            row = dict(zip(self._header, cells, strict=True))
            if not (alike := self._candidates(cells)):
                raise InputError(f"row {number} has a text that the input lacks; was it edited?")
            place = int(row[ORDER]) if re.fullmatch(r"\d{1,9}", row.get(ORDER, "")) else 0
            placed = [d for d in self._order[place - 1 : place] if _key(d) == _key(alike[0])]
            placed = [d for d in placed if d.id not in found and _has_id(d, row)]
            named = placed or [document for document in alike if _has_id(document, row)]
            if not named:
                raise InputError(f"row {number} has an id that the input lacks for its text")
            if not (free := [document for document in named if document.id not in found]):
                raise InputError(f"row {number} repeats another checked row")
            document = max(free, key=lambda document: _agreement(document, row))
            found[document.id] = document
        return list(found.values())


def _column(document: Document) -> str:
    origin = document.row and document.origin
    return own_name(origin.column) if origin and origin.column else "text"


def _key(document: Document) -> str:
    return _text_key(own_cells(document).get(_column(document), ""))


def _text_key(text: str) -> str:
    """What is left of a text when a program has saved it in a poorer encoding."""
    text = unicodedata.normalize("NFC", text).lower()
    letters = re.sub("[^a-z]+", "", text)
    return letters if len(letters) >= _ENOUGH_LETTERS else re.sub(r"[\W\d_]+", "", text)


def _has_id(document: Document, row: dict[str, str]) -> bool:
    """A spreadsheet writes 007 as 7, and a long number as 1.23457E+17."""
    named = (name for name, field in document.aliases.items() if field == "id")
    column, cells = next(named, "id"), own_cells(document)
    ours, theirs = cells.get(column), row.get(name_key(column))
    if not ours or not theirs or ours == theirs:
        return True
    try:
        return math.isclose(float(ours), float(theirs), rel_tol=1e-5 if "E" in theirs else 1e-14)
    except ValueError:
        return False


def _agreement(document: Document, row: dict[str, str]) -> int:
    return sum(row.get(name_key(name)) == cell for name, cell in own_cells(document).items())
