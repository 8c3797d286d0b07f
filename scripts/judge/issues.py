"""Fits the judge's second stage for threads, and then the sections that weigh its tags.

    python scripts/judge/issues.py DATA

It takes about two minutes, and must be run again whenever the encoder or a section's signs change.
"""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import examples
import lines
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression, Ridge

import sumfw
from sumfw.kit import span_of
from sumfw.vectors import Array
from sumfw_plugins._small import issues
from sumfw_plugins._small.encoder import load
from sumfw_plugins._small.reading import reading_of
from sumfw_plugins.sections.threads import odds, outcome, problem, workaround
from sumfw_plugins.sections.threads.thread import Thread

_FOLDS = 4
_WORDS_C, _VECTOR_C, _SIGNS_C = 20, 2, 1  # The inverse strengths of regularisation
_SHARE = 0.6  # Of each of the two models' log odds. They agree in part, so the sum is over 1.
_NAMES = ("sam", "jkowalski", "dev-42", "MariaB", "user7", "tobi_x", "quickfox")
_VERDICTS = {"confirms": 3, "refutes": 3}  # The weight of a case of these rare tags
_FEWEST_USES, _LEAST_WEIGHT = 3, 0.3
_SCORE_SCALE = 1 / 12  # Puts the encoder's own scores on a par with its vector.
# The workaround's candidates depend on the problem's weights, so that comes first.
_SECTIONS: dict[str, Callable[[Thread], dict[int, odds.Signs]]] = {
    "problem": problem.candidates,
    "workaround": workaround.candidates,
    "outcome": outcome.candidates,
}


class Row(NamedTuple):
    """A sentence, and whether it has each tag of which that is known. Fold -1 is always fitted."""

    text: str
    tags: dict[str, bool]
    fold: int = -1


def rows_from(data: Path, threads: list[lines.Labelled]) -> Iterator[Row]:
    tagged = {" ".join(e.text.split()): e.parts or () for e in examples.labelled(data, "issues")}
    for number, thread in enumerate(threads):
        corpus = sumfw.Corpus(thread.topic)
        for index, text in enumerate(corpus.sentences):
            tags = {tag: tag in tagged[text] for tag in issues.TAGS if text in tagged}
            span = span_of(corpus, index)
            for tag in ("workaround", "outcome", *["problem"] * (span.document == "issue")):
                tags[tag] = thread.holds(tag, span)
            yield Row(text, tags, number % _FOLDS)
    helping = {int(key) for key, *_ in lines.rows_in("issue-types")}
    for number, row in enumerate(examples.rows_of(data / "train/issue_types.jsonl")):
        if "spaCy" not in row["thread"]:  # Those are among the threads that the docs score.
            yield Row(row["text"], {"workaround": number in helping})
    own = list(examples.written("written/issues"))
    # A name before a short reply moves its vector far, and must not change its tags.
    named = [replace(e, text=f"@{_NAMES[n % len(_NAMES)]} {e.text}") for n, e in enumerate(own)]
    for example in (*examples.written(), *own, *named):
        if example.parts is not None:
            yield Row(example.text, {tag: tag in example.parts for tag in issues.TAGS})


class Stage:
    """Two models, of the words and of the vector, that are fitted apart and then added.

    The encoder has seen most of these sentences, so one model of both would lean on it too much.
    """

    def __init__(self, rows: list[Row]) -> None:
        self.rows, names = rows, DictVectorizer()
        words = names.fit_transform(issues.wording(row.text) for row in rows)
        common = np.flatnonzero(words.getnnz(axis=0) >= _FEWEST_USES)
        self.words, self.names = words[:, common], names.get_feature_names_out()[common]
        self.vectors, scores = encoded([row.text for row in rows])
        # The encoder's scores are nearly linear in its vector. Their directions are a head start.
        directions = Ridge(0.01).fit(self.vectors, scores).coef_.T * _SCORE_SCALE
        self.basis = np.hstack([np.eye(len(directions)), directions])

    def weights(self, without: int | None = None) -> dict[str, Any]:
        return {tag: self._fit(tag, without) for tag in issues.TAGS}

    def _fit(self, tag: str, without: int | None) -> dict[str, Any]:
        known = [n for n, row in enumerate(self.rows) if tag in row.tags and row.fold != without]
        truth = [self.rows[n].tags[tag] for n in known]
        counts = np.where(truth, _VERDICTS.get(tag, 1), 1)
        by_words = _regression(_WORDS_C).fit(self.words[known], truth, counts)
        by_vector = _regression(_VECTOR_C).fit(self.vectors[known] @ self.basis, truth, counts)
        words = zip(self.names, _SHARE * by_words.coef_[0], strict=True)
        return {
            "bias": round(_SHARE * (by_words.intercept_[0] + by_vector.intercept_[0]), 3),
            "vector": (_SHARE * self.basis @ by_vector.coef_[0]).round(3).tolist(),
            "words": {name: round(w, 2) for name, w in words if abs(w) >= _LEAST_WEIGHT},
        }


def encoded(texts: list[str]) -> tuple[Array, Array]:
    """Each text's vector of unit length, and the encoder's scores for it."""
    means = {}
    for batch in load().encode(texts):
        pairs = zip(batch.states.mean(axis=1), batch.scores.mean(axis=1), strict=True)
        means.update(zip(batch.sentences, pairs, strict=True))
    vectors, scores = map(np.array, zip(*map(means.__getitem__, texts), strict=True))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), scores


def _regression(inverse_strength: float) -> Any:
    return LogisticRegression(C=inverse_strength, max_iter=300)


class Blind:
    """The judge, with a second stage that has not seen the thread."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.weights = weights

    def judge(self, corpus: sumfw.Corpus, context: sumfw.Context) -> list[sumfw.Label]:
        return issues.relabelled(corpus.sentences, reading_of(corpus, context), self.weights)


def read_by(judge: Blind, topic: sumfw.Topic) -> Thread:
    corpus = sumfw.Corpus(topic)
    context = sumfw.SectionContext(sumfw.Context(corpus, sumfw.Budget("words", 100), judge=judge))
    return Thread(corpus, sumfw.Saliency(np.ones(len(corpus))), context)


def fit_sections(threads: list[lines.Labelled], judges: list[Blind]) -> None:
    read = [read_by(judges[n % _FOLDS], thread.topic) for n, thread in enumerate(threads)]
    fitted = {}
    for section, candidates in _SECTIONS.items():
        signs, truth = [], []
        for labelled, thread in zip(threads, read, strict=True):
            for index, found in candidates(thread).items():
                signs.append(found)
                truth.append(labelled.holds(section, span_of(thread.corpus, index)))
        model = _regression(_SIGNS_C).fit([list(found.values()) for found in signs], truth)
        values = np.append(model.coef_, model.intercept_).round(2).tolist()
        fitted[section] = dict(zip([*signs[0], "bias"], values, strict=True))
        odds.FILE.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
        odds.weights.cache_clear()


def main(data: Path) -> None:
    threads = list(lines.threads(data, "issues"))
    stage = Stage(list(rows_from(data, threads)))
    issues.FILE.write_text(json.dumps(stage.weights(), separators=(",", ":")) + "\n", "utf-8")
    fit_sections(threads, [Blind(stage.weights(without=fold)) for fold in range(_FOLDS)])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
