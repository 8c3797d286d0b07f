"""The sections for threads: four for an issue, and one for a question with its answers."""

from sumfw_plugins.sections.threads.answers import Answers
from sumfw_plugins.sections.threads.outcome import Outcome
from sumfw_plugins.sections.threads.problem import Problem
from sumfw_plugins.sections.threads.unanswered import Open
from sumfw_plugins.sections.threads.workaround import Workaround

__all__ = ["Answers", "Open", "Outcome", "Problem", "Workaround"]
