"""The fitted weights, which scripts/fit_sides.py writes."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from sumfw import UsageError
from sumfw.vectors import Array
from sumfw_plugins.sections._sides.features import Features

SHIPPED = str(Path(__file__).with_name("weights.json"))


@cache
def digest(path: str = SHIPPED) -> str:
    """A checksum of the weights, for the signature."""
    return hashlib.sha256(json.dumps(load(path)).encode()).hexdigest()[:8]


@cache
def load(path: str = SHIPPED) -> dict[str, Any]:
    """The models of "clauses", by words alone or by a representation's `space`; of "mentions"."""
    try:
        found = json.loads(Path(path).read_bytes())
        return {part: found[part] for part in ("clauses", "mentions")}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{path} cannot be read as weights from fit_sides.py: {error}") from None


def log_odds(model: dict[str, Any], features: Features) -> Array:
    """For each clause, a linear model's score, without what its sentence's vector adds."""
    matrix, names = features.terms
    weights = np.array([model["terms"].get(name, 0) for name in names], np.float32)
    return np.asarray(model["bias"] + features.cues @ model["cues"] + matrix @ weights)
