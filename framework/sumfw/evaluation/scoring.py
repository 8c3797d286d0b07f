"""`score`: compare summaries that already exist, from any system."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any

from sumfw.engine.request import Request
from sumfw.evaluation import judging
from sumfw.evaluation.result import Evaluation
from sumfw.model import records
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.protocols import Metric
from sumfw.plugin.settings import Settings
from sumfw.plugin.source import Source


def score(
    summaries: Mapping[str, str] | Mapping[str, Mapping[str, str]],
    topics: Iterable[Topic],
    *,
    metric: str | Metric | Sequence[str | Metric] = "rouge",
    baseline: str | None = None,
    options: Mapping[str, object] | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Evaluation:
    """Score {topic id: summary}, or several such by system name, against the topics' references.

    Only topics that every system has are scored; the warnings name all the others.
    """
    if not isinstance(summaries, Mapping):
        raise UsageError(f"summaries must be a dict by topic id, not {type(summaries).__name__}")
    systems: Mapping[str, Any] = summaries
    if not any(isinstance(value, Mapping) for value in summaries.values()):
        systems = {"summaries": summaries}
    request = Request(options=options, seed=seed)
    judge = judging.create_metrics(metric, Settings(request.options))
    baseline = judging.choose_baseline(baseline, list(systems))

    rows, notes, seen = [], judging.Notes(), set()
    for topic in topics:
        if topic.id in seen:
            raise InputError(f"two topics have the id {topic.id!r}, so summaries cannot be matched")
        seen.add(topic.id)
        if _can_score(topic, systems, notes):
            outcomes = {
                n: judging.judge(judge, str(s[topic.id]), topic) for n, s in systems.items()
            }
            rows.append(judging.row_for(topic, outcomes))
        if progress:
            progress("topics", len(seen), 0)
    for name in dict.fromkeys(name for texts in systems.values() for name in texts):
        if name not in seen:
            notes.add("left out, being in the summaries but not in the data set", name)
    return judging.conclude(rows, dict.fromkeys(systems), baseline, notes, judge, request.seed)


def _can_score(topic: Topic, systems: Mapping[str, Any], notes: judging.Notes) -> bool:
    reasons = [f"no summary from {name}" for name in systems if topic.id not in systems[name]]
    reasons += [] if judging.references_of(topic) else ["no references"]
    for reason in reasons:
        notes.add(f"left out, having {reason}", topic.id)
    for name in () if reasons else systems:
        if not str(systems[name][topic.id]).strip():
            notes.add(f"scored 0, having an empty summary from {name}", topic.id)
    return not reasons


def read_summaries(source: Source) -> dict[str, dict[str, str]]:
    """Lines of {"id", "summary"}, by their "system" or else the file's name.

    A batch's error lines have no summary, so their topics are reported as missing.
    """
    systems: dict[str, dict[str, str]] = {}
    for number, line in enumerate(source.lines(), 1):
        try:
            if line.strip():
                _add(systems, json.loads(line), PurePath(source.id).stem)
        except ValueError as error:
            cause = error if isinstance(error, InputError) else "not valid JSON"
            raise InputError(f"line {number}: {cause}") from None
    if not systems:
        raise InputError("there are no summaries in it")
    return systems


def _add(systems: dict[str, dict[str, str]], line: object, default_name: str) -> None:
    wanted = 'each line must be an object with "id" and "summary"'
    record = records.mapping(line, wanted)
    name = records.label(record.get("id"), "id")
    if name is None or not record.keys() & {"summary", "error"}:
        raise InputError(wanted)
    texts = systems.setdefault(records.label(record.get("system"), "system") or default_name, {})
    if name in texts:
        raise InputError(f"a second summary has the id {name!r}")
    if "summary" in record:
        texts[name] = "\n".join(records.texts(record["summary"], "summary"))
