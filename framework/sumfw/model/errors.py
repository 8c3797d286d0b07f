"""The errors that sumfw raises on purpose."""

from importlib.util import find_spec


class SumfwError(Exception):
    """The base of sumfw's own errors. The message is written for the user."""


class UsageError(SumfwError, ValueError):
    """A request that cannot be met: an unknown name, a bad option, a missing extra."""


class InputError(SumfwError, ValueError):
    """Input that cannot be read or summarized.

    Attributes:
        topic (str | None): The id of the topic, if it is known.
    """

    def __init__(self, message: str, topic: str | None = None) -> None:
        super().__init__(message)
        self.topic = topic


class PluginError(SumfwError):
    """A plugin failed or broke its contract. The message names it."""


def require(*modules: str, install: str) -> None:
    """Raise a `UsageError` with the pip command for `install` if one of `modules` is missing."""
    for module in modules:
        if find_spec(module) is None:
            raise UsageError(f"{module} is needed and is not installed: pip install '{install}'")
