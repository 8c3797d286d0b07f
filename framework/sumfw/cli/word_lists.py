"""The value of `--stop-words` or `--abbreviations`."""

import re
from pathlib import Path

from sumfw.model.errors import InputError, UsageError
from sumfw.plugin.source import Source

_SEPARATOR = re.compile(r"[\n,，、]")
_FILE_NAME = re.compile(r"[^,]*(?:[/\\][^,]{3,}[^,.]|\.(?:txt|csv|tsv|lst|list))", re.IGNORECASE)


def word_list(value: str | None, name: str) -> list[str]:
    """The entries of the file of that name, else of the value itself."""
    if value is None:
        return []
    flag = f"--{name.replace('_', '-')}"
    if not _is_file(value):
        if _FILE_NAME.fullmatch(value):
            raise UsageError(f"{flag}: there is no file {value}")
        return _SEPARATOR.split(value)
    try:
        lines = Source(value, Path(value)).text().split("\n")
    except (InputError, OSError) as error:
        raise UsageError(f"{flag}: {value}: {getattr(error, 'strerror', error)}") from None
    return [word for line in lines if not line.startswith("#") for word in _SEPARATOR.split(line)]


def _is_file(value: str) -> bool:
    try:
        return Path(value).exists() and not Path(value).is_dir()
    except OSError:  # A long list is too long for a file's name.
        return False
