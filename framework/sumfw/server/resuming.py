"""Files of codes and of rows that come back among a client's uploads, to go on with the work."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any, Self

from sumfw.engine.checked_rows import checks_in_rows
from sumfw.model.codes import Code, check_order, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import NEW, ORDER, QUESTION, SIDE, Rows
from sumfw.model.topic import Topic
from sumfw.plugin.source import Source
from sumfw.reading.coding import checked_in, codes_in
from sumfw.reading.results import is_coding

_LONGEST_SLUG = 60
_PLACE = re.compile(r"\d{1,9}")


@dataclass(frozen=True)
class Returned:
    """Each by its file's name."""

    codes: dict[str, tuple[Code, ...]]
    rows: dict[str, Rows]

    @classmethod
    def among(cls, files: Mapping[str, bytes]) -> Self:
        found = cls({}, {})
        for name, content in files.items():
            if is_coding(io.BytesIO(content)):
                try:
                    found.rows[name] = checked_in(Source(name, content))
                except InputError:
                    found.codes[name] = codes_in(Source(name, content))
        return found

    @property
    def _every_code(self) -> list[Code]:
        return [code for codes in self.codes.values() for code in codes]

    def records(
        self, topic: Topic, counted: Topic, is_own: Callable[[str], bool]
    ) -> Iterator[dict[str, Any]]:
        """For each file that `is_own` to a question: its codes, its checks, or its misfit."""
        for file in filter(is_own, self.codes):
            yield {"file": file, "codes": [code.to_dict() for code in self.codes[file]]}
        for file, table in self.rows.items():
            if is_own(file) or _has_questions(table):
                try:
                    checked, _ = checks_in_rows(table, self._every_code, topic, counted, seed=0)
                    yield {"file": file, "checked": checked}
                except InputError as error:
                    yield {"file": file, "misfit": str(error)}

    def as_input(self) -> dict[str, bytes]:
        """The first file of rows as CSV, less the columns that sumfw added."""
        table = next(iter(self.rows.values()), None)
        if table is None or _has_questions(table):
            return {}
        width, stream = self._own_width(table), io.StringIO()
        lines = [table.header, *(cells for _, cells in table.rows)]
        csv.writer(stream).writerows(cells[:width] for cells in lines)
        stem = re.sub(r"[-_ ]*rows$", "", PurePath(table.name).stem) or "texts"
        return {f"{stem} (from rows).csv": stream.getvalue().encode()}

    def _own_width(self, table: Rows) -> int:
        """The themes stand before the side. Without codes, they are the 0/1 columns."""
        header = list(map(name_key, table.header))
        names = {name_key(code.name) for code in self._every_code}

        def is_theme(index: int) -> bool:
            if names:
                return header[index] in names or header[index].endswith(NEW)
            return all(cells[index] in ("0", "1") for _, cells in table.rows)

        width = header.index(SIDE) if SIDE in header else len(header)
        while width > 1 and is_theme(width - 1):
            width -= 1
        return width

    def in_its_order(self, topic: Topic) -> Topic:
        """A topic out of `as_input`, with ids that give the file's check order again.

        Rows that have no id go by their place, which is no longer what it was. The checked ones
        would then be no random sample, and give no estimates.
        """
        table = next(iter(self.rows.values()))
        places = _column(table, ORDER)
        if not (
            places and all(map(_PLACE.fullmatch, places)) and all(d.row for d in topic.documents)
        ):
            return topic
        ranked = sorted(
            topic.documents, key=lambda d: int(places[d.row.number - 2]) if d.row else 0
        )
        ids = [document.id for document in ranked]
        if ids == check_order(ids, seed=0):
            return topic
        fresh = check_order((f"text {number + 1}" for number in range(len(ids))), seed=0)
        renamed = dict(zip(ids, fresh, strict=True))
        return replace(topic, documents=[replace(d, id=renamed[d.id]) for d in topic.documents])


def _column(table: Rows, name: str) -> Sequence[str]:
    header = list(map(name_key, table.header))
    return [cells[header.index(name)] for _, cells in table.rows] if name in header else ()


def _has_questions(table: Rows) -> bool:
    """Whether it has the answers to several questions, one below another."""
    return not set(_column(table, QUESTION)).isdisjoint(set(table.header) - {QUESTION})


def slug_of(topic: Topic) -> str:
    """Its column, for the name of a file. Long questions often differ only at their ends."""
    slug, half = _slug(topic.column or ""), _LONGEST_SLUG // 2
    return slug if len(slug) <= _LONGEST_SLUG else _slug(f"{slug[:half]} {slug[-half:]}")


def question_named(file: str, topics: Sequence[Topic]) -> Topic | None:
    """The one that stands last in a file's name."""
    name = _slug(file)

    def end(topic: Topic) -> tuple[int, int]:
        size = len(slug_of(topic))
        return name.rindex(slug_of(topic)) + size, size

    return max((t for t in topics if slug_of(t) and slug_of(t) in name), key=end, default=None)


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))
