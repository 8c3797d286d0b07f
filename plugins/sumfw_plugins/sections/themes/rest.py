"""The texts that no theme counts: general verdicts, non-answers and the others."""

from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged


class Rest(NamedTuple):
    """Masks of the documents. `good` and `bad` are parts of `general`."""

    general: Array
    blank: Array
    other: Array
    good: Array
    bad: Array
    unjudged: Array


def rest_of(judged: Judged, counted: Array, uncoded: Array) -> Rest:
    """The masks are of the documents that a theme has, and those that the judge failed to code."""
    size = len(counted)

    def has(clauses: Array) -> Array:
        return np.bincount(judged.document[clauses], minlength=size) > 0

    unjudged = ~counted & (uncoded | has(judged.chance["unjudged"] > 0))
    counted = counted | unjudged
    general, blank = judged.chance["general"], judged.chance["blank"]
    verdicts = (general + blank > 0.5) & (general > blank)
    only_verdict = ~counted & has(verdicts) & ~has(judged.matter >= 0.5)
    empty = ~counted & ~only_verdict & ~has(general + blank <= 0.5)
    good = np.bincount(judged.document, judged.verdict * verdicts, size) > 0
    other = ~counted & ~only_verdict & ~empty
    return Rest(only_verdict, empty, other, only_verdict & good, only_verdict & ~good, unjudged)
