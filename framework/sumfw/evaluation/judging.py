"""What running systems and scoring stored summaries have in common."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sumfw.evaluation.report import Outcome, Row
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.statistics import RESAMPLES
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Topic
from sumfw.model.words import count_words
from sumfw.plugin import contracts
from sumfw.plugin.blame import prepare
from sumfw.plugin.settings import Settings, describe, name_of
from sumfw.version import __version__


def create_metric(metric: Any, settings: Settings, others: Iterable[str] = ()) -> Any:
    """The configured metric. Every option must be for it or for one of the `others`."""
    instance = settings.create("metric", metric)
    settings.check_used({name_of("metric", instance), *others})
    prepare("metric", instance)
    return instance


def references_of(topic: Topic) -> list[str]:
    return [reference for reference in topic.references if reference.strip()]


def judge(metric: Any, summary: str, topic: Topic) -> Outcome:
    return Outcome(contracts.score(metric, summary, references_of(topic)), count_words(summary))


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
    metric: Any,
    seed: int,
) -> Evaluation:
    if not rows:
        raise InputError(f"no topic can be scored. {'; '.join(notes.lines())}"[:400].strip())
    signature = (
        f"sumfw:{__version__}|metric:{describe('metric', metric)}|topics:{len(rows)}"
        f"|bootstrap:{RESAMPLES}|seed:{seed}"
    )
    return Evaluation(baseline, notes.lines(), signature, rows, signatures, seed)
