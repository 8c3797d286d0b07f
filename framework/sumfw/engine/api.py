"""`summarize`, `brief` and `keywords`: one call from texts to a result."""

import datetime
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from sumfw.analysis.ordering import is_article, kind_of
from sumfw.engine import briefing, pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import build
from sumfw.model.brief import Brief
from sumfw.model.codes import Code
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin.context import Progress
from sumfw.plugin.protocols import Estimator, Judge, Representer, Section, Selector
from sumfw.reading import frames
from sumfw.reading.coding import checked_given, codes_given
from sumfw.reading.loader import PathLike

Documents = str | Document | Topic | Iterable[str | Document | Mapping[str, Any]]
Date = str | datetime.date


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
    since: Date | None = None,
    seed: int = 0,
    progress: Progress | None = None,
    rules: bool = True,
    tokens: int | None = None,
    tokenizer: str | os.PathLike[str] | Callable[[str], int] | None = None,
    kind: str | None = None,
    until: Date | None = None,
    where: str | Iterable[str] | None = None,
    stop_words: Iterable[str] | None = None,
    abbreviations: Iterable[str] | None = None,
) -> Summary:
    """Summarize texts about one thing, in 250 words unless one other budget is given.

    `method` is a preset or "REPR+EST+SEL"; a stage given beside it replaces that stage. `options`
    are as for `--set`: {"spqas.solver": "paper"}. `progress` is called with (task, done, total).
    `rules=False` turns the reading rules off, to replicate a paper. A document may be a dict with
    the keys of the topic format, and a pandas or polars frame is read as a table is.
    `since` and `until` are both included, `where` has conditions such
    as "rating<=2", and `kind` overrides the topic's. `tokenizer` counts `tokens`: a name on
    Hugging Face, a `tokenizer.json`, or a function from a text to its count. Without a `language`,
    it is the topic's own or is detected. `stop_words` and `abbreviations` are added to its lists.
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
        tokens=tokens,
        tokenizer=tokenizer,
        language=language,
        stop_words=stop_words,
        abbreviations=abbreviations,
        kind=kind,
        since=since,
        until=until,
        where=where,
        seed=seed,
    )
    return pipeline.summarize_topic(topic_of(documents, query, options), build(request), progress)


def brief(
    documents: Documents,
    query: str | None = None,
    *,
    sections: str | Section | Iterable[str | Section] | None = None,
    points: int | None = None,
    method: str | None = None,
    representer: str | Representer | None = None,
    estimator: str | Estimator | None = None,
    options: Mapping[str, object] | None = None,
    language: str | None = None,
    kind: str | None = None,
    since: Date | None = None,
    until: Date | None = None,
    where: str | Iterable[str] | None = None,
    keep_duplicates: bool = False,
    seed: int = 0,
    progress: Progress | None = None,
    stop_words: Iterable[str] | None = None,
    abbreviations: Iterable[str] | None = None,
    judge: str | Judge | None = None,
    codes: PathLike | Iterable[str | Code | Mapping[str, Any]] | None = None,
    checked: Any = None,
    by: str | None = None,
    save_codes: bool = False,
) -> Brief:
    """Answer the questions that such texts raise, with at most `points` points in each section.

    Without `sections`, those are used that suit the kind of topic. Equal answers each count. A
    copied article, or a row that repeats in full with its author or time, counts once unless
    `keep_duplicates` is true. `judge` says what each piece of text is, for the sections that ask;
    the default is "small".

    `codes` are your own themes: names, dicts with "name", "description" and "examples", or their
    file. `checked` has the rows that you put right: each one's codes by its id, or what
    `Brief.rows` gave, or its file. `by` splits the counts by a column, a period such as "month", or
    "nps". With `save_codes`, the brief has `codes`. The other arguments are as for `summarize`.
    """
    request = Request(
        brief=True,
        sections=sections,
        points=points,
        judge=judge,
        codes=codes_given(codes),
        checked=checked_given(checked),
        by=by,
        save_codes=save_codes,
        method=method,
        representer=representer,
        estimator=estimator,
        options=options,
        language=language,
        stop_words=stop_words,
        abbreviations=abbreviations,
        kind=kind,
        since=since,
        until=until,
        where=where,
        keep_duplicates=keep_duplicates,
        seed=seed,
    )
    found = briefing.brief_topic(topic_of(documents, query, options), build(request), progress)
    return replace(found, frame=documents) if frames.is_frame(documents) else found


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
    since: Date | None = None,
    seed: int = 0,
    progress: Progress | None = None,
    kind: str | None = None,
    until: Date | None = None,
    where: str | Iterable[str] | None = None,
    stop_words: Iterable[str] | None = None,
    abbreviations: Iterable[str] | None = None,
) -> Keywords:
    """The `top` terms overall and, where the estimator finds aspects, of each aspect."""
    request = Request(
        method=method,
        representer=representer,
        estimator=estimator,
        options=options,
        language=language,
        stop_words=stop_words,
        abbreviations=abbreviations,
        kind=kind,
        since=since,
        until=until,
        where=where,
        seed=seed,
    )
    return pipeline.keywords(topic_of(documents, query, options), request, top, progress)


def topic_of(
    documents: Documents, query: str | None, options: Mapping[str, object] | None = None
) -> Topic:
    if frames.is_frame(documents):
        documents = frames.topic_in(documents, options)
    if isinstance(documents, Topic):
        return documents if query is None else replace(documents, query=query)
    if isinstance(documents, Mapping | bytes) or not isinstance(documents, Document | Iterable):
        given = type(documents).__name__
        raise UsageError(f"documents must be a Topic, or strings, dicts or Documents, not {given}")
    items = [documents] if isinstance(documents, str | Document) else documents
    listed = list(items)
    read = [_document(item, f"d{n}") for n, item in enumerate(listed, 1)]
    are_rows = all(isinstance(item, Mapping) for item in listed)
    return Topic("topic", read, query, kind="texts" if are_rows and _are_answers(read) else None)


def _are_answers(rows: list[Document]) -> bool:
    """Whether only their dates would make news of some short texts."""
    return kind_of(rows) == "news" and not any(d.title or d.url or is_article(d) for d in rows)


def _document(item: Any, name: str) -> Document:
    if not isinstance(item, Mapping):
        return item if isinstance(item, Document) else Document(name, item)
    try:
        return Document.from_dict(item, name)
    except InputError as error:
        raise InputError(f"document {name}: {error}") from None
