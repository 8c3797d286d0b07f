"""The cells of a CSV or TSV file, as numbered rows of text."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from sumfw import InputError, Source

Rows = list[tuple[int, list[str]]]
MAX_CELLS = 10_000_000  # Empty cells take room too, and cost a file nothing.
_SAMPLE_ROWS, _ROWS_SHOWN = 50, 5


def delimited(source: Source, merit: Callable[[Rows], tuple[int, ...]]) -> Rows:
    """The rows that are not empty, split at the separator whose first rows have most `merit`.

    `csv.Sniffer` and CleverCSV go by the rows' shape and not by the header, which prose misleads.
    Both cut a lone column at the comma of "Good, but slow", and "Gut, aber laut;4,5" at its commas
    if a title stands above the table. CleverCSV also cuts a lone column at a semicolon or a tab.
    """
    import csv

    text = source.text()
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    if fenced := re.fullmatch(r"\s*```\w*(\n.*\n)```\s*", text, re.DOTALL):  # Copied from a chat.
        text = fenced[1]
    if declared := re.match(r'(?i)"?sep=(.)"?[,;\t]*\n', text):  # A spreadsheet hides it.
        text, separator = text[declared.end() :], declared[1]
    else:
        start = text[: 2**16]
        separator = max(
            ",;\t|", key=lambda mark: merit(list(islice(_split(start, mark), _SAMPLE_ROWS)))
        )
    rows = _tabbed(text) if separator == "\t" else list(_split(text, separator, strict=True))
    if merged := _merged_rows(rows, separator):
        source.warn(f"{numbered(merged)}: a stray quote may have drawn the next rows into one cell")
    return rows


def _tabbed(text: str) -> Rows:
    """Many programs write tabs with no quoting, so there a cell may just begin with a quote."""
    try:
        if not _has_stray_quote(text):
            return list(_split(text, "\t", strict=True))
    except InputError:
        if not re.search(r'(?m)(?:^|\t)"[^"\t\n]*"[^"\t\n]', text):
            raise
    return list(_split(text, "\t", quoted=False))


def _has_stray_quote(text: str) -> bool:
    """Whether quotes open in lines that are whole rows, as are the lines after them."""
    lines = [line for line in text.split("\n") if line.strip()]
    widths = Counter(line.count("\t") for line in lines)
    tabs = max(widths, key=widths.__getitem__, default=0)
    open_quote = re.compile(r'(?:^|\t)"(?:[^"]|"")*+$')
    marked = [i for i, line in enumerate(lines) if '"' in line and open_quote.search(line)]
    whole = (line.count("\t") == tabs for i in marked for line in lines[i : i + 2])
    return bool(tabs and marked) and all(whole)


def _merged_rows(rows: Rows, separator: str) -> list[int]:
    """The rows with a cell whose later lines look like rows. In prose a space follows a comma."""
    bare = re.compile(re.escape(separator) + r"(?! |\d{3}\b)")
    return [
        number
        for number, row in rows
        for cell in row
        if "\n" in cell
        and len(row) > 1
        and all(bare.search(line) for line in cell.split("\n")[1:] if line)
    ]


def broken_rows(rows: Rows, width: int) -> list[int]:
    """The short rows that begin as prose does: the rest of a text with a bare line break."""
    short = ((number, row[0]) for number, row in rows if len(row) < width)
    return [n for n, cell in short if cell.count(" ") > 1 or cell.endswith((".", "!", "?", "。"))]


def padded(rows: Rows, width: int) -> Rows:
    if sum(width - len(row) for _, row in rows) > MAX_CELLS:
        raise InputError(f"its header has {width:,} columns, and its rows have far fewer")
    return [(n, row if len(row) >= width else row + [""] * (width - len(row))) for n, row in rows]


def numbered(numbers: list[int]) -> str:
    """Some rows, for a message: "rows 3, 8"."""
    shown = ", ".join(map(str, numbers[:_ROWS_SHOWN]))
    more = f" and {len(numbers) - _ROWS_SHOWN} more" * (len(numbers) > _ROWS_SHOWN)
    return f"row{'s' * (len(numbers) > 1)} {shown}{more}"


def _split(
    text: str, separator: str, strict: bool = False, quoted: bool = True
) -> Iterator[tuple[int, list[str]]]:
    import csv

    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(row := [cell.strip() for cell in cells]):
                yield number, row
    except csv.Error as error:
        raise InputError(
            f"row {number + 1}: a quote is not closed or not doubled ({error})"
        ) from None
