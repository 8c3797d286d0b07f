"""Writing a file safely: never over an input, whole or not at all, one writer at a time."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from sumfw.engine.own_work import check_untouched
from sumfw.model.errors import UsageError
from sumfw.reading.results import is_result
from sumfw.reading.web import is_link

_NOT_TEXT = frozenset(
    ".pdf .doc .docx .odt .rtf .pages .epub .xls .xlsx .xlsm .ods .numbers .ppt .pptx .odp "
    ".png .jpg .jpeg .gif .webp .svg .zip .gz .bz2 .xz .tar .parquet .sqlite".split()
)


def check_format(target: Path | None, unwritten: Iterable[str] = ()) -> None:
    """Refuse a name that promises another format than the file would have."""
    if target and target.suffix.lower() in _NOT_TEXT.union(unwritten):
        raise UsageError(
            f"{target}: this command writes no {target.suffix.lower()} files; "
            "give the file the extension of a format that it writes"
        )


def check_target(target: Path | None, inputs: Iterable[str | None]) -> None:
    """Refuse, before any work, a target that is an input, holds checks or cannot be written."""
    if target is None:
        return
    if target.is_dir():
        raise UsageError(f"{target} is a folder; name a file to write")
    if not target.resolve().parent.is_dir():
        raise UsageError(f"{target}: its folder does not exist")
    for name in (name for name in inputs if name and not is_link(name)):
        path = Path("/dev/stdin" if name == "-" else name)
        inside = path.is_dir() and target.resolve().is_relative_to(path.resolve())
        if not (target.is_file() and path.exists()):
            continue
        if path.samefile(target) or (inside and not _is_own(target)):
            raise UsageError(f"{target} is an input, and will not be overwritten")
    check_untouched(target)


def _is_own(target: Path) -> bool:
    """An earlier result is no part of its folder's input, so the next may replace it."""
    with writing_to(target), target.open("rb") as stream:
        return is_result(stream)


@contextmanager
def writing_to(name: object) -> Iterator[None]:
    """A failure to write becomes an error that names the output. A closed pipe is no failure."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}") from None


@contextmanager
def locked(target: Path | None) -> Iterator[None]:
    """Refuse a file that another process has locked. The lock ends with its process."""
    if target is None or _is_device(target):
        yield
        return
    import filelock

    real = target.resolve()
    lock = filelock.FileLock(real.with_name(f".{real.name}.lock"), timeout=0)
    with writing_to(target):
        try:
            held = lock.acquire()
        except filelock.Timeout:
            raise UsageError(f"another batch is writing to {target}") from None
    with held:
        yield


def _is_device(target: Path) -> bool:
    return target.exists() and not target.is_file()


@contextmanager
def replacing(target: Path) -> Iterator[IO[bytes]]:
    """A stream whose content takes the target's place only if the block ends well."""
    device = _is_device(target)  # Such as /dev/null: never replace it.
    real = target if device else target.resolve()
    draft = real if device else real.with_name(f".{real.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            yield stream
        if not device:
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
    except OSError as error:
        raise UsageError(f"{target}: {error.strerror}") from None
    finally:
        if not device:
            draft.unlink(missing_ok=True)
