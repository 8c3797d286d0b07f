"""A function's signature, made from the fields of a dataclass."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
Call = TypeVar("Call")
Result = TypeVar("Result")


def called_as(
    call: Callable[P, Call],
) -> Callable[[Callable[[Call], Result]], Callable[P, Result]]:
    """The function takes the arguments of the class `call`, and is handed them as one of those.

    Type checkers and editors learn them from `P`; `help` and the reference from `__signature__`.
    """

    def decorate(function: Callable[[Call], Result]) -> Callable[P, Result]:
        @wraps(function)
        def public(*args: P.args, **kwargs: P.kwargs) -> Result:
            return function(call(*args, **kwargs))

        make, result = vars(call)["__init__"], function.__annotations__["return"]
        make.__qualname__ = function.__name__  # The name in the error for an unknown argument.
        public.__dict__["__signature__"] = inspect.signature(call).replace(return_annotation=result)
        public.__annotations__ = make.__annotations__ | {"return": result}
        return public

    return decorate
