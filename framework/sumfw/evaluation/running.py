"""`evaluate`: run systems on a data set and compare them."""

import os
import time
from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.engine import parallel, pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import System, build
from sumfw.evaluation import judging, oracle
from sumfw.evaluation.report import Outcome, Row
from sumfw.evaluation.result import Evaluation
from sumfw.model.errors import InputError, PluginError, UsageError
from sumfw.model.topic import Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.protocols import Metric
from sumfw.plugin.settings import Settings
from sumfw.plugin.specs import split_outside_brackets
from sumfw.version import __version__


def evaluate(
    topics: Iterable[Topic],
    methods: str | Iterable[str] = "default",
    *,
    words: int | None = None,
    sentences: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    metric: str | Metric = "rouge",
    baseline: str | None = None,
    options: Mapping[str, object] | None = None,
    language: str | None = None,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    rules: bool = True,
    tokens: int | None = None,
    tokenizer: str | os.PathLike[str] | Callable[[str], int] | None = None,
) -> Evaluation:
    """Run each method on each topic that has references, and test it against the baseline.

    A method is a preset, "oracle" or "REPR+EST+SEL"; commas make a grid. The baseline is the first
    unless one is named. A topic that some system cannot summarize is left out for all, by name.
    """
    request = Request(
        options=options,
        words=words,
        sentences=sentences,
        chars=chars,
        ratio=ratio,
        rules=rules,
        tokens=tokens,
        tokenizer=tokenizer,
        language=language,
        seed=seed,
    )
    return compare(topics, methods, request, metric, baseline, jobs, scheduler, progress)


def compare(
    topics: Iterable[Topic],
    methods: str | Iterable[str],
    request: Request,
    metric: str | Metric,
    baseline: str | None,
    jobs: int,
    scheduler: str | None,
    progress: Progress | None,
) -> Evaluation:
    """`evaluate`, for a request that all the methods share."""
    systems = {
        name: None if method == oracle.NAME else build(replace(request, method=method), alone=False)
        for name, method in expand([methods] if isinstance(methods, str) else methods).items()
    }
    used = (name for system in systems.values() if system for name in system.names)
    trial = _Trial(systems, request, judging.create_metric(metric, Settings(request.options), used))
    baseline = judging.choose_baseline(baseline, list(systems))

    rows, notes = [], judging.Notes()
    total = len(topics) if isinstance(topics, Sized) else 0
    results = parallel.ordered_map(trial, topics, _crashed, jobs, scheduler)
    for done, (name, row, remarks) in enumerate(results, 1):
        rows += [row] if row else []
        for remark in remarks:
            notes.add(remark, name)
        if progress:
            progress("topics", done, total)
    upper_bound = "sumfw:{}|{}|{}:{}".format(__version__, oracle.NAME, *request.length)
    signatures = {name: s.signature if s else upper_bound for name, s in systems.items()}
    return judging.conclude(rows, signatures, baseline, notes, trial.metric, request.seed)


def expand(methods: Iterable[str]) -> dict[str, str]:
    """Each system of each grid, by its name in the table."""
    found: dict[str, str] = {}
    for grid in methods:
        stages = [split_outside_brackets(s, ",") for s in split_outside_brackets(grid, "+")]
        for method in map("+".join, product(*stages)):
            earlier = list(found.values()).count(method)
            found[f"{method} ({earlier + 1})" if earlier else method] = method
    if not found:
        raise UsageError("name at least one method")
    return found


_Result = tuple[str, Row | None, list[str]]


@dataclass(frozen=True)
class _Trial:
    """Every system on one topic, which is analysed once. The oracle's system is None."""

    systems: Mapping[str, System | None]
    common: Request
    metric: Any

    def __call__(self, topic: Topic) -> _Result:
        if not judging.references_of(topic):
            return topic.id, None, ["left out, having no references"]
        try:
            start = time.perf_counter()
            corpus = pipeline.analyse(topic, self.common)
            # Views that most systems share are charged to all of them, not to the first.
            _ = corpus.tfidf(), corpus.broken, corpus.filler
            shared = time.perf_counter() - start
            pipeline.check_fit(corpus, self.common.budget(corpus))
            outcomes = {n: self._run(s, corpus, topic, shared) for n, s in self.systems.items()}
        except InputError as error:
            return topic.id, None, [f"left out, as {error}"]
        remarks = dict.fromkeys(w for outcome in outcomes.values() for w in outcome.warnings)
        return topic.id, judging.row_for(topic, outcomes), list(remarks)

    def _run(self, system: System | None, corpus: Corpus, topic: Topic, shared: float) -> Outcome:
        start = time.perf_counter()
        if system is None:
            budget = self.common.budget(corpus)
            text, warnings = oracle.summarize(corpus, judging.references_of(topic), budget), []
        else:
            own = pipeline.analyse(topic, self.common, True) if system.every_line else corpus
            summary = pipeline.run(own, system)
            text, warnings = summary.text, list(summary.warnings)
        seconds = shared + time.perf_counter() - start
        return judging.judge(self.metric, text, topic)._replace(seconds=seconds, warnings=warnings)


def _crashed(topic: Topic) -> _Result:
    raise PluginError(f"the topic {topic.id} killed every worker that tried it")
