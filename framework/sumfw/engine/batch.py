"""A summary for each topic of a stream, in a file that a killed run can go on with.

The file is its own record of progress: each line holds the signature and a digest of its topic.
"""

import hashlib
import json
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sumfw.engine import briefing, parallel, pipeline
from sumfw.engine.system import System
from sumfw.kit.escaping import to_json
from sumfw.model.errors import InputError, PluginError, UsageError
from sumfw.model.summary import FORMAT
from sumfw.model.topic import Topic, table_facts

Item = Topic | InputError
_OPENING = b'{"format": '
_START_OVER = "write to another file, or start over with --overwrite"


class Line(NamedTuple):
    text: str
    failed: bool


class Position(NamedTuple):
    """The whole lines that a file already holds."""

    lines: int = 0
    failed: int = 0
    size: int = 0


def _is_cut(line: bytes) -> bool:
    """Whether it starts as a result does and stops short. A whole topic starts that way too."""
    if line.endswith(b"\n") or not _OPENING.startswith(line[: len(_OPENING)]):
        return False
    try:
        json.loads(line)
    except ValueError:
        return True
    return False


def is_output(target: Path) -> bool:
    """Whether the file starts as a batch's output does, and so is no input."""
    with target.open("rb") as stream:
        line = stream.readline()
    return _is_cut(line) or _record(line) is not None


def _record(line: bytes) -> dict[str, Any] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    ours = isinstance(record, dict) and record.keys() >= {"signature", "input", "id"}
    return record if ours else None


@dataclass(frozen=True)
class Batch:
    system: System

    def lines(
        self, items: Iterable[Item], jobs: int, scheduler: str | None
    ) -> Generator[Line, None, None]:
        return parallel.ordered_map(self._line, items, self._crashed, jobs, scheduler)

    def skip_done(self, target: Path, items: Iterator[Item]) -> Position:
        """Read `items` past those that the file has lines for, checking that they are the same."""
        position = Position()
        with target.open("rb") as stream:
            for line in stream:
                if _is_cut(line):
                    break  # By a kill, and written again.
                record = self._stored(line, target)
                if not line.endswith(b"\n"):
                    break
                item = next(items, None)
                if item is None or record["input"] != self._digest(item):
                    raise UsageError(
                        f"the input has changed since {target} was written, from topic "
                        f"{position.lines + 1} ({record['id']}) on: {_START_OVER}"
                    )
                failed = position.failed + ("error" in record)
                position = Position(position.lines + 1, failed, position.size + len(line))
        return position

    def _stored(self, line: bytes, target: Path) -> dict[str, Any]:
        if (record := _record(line)) is None:
            raise UsageError(f"{target} exists and is not a batch's output: {_START_OVER}")
        if not self.system.could_sign(signature := str(record["signature"])):
            ours = self.system.signature.split("|")
            theirs = [part for part in signature.split("|") if part not in ours]
            raise UsageError(
                f"{target} was written with another signature "
                f"({'|'.join(theirs) or signature}): {_START_OVER}"
            )
        return record

    def _line(self, item: Item) -> Line:
        if isinstance(item, InputError):
            return self._failure(item, str(item))
        try:
            make = briefing.brief_topic if self.system.request.brief else pipeline.summarize_topic
            record = make(item, self.system).to_dict()
        except (InputError, PluginError, MemoryError) as error:
            return self._failure(item, str(error) or "out of memory")
        return Line(to_json(record | {"input": self._digest(item)}), failed=False)

    def _crashed(self, item: Item) -> Line:
        return self._failure(item, "it killed every worker that tried it")

    def _failure(self, item: Item, message: str) -> Line:
        record = {
            "format": FORMAT,
            "id": item.id if isinstance(item, Topic) else item.topic,
            "error": message,
            "signature": self.system.signature,
            "input": self._digest(item),
        }
        return Line(to_json(record), failed=True)

    def _digest(self, item: Item) -> str:
        """Of all in a topic that its summary depends on."""
        content: Any = item.topic if isinstance(item, InputError) else None
        if isinstance(item, Topic):
            language = self.system.request.language or item.language
            documents = [document.to_dict() for document in item.documents]
            content = [item.id, item.query, language, item.comments, documents]
            content += filter(None, [item.kind, item.state and item.state.to_dict()])
            content += filter(None, [table_facts(item)])
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
