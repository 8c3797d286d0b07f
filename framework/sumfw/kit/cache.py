"""Keeps what is slow to compute, so that the next run on the same texts is quick."""

import os
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock

import numpy as np

from sumfw.vectors import Array
from sumfw.version import __version__

Arrays = Mapping[str, Array]

_IN_MEMORY, _MEMORY_BYTES = 256, 2**28
_WORTH_A_FILE, _DISK_BYTES = 2**21, 2**31
_SECONDS_KEPT = 30 * 24 * 3600

_recent: OrderedDict[str, Arrays] = OrderedDict()
_lock = Lock()


def cache_folder(name: str) -> Path | None:
    """A folder of sumfw's cache that only this user can open; None if there is none to be had.

    `SUMFW_CACHE` names another place for the cache, or is "off".
    """
    import platformdirs

    place = os.environ.get("SUMFW_CACHE") or platformdirs.user_cache_dir("sumfw")
    if place.lower() == "off":
        return None
    folder = Path(place, name)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError:
        return None
    return folder


def remembered(key: Iterable[str], compute: Callable[[], Arrays]) -> Arrays:
    """The arrays of numbers that `compute` gives, or gave before for this key. Change none.

    The key must hold all that they depend on, and only its hash is kept. The latest results stay
    in memory, and large ones also in the cache's folder.
    """
    digest = sha256(__version__.encode())
    for part in key:
        digest.update(f"{len(part)}:{part}".encode(errors="surrogatepass"))
    name = digest.hexdigest()
    arrays = _recent.get(name) or _load(name)
    if arrays is None:
        arrays = compute()
        _store(name, arrays)
    with _lock:
        _recent[name] = arrays
        _recent.move_to_end(name)
        while len(_recent) > _IN_MEMORY or sum(map(_size, _recent.values())) > _MEMORY_BYTES:
            _recent.popitem(last=False)
    return arrays


def _size(arrays: Arrays) -> int:
    return sum(array.nbytes for array in arrays.values())


def _load(name: str) -> Arrays | None:
    """A file that is damaged counts as none."""
    from zipfile import BadZipFile

    if folder := cache_folder("vectors"):
        path = folder / f"{name}.npz"
        with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as stream:
            arrays = dict(np.load(stream))
            path.touch()
            return arrays
    return None


def _store(name: str, arrays: Arrays) -> None:
    """A full disk costs only the next run's time."""
    if _WORTH_A_FILE <= _size(arrays) <= _DISK_BYTES and (folder := cache_folder("vectors")):
        draft = folder / f"{name}.{os.getpid()}.npz"
        with suppress(OSError):
            try:
                np.savez(draft, **arrays)  # type: ignore[arg-type]
                draft.replace(folder / f"{name}.npz")
            finally:
                draft.unlink(missing_ok=True)
            _trim(folder)


def _trim(folder: Path) -> None:
    """Remove what has long been unused, and the oldest of what does not fit."""
    files = [(path.stat(), path) for path in folder.glob("*.npz")]
    total = 0
    for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
        total += facts.st_size
        if total > _DISK_BYTES or facts.st_mtime < time.time() - _SECONDS_KEPT:
            path.unlink(missing_ok=True)
