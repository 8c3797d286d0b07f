"""JSON output: the result format."""

from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Style, Summary
from sumfw.kit import to_json


@dataclass(frozen=True)
class Json:
    """The result format, for programs. It always has the sources."""

    extensions: ClassVar = (".json",)

    def write(self, result: Summary | Brief, style: Style) -> str:
        return to_json(result.to_dict(style.explain), indent=2)
