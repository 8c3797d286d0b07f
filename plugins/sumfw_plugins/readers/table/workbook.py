"""The cells of an xlsx file, as numbered rows of text."""

import io
import re

from sumfw import InputError, Source
from sumfw_plugins.readers import _archive
from sumfw_plugins.readers.table.grid import MAX_CELLS, Rows

# The address of a cell that holds something.
_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*+(?<!/)>(?!</)"""
)


def sheets(source: Source) -> dict[str, Rows]:
    """The visible sheets that hold something, by name."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    found = {}
    with _archive.unpacking(source, "xlsx") as data:
        _check_extent(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name)
            if sheet.height:  # Some releases panic on the rows of a blank sheet.
                values = enumerate(sheet.iter_rows(), 1)
                rows = ((n, list(map(_text, row))) for n, row in values if row.count("") < len(row))
                found[about.name] = [(number, row) for number, row in rows if any(row)]
    return {name: rows for name, rows in found.items() if rows}


def _check_extent(data: bytes) -> None:
    """calamine makes room for every cell up to the last row and column, so look before it does."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.namelist():
            if "worksheets/" not in member.lower():
                continue
            letters, height = {b"A"}, 0
            for cell in _CELL.finditer(archive.read(member)):
                letters.add(cell[1])
                height = max(height, int(cell[2]))
            last = max(letters, key=_column_number)
            if _column_number(last) * height > MAX_CELLS:
                raise InputError(
                    f"a sheet reaches to column {last.decode()} and row {height}, over the limit "
                    f"of {MAX_CELLS:,} cells; delete any stray cell there, or save the table as CSV"
                )


def _column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    return f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)
