"""JSON output: the result format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from sumfw import Brief, Style, Summary
from sumfw.kit import to_json

_WORDS = ("id", "title", "text", "sentences", "blocks")  # What offsets count in.


@dataclass(frozen=True)
class Json:
    """The result format, for programs. The briefs of several questions come one a line."""

    extensions: ClassVar = (".json",)

    def write(self, result: Summary | Brief, style: Style) -> str:
        return to_json(_record(result, style), indent=2)

    def write_several(self, briefs: Sequence[Brief], style: Style) -> str:
        return "".join(to_json(_record(brief, style)) for brief in briefs)


def _record(result: Summary | Brief, style: Style) -> dict[str, Any]:
    record = result.to_dict(style.explain)
    if style.cite is False:
        record["sources"] = [{"id": source["id"]} for source in record["sources"]]
        if style.explain:
            record["documents"] = [
                {key: value for key, value in document.items() if key in _WORDS}
                for document in record["documents"]
            ]
    return record
