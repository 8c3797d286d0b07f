"""A component's options. Help, validation, `--set` and signatures all derive from its fields."""

import dataclasses
import math
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Integral, Real
from typing import Any, TypeVar

from sumfw.model import records
from sumfw.model.errors import UsageError

T = TypeVar("T", bound=bool | int | float | str | None)
_TYPES: dict[str, type] = {"bool": bool, "int": int, "float": float, "str": str}
_OR_NONE = re.compile(r" ?\| ?None$|^None ?\| ?|^(?:typing\.)?Optional\[(\w+)\]$")


def option(
    default: T,
    help: str,
    *,
    low: float | None = None,
    high: float | None = None,
    choices: Sequence[str] = (),
    names: str | None = None,
    local: bool = False,
) -> T:
    """Declare a dataclass field as an option: a bool, int, float or str, or one of those or None.

    `low` and `high` are inclusive. With `names="representer"` (or another kind), the value is
    empty or the name of a component, which is then checked up front and signed with the run.
    A `local` option names a file, a model, an address or a device, or sets how much of one is used,
    so a server does not take it from a client.
    """
    metadata = {"help": help, "low": low, "high": high, "choices": tuple(choices)}
    metadata |= {"names": names, "local": local}
    return dataclasses.field(default=default, metadata={"sumfw": metadata})


@dataclass(frozen=True)
class Option:
    name: str
    type: type
    default: Any
    help: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    names: str | None = None
    local: bool = False
    optional: bool = False

    @property
    def allowed(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.type is bool:
            return "true or false"
        if self.type is str:
            return f"the name of a {self.names}" if self.names else "text"
        noun = "a whole number" if self.type is int else "a number"
        if self.low is not None and self.high is not None:
            return f"{noun} from {self.low:g} to {self.high:g}"
        if self.low is not None:
            return f"{noun} of {self.low:g} or more"
        return noun if self.high is None else f"{noun} of at most {self.high:g}"

    def check(self, value: object, owner: str) -> Any:
        """The value in the option's type; text is parsed. An empty value clears an optional one."""
        if self.optional and value in (None, ""):
            return None
        try:
            parsed = self._parse(value) if isinstance(value, str) else value
        except ValueError:
            parsed = None
        if not self._admits(parsed):
            raise UsageError(f"{owner}.{self.name} must be {self.allowed}, not {value!r}")
        return self.type(parsed)

    def _parse(self, text: str) -> object:
        return records.flag(text, self.name) if self.type is bool else self.type(text)

    def _admits(self, value: Any) -> bool:
        if self.type in (bool, str):
            return isinstance(value, self.type) and (not self.choices or value in self.choices)
        if isinstance(value, bool) or not isinstance(value, Integral if self.type is int else Real):
            return False
        low = -math.inf if self.low is None else self.low
        high = math.inf if self.high is None else self.high
        number: Any = value  # Not as a float, for which a whole number can be too large.
        return bool(abs(number) <= sys.float_info.max and low <= number <= high)


@cache
def options_of(component: type) -> dict[str, Option]:
    found = {}
    for field in dataclasses.fields(component) if dataclasses.is_dataclass(component) else ():
        # An annotation may be a type, or its spelling in a module that defers them.
        spelled = field.type.__name__ if isinstance(field.type, type) else str(field.type)
        plain = _OR_NONE.sub(lambda match: match[1] or "", spelled)
        if plain not in _TYPES or field.default is dataclasses.MISSING:
            raise UsageError(
                f"the option {field.name} needs a default, and a type of {list(_TYPES)}"
            )
        declared = field.metadata.get("sumfw", {})
        found[field.name] = Option(
            field.name, _TYPES[plain], field.default, optional=plain != spelled, **declared
        )
    return found


def checked(component: type, name: str, values: Mapping[str, object]) -> dict[str, Any]:
    """Validate values for a component's options. A dash in a key counts as an underscore."""
    known, result = options_of(component), {}
    for spelled, value in values.items():
        key = spelled.replace("-", "_")
        if key not in known:
            offer = f"Its options: {', '.join(known)}" if known else "It has none"
            raise UsageError(f"{name} has no option {spelled!r}. {offer}")
        result[key] = known[key].check(value, name)
    return result


def values_of(component: object) -> dict[str, Any]:
    kind: type = type(component)
    return {name: getattr(component, name) for name in options_of(kind)}


def spell(value: object) -> str:
    """A value as it is typed on the command line."""
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)
