"""A file of codes or rows may hold someone's work, so only an untouched one is ever replaced."""

from contextlib import suppress
from hashlib import file_digest
from pathlib import Path

from sumfw.kit.cache import cache_folder
from sumfw.model.errors import UsageError
from sumfw.reading.results import is_coding, is_result

_MOST_REMEMBERED = 1000


def check_untouched(target: Path | None, for_coding: bool = False, work: int | None = None) -> None:
    """Refuse a target that may hold codes or checks, unless it is just as sumfw wrote it.

    `for_coding` says that codes or rows are to go there. Then any strange file is suspect.
    `work` counts the user's checks or codes in what is to go there: it replaces no file with more.
    """
    if target is None or not target.is_file() or not target.stat().st_size:
        return
    with suppress(OSError), target.open("rb") as stream:
        is_suspect = is_coding(stream) or (for_coding and not is_result(stream))
        if is_suspect and not _is_spare(target, work):
            raise UsageError(
                f"{target} may hold someone's checks or edits, and will not be overwritten: "
                "name another file"
            )


def _is_spare(target: Path, work: int | None) -> bool:
    mark = _mark(target)
    if not (mark and mark.exists()):
        return False
    return work is None or work >= int(mark.read_text("ascii") or 0)


def note_written(target: Path, work: int) -> None:
    """Remember a file's hash and its `work`. Without a cache, it will count as edited."""
    with suppress(OSError):
        if target.is_file() and (mark := _mark(target)):
            mark.write_text(str(work), "ascii")
            marks = sorted(mark.parent.iterdir(), key=lambda path: -path.stat().st_mtime)
            for old in marks[_MOST_REMEMBERED:]:
                old.unlink()


def _mark(path: Path) -> Path | None:
    folder = cache_folder("written")
    with path.open("rb") as stream:
        return folder and folder / file_digest(stream, "sha256").hexdigest()
