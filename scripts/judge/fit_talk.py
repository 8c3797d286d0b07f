"""Fits the judge's second stage, for conversations: python scripts/judge/fit_talk.py DATA.

It takes a minute. Run it again whenever the encoder or the cues have changed.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import examples
import numpy as np
import talks
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import sumfw
from sumfw.kit import span_of
from sumfw.vectors import Array
from sumfw_plugins import _small
from sumfw_plugins._small.reading import reading_of
from sumfw_plugins._small.talk import TAGS, WEIGHTS, Features, features_of, speech_in

# A group of features with a larger scale is penalized less.
_SCALES = {"encoder": 0.5, "cue": 1.5, "words": 2.0, "talk": 2.0, "seen": 3.0}
_FEWEST_USES = 4  # Of a word or a pair in the invented lines, which keeps out a real set's subject.
_FEWEST_WORDS = 3
_CHATTER, _LISTED = frozenset({"chatter"}), frozenset({"decision", "task", "defers"})
_PARTS = frozenset(TAGS) - _CHATTER


class Row(NamedTuple):
    """A sentence, with the tags that it has among those that are `known` of it."""

    source: str
    text: str
    features: Features
    vector: Array
    tags: set[str]
    known: frozenset[str]


def _read(
    corpus: sumfw.Corpus, seen: set[str], speech: float
) -> Iterator[tuple[str, Features, Array]]:
    """The encoder is too sure of the sentences that it was fitted on, so those lose its scores."""
    reading = reading_of(corpus, sumfw.Context(corpus, sumfw.Budget("words", 1)))
    labels = [label for label in reading.labels if corpus.sentences[label.sentence] not in seen]
    features = features_of(corpus, labels, speech)
    for text, own, vector in zip(corpus.sentences, features, reading.sentences, strict=True):
        yield text, own | {"seen: yes": float(text in seen)}, vector


def _of_talk(talk: talks.Talk, seen: set[str]) -> Iterator[Row]:
    corpus, name = sumfw.Corpus(talk.topic), f"{talk.source} {talk.topic.id}"
    for index, read in enumerate(_read(corpus, seen, speech_in(corpus))):
        span = span_of(corpus, index)
        if talk.tags:
            tags = {tag for tag, marked in talk.tags if talks.overlaps(span, [marked])}
            yield Row(name, *read, tags, _PARTS | _CHATTER)
        elif corpus.lengths[index] >= _FEWEST_WORDS and not corpus.filler[index]:
            kinds = {kind for kind, spans in talk.matters if talks.overlaps(span, spans)}
            tags = {"defers" if kind == "open" else kind for kind in kinds}
            yield Row(name, *read, tags, _LISTED)


def _of_lines(
    source: str, lines: Sequence[examples.Example], known: frozenset[str], seen: set[str]
) -> Iterator[Row]:
    tags = {" ".join(line.text.split()): line.parts or set() for line in lines}
    document = sumfw.Document("lines", "\n".join(tags), presplit=True)
    corpus = sumfw.Corpus(sumfw.Topic(source, [document], language="en"))
    speech = float(source.endswith("speech"))
    place = {"talk: late in speech": speech / 3}  # Its mean, as a lone line stands nowhere.
    for text, features, vector in _read(corpus, seen, speech):
        yield Row(source, text, features | place, vector, tags[text], known)


def _invented(name: str) -> list[examples.Example]:
    return list(examples.lines_of(talks.FOLDER / f"{name}.txt"))


def rows_of(data: Path) -> list[Row]:
    written = list(examples.lines_of(examples.HERE / "written/talk.txt"))
    meetings, mail = examples.labelled(data, "meetings"), examples.labelled(data, "mail")
    seen = {example.text for example in (*written, *meetings, *mail)}
    sources = {
        "invented lines": (_invented("lines"), _PARTS),
        "invented speech": (_invented("spoken"), _PARTS),
        "invented chatter": (_invented("chatter"), _CHATTER),
        "invented earlier": (written, _PARTS - {"defers"}),
        "real speech": (meetings, _PARTS - _LISTED),
        "chatter in speech": (examples.labelled(data, "meetings-chatter"), _CHATTER),
        "mail": (mail, _PARTS - {"task"}),
        "more mail": (examples.labelled(data, "mail-tasks"), _LISTED),
    }
    # The terms of bc3 allow no weights in the package.
    whole = [t for t in talks.real(data, "tuning") if t.source == "ami"]
    whole += talks.invented("tuning")
    return [
        *(row for name, lines in sources.items() for row in _of_lines(name, *lines, seen)),
        *(row for talk in whole for row in _of_talk(talk, seen)),
    ]


def fit(rows: Sequence[Row]) -> dict[str, Any]:
    invented = (row for row in rows if row.source.split()[0] == "invented")
    uses = Counter(name for row in invented for name in row.features)
    vectorizer = DictVectorizer()
    named = vectorizer.fit_transform(
        {n: v for n, v in row.features.items() if uses[n] >= _FEWEST_USES or "words:" not in n}
        for row in rows
    )
    names = vectorizer.feature_names_
    scales = np.array([_SCALES[name.partition(":")[0]] for name in names])
    vectors = np.array([row.vector for row in rows], np.float64)
    matrix = sparse.hstack([named.multiply(scales), vectors], format="csr")
    weights = np.array([_regression(matrix, rows, tag) for tag in TAGS]).T
    by_name = zip(names, (weights[: len(names)] * scales[:, None]).round(2).tolist(), strict=True)
    return {
        "encoder": _small.checksum(),
        "features": {
            name: row for name, row in by_name if any(row) and not name.startswith("seen")
        },
        "vector": weights[len(names) :].round(2).tolist(),
    }


def _is_known(tag: str, row: Row) -> bool:
    """A decision or a task is no chatter."""
    return tag in row.known or (tag == "chatter" and bool(row.tags & _LISTED))


def _regression(matrix: Any, rows: Sequence[Row], tag: str) -> Array:
    known = [number for number, row in enumerate(rows) if _is_known(tag, row)]
    model = LogisticRegression(fit_intercept=False, max_iter=1000, tol=3e-4)
    return np.asarray(model.fit(matrix[known], [tag in rows[n].tags for n in known]).coef_[0])


if __name__ == "__main__":
    fitted = json.dumps(fit(rows_of(Path(sys.argv[1]))), separators=(",", ":"))
    WEIGHTS.write_text(fitted.replace("],", "],\n") + "\n", "utf-8")
