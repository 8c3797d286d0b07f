"""HTML output: one page, with the result beside its sources, that asks the network for nothing."""

from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Style, Summary, UsageError


@dataclass(frozen=True)
class Html:
    """One page with the result beside the full text of its sources."""

    extensions: ClassVar = (".html", ".htm")

    def write(self, result: Summary | Brief, style: Style) -> str:
        from sumfw_plugins.writers.html.brief.page import brief_page
        from sumfw_plugins.writers.html.summary.page import summary_page

        if style.cite is False and style.explain:
            raise UsageError(
                "in a page, --explain adds to the sources, which --no-cite leaves out; "
                "drop one of the two"
            )
        if isinstance(result, Brief):
            return brief_page(result, style)
        return summary_page(result, style)
