"""Every system on one topic."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from sumfw.analysis.corpus import Corpus
from sumfw.engine import pipeline
from sumfw.engine.request import UNITS, Request
from sumfw.engine.system import System, build
from sumfw.evaluation import judging, oracle
from sumfw.evaluation.methods import expand
from sumfw.evaluation.report import Outcome, Row
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Topic
from sumfw.plugin.kinds import STAGES
from sumfw.plugin.registry import unknown
from sumfw.plugin.settings import Settings
from sumfw.version import __version__

# The topic's id, its row unless it was left out, and the remarks on it.
Result = tuple[str, Row | None, list[str]]
_OWN_WORDS = "words:own"


@dataclass(frozen=True)
class Trial:
    """A topic is analysed once for all the systems. The oracle's system is None."""

    systems: Mapping[str, System | None]
    common: Request
    metrics: Sequence[Any]
    by_set: Mapping[str, Request]

    @classmethod
    def of(
        cls,
        methods: object,
        request: Request,
        metric: object,
        budgets: Mapping[str, Mapping[str, Any]],
        sets: Collection[str],
    ) -> Self:
        stages = {kind: stage for kind in STAGES if (stage := getattr(request, kind)) is not None}
        systems = {
            name: None
            if fields.get("method") == oracle.NAME
            else build(replace(request, **fields), alone=False)
            for name, fields in expand(methods, stages).items()
        }
        used = (name for system in systems.values() if system for name in system.names)
        metrics = judging.create_metrics(metric, Settings(request.options), used)
        for name in budgets:
            if name not in sets:
                raise UsageError(unknown("data set", name, sets))
        return cls(systems, request, metrics, {n: _sized(request, b) for n, b in budgets.items()})

    def __call__(self, item: tuple[str, Topic]) -> Result:
        data_set, topic = item
        if not judging.references_of(topic):
            return topic.id, None, ["left out, having no references"]
        request = self.by_set.get(data_set, self.common)
        budget = _spelled(request)
        if topic.words and all(getattr(request, unit) is None for unit in UNITS):
            request, budget = replace(request, words=topic.words), _OWN_WORDS
        try:
            start = time.perf_counter()
            corpus = pipeline.analyse(topic, request)
            # Views that most systems share are charged to all of them, not to the first.
            _ = corpus.tfidf(), corpus.broken, corpus.filler
            shared = time.perf_counter() - start
            pipeline.check_fit(corpus, request.budget(corpus))
            outcomes = {
                n: self._run(s, request, corpus, topic, shared) for n, s in self.systems.items()
            }
        except InputError as error:
            return topic.id, None, [f"left out, as {error}"]
        remarks = dict.fromkeys(w for outcome in outcomes.values() for w in outcome.warnings)
        row = judging.row_for(topic, outcomes)._replace(data_set=data_set, budget=budget)
        return topic.id, row, list(remarks)

    def signatures(self, rows: Sequence[Row]) -> dict[str, str]:
        """Each system's, with the budgets that the topics had in place of the common one."""
        had = dict.fromkeys((row.data_set, row.budget) for row in rows)
        lengths = [budget for _, budget in had]
        length = lengths[0] if len(set(lengths)) == 1 else ",".join(f"{n}={b}" for n, b in had)
        common = f"|{_spelled(self.common)}|"
        return {
            name: system.signature.replace(common, f"|{length}|")
            if system
            else f"sumfw:{__version__}|{oracle.NAME}|{length}"
            for name, system in self.systems.items()
        }

    def _run(
        self, system: System | None, request: Request, corpus: Corpus, topic: Topic, shared: float
    ) -> Outcome:
        start = time.perf_counter()
        if system is None:
            budget = request.budget(corpus)
            text, warnings = oracle.summarize(corpus, judging.references_of(topic), budget), []
        else:
            own = pipeline.analyse(topic, request, True) if system.every_line else corpus
            summary = pipeline.run(
                own, system if request is self.common else replace(system, request=request)
            )
            text, warnings = summary.text, list(summary.warnings)
        seconds = shared + time.perf_counter() - start
        return judging.judge(self.metrics, text, topic)._replace(seconds=seconds, warnings=warnings)


def _spelled(request: Request) -> str:
    return "{}:{}".format(*request.length)


def _sized(request: Request, budget: Mapping[str, Any]) -> Request:
    if not isinstance(budget, Mapping) or not budget or not set(budget) <= set(UNITS):
        raise UsageError(
            f"a data set's budget is one of {', '.join(UNITS)} with its amount, not {budget!r:.60}"
        )
    tokenizer = request.tokenizer if "tokens" in budget else None
    return replace(request, **{**dict.fromkeys(UNITS), **budget, "tokenizer": tokenizer})
