"""What running systems and scoring stored summaries have in common."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sumfw.evaluation.report import Outcome, Row
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.statistics import RESAMPLES
from sumfw.model.errors import InputError, UsageError
from sumfw.model.stages import Score
from sumfw.model.topic import Topic
from sumfw.model.words import count_words
from sumfw.plugin import contracts
from sumfw.plugin.blame import prepare
from sumfw.plugin.settings import Settings, describe, name_of
from sumfw.version import __version__


def create_metrics(metric: Any, settings: Settings, others: Iterable[str] = ()) -> list[Any]:
    """One metric or several, configured. Every option must be for one, or for the `others`."""
    metrics: list[Any] = []
    for spec in metric if isinstance(metric, list | tuple) else [metric]:
        if (instance := settings.create("metric", spec)) not in metrics:
            metrics.append(instance)
    if not metrics:
        raise UsageError("name at least one metric")
    settings.check_used({*(name_of("metric", instance) for instance in metrics), *others})
    for instance in metrics:
        prepare("metric", instance)
    return metrics


def references_of(topic: Topic) -> list[str]:
    return [reference for reference in topic.references if reference.strip()]


def judge(metrics: Sequence[Any], summary: str, topic: Topic) -> Outcome:
    """A later metric with a measure of an earlier one's name has its own name before them all."""
    scores: dict[str, Score] = {}
    names = [name_of("metric", metric) for metric in metrics]
    for metric, name in zip(metrics, names, strict=True):
        found = contracts.score(metric, summary, references_of(topic))
        label = name if names.count(name) == 1 else describe("metric", metric)
        prefix = f"{label}:" if scores.keys() & found.keys() else ""
        scores |= {prefix + measure: score for measure, score in found.items()}
    return Outcome(scores, count_words(summary))


def row_for(topic: Topic, outcomes: Mapping[str, Outcome]) -> Row:
    words = sum(count_words(document.text) for document in topic.documents)
    return Row(topic.id, words / max(len(topic.documents), 1), outcomes)


def choose_baseline(baseline: str | None, names: Sequence[str]) -> str:
    if baseline is not None and baseline not in names:
        raise UsageError(f"the baseline must be one of {', '.join(names)}, not {baseline!r}")
    return baseline or names[0]


class Notes:
    """Remarks on topics, gathered so that each is made once and names all its topics."""

    def __init__(self) -> None:
        self._topics: dict[str, list[str]] = {}

    def add(self, remark: str, topic: str) -> None:
        self._topics.setdefault(remark, []).append(topic)

    def lines(self) -> tuple[str, ...]:
        return tuple(f"{remark}: {', '.join(names)}" for remark, names in self._topics.items())


def conclude(
    rows: Sequence[Row],
    signatures: Mapping[str, str | None],
    baseline: str,
    notes: Notes,
    metrics: Sequence[Any],
    seed: int,
) -> Evaluation:
    if not rows:
        raise InputError(f"no topic can be scored. {'; '.join(notes.lines())}"[:400].strip())
    signed = "|".join(f"metric:{describe('metric', metric)}" for metric in metrics)
    signature = f"sumfw:{__version__}|{signed}|topics:{len(rows)}|bootstrap:{RESAMPLES}|seed:{seed}"
    return Evaluation(baseline, notes.lines(), signature, rows, signatures, seed)
