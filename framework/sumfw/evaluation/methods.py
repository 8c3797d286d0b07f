"""The systems that an evaluation was asked to compare, each under its name in the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any

from sumfw.model.errors import UsageError
from sumfw.plugin.kinds import METHODS, STAGES
from sumfw.plugin.settings import name_of
from sumfw.plugin.specs import split_outside_brackets

# The fields of a `Request` that make a method.
Fields = dict[str, Any]


def expand(methods: Any, stages: Mapping[str, Any]) -> dict[str, Fields]:
    """`stages` replace those of every method. A repeated name gets a number."""
    replaced = "+".join(_label(*pair) for pair in stages.items())
    if isinstance(methods, Mapping):
        pairs = [(str(name), fields) for name, m in methods.items() for _, fields in _each(m)]
    elif methods == "default" and stages:  # As in `summarize`, an estimator alone gets `greedy`.
        pairs = [(replaced, {})]
    else:
        several = isinstance(methods, Iterable) and not isinstance(methods, str)
        each = (pair for method in (methods if several else [methods]) for pair in _each(method))
        pairs = [(f"{name} with {replaced}" if stages else name, fields) for name, fields in each]
    if not pairs:
        raise UsageError("name at least one method")
    found, uses = {}, Counter[str]()
    for name, fields in pairs:
        uses[name] += 1
        found[name if uses[name] == 1 else f"{name} ({uses[name]})"] = {**fields, **stages}
    return found


def _each(method: Any) -> Iterator[tuple[str, Fields]]:
    if isinstance(method, str):
        grid = [split_outside_brackets(s, ",") for s in split_outside_brackets(method, "+")]
        yield from ((name, {"method": name}) for name in map("+".join, product(*grid)))
    elif isinstance(method, tuple | list) and len(method) == len(STAGES):
        fields = dict(zip(STAGES, method, strict=True))
        yield "+".join(_label(*pair) for pair in fields.items()), fields
    elif kind := next((kind for kind in STAGES if hasattr(method, METHODS[kind])), None):
        yield _label(kind, method), {kind: method}
    else:
        raise UsageError(
            f"a method is a name, a stage or a tuple of three stages, not {method!r:.60}"
        )


def _label(kind: str, stage: Any) -> str:
    return stage if isinstance(stage, str) else name_of(kind, stage)
