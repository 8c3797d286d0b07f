"""A component's options. Help, validation, `--set` and signatures all derive from its fields."""

import dataclasses
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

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
    above: float | None = None

    @property
    def allowed(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.type is bool:
            return "true or false"
        if self.type is str:
            return f"the name of a {self.names}" if self.names else "text"
        noun = "a whole number" if self.type is int else "a number"
        if self.above is not None:
            return f"above {self.above:.10g} and at most {self.high:.10g}"
        if self.low is not None and self.high is not None:
            return f"{noun} from {self.low:.10g} to {self.high:.10g}"
        if self.low is not None:
            return f"{noun} of {self.low:.10g} or more"
        return noun if self.high is None else f"{noun} of at most {self.high:.10g}"

    def check(self, value: object, owner: str = "") -> Any:
        """The value in the option's type; text is parsed. An empty value clears an optional one."""
        # pydantic's core alone takes a program a quarter of the time that `TypeAdapter` would.
        from pydantic_core import SchemaValidator, ValidationError

        if self.optional and value in (None, ""):
            return None
        try:
            strict = isinstance(value, bool)  # Or True would pass for the number 1.
            return SchemaValidator(self._schema()).validate_python(value, strict=strict)
        except ValidationError:
            name = f"{owner}.{self.name}" if owner else self.name
            raise UsageError(f"{name} must be {self.allowed}, not {value!r:.60}") from None

    def _schema(self) -> Any:
        if self.choices:
            return {"type": "literal", "expected": list(self.choices)}
        given = {"ge": self.low, "gt": self.above, "le": self.high}
        bounds = {key: n for key, n in given.items() if n is not None and math.isfinite(n)}
        if self.type is int:
            bounds = {
                key: math.ceil(n) if key == "ge" else math.floor(n) for key, n in bounds.items()
            }
        finite = {"allow_inf_nan": False} if self.type is float else {}
        return {"type": self.type.__name__, **bounds, **finite}


def checked_count(name: str, value: object) -> int:
    return int(Option(name, int, None, low=1).check(value))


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
