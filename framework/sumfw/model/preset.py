"""A whole system under one name."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Preset:
    """A whole system. A stage is a name, with any options: "spqas(solver=paper)".

    Attributes:
        representer: The first stage.
        estimator: The second stage.
        selector: The third stage.
        help: One line on what it is for.
        options: For the components that a stage asks for by name: {"doc2vec.epochs": 50}.
    """

    representer: str
    estimator: str
    selector: str
    help: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
