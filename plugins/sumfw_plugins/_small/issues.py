"""The judge's second stage for threads: a linear model of each sentence's vector and its words.

The encoder saw few workarounds and refutations. `scripts/judge/issues.py` fits these weights.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np

from sumfw import Label
from sumfw.vectors import Array
from sumfw_plugins._small.reading import Reading

FILE = Path(__file__).with_suffix(".json")
TAGS = ("problem", "workaround", "outcome", "confirms", "refutes")
_FAINT = 0.01  # So unlikely a label is still given, as its place in the thread may bear it out.
_SUREST = 0.95  # One sentence alone never settles what it is to its thread.
_LONGEST_READ, _FEWEST_COUNTED = 600, 8
# What is particular to one project is read as its kind.
_KINDS = (
    (re.compile(r"`[^`]*`|\bCODE\b"), " _code "),
    (re.compile(r"https?://\S+|\bURL\b"), " _link "),
    (re.compile(r"@[\w-]+"), " "),
    (re.compile(r"\d[\w.]*"), "0"),
    (re.compile(r"(?i)\bwork[- ]+around"), "workaround"),
)
_WORD = re.compile(r"[\w']+|[?:#]")


def wording(sentence: str) -> dict[str, float]:
    """Its words and pairs of words, weighted so that a long sentence counts as a short one does."""
    text = sentence[:_LONGEST_READ].replace("’", "'")
    for pattern, kind in _KINDS:
        text = pattern.sub(kind, text)
    words = _WORD.findall(text.lower())
    found = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))])
    return dict.fromkeys(found, 1 / sqrt(max(len(found), _FEWEST_COUNTED)))


def relabelled(
    sentences: Sequence[str], reading: Reading, weights: Mapping[str, Any] | None = None
) -> list[Label]:
    """The encoder's labels, with this stage's for the parts of an issue in what it could read."""
    read = {label.sentence for label in reading.labels}
    ours = _parts(sentences, reading.sentences, weights or _weights())
    kept = [label for label in reading.labels if label.tag not in TAGS]
    return kept + [label for label in ours if label.sentence in read]


def _parts(sentences: Sequence[str], vectors: Array, weights: Mapping[str, Any]) -> Iterator[Label]:
    odds = vectors @ np.array([weights[tag]["vector"] for tag in TAGS], np.float32).T
    for index, sentence in enumerate(sentences):
        words = wording(sentence)
        for column, tag in enumerate(TAGS):
            known = weights[tag]["words"]
            said = sum(known.get(word, 0) * share for word, share in words.items())
            odds[index, column] += weights[tag]["bias"] + said
    chances = np.minimum(1 / (1 + np.exp(-odds)), _SUREST)
    for index, column in np.argwhere(chances >= _FAINT).tolist():
        yield Label(
            index, 0, len(sentences[index]), TAGS[column], None, chances.item(index, column)
        )


@cache
def _weights() -> Any:
    return json.loads(FILE.read_bytes())
