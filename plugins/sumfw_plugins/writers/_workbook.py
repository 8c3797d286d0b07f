"""A table as an xlsx file, in which numbers and dates can be pivoted and all else stays text."""

import datetime
import io
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

import xlsxwriter

from sumfw import InputError

_LONGEST_CELL, _MOST_COLUMNS = 32_767, 16_384  # Excel's limits
# What a spreadsheet would write back as it stands: no leading zero, and 15 digits at most.
_NUMBER = re.compile(r"(?=.{1,15}$)(?:0|-?[1-9]\d*|-?(?:0|[1-9]\d*)\.\d*[1-9])", re.ASCII)
_DATE = re.compile(r"(?:19[1-9]|2\d\d)\d-\d\d-\d\d( \d\d:\d\d:\d\d)?", re.ASCII)
_TEXT_WIDTH, _WIDTH = 70, 14
_CREATED = datetime.datetime(2000, 1, 1)  # So that the same rows give the same bytes


def workbook(
    header: list[str], rows: Iterable[Mapping[str, str | int]], texts: Collection[str]
) -> bytes:
    """`texts` names the columns of people's own words."""
    if len(header) > _MOST_COLUMNS:
        raise InputError(f"a workbook holds {_MOST_COLUMNS:,} columns: write the rows as CSV")
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        sheet, last = _Sheet(book, header, texts), 0
        for last, row in enumerate(rows, 1):
            for column, name in enumerate(header):
                sheet.write(last, column, row.get(name, ""), is_text=name in texts)
        sheet.cells.autofilter(0, 0, last, len(header) - 1)
    return stream.getvalue()


class _Sheet:
    def __init__(self, book: Any, header: list[str], texts: Collection[str]) -> None:
        self.cells = book.add_worksheet("Rows")
        self._day = book.add_format({"num_format": "yyyy-mm-dd"})
        self._moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        # Without the format "@", a text such as "=1+1" becomes a formula once its cell is edited.
        prose = book.add_format({"text_wrap": True, "num_format": "@"})
        self.cells.set_row(0, None, book.add_format({"bold": True, "text_wrap": True}))
        self.cells.freeze_panes(1, 0)
        for column, name in enumerate(header):
            look = (_TEXT_WIDTH, prose) if name in texts else (_WIDTH,)
            self.cells.set_column(column, column, *look)
            self.write(0, column, name, is_text=True)

    def write(self, row: int, column: int, value: str | int, is_text: bool) -> None:
        if isinstance(value, int) or (not is_text and _NUMBER.fullmatch(value)):
            self.cells.write_number(row, column, float(value))
        elif not is_text and (date := _date(value)):
            self.cells.write_datetime(
                row, column, date, self._moment if " " in value else self._day
            )
        elif len(value) > _LONGEST_CELL:
            raise InputError(
                f"row {row + 1} has a text of over {_LONGEST_CELL:,} characters, which no cell of "
                "a workbook holds: write the rows as CSV"
            )
        elif value:
            self.cells.write_string(row, column, value)


def _date(value: str) -> datetime.datetime | None:
    with suppress(ValueError):
        return datetime.datetime.fromisoformat(value) if _DATE.fullmatch(value) else None
    return None
