"""Tables with one review or answer a row."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import ClassVar

from sumfw import Document, InputError, Origin, Source, Topic, UsageError, option
from sumfw_plugins.readers import _archive
from sumfw_plugins.readers.table import cells, fields, grid, names, questions, ratings, workbook
from sumfw_plugins.readers.table.documents import Layout
from sumfw_plugins.readers.table.grid import Rows
from sumfw_plugins.readers.table.sheet import Sheet, merit, sheet_of

_WORKBOOK = "xl/workbook.xml"
_TITLE_ROWS, _NONE = 20, "-"
_DAY_FIRST = {"auto": None, "dmy": True, "mdy": False}
_NOT_ANSWERS = re.compile(r"\b(?:change ?log|log|read ?me|notes|about|history|codebook|legend)\b")


def _is_workbook(source: Source) -> bool:
    return source.suffix == ".xlsx" or _archive.holds(source, _WORKBOOK)


@dataclass(frozen=True)
class Table:
    """CSV, TSV or xlsx with one review or answer a row, under a header."""

    text_column: str = option("", "The columns of text, one a line. Default: each open question.")
    group_by: str = option("", "A column whose values each make a topic.")
    sheet: str = option("", "The sheet to read, where a workbook has several.")
    ignore: str = option("", "Columns to leave unread, with commas between them.")
    dates: str = option("auto", "The order in 01/02/2024.", choices=("auto", "dmy", "mdy"))
    score: str = option("auto", "What a score column holds.", choices=("auto", "rating", "votes"))
    rating: str = option("", "The column of ratings, where it is not obvious; `-` for none.")
    scale: str = option("", "The worst and the best rating, such as 0-10.")
    date: str = option("", "The column of dates, where it is not obvious; `-` for none.")

    extensions: ClassVar = (".csv", ".tsv", ".xlsx")

    def recognizes(self, source: Source) -> bool:
        if source.suffix:
            return False
        if _archive.holds(source, _WORKBOOK) or self.text_column or self.group_by:
            return True
        lines = source.head().lower().split("\n")[:5]
        rows = [[names.field_of(c) for c in re.split("[,;\t]", line)] for line in lines]
        is_survey = re.match(r'"?(?:timestamp|startdate|respondent id|id|#)"?[,;\t]', lines[0])
        is_named = any("text" in row and len(set(row) - {None}) > 1 for row in rows)
        return lines[0].startswith("sep=") or is_named or bool(is_survey and len(rows) > 2)

    def read(self, source: Source) -> Iterator[Document | Topic]:
        return self.read_sheet(source, self.table_in(source))

    def table_in(self, source: Source) -> Sheet:
        """The `header` and the `rows` that will be read, and the `name` of their sheet."""
        if _is_workbook(source):
            return self._sheet_in(source)
        rows = grid.delimited(source, lambda top: merit(top, self._wanted))
        sheet, broken = sheet_of(rows, self._wanted)
        if broken and len(sheet.columns) > 1:
            source.warn(
                f"{grid.numbered(broken)}: too few cells, so text may be lost; "
                "put quotes around a text that holds a line break"
            )
        return sheet

    def read_sheet(self, source: Source, sheet: Sheet) -> Iterator[Document | Topic]:
        """Loose documents; or a topic for each group, and for each of several questions."""
        listed = (name.strip() for name in self.ignore.split(","))
        ignored = {sheet.named(name, "table.ignore") for name in listed if name}
        texts = self._text_columns(source, sheet, ignored)
        columns = self._fields(source, sheet, texts, ignored)
        layout = Layout(sheet, columns, ignored, _DAY_FIRST[self.dates], self._scale)
        for note in layout.notes:
            source.warn(note)
        has_main = not self._wanted[1:] and questions.first_is_main(sheet, texts)
        for group, rows in self._groups(source, sheet).items():
            query = layout.query(rows)
            for text in texts:
                column = sheet.header[text] or f"column {text + 1}"
                origin = Origin(source.name, column, sheet.name, main=has_main and text == texts[0])
                documents = layout.documents(rows, text, origin)
                if len(texts) == 1 and not (self.group_by or query):
                    yield from documents
                elif documents:
                    yield Topic(f"{group}: {column}" if texts[1:] else group, documents, query)

    def rows_under(self, source: Source, wanted: Sequence[str]) -> Rows:
        """The header that has one of these names, and the rows below it, on any sheet."""

        def start(rows: Rows) -> int | None:
            tops = enumerate(rows[:_TITLE_ROWS])
            return next((i for i, (_, row) in tops if {*map(str.lower, row)} & {*wanted}), None)

        def width(rows: Rows) -> tuple[int]:
            return (0 if (index := start(rows)) is None else len(rows[index][1]),)

        if _is_workbook(source):
            sheets = workbook.sheets(source)
        else:
            sheets = {"": grid.delimited(source, width)}
        found = {name: rows[i:] for name, rows in sheets.items() if (i := start(rows)) is not None}
        if not found:
            raise InputError(f"it needs a header with the column {' or '.join(map(repr, wanted))}")
        if len(found) > 1:
            raise InputError(f'several sheets have a column "{wanted[0]}": {", ".join(found)}')
        return found.popitem()[1]

    def sheet_names(self, source: Source) -> list[str]:
        """Those of a workbook that can be read."""
        return list(workbook.sheets(source)) if _is_workbook(source) else []

    @property
    def _wanted(self) -> list[str]:
        return [name.strip() for name in self.text_column.split("\n") if name.strip()]

    @property
    def _scale(self) -> ratings.Scale | None:
        if self.scale and not ratings.stated_scale(self.scale):
            raise UsageError(f"table.scale must be such as 0-10 or 1-5, not {self.scale!r}")
        return ratings.stated_scale(self.scale)

    def _sheet_in(self, source: Source) -> Sheet:
        """The workbook's sheet that was asked for, else the one that plainly holds answers."""
        book = workbook.sheets(source)
        found = list(book)
        if self.sheet:
            found = [name for name in book if name.casefold() == self.sheet.casefold()]
        elif len(book) > 1:
            found = self._sheets_of_answers(book)
        if book and len(found) != 1:
            lacking = f"it has no sheet named {self.sheet!r}"
            problem = lacking if self.sheet else "it is not plain which sheet holds the texts"
            raise InputError(problem, option="table.sheet", choices=dict.fromkeys([*found, *book]))
        return sheet_of(book[found[0]] if book else [], self._wanted, next(iter(found), None))[0]

    def _sheets_of_answers(self, book: dict[str, Rows]) -> list[str]:
        """Those of surveys or reviews; else any with text. A log has text too, and is neither."""
        with_text, plain = [], []
        for name, rows in book.items():
            with suppress(InputError):
                sheet = sheet_of(rows, self._wanted)[0]
                texts = self._named_texts(sheet) or questions.text_columns(sheet, ())
                if not texts or questions.lacks_header(sheet, texts[0]):
                    continue
                if self._wanted or not _NOT_ANSWERS.search(names.words(name)):
                    with_text.append(name)
                    if any(names.of_feedback(column) for column in sheet.header):
                        plain.append(name)
        return plain or with_text

    def _named_texts(self, sheet: Sheet) -> list[int]:
        if self._wanted[1:]:
            with suppress(InputError):  # One name may itself have several lines.
                return [sheet.named(self.text_column, "table.text_column")]
        return list(dict.fromkeys(sheet.named(n, "table.text_column") for n in self._wanted))

    def _text_columns(self, source: Source, sheet: Sheet, ignored: set[int]) -> list[int]:
        if self._wanted:
            return self._named_texts(sheet)
        grouping = [sheet.named(self.group_by, "table.group_by")] if self.group_by else []
        texts = questions.text_columns(sheet, {*ignored, *grouping})
        suspects = () if sheet.records else texts[:1] or range(len(sheet.columns))
        if any(questions.lacks_header(sheet, index) for index in suspects):
            raise InputError("its first row is not a header; add one that names the columns")
        if not texts:
            raise InputError(
                "no column plainly holds the text",
                option="table.text_column",
                choices=filter(None, sheet.header),
            )
        name, _, is_open = sheet.columns[texts[0]]
        is_plain = is_open or names.names_text(name) or names.addresses_reader(name)
        if len(texts) == 1 and (not is_plain or questions.may_be_reply(sheet, texts[0])):
            source.warn(f"the column {name!r:.60} was taken as the text")
        return texts

    def _fields(
        self, source: Source, sheet: Sheet, texts: list[int], ignored: set[int]
    ) -> dict[str, int]:
        """Each field's column."""
        asked = {"rating": self.rating, "date": self.date}
        named = {
            field: sheet.named(name, f"table.{field}")
            for field, name in asked.items()
            if name not in ("", _NONE)
        }
        found = self._fields_beside(source, sheet, texts, ignored, named)
        return {field: index for field, index in found.items() if asked.get(field) != _NONE}

    def _fields_beside(
        self,
        source: Source,
        sheet: Sheet,
        texts: list[int],
        ignored: set[int],
        named: dict[str, int],
    ) -> dict[str, int]:
        found = fields.side_fields(sheet, {*texts, *ignored, *named.values()}) | named
        if names.addresses_reader(sheet.header[texts[0]]):
            found.pop("title", None)  # An answer has none, so that is a person's.
        if (score := found.pop("score", None)) is None:
            return found
        if self.score != "auto":
            return found | {self.score: score}
        meaning, sure = fields.score_meaning(
            set(sheet.sample(score)), sheet.header[texts[0]], found
        )
        if not sure and meaning not in found:
            source.warn(
                f"the column {sheet.header[score]!r:.60} was read as {meaning} "
                "(the option table.score says what it holds)"
            )
        return {meaning: score} | found

    def _groups(self, source: Source, sheet: Sheet) -> dict[str, Rows]:
        if not self.group_by:
            return {PurePath(source.id).stem: sheet.rows}
        column = sheet.named(self.group_by, "table.group_by")
        labels = {cell: cells.label(cell) for cell in {row[column] for _, row in sheet.rows}}
        groups: dict[str, Rows] = {}
        for number, row in sheet.rows:
            groups.setdefault(labels[row[column]] or "(blank)", []).append((number, row))
        if alike := cells.first_alike(groups):
            source.warn(f"{alike[0]!r:.40} and {alike[1]!r:.40} were kept as separate groups")
        return groups
