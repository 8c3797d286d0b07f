"""An error's remedy, as the flag to type."""

from sumfw.cli.flags import TEXT_OPTIONS
from sumfw.model.errors import InputError

_FLAGS = {"table.group_by": "--group-by", "reader": "--from"}
_FLAGS |= dict.fromkeys(TEXT_OPTIONS, "--text-column")
_CHOICES_SHOWN = 12


def with_remedy(error: Exception) -> str:
    """The error's message, then any flag that would settle it and the values to choose from."""
    if not isinstance(error, InputError) or not error.option:
        return str(error)
    option = error.option
    if option in _FLAGS or "." not in option:
        flag = _FLAGS.get(option, f"--{option.replace('_', '-')}")
    else:
        flag = f"--set {option}=VALUE"
    if not error.choices:
        return f"{error}; use {flag}"
    shown = [repr(choice) for choice in error.choices[:_CHOICES_SHOWN]]
    if len(error.choices) > _CHOICES_SHOWN:
        shown.append("...")
    return f"{error}; choose with {flag}: {', '.join(shown)}"
