"""The two files of a user's own work: the codes, and the rows with their checks."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sumfw.model.codes import Code, as_codes, name_key
from sumfw.model.errors import InputError, UsageError
from sumfw.model.rows import CHECKED, Rows
from sumfw.plugin.settings import Settings
from sumfw.plugin.source import Source
from sumfw.reading import frames

_NAMES = ("name", "code", "theme")
_FILE_NAME = re.compile(r".*\.(?:csv|tsv|txt|xlsx?|ods|json)", re.IGNORECASE)
_GUARDED = re.compile(r"^'(?=[=+\-@])")  # What keeps a cell of a CSV file from being a formula


def codes_given(given: Any) -> Any:
    """Codes as a user's own program or command line gives them, where they may name a file."""
    is_name = isinstance(given, str) and (_FILE_NAME.fullmatch(given) or os.path.isfile(given))  # noqa: PTH113
    if is_name or isinstance(given, os.PathLike):
        return codes_in(_source(given))
    if frames.is_frame(given):
        try:
            return _tabled(frames.rows_of(given, "codes"))
        except InputError as error:
            raise InputError(f"codes: {error}") from None
    return given


def checked_given(given: Any) -> Any:
    """Likewise for checks, which may be a file, a frame or a list of rows."""
    if isinstance(given, str | os.PathLike):
        return checked_in(_source(given))
    if frames.is_frame(given):
        return frames.rows_of(given, "checked")
    if isinstance(given, list) and all(isinstance(row, Mapping) for row in given):
        return frames.rows_of_records(given, "checked") if given else None
    return given


def labels_given(given: Any) -> Any:
    """Likewise for labels, whose table may also have ids and codes, or phrases."""
    if not isinstance(given, str | os.PathLike):
        return checked_given(given)
    source = _source(given)
    try:
        return _table(source, [CHECKED, "phrase", "code"])
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from None


def _source(name: str | os.PathLike[str]) -> Source:
    if not Path(name).is_file():
        raise InputError(f"{os.fspath(name)}: there is no such file")
    return Source(os.fspath(name), Path(name))


def codes_in(source: Source) -> tuple[Code, ...]:
    """From a table with a row for each example, or from a text file with a name on each line."""
    try:
        is_list = source.suffix == ".txt"
        codes = as_codes(_listed(source) if is_list else _tabled(_table(source, _NAMES)))
        if not codes:
            raise InputError("it holds no codes")
    except (InputError, UsageError) as error:
        raise InputError(f"{source.name}: {error}") from None
    return codes


def checked_in(source: Source) -> Rows:
    try:
        return _table(source, [CHECKED])
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from None


def _listed(source: Source) -> list[object]:
    return [line for line in source.text().split("\n") if line.strip()]


def _tabled(table: Rows) -> list[object]:
    columns, codes = [name_key(name).removesuffix("s") for name in table.header], list[object]()
    if not {*columns} & {*_NAMES}:
        raise InputError('it needs a column "name"')
    for number, row in table.rows:
        cells = dict(zip(reversed(columns), reversed(row), strict=True))
        name = cells[next(name for name in _NAMES if name in cells)]
        description, example = cells.get("description"), cells.get("example")
        if name:
            codes.append({"name": name, "description": description, "examples": example})
        elif description or example:
            raise InputError(f"row {number} has no name: give each row that of its code")
    return codes


def _table(source: Source, names: Sequence[str]) -> Rows:
    """The table whose header has one of these names."""
    try:
        (_, header), *rows = Settings().create("reader", "table").rows_under(source, names)
    except OSError as error:
        raise InputError(str(error.strerror)) from None

    def plain(row: list[str]) -> list[str]:
        cells = [_GUARDED.sub("", cell) for cell in row[: len(header)]]
        return cells + [""] * (len(header) - len(cells))

    return Rows(source.name, plain(header), [(number, plain(row)) for number, row in rows])
