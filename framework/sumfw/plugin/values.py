"""What an option or an argument may be. pydantic checks a value; the message is ours."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from sumfw.model.errors import UsageError


class Allowed(NamedTuple):
    """A bool, int, float or str. `low` and `high` are inclusive, and `above` is not."""

    type: type
    low: float | None = None
    high: float | None = None
    above: float | None = None
    choices: tuple[str, ...] = ()
    names: str | None = None

    def __str__(self) -> str:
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

    def check(self, value: object, name: str) -> Any:
        """The value in this type. Text is parsed, and numpy's numbers become Python's."""
        # pydantic's own `TypeAdapter` would cost a program four times as long to import and set up.
        from pydantic_core import SchemaValidator, ValidationError

        try:
            # Unless it is strict, pydantic takes True for the number 1.
            strict = isinstance(value, bool)
            return SchemaValidator(self._schema()).validate_python(value, strict=strict)
        except ValidationError:
            raise UsageError(f"{name} must be {self}, not {value!r:.60}") from None

    def _schema(self) -> Any:
        from pydantic_core import core_schema

        if self.type is float:
            return core_schema.float_schema(
                ge=self.low, gt=self.above, le=self.high, allow_inf_nan=False
            )
        if self.type is int:
            low, high = _whole(self.low, math.ceil), _whole(self.high, math.floor)
            return core_schema.int_schema(ge=low, le=high)
        if self.choices:
            return core_schema.literal_schema(list(self.choices))
        return core_schema.bool_schema() if self.type is bool else core_schema.str_schema()


COUNT = Allowed(int, low=1)


def _whole(bound: float | None, rounded: Callable[[float], int]) -> int | None:
    """A plugin may write the bound of a whole number as 1e6 or as `math.inf`."""
    return None if bound is None or math.isinf(bound) else rounded(bound)
