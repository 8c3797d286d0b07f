"""sumfw's own topic format."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import PurePath
from typing import Any, ClassVar

from sumfw import Document, InputError, Source, Topic, option
from sumfw.kit import kind_of_rows
from sumfw_plugins.readers.table import Table
from sumfw_plugins.readers.table.rows import sheet_of_records

_OPENS_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*\{\s*"|\[\s*"[^"\n]*"\s*[,\]])')
_HAS_DOCUMENTS = re.compile(r'"documents"\s*:', re.IGNORECASE)
_DOCUMENT_KEYS = frozenset("id text title date url author reputation parent votes accepted".split())


def _is_topic(record: object) -> bool:
    return isinstance(record, dict) and any(key.strip().lower() == "documents" for key in record)


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _topic(record: Any, default_id: str, place: str) -> Topic | InputError:
    try:
        return Topic.from_dict(record, default_id)
    except InputError as error:
        return InputError(f"{place}: {error}", error.topic or default_id)


def _rows(source: Source, records: list[Any], text_key: str, reader: str) -> Iterator[Topic]:
    """A list of documents in the topic format; or of rows, whose keys are read as columns."""
    stem = PurePath(source.id).stem
    keys = {key.strip().lower() for row in records if isinstance(row, dict) for key in row}
    are_objects = bool(records) and all(isinstance(row, dict) for row in records)
    if not are_objects or not keys.isdisjoint(("sentences", "blocks")):
        yield _as_documents(records, stem)
        return
    if "text" in keys and not text_key and not keys - _DOCUMENT_KEYS:
        with suppress(InputError):  # A table loses only the value that cannot be read.
            yield _as_documents(records, stem)
            return
    table = Table(text_key or "text" * ("text" in keys))
    try:
        found = list(table.read_sheet(source, sheet_of_records(records)))
    except InputError as error:
        remedy = error.option and f"{reader}.text_key"
        raise InputError(str(error), option=remedy, choices=error.choices) from None
    topics = [item for item in found if isinstance(item, Topic)]
    yield from topics or [Topic(stem, [item for item in found if isinstance(item, Document)])]


def _as_documents(records: list[Any], name: str) -> Topic:
    topic = Topic.from_dict({"documents": records}, name)
    has_metadata = any(isinstance(record, dict) for record in records)
    return replace(topic, kind=kind_of_rows(topic.documents)) if has_metadata else topic


@dataclass(frozen=True)
class Json:
    """A topic in sumfw's JSON format, a list of topics, or a list of documents or rows."""

    text_key: str = option("", "In a list of rows, the keys of text, one a line.")

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        head = source.head()
        return bool(_OPENS_JSON.match(head) and (not source.suffix or _HAS_DOCUMENTS.search(head)))

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        content, stem = source.json(), PurePath(source.id).stem
        if isinstance(content, dict) and not _is_topic(content) and _are_rows(content.get("data")):
            content = content["data"]  # As JSON:API and pandas wrap them.
        if not isinstance(content, list):
            yield Topic.from_dict(content, stem)
        elif any(map(_is_topic, content)):
            for number, record in enumerate(content, 1):
                yield _topic(record, f"{stem}:{number}", f"topic {number}")
        else:
            yield from _rows(source, content, self.text_key, "json")


@dataclass(frozen=True)
class JsonLines:
    """A data set with a topic on each line, streamed; or one topic with a document on each line."""

    text_key: str = option("", "In a list of rows, the keys of text, one a line.")

    extensions: ClassVar = (".jsonl", ".ndjson", ".json")

    def recognizes(self, source: Source) -> bool:
        if not source.head().lstrip().startswith("{"):
            return False
        lines = filter(str.strip, source.lines())
        try:
            return isinstance(json.loads(next(lines)), dict) and next(lines, "").startswith("{")
        except (ValueError, RecursionError):
            return False

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        if re.match(r"\s*\[\s*\{", source.head()):  # One list, whatever the file's name says.
            return Json(self.text_key).read(source)
        return self._lines(source)

    def _lines(self, source: Source) -> Iterator[Topic | InputError]:
        stem = PurePath(source.id).stem
        documents: list[Any] = []
        has_topics = False
        lines = source.lines()
        for number in count(1):
            try:
                if not (line := next(lines)).strip():
                    continue
                record = json.loads(line)
            except StopIteration:
                break
            except InputError as error:
                yield InputError(str(error), f"{stem}:{number}")
                continue
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "nested too deeply")
                yield InputError(f"line {number}: not valid JSON ({cause})", f"{stem}:{number}")
                continue
            has_topics = has_topics or _is_topic(record)
            documents.append((number, record))
            while has_topics and documents:
                place, record = documents.pop(0)
                yield _topic(record, f"{stem}:{place}", f"line {place}")
        if documents:
            yield from _rows(source, [record for _, record in documents], self.text_key, "jsonl")
