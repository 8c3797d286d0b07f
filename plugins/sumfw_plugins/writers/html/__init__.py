"""HTML output: one page, with the result beside its sources, that asks the network for nothing."""

from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Style, Summary, UsageError


@dataclass(frozen=True)
class Html:
    """One page with the result beside the full text of its sources."""

    extensions: ClassVar = (".html", ".htm")

    def write(self, result: Summary | Brief, style: Style) -> str:
        from sumfw_plugins.writers.html import summary

        if isinstance(result, Brief):
            raise UsageError("a brief cannot be written as html")
        return summary.render(result, style)
