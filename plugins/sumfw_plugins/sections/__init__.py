"""Sections: the parts of a brief. Those that suit a topic come in this order."""

from sumfw_plugins.sections.points import Points
from sumfw_plugins.sections.summary import SummarySection

SECTIONS: dict[str, type] = {
    "points": Points,
    "summary": SummarySection,
}
