"""What can be checked without running a component: its shape, its help and its options."""

from sumfw.model.errors import PluginError, UsageError
from sumfw.plugin import registry
from sumfw.plugin.kinds import METHODS
from sumfw.plugin.options import Option, options_of
from sumfw.plugin.registry import Entry


def check_declaration(entry: Entry) -> None:
    try:
        if entry.kind in METHODS:
            registry.check_entry(entry)
            _check_class(entry)
        elif not entry.help:
            raise UsageError("it needs a line of help, or a language its name")
    except UsageError as error:
        raise PluginError(f"{entry} is badly declared: {error}") from None


def _check_class(entry: Entry) -> None:
    if not getattr(vars(entry.target).get("__dataclass_params__"), "frozen", False):
        raise UsageError("it needs the decorator @dataclass(frozen=True)")
    if not entry.help:
        raise UsageError("it needs a docstring, which is its help")
    for option in options_of(entry.target).values():
        _check_option(option, entry.name)


def _check_option(option: Option, owner: str) -> None:
    if not option.help.strip():
        raise UsageError(f"the option {option.name} needs help: declare it with sumfw.option()")
    if option.names not in (None, *METHODS):
        raise UsageError(registry.unknown("kind", str(option.names), METHODS))
    option.check(option.default, f"the default of {owner}")
