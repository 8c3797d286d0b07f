"""The judge's second stage, for conversations and minutes.

The encoder alone takes "Last time we chose blue" for a decision, and "I'll share my screen" for a
task. A logistic regression for each tag weighs its scores against the sentence's wording and
vector, and against where it stands in what kind of talk. scripts/judge/fit_talk.py fits it.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit, logit

from sumfw import Corpus, Label
from sumfw.vectors import Array
from sumfw_plugins._small.reading import Reading
from sumfw_plugins._small.talk_cues import CUES, DECIDING

WEIGHTS = Path(__file__).with_name("talk.json")
TAGS = ("proposal", "decision", "task", "question", "agrees", "reverses", "defers", "chatter")
_FAINT, _SURE = 0.15, 0.995
_LONGEST_READ = 400  # Of a sentence's characters
_WORD = re.compile(r"'?\w+|[?:,@+]")
_SPOKEN = re.compile(CUES["spoken"], re.IGNORECASE)
# In real mail and speech, what has none of these cues is mostly a plain fact: "The call is at 3."
_DECIDING, _UNWORDED = frozenset(f"cue: {name}" for name in DECIDING), 0.45
_DOUBTS = frozenset({"cue: recalls", "cue: hedges"})
_SENTENCES_OF_MINUTES = 6
# Speech counts in full from this share of sentences such as "So, um, ...", in a talk that is long.
_SPOKEN_SHARE, _SHORT_TALK = 0.3, 100

Features = dict[str, float]


def may_be_talk(corpus: Corpus) -> bool:
    """Minutes are long texts. Rows of feedback are spared the work."""
    long = len(corpus) >= _SENTENCES_OF_MINUTES * len(corpus.topic.documents)
    few = len(corpus.topic.documents) == 1
    return corpus.kind == "conversation" or (corpus.kind in ("texts", "news") and (long or few))


def revised(corpus: Corpus, reading: Reading) -> list[Label]:
    """The reading's labels, with new ones for the parts of a conversation."""
    by_name, by_vector = _weights()
    odds = reading.sentences.astype(np.float32) @ by_vector
    every = features_of(corpus, reading.labels, speech_in(corpus))
    for row, features in zip(odds, every, strict=True):
        row += sum(value * by_name[name] for name, value in features.items() if name in by_name)
    chances, read = expit(odds), {label.sentence for label in reading.labels}
    unworded = [_DECIDING.isdisjoint(own) or "cue: to decide" in own for own in every]
    decision = TAGS.index("decision")
    chances[unworded, decision] = np.minimum(chances[unworded, decision], _UNWORDED)
    return [label for label in reading.labels if label.tag not in TAGS] + [
        Label(index, 0, len(corpus.sentences[index]), TAGS[tag], None, chances.item(index, tag))
        for index, tag in np.argwhere(chances >= _FAINT).tolist()
        if index in read
    ]


def speech_in(corpus: Corpus) -> float:
    """From 0 for writing to 1 for a long meeting, much of which only sounds like a decision."""
    spoken = sum(bool(_SPOKEN.match(sentence)) for sentence in corpus.sentences)
    return min(spoken / (len(corpus) + _SHORT_TALK) / _SPOKEN_SHARE, 1)


def features_of(corpus: Corpus, labels: Sequence[Label], speech: float) -> list[Features]:
    strengths: list[Features] = [{} for _ in corpus.sentences]
    for label in labels:
        if label.tag in TAGS:
            above = logit(min(label.score, _SURE)) - logit(_FAINT)
            strengths[label.sentence][f"encoder: {label.tag}"] = 1 + float(above)
    return [
        _features(sentence, strengths[index], speech, index / len(corpus))
        for index, sentence in enumerate(corpus.sentences)
    ]


def _features(sentence: str, strengths: Features, speech: float, elapsed: float) -> Features:
    text = sentence[:_LONGEST_READ].lower().replace("’", "'")
    cues = {f"cue: {name}": 1.0 for name, pattern in _patterns().items() if pattern.search(text)}
    words = ["^", *_WORD.findall(text), "$"]
    grams = [*words[1:-1], *map(" ".join, pairwise(words))]
    # Evidence has other weights in speech, and others again beside a "maybe" or a "last week".
    doubt = "" if _DOUBTS.isdisjoint(cues) else " in doubt"
    return {
        "talk: always": 1.0,
        "talk: length": log(len(words)),
        "talk: speech": speech,
        "talk: late in speech": speech * elapsed**2,
        **{name + doubt: value for name, value in cues.items()},
        **{name + doubt: value * (1 - speech) for name, value in strengths.items()},
        **{
            f"{name}{doubt} in speech": value * speech for name, value in (cues | strengths).items()
        },
        **dict.fromkeys((f"words: {gram}" for gram in grams), len(grams) ** -0.5),
    }


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern) for name, pattern in CUES.items()}


@cache
def _weights() -> tuple[dict[str, Array], Array]:
    """A weight for each tag: by a feature's name, and for each dimension of the vector."""
    stored: dict[str, Any] = json.loads(WEIGHTS.read_text("utf-8"))
    by_name = {name: np.array(row, np.float32) for name, row in stored["features"].items()}
    return by_name, np.array(stored["vector"], np.float32)
