"""sumfw's own topic format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath
from typing import Any, ClassVar

from sumfw import InputError, Source, Topic

_OPENS_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*\{\s*"|\[\s*"[^"\n]*"\s*[,\]])')
_HAS_DOCUMENTS = re.compile(r'"documents"\s*:', re.IGNORECASE)


def _is_topic(record: object) -> bool:
    return isinstance(record, dict) and any(key.strip().lower() == "documents" for key in record)


def _topic(record: Any, default_id: str, place: str) -> Topic | InputError:
    try:
        return Topic.from_dict(record, default_id)
    except InputError as error:
        return InputError(f"{place}: {error}", error.topic or default_id)


@dataclass(frozen=True)
class Json:
    """A topic in sumfw's JSON format, a list of topics, or a list of documents."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        head = source.head()
        return bool(_OPENS_JSON.match(head) and (not source.suffix or _HAS_DOCUMENTS.search(head)))

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        content, stem = source.json(), PurePath(source.id).stem
        if not isinstance(content, list):
            yield Topic.from_dict(content, stem)
        elif any(map(_is_topic, content)):
            for number, record in enumerate(content, 1):
                yield _topic(record, f"{stem}:{number}", f"topic {number}")
        else:
            yield Topic.from_dict({"documents": content}, stem)


@dataclass(frozen=True)
class JsonLines:
    """A data set with a topic on each line, streamed; or one topic with a document on each line."""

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
            return Json().read(source)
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
            yield Topic.from_dict({"documents": [record for _, record in documents]}, stem)
