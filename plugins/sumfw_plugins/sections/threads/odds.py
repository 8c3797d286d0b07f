"""From a sentence's signs to the chance that it is right under a heading: logistic regression.

A sign is what the judge says of the sentence, or a fact of its place in the thread.
`scripts/judge/issues.py` fits the weights.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("weights.json")
LIKELY = 0.5
_LEAST, _MOST = 0.01, 1 - 1e-9  # The place in a thread does not outweigh a judge that is sure.

Signs = dict[str, float]


def log_odds(chance: float) -> float:
    chance = min(max(chance, _LEAST), _MOST)
    return math.log(chance / (1 - chance))


def merit(section: str, signs: Signs) -> float:
    """The log odds that the sentence is right."""
    fitted = weights()[section]
    return float(fitted["bias"] + sum(fitted[name] * value for name, value in signs.items()))


@cache
def weights() -> Any:
    return json.loads(FILE.read_bytes())
