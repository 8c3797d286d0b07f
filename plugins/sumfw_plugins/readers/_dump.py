"""The rows of a Stack Exchange dump's Posts.xml, a thread at a time."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, groupby

from sumfw import InputError, Source

Row = dict[str, str]
_QUESTION, _ANSWER = "1", "2"
# What XML forbids and real dumps hold: control characters, halves of emoji, U+FFFE and U+FFFF.
_ILLEGAL = re.compile(
    r"&#(?:x0*(?i:[0-8bcef]|1[\da-f]|d[89a-f][\da-f]{2}|fff[ef])|0*(?:[0-8]|1[124-9]|2\d|3[01]));"
    r"|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
)


def threads(source: Source) -> Iterator[tuple[str, Row | None, list[Row]]]:
    """Each question's id, its row if the file has it, and its answers' rows.

    An answer can come years after its question, so the rows are sorted in a temporary database,
    which SQLite keeps on disk and deletes.
    """
    import sqlite3

    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as store:
            store.execute("CREATE TABLE posts (thread INTEGER, row TEXT)")
            store.execute("CREATE INDEX by_thread ON posts (thread)")
            store.executemany("INSERT INTO posts VALUES (?, ?)", _posts(source))
            stored = store.execute("SELECT thread, row FROM posts ORDER BY thread, rowid")
            for name, group in groupby(stored, lambda pair: str(pair[0])):
                rows = [json.loads(row) for _, row in group]
                asked = next((row for row in rows if row["PostTypeId"] == _QUESTION), None)
                yield name, asked, [row for row in rows if row["PostTypeId"] == _ANSWER]
    except sqlite3.OperationalError as error:
        raise InputError(
            f"its posts could not be sorted in the temporary folder: {error}"
        ) from None


def _posts(source: Source) -> Iterator[tuple[str, str]]:
    for line, row in _rows(source):
        kind = row.get("PostTypeId")
        key = "ParentId" if kind == _ANSWER else "Id"
        if kind is not None and (kind not in (_QUESTION, _ANSWER) or row.get("DeletionDate")):
            continue
        if missing := [name for name in ("PostTypeId", "Id", key, "Body") if name not in row]:
            raise InputError(f"line {line}: the row has no {missing[0]}")
        yield row[key], json.dumps(row)


def _rows(source: Source) -> Iterator[tuple[int, Row]]:
    from xml.parsers import expat

    found: list[tuple[int, Row]] = []

    def collect(tag: str, attributes: Row) -> None:
        if tag == "row":
            found.append((parser.CurrentLineNumber, attributes))

    def refuse(*_: object) -> None:
        raise InputError("it declares XML entities, which are never expanded")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EntityDeclHandler = collect, refuse
    try:
        for line in chain(source.lines(), [""]):
            parser.Parse(_ILLEGAL.sub(" ", line), not line)
            yield from found
            found.clear()
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise InputError(f"line {error.lineno}: not valid XML, or cut short ({cause})") from None
