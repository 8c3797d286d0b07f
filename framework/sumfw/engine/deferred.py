"""A stage's result that is computed when it is first read, so that nothing works in vain."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


def deferred(kind: Any, compute: Callable[[], T]) -> T:
    """An instance of the dataclass `kind` whose fields are those of `compute()`."""
    result: T = object.__new__(_deferring(cast(Hashable, kind)))
    vars(result)["_compute"] = cache(compute)
    return result


@cache
def _deferring(kind: Any) -> Any:
    def read(self: Any, name: str) -> Any:
        if name in kind.__dataclass_fields__:
            return getattr(self._compute(), name)
        # `dataclasses.replace` calls the class of what it copies.
        return kind if name == "__class__" else object.__getattribute__(self, name)

    return type(kind.__name__, (kind,), {"__getattribute__": read})
