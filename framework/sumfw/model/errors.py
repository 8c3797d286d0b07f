"""The errors that sumfw raises on purpose."""

from collections.abc import Iterable
from importlib.util import find_spec


class SumfwError(Exception):
    """The base of sumfw's own errors. The message is written for the user."""


class UsageError(SumfwError, ValueError):
    """A request that cannot be met: an unknown name, a bad option, a missing extra."""


class InputError(SumfwError, ValueError):
    """Input that cannot be read or summarized.

    Attributes:
        topic (str | None): The id of the topic, if it is known.
        option (str | None): An option that would settle it, such as "table.text_column", or
            an argument, such as "encoding". The message itself names no flag.
        choices (tuple[str, ...]): The values of that option to choose from, the likeliest first.
    """

    def __init__(
        self,
        message: str,
        topic: str | None = None,
        *,
        option: str | None = None,
        choices: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.topic, self.option, self.choices = topic, option, tuple(choices)
        if option:
            self.add_note(_as_argument(option, self.choices))


def _as_argument(option: str, choices: tuple[str, ...]) -> str:
    """The remedy, for a traceback. Each front end shows it in its own way."""
    value = repr(choices[0]) if choices else "..."
    argument = f"options={{{option!r}: {value}}}" if "." in option else f"{option}={value}"
    others = f" Other choices: {', '.join(map(repr, choices[1:]))}" if choices[1:] else ""
    return f"Pass {argument}.{others}"


class PluginError(SumfwError):
    """A plugin failed or broke its contract. The message names it."""


def require(*modules: str, install: str) -> None:
    """Raise a `UsageError` with the pip command for `install` if one of `modules` is missing."""
    for module in modules:
        if find_spec(module) is None:
            raise UsageError(f"{module} is needed and is not installed: pip install '{install}'")
