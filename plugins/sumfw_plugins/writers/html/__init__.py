"""HTML output: one page, with the result beside its sources, that asks the network for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Style, Summary, UsageError


@dataclass(frozen=True)
class Html:
    """One page with the result beside the full text of its sources."""

    extensions: ClassVar = (".html", ".htm")

    def write(self, result: Summary | Brief, style: Style) -> str:
        from sumfw_plugins.writers.html.summary.page import summary_page

        if isinstance(result, Brief):
            return self.write_several([result], style)
        _check(style)
        return summary_page(result, style)

    def write_several(self, briefs: Sequence[Brief], style: Style) -> str:
        from sumfw_plugins.writers.html.brief.page import brief_page

        _check(style)
        return brief_page(briefs, style)


def _check(style: Style) -> None:
    if style.cite is False and style.explain:
        raise UsageError(
            "in a page, explain adds to the sources, which are left out without citations; "
            "drop one of the two"
        )
