"""`summarize` and `keywords`: one call from texts to a result."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sumfw.engine import pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import build
from sumfw.model.errors import UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.protocols import Estimator, Representer, Selector

Documents = str | Document | Topic | Iterable[str | Document]


def summarize(
    documents: Documents,
    query: str | None = None,
    words: int | None = None,
    *,
    sentences: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    method: str | None = None,
    representer: str | Representer | None = None,
    estimator: str | Estimator | None = None,
    selector: str | Selector | None = None,
    options: Mapping[str, object] | None = None,
    language: str | None = None,
    since: str | datetime.date | None = None,
    seed: int = 0,
    progress: Progress | None = None,
    rules: bool = True,
) -> Summary:
    """Summarize texts about one thing, in 250 words unless one other budget is given.

    `method` is a preset or "REPR+EST+SEL"; a stage given beside it replaces that stage. `options`
    are as for `--set`: {"spqas.solver": "paper"}. `progress` is called with (task, done, total).
    `rules=False` turns the reading rules off, to replicate a paper.
    """
    request = Request(
        method=method,
        representer=representer,
        estimator=estimator,
        selector=selector,
        options=options,
        words=words,
        sentences=sentences,
        chars=chars,
        ratio=ratio,
        rules=rules,
        language=language,
        since=since,
        seed=seed,
    )
    return pipeline.summarize_topic(_topic(documents, query), build(request), progress)


def keywords(
    documents: Documents,
    query: str | None = None,
    top: int = 10,
    *,
    method: str | None = None,
    representer: str | Representer | None = None,
    estimator: str | Estimator | None = None,
    options: Mapping[str, object] | None = None,
    language: str | None = None,
    since: str | datetime.date | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Keywords:
    """The `top` terms overall and, where the estimator finds aspects, of each aspect."""
    request = Request(
        method=method,
        representer=representer,
        estimator=estimator,
        options=options,
        language=language,
        since=since,
        seed=seed,
    )
    return pipeline.keywords(_topic(documents, query), request, top, progress)


def _topic(documents: Documents, query: str | None) -> Topic:
    if isinstance(documents, Topic):
        return documents if query is None else replace(documents, query=query)
    if isinstance(documents, Mapping | bytes) or not isinstance(documents, Document | Iterable):
        given = type(documents).__name__
        raise UsageError(f"documents must be strings, Documents or a Topic, not {given}")
    items = [documents] if isinstance(documents, str | Document) else documents
    listed = [
        d if isinstance(d, Document) else Document(f"d{n}", d) for n, d in enumerate(items, 1)
    ]
    return Topic("topic", listed, query)
