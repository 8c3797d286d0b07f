"""Judges: what says which pieces of the text complain, ask, decide and so on."""

from sumfw_plugins.judges.llm import Llm
from sumfw_plugins.judges.small import Small

JUDGES: dict[str, type] = {"small": Small, "llm": Llm}
