"""Sections: the parts of a brief. Those that suit a topic come in this order."""

from sumfw_plugins.sections.decisions import Decisions
from sumfw_plugins.sections.disputes import Disputes
from sumfw_plugins.sections.points import Points
from sumfw_plugins.sections.summary import SummarySection
from sumfw_plugins.sections.themes import Themes
from sumfw_plugins.sections.threads import Answers, Open, Outcome, Problem, Workaround
from sumfw_plugins.sections.timeline import Timeline

SECTIONS: dict[str, type] = {
    "themes": Themes,
    "points": Points,
    "problem": Problem,
    "workaround": Workaround,
    "outcome": Outcome,
    "answers": Answers,
    "timeline": Timeline,
    "disputes": Disputes,
    "summary": SummarySection,
    "decisions": Decisions,
    "open": Open,
}
