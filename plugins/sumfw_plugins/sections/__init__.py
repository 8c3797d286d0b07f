"""Sections: the parts of a brief. Those that suit a topic come in this order."""

from sumfw_plugins.sections.summary import SummarySection

SECTIONS: dict[str, type] = {
    "summary": SummarySection,
}
