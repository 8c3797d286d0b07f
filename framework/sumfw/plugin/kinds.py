"""The kinds of component. A new kind is a row here, and a hook."""

from typing import NamedTuple

from sumfw.model.preset import Preset
from sumfw.text.language import Language


class Kind(NamedTuple):
    """Its hook returns classes that have `method`, or else instances of `value`."""

    name: str
    flag: str
    method: str = ""
    value: type | None = None

    @property
    def plural(self) -> str:
        return f"{self.name}s"

    @property
    def hook(self) -> str:
        return f"sumfw_register_{self.plural}"


_TABLE = (
    Kind("representer", "--repr", "represent"),
    Kind("estimator", "--est", "estimate"),
    Kind("selector", "--sel", "select"),
    Kind("judge", "--judge", "judge"),
    Kind("section", "--section", "find"),
    Kind("reader", "--from", "read"),
    Kind("writer", "--to", "write"),
    Kind("metric", "--metric", "score"),
    Kind("language", "--language", value=Language),
    Kind("preset", "--method", value=Preset),
)
KINDS = {kind.name: kind for kind in _TABLE}
# The kinds that are classes with options, each with its method.
METHODS = {kind.name: kind.method for kind in _TABLE if kind.method}
STAGES = ("representer", "estimator", "selector")
