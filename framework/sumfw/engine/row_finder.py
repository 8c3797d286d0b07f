"""Finds the document of a row that sumfw wrote, though a spreadsheet rewrote its ids and dates."""

import math
import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from sumfw.engine.duplicates import distinct
from sumfw.model.codes import check_order, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import ORDER, WORDS, own_cells, own_columns, own_name
from sumfw.model.topic import Document, Topic

_ENOUGH_LETTERS = 8
_SAMPLE, _IN_PLACE = 200, 0.98  # Of about so many rows, this share must fit their check order.
_ESCAPE = re.compile(r"_x005f|_x00[01][0-9a-f]_")  # A workbook's for "_", or a control character
_LIKE_A_DATE = re.compile(r"\d{1,4}[-/]\d{1,4}")

Row = tuple[int, Sequence[str]]


class Finder:
    """`header` has the `name_key` of each column. `rows` are all those of the topic's question."""

    def __init__(
        self, header: list[str], rows: list[Row], whole: Topic, counted: Topic, seed: int
    ) -> None:
        self._header, self._whole = header, whole
        self._sample = [cells for _, cells in rows[:: len(rows) // _SAMPLE + 1]]
        columns = dict.fromkeys(name_key(_column(document)) for document in whole.documents)
        self._texts = [header.index(name) for name in columns if name in header]
        if not self._texts:
            raise InputError(f'these are rows of another file: no column is "{min(columns)}"')
        by_id = {document.id: document for document in whole.documents}
        self._keys = {name: _key(document) for name, document in by_id.items()}
        every = [by_id[name] for name in check_order(by_id, seed)]
        own = {document.id for document in counted.documents}
        unique = {document.id for document in distinct(replace(whole, kind=counted.kind))}
        self._counted = [document for document in every if document.id in own]
        self._alike: dict[str, list[Document]] = defaultdict(list)
        for document in sorted(every, key=lambda d: d.id not in own and d.id not in unique):
            self._alike[self._keys[document.id]].append(document)
        self._group = cache(lambda text: _Alike(self._alike[text]))
        # The rows may have been written before a filter was given.
        orders = self._counted, [document for document in every if document.id in unique], every
        self._order = max(orders, key=self._fitting)
        if self._fitting(self._order) < _IN_PLACE * len(self._sample):
            self._order = []

    def _text(self, cells: Sequence[str]) -> str:
        return _text_key(next(filter(None, (cells[index] for index in self._texts)), ""))

    def _place(self, cells: Sequence[str]) -> int:
        """In the file's check order, from 1; 0 if the row has none."""
        cell = cells[self._header.index(ORDER)] if ORDER in self._header else ""
        return int(cell) if re.fullmatch(r"\d{1,9}", cell) else 0

    def _placed(self, order: list[Document], cells: Sequence[str]) -> Document | None:
        place = self._place(cells)
        there = order[place - 1 : place]
        return next((d for d in there if self._keys[d.id] == self._text(cells)), None)

    def _fitting(self, order: list[Document]) -> int:
        """How many of the sample have their own document at their place in this order."""
        return sum(
            self._group(self._keys[document.id]).agrees(document, self._named(cells))
            for cells in self._sample
            if (document := self._placed(order, cells))
        )

    def _named(self, cells: Sequence[str]) -> dict[str, str]:
        return dict(zip(self._header, cells, strict=True))

    def check_file(self, rows: list[Row]) -> None:
        if other := self._other_question():
            raise InputError(f'these rows count the column "{other}": give that as the text column')
        if 2 * sum(self._text(cells) not in self._alike for _, cells in rows) > len(rows):
            raise InputError("these are rows of another file: the input lacks their texts")

    def _other_question(self) -> str | None:
        """The rows of one question hold the answers to the others too, but count its words."""
        if WORDS not in self._header:
            return None
        documents, holding = self._whole.documents, Counter[str]()
        titles = {n for d in documents for n, field in d.aliases.items() if field == "title"}
        ours = {"title", *map(name_key, titles), *(self._header[index] for index in self._texts)}
        others = {name_key(n): n for n in own_columns(documents) if name_key(n) not in ours}
        for row in map(self._named, self._sample):
            if words := row[WORDS].partition(" | ")[0]:
                names = {name for name, cell in row.items() if words in " ".join(cell.split())}
                holding.update([""] if names & ours else names & others.keys())
        return others.get(max(holding, key=holding.__getitem__, default=""))

    def documents(self, rows: list[Row]) -> list[Document]:
        """Each row's: by its place in the check order, or else by its other cells."""
        found: dict[str, Document] = {}
        for number, cells in rows:
            row, text = self._named(cells), self._text(cells)
            if not (alike := self._alike.get(text)):
                raise InputError(f"row {number} has a text that the input lacks; was it edited?")
            document = self._placed(self._order, cells)
            if not document or document.id in found or not _has_id(document, row):
                document = self._group(text).best_for(row, found)
            if not document:
                if any(_has_id(document, row) for document in alike):
                    raise InputError(f"row {number} repeats another checked row")
                raise InputError(f"row {number} has an id that the input lacks for its text")
            found[document.id] = document
        return list(found.values())

    def keeps_sample(self, rows: list[Row], documents: list[Document]) -> bool:
        """Whether the rows that were checked from the top of their file lead this run's order."""
        by_place = {self._place(cells): d for (_, cells), d in zip(rows, documents, strict=True)}
        gap = next(place for place in range(1, len(rows) + 2) if place not in by_place)
        order, checked = [d.id for d in self._counted], {d.id for d in documents}
        sample = {by_place[place].id for place in range(1, gap)}.intersection(order)
        return checked.issuperset(order[: len(sample)])


class _Alike:
    """The documents of one text, such as the thousands that say "N/A", by their other cells."""

    def __init__(self, documents: list[Document]) -> None:
        self._documents = documents
        self._cells = list(map(_plain_cells, documents))
        self._known = {pair for cells in self._cells for pair in cells.items()}
        self._queues: dict[tuple[str, ...], dict[tuple[str | None, ...], deque[Document]]] = {}

    def _kept(self, row: dict[str, str]) -> dict[str, str]:
        """Its cells that were not rewritten, since some document has them."""
        return {name: _plain(c) for name, c in row.items() if (name, _plain(c)) in self._known}

    def agrees(self, document: Document, row: dict[str, str]) -> bool:
        return self._kept(row).items() <= _plain_cells(document).items()

    def best_for(self, row: dict[str, str], found: dict[str, Document]) -> Document | None:
        """The first that is not yet `found`, and equal in the cells that were not rewritten."""
        kept = self._kept(row)
        queue = self._by(tuple(kept))[tuple(kept.values())]
        while queue and queue[0].id in found:
            queue.popleft()
        if equal := next((d for d in queue if d.id not in found and _has_id(d, row)), None):
            return equal
        pairs = zip(self._documents, self._cells, strict=True)
        free = [(d, cells) for d, cells in pairs if d.id not in found and _has_id(d, row)]
        return max(free, key=lambda pair: len(pair[1].items() & kept.items()))[0] if free else None

    def _by(self, columns: tuple[str, ...]) -> dict[tuple[str | None, ...], deque[Document]]:
        if columns not in self._queues:
            self._queues[columns] = defaultdict(deque)
            for document, cells in zip(self._documents, self._cells, strict=True):
                self._queues[columns][tuple(map(cells.get, columns))].append(document)
        return self._queues[columns]


def _plain_cells(document: Document) -> dict[str, str]:
    return {name_key(name): _plain(cell) for name, cell in own_cells(document).items()}


def _plain(cell: str) -> str:
    return cell.lstrip("0") or cell[:1]


def _column(document: Document) -> str:
    origin = document.row and document.origin
    return own_name(origin.column) if origin and origin.column else "text"


def _key(document: Document) -> str:
    return _text_key(own_cells(document).get(_column(document), ""))


def _text_key(text: str) -> str:
    """What is left of a text when a program has saved it in a poorer encoding."""
    text = _ESCAPE.sub("", unicodedata.normalize("NFC", text).lower())
    letters = re.sub("[^a-z]+", "", text)
    return letters if len(letters) >= _ENOUGH_LETTERS else re.sub(r"[\W\d_]+", "", text)


def _has_id(document: Document, row: dict[str, str]) -> bool:
    """A spreadsheet writes 007 as 7, a long number as 1,23457E+17, and 3-12 as a date."""
    named = (name for name, field in document.aliases.items() if field == "id")
    column, cells = next(named, "id"), own_cells(document)
    ours, theirs = cells.get(column), row.get(name_key(column))
    if not ours or not theirs or ours == theirs:
        return True
    if _LIKE_A_DATE.fullmatch(ours):
        return not _LIKE_A_DATE.fullmatch(theirs)
    try:
        number = float(theirs.replace(",", "."))
        return math.isclose(float(ours), number, rel_tol=1e-5 if "E" in theirs else 1e-14)
    except ValueError:
        return False
