"""`summarize`, `brief` and `keywords`: one call from texts to a result."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sumfw.analysis.ordering import is_article, kind_of
from sumfw.engine import briefing, pipeline
from sumfw.engine.arguments import Briefing, Filters, Scoring, Summarizing
from sumfw.engine.calls import called_as
from sumfw.engine.request import Request
from sumfw.engine.system import build
from sumfw.model.brief import Brief
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.summary import Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin.context import Progress
from sumfw.reading import frames
from sumfw.reading.coding import checked_given, codes_given

Documents = str | Document | Topic | Iterable[str | Document | Topic | Mapping[str, Any]]


@dataclass(frozen=True, eq=False, repr=False)
class _Call(Scoring, Filters):
    """What all three functions take. Only the fields of this file can be given by position."""

    documents: Documents
    query: str | None = None
    progress: Progress | None = field(default=None, kw_only=True)

    def topic(self) -> Topic:
        return topic_of(self.documents, self.query, self.options)


@dataclass(frozen=True, eq=False, repr=False)
class _Summarize(Summarizing, _Call):
    words: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class _Brief(Briefing, _Call):
    pass


@dataclass(frozen=True, eq=False, repr=False)
class _Keywords(_Call):
    top: int = 10


@called_as(_Summarize)
def summarize(call: _Summarize) -> Summary:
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
    request = Request.of(call)
    return pipeline.summarize_topic(call.topic(), build(request), call.progress)


@called_as(_Brief)
def brief(call: _Brief) -> Brief:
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
    codes, checked = codes_given(call.codes), checked_given(call.checked)
    request = Request.of(call, brief=True, codes=codes, checked=checked)
    found = briefing.brief_topic(call.topic(), build(request), call.progress)
    return replace(found, frame=call.documents) if frames.is_frame(call.documents) else found


@called_as(_Keywords)
def keywords(call: _Keywords) -> Keywords:
    """The `top` terms overall and, where the estimator finds aspects, of each aspect."""
    request = Request.of(call)
    return pipeline.keywords(call.topic(), request, call.top, call.progress)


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
    listed: list[Any] = list(items)
    if any(isinstance(item, Topic) for item in listed):
        if len(listed) > 1:
            raise UsageError(f"these are {len(listed)} topics: give one at a time")
        return topic_of(listed[0], query)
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
