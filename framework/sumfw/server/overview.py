"""What `/v1/read` tells of some uploads: how they were read, and the texts in them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sumfw.engine import segments
from sumfw.engine.briefing import counted_in
from sumfw.engine.request import Request
from sumfw.kit.escaping import to_json
from sumfw.model.codes import check_order
from sumfw.model.errors import InputError
from sumfw.model.rows import taken_names
from sumfw.model.topic import Document, Topic
from sumfw.plugin.context import Progress
from sumfw.reading.loader import TOPIC_OPTION
from sumfw.server import guard
from sumfw.server.jobs import check_text
from sumfw.server.policy import Policy, record_of
from sumfw.server.resuming import question_named, slug_of
from sumfw.server.uploads import Uploads

_ROWS_SHOWN, _LETTERS_SHOWN = 5, 300
_FIELDS = ("id", "text", "title", "date", "author", "rating", "votes", "url")


@dataclass(frozen=True)
class Overview:
    """Input that cannot be read as it is still has its `table`, so that a person can help."""

    arguments: Mapping[str, Any]
    uploads: Uploads

    @property
    def key(self) -> str | None:
        return self.uploads.key

    def run(self, policy: Policy, progress: Progress) -> str:
        options = self.arguments["options"] or {}
        request = guard.system_for(
            {"options": options, "kind": self.arguments["kind"]}, policy
        ).request
        returned = self.uploads.returned
        record: dict[str, Any] = {"returned": [*returned.codes, *returned.rows], "problem": None}
        topics: list[Topic] = []
        progress("opening", 0, 1)
        try:
            topics = check_text(self.uploads.read(options, policy).topics)
        except InputError as error:
            record["problem"] = record_of(error)
        progress("opening", 1, 1)
        record["table"] = self._table(options, topics)
        record["questions"] = [self._question(topic, topics, request) for topic in topics]
        return to_json(record)

    def _question(self, topic: Topic, every: list[Topic], request: Request) -> dict[str, Any]:
        counted, _ = counted_in(topic, request)
        default = next((t for t in every if t.column == self.arguments["column"]), every[0])

        def is_own(file: str) -> bool:
            return topic is (question_named(file, every) or default)

        return {
            "column": topic.column,
            "slug": slug_of(topic),
            "sheet": topic.sheet,
            "topic": (self.arguments["options"] or {}).get(TOPIC_OPTION),
            "kind": counted.kind,
            "scale": topic.scale,
            "warnings": counted.warnings,
            "documents": list(map(_shown, counted.documents)),
            "check_order": check_order((d.id for d in counted.documents), request.seed),
            "by": _splits(counted, {t.column for t in every}),
            "taken": sorted(taken_names(counted.documents)),
            "returned": list(self.uploads.returned.records(topic, counted, is_own)),
        }

    def _table(self, options: Mapping[str, Any], topics: list[Topic]) -> dict[str, Any] | None:
        """The start of the first table, and the field that each column was taken for."""
        reader, source = next(self.uploads.tables(options), (None, None))
        if reader is None:
            return None
        table: dict[str, Any] = {"sheets": [], "sheet": None, "columns": [], "rows": []}
        with suppress(InputError):
            table["sheets"] = reader.sheet_names(source)
            sheet, roles = reader.table_in(source), _roles(topics)
            names = [name or f"column {number}" for number, name in enumerate(sheet.header, 1)]
            table["sheet"] = sheet.name
            table["columns"] = [{"name": name, "field": roles.get(name)} for name in names]
            rows = (cells for _, cells in sheet.rows[:_ROWS_SHOWN])
            table["rows"] = [[cell[:_LETTERS_SHOWN] for cell in cells] for cells in rows]
        return table


def _shown(document: Document) -> dict[str, Any]:
    return {name: value for name in _FIELDS if (value := getattr(document, name)) is not None}


def _roles(topics: Sequence[Topic]) -> dict[str, str]:
    """A column that is named just as its field has no alias."""
    roles = {name: name for name in _FIELDS}
    for topic in topics:
        roles |= topic.documents[0].aliases if topic.documents else {}
    roles = {name: field for name, field in roles.items() if field in _FIELDS and field != "text"}
    return roles | {topic.column: "text" for topic in topics if topic.column} if topics else {}


def _splits(topic: Topic, questions: set[str | None]) -> list[str]:
    """Each column once, under the table's own name. One whose values all differ makes no groups."""
    aliases = topic.documents[0].aliases if topic.documents else {}
    unfit = {*aliases.values(), *questions, "title", "url"}
    unfit |= {
        name for name, field in aliases.items() if field in ("id", "text", "date", "title", "url")
    }
    most = max(len(topic.documents) // 2, 2)

    def makes_groups(name: str) -> bool:
        with suppress(InputError):
            found = segments.segments_of(topic, name)
            return len(found.members) > 1 and (found.is_period or len(found.members) <= most)
        return False

    return [name for name in segments.choices(topic) if name not in unfit and makes_groups(name)]
