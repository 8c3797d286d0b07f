"""A component's options. Help, validation, `--set` and signatures all derive from its fields."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from sumfw.model.errors import UsageError
from sumfw.plugin.values import Allowed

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
        return str(self._values)

    @property
    def _values(self) -> Allowed:
        return Allowed(self.type, self.low, self.high, choices=self.choices, names=self.names)

    def check(self, value: object, owner: str) -> Any:
        """The value in the option's type; text is parsed. An empty value clears an optional one."""
        if self.optional and value in (None, ""):
            return None
        return self._values.check(value, f"{owner}.{self.name}")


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
