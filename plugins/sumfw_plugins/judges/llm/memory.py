"""The answers that the model has given. Only hashes, numbers and tags are kept, and no text."""

import json
import sqlite3
from collections import OrderedDict
from collections.abc import Collection, Mapping
from contextlib import closing
from pathlib import Path
from threading import Lock
from typing import Any

from sumfw import Context
from sumfw.kit import cache_folder

_IN_MEMORY = 100_000
_SECONDS = 60  # The workers of a batch share the file, and may have to wait for each other.

# Without a cache on disk, as in a server, answers last as long as the process.
_recent: OrderedDict[str, list[Any]] = OrderedDict()
_lock = Lock()


def recall(keys: Collection[str], context: Context) -> dict[str, list[Any]]:
    with _lock:
        found = {key: _recent[key] for key in keys if key in _recent}
    if keys and (folder := cache_folder("answers")):
        try:
            with closing(_opened(folder)) as store:
                query = "SELECT key, answers FROM answers WHERE key = ?"
                found |= {k: json.loads(v) for key in keys for k, v in store.execute(query, [key])}
        except (sqlite3.Error, OSError, ValueError) as error:
            _warn(folder, error, context)
    return found


def keep(answers: Mapping[str, list[Any]], context: Context) -> None:
    if folder := cache_folder("answers"):
        try:
            with closing(_opened(folder)) as store, store:
                rows = [(key, json.dumps(own)) for key, own in answers.items()]
                store.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", rows)
            return
        except (sqlite3.Error, OSError) as error:
            _warn(folder, error, context)
    with _lock:
        _recent.update(answers)
        while len(_recent) > _IN_MEMORY:
            _recent.popitem(last=False)


def _opened(folder: Path) -> sqlite3.Connection:
    file = folder / "llm.sqlite"
    file.touch(0o600)
    store = sqlite3.connect(file, _SECONDS)
    try:
        store.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answers TEXT)")
    except sqlite3.Error:
        store.close()
        raise
    return store


def _warn(folder: Path, error: Exception, context: Context) -> None:
    context.warn(f"llm: answers cannot be kept in {folder}, so a rerun will ask again ({error})")
