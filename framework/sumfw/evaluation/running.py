"""`evaluate`: run systems on a data set and compare them."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import KW_ONLY, dataclass
from typing import Any

from sumfw.engine import parallel
from sumfw.engine.arguments import Scoring, Summarizing
from sumfw.engine.calls import called_as
from sumfw.engine.request import Request
from sumfw.evaluation import judging
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.trial import Result, Trial
from sumfw.model.errors import PluginError
from sumfw.model.topic import Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.protocols import Metric

Budgets = Mapping[str, Mapping[str, Any]]
# A topic, with the name of its data set.
Item = tuple[str, Topic]


@dataclass(frozen=True)
class _Evaluate(Summarizing, Scoring):
    topics: Iterable[Topic] | Mapping[str, Iterable[Topic]]
    methods: object = "default"
    _: KW_ONLY
    budgets: Budgets | None = None
    metric: str | Metric | Sequence[str | Metric] = "rouge"
    baseline: str | None = None
    jobs: int = 1
    scheduler: str | None = None
    progress: Progress | None = None


@called_as(_Evaluate)
def evaluate(call: _Evaluate) -> Evaluation:
    """Run each method on each topic that has references, and test it against the baseline.

    A method is a preset, "oracle", "REPR+EST+SEL" (commas make a grid), a stage as an object, or a
    tuple of three stages. `methods` is one, a list, or a dict by name; a stage given beside it
    replaces that stage in each. The baseline is the first unless one is named.

    `topics` may be several data sets by name, and `budgets` gives any of them a length of its own:
    {"news": {"words": 250}}. Where no length is given, a topic's `words` count. A topic that some
    system cannot summarize is left out for all, by name.
    """
    sets = call.topics if isinstance(call.topics, Mapping) else {"": call.topics}
    items = ((name, topic) for name, listed in sets.items() for topic in listed)
    total = sum(len(listed) if isinstance(listed, Sized) else 0 for listed in sets.values())
    trial = Trial.of(call.methods, Request.of(call), call.metric, call.budgets or {}, list(sets))
    return compare(items, total, trial, call.baseline, (call.jobs, call.scheduler), call.progress)


def compare(
    items: Iterable[Item],
    total: int,
    trial: Trial,
    baseline: str | None,
    workers: tuple[int, str | None],
    progress: Progress | None,
) -> Evaluation:
    """`total` is the number of topics, or 0 if that is not known."""
    baseline = judging.choose_baseline(baseline, list(trial.systems))
    rows, notes = [], judging.Notes()
    results = parallel.ordered_map(trial, items, _crashed, *workers)
    for done, (name, row, remarks) in enumerate(results, 1):
        rows += [row] if row else []
        for remark in remarks:
            notes.add(remark, name)
        if progress:
            progress("topics", done, total)
    return judging.conclude(
        rows, trial.signatures(rows), baseline, notes, trial.metrics, trial.common.seed
    )


def _crashed(item: Item) -> Result:
    raise PluginError(f"the topic {item[1].id} killed every worker that tried it")
