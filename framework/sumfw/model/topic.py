"""The input: documents, and the topic that they are about."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from sumfw.model import dates, records
from sumfw.model.errors import InputError
from sumfw.model.scales import Scale, as_scale
from sumfw.model.state import State

FORMAT = 1
KINDS = ("reviews", "thread", "news", "conversation", "texts")


class Block(NamedTuple):
    """A stretch of a document's text that is not prose and yields no sentences.

    Attributes:
        kind: "code", "heading", "quote", "table" or "other".
        start: Its offset in the text.
        end: The offset just past it.
    """

    kind: str
    start: int
    end: int


class Part(NamedTuple):
    """What a reader knows of a topic that goes on in other files, such as a thread's page.

    sumfw joins the parts that share a topic's id, and warns if posts are still missing.

    Attributes:
        file: The name of the file, for that warning.
        held: The ids of the posts in this part.
        total: How many posts the whole has; 0 if this part does not say.
        posts: What the warning calls them.
        doubt: A warning for when no part gives a total.
        join: For parts whose topics show only when all are read, as the threads of single mails
            do: it is given the parts that have this function, and gives the whole topics.
        loose: Whether its documents go with the input's loose ones, as a day's chat log does in a
            folder. Its `kind` holds if all of those have it.
    """

    file: str
    held: frozenset[str] = frozenset()
    total: int = 0
    posts: str = "posts"
    doubt: str = ""
    join: "Callable[[Sequence[Topic]], Iterable[Topic]] | None" = None
    loose: bool = False


class Origin(NamedTuple):
    """The table that a document is a row of. A topic of such rows takes what they agree on.

    Attributes:
        file: The name of the file, which tells its "row 2" from another file's.
        column: The column of text.
        sheet: The sheet of a workbook.
        kind: The kind of topic that the rows make.
        scale: The worst and the best rating that the table allows.
        main: Whether this column is the one to take where only one of several can be.
    """

    file: str = ""
    column: str | None = None
    sheet: str | None = None
    kind: str | None = None
    scale: Scale | None = None
    main: bool = False


class Row(NamedTuple):
    """A document's row, as its table has it. Only the export of rows shows it.

    Attributes:
        number: Its number, as a spreadsheet shows it.
        header: The names of the table's columns.
        cells: Its cell in each.
    """

    number: int
    header: tuple[str, ...]
    cells: Sequence[str]


@dataclass(frozen=True)
class Document:
    """One answer, article or review.

    Attributes:
        id: A name that is unique in its topic.
        text: What it says. Offsets count in this.
        title: Its headline or subject.
        date: ISO 8601. It takes any unambiguous spelling, a `datetime` or a Unix time.
        url: Where it can be read.
        author: Who wrote it.
        reputation: The author's standing on the site.
        role: "asker" or "maintainer".
        parent: The id of the post that this one replies to.
        votes: Votes for it, less those against.
        accepted: Whether it is the accepted answer.
        rating: The stars or points that a review gives.
        blocks: The stretches of `text` that are not prose.
        presplit: Whether each line of `text` is one sentence.
        warnings: A reader's notes on it, which pass to its topic.
        extra: What else the input says of it, such as a table's other columns, by name.
        aliases: For filters: the field that each of a table's known columns went into, by name.
        origin: The table that it is a row of.
        page_starts: For a printed document, the offset in `text` at which each page starts.
        row: That row.
    """

    id: str
    text: str
    title: str | None = None
    date: str | None = None
    url: str | None = None
    author: str | None = None
    reputation: int | None = None
    role: str | None = None
    parent: str | None = None
    votes: int | None = None
    accepted: bool | None = None
    rating: float | None = None
    blocks: Sequence[Block] = ()
    presplit: bool = False
    warnings: Sequence[str] = field(default=(), compare=False, repr=False, kw_only=True)
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False, repr=False, kw_only=True)
    aliases: Mapping[str, str] = field(
        default_factory=dict, compare=False, repr=False, kw_only=True
    )
    origin: Origin | None = field(default=None, compare=False, repr=False, kw_only=True)
    page_starts: Sequence[int] = field(default=(), repr=False, kw_only=True)
    row: Row | None = field(default=None, compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.id, str):
            object.__setattr__(self, "id", records.identifier(self.id, "id"))
        object.__setattr__(self, "text", records.text(self.text, "text"))
        for name, convert in _CONVERTERS.items():
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, convert(value, name))
        if self.blocks != ():
            object.__setattr__(self, "blocks", _blocks(self.blocks, len(self.text)))
        if self.page_starts != ():
            object.__setattr__(self, "page_starts", _page_starts(self.page_starts))
        if self.presplit is not False:
            object.__setattr__(self, "presplit", bool(records.flag(self.presplit, "presplit")))
        if self.warnings != ():
            object.__setattr__(self, "warnings", records.texts(self.warnings, "warnings"))
        object.__setattr__(self, "extra", records.extra(self.extra, "extra"))

    @classmethod
    def from_dict(cls, record: Mapping[str, Any], default_id: str = "d1") -> Self:
        """Read a document of the topic format. Keys that sumfw does not know go to `extra`."""
        if not isinstance(record, Mapping):
            raise InputError('a document is an object with "text"')
        return cls(**_arguments(record, default_id))

    def to_dict(self, text: bool = True) -> dict[str, Any]:
        """The document in the topic format; without `text`, only what is known about it.

        The keys of `extra` stand beside the others, less any that the format has a meaning for.
        """
        record = {name: value for name in _METADATA if (value := getattr(self, name)) is not None}
        if text and self.presplit:
            record["sentences"] = self.text.split("\n")
        elif text:
            record["text"] = self.text
        if text and self.blocks:
            record["blocks"] = [block._asdict() for block in self.blocks]
        if text and self.page_starts:
            record["page_starts"] = list(self.page_starts)
        return record | {k: v for k, v in self.extra.items() if records.key(k) not in _KEYS}


def shown(document: Document, text: bool = False) -> dict[str, Any]:
    """A document in a result. Of `extra`, that has only what a citation gives."""
    cited = (*_KEYS, "recording_time")
    record = {key: value for key, value in document.to_dict(text).items() if key in cited}
    return record | {"text": document.text} if text else record


def _date(value: object, name: str) -> str | None:
    spelled = records.label(value, name)
    return spelled and dates.iso_date(spelled)


def _role(value: object, name: str) -> str | None:
    spelled = records.label(value, name)
    return spelled and spelled.lower()


_CONVERTERS: dict[str, Callable[[object, str], object]] = {
    "title": records.label,
    "date": _date,
    "url": records.label,
    "author": records.label,
    "reputation": records.count,
    "role": _role,
    "parent": records.label,
    "votes": records.count,
    "accepted": records.flag,
    "rating": records.number,
}
_METADATA = ("id", *_CONVERTERS)
_KEYS = frozenset((*_METADATA, "text", "sentences", "blocks", "page_starts"))


def _blocks(items: Any, length: int) -> tuple[Block, ...]:
    if not items:
        return ()
    try:
        given = [(b["kind"], b["start"], b["end"]) if isinstance(b, Mapping) else b for b in items]
        blocks = [Block(records.text(kind, "kind"), int(at), int(end)) for kind, at, end in given]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError('each of "blocks" needs "kind", "start" and "end"') from None
    for block in blocks:
        if not 0 <= block.start <= block.end <= length:
            raise InputError(f"the block {block.start}-{block.end} lies outside the text")
    return tuple(sorted(blocks, key=lambda block: block.start))


def _page_starts(items: Any) -> tuple[int, ...]:
    try:
        return tuple(sorted(map(operator.index, items or ())))
    except TypeError:
        raise InputError('"page_starts" must be a list of offsets') from None


def _arguments(record: Mapping[str, Any], default_id: str) -> dict[str, Any]:
    """The arguments of `Document` for a record of the topic format."""
    known: dict[str, Any] = {"extra": {}}
    for name, value in record.items():
        if (key := records.key(name)) in _KEYS:
            known[key] = value
        else:
            known["extra"][name] = value
    sentences = known.pop("sentences", None)
    if (known.get("text") is None) == (sentences is None):
        others = f"; its other keys are {list(known['extra'])!r:.200}" if known["extra"] else ""
        raise InputError(f'it needs either "text" or "sentences"{others}')
    if sentences is not None:
        lines = (s.replace("\n", " ") for s in records.texts(sentences, "sentences"))
        known |= {"text": "\n".join(lines), "presplit": True}
    return known | {"id": records.label(known.get("id"), "id") or default_id}


@dataclass(frozen=True)
class Topic:
    """The documents about one thing.

    Attributes:
        id: Its name.
        documents: The texts, each with an id of its own.
        query: The question to focus on.
        language: A code or an English name, as for `--language`.
        comments: Readers' comments, for the methods that use them.
        references: Model summaries, for evaluation only.
        warnings: A reader's notes. They reach the result.
        part: Set by a reader if the topic goes on in other files.
        kind: "reviews", "thread", "news", "conversation" or "texts"; None to go by the metadata.
        state: Whether a thread is open or closed, where its site says so.
        words: The length in words at which it is evaluated, unless another is asked for.
        scale: The worst and the best rating that could be given; None to go by the ratings.
        column: The table's column that the texts come from.
        sheet: The workbook's sheet that they come from.
        opening: The post that the query was made of, if it has code or the like and is no document.
    """

    id: str
    documents: Sequence[Document]
    query: str | None = None
    language: str | None = None
    comments: Sequence[str] = ()
    references: Sequence[str] = ()
    warnings: Sequence[str] = ()
    part: Part | None = field(default=None, compare=False, repr=False, kw_only=True)
    kind: str | None = field(default=None, kw_only=True)
    state: State | None = field(default=None, kw_only=True)
    words: int | None = field(default=None, kw_only=True)
    scale: Scale | None = field(default=None, kw_only=True)
    column: str | None = field(default=None, kw_only=True)
    sheet: str | None = field(default=None, kw_only=True)
    opening: Document | None = field(default=None, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if self.kind not in (None, *KINDS):
            raise InputError(
                f"kind must be one of {', '.join(KINDS)}, not {self.kind!r:.60}", self.id
            )
        object.__setattr__(self, "documents", tuple(self.documents))
        if self.scale is not None and as_scale(self.scale) is None:
            raise InputError(
                f"scale must be the worst and the best rating, not {self.scale!r:.60}", self.id
            )
        object.__setattr__(self, "scale", as_scale(self.scale))
        for name, value in _agreed(self.documents).items():
            object.__setattr__(self, name, getattr(self, name) or value)
        for name in ("comments", "references", "warnings"):
            object.__setattr__(self, name, records.texts(getattr(self, name), name))
        if self.query is not None:
            object.__setattr__(self, "query", records.text(self.query, "query").strip() or None)
        for name, count in Counter(d.id for d in self.documents).items():
            if count > 1:
                raise InputError(f"{count} documents have the id {name!r}", self.id)

    @classmethod
    def from_dict(cls, record: Mapping[str, Any], default_id: str = "topic") -> Self:
        """Read the topic format. Numbers, flags and dates may be spelled as text."""
        record = records.mapping(record, 'a topic is an object with "documents"')
        topic_id = records.label(record.get("id"), "id") or default_id
        try:
            if (records.number(record.get("format"), "format") or FORMAT) > FORMAT:
                raise InputError(f"topic format {record['format']} needs a newer sumfw")
            return cls(
                topic_id,
                _documents(record.get("documents")),
                query=record.get("query"),
                language=records.label(record.get("language"), "language"),
                comments=record.get("comments") or (),
                references=record.get("references") or (),
                warnings=record.get("warnings") or (),
                # Format 1 passed over other keys, so a file may use these for its own ends.
                kind=record["kind"] if record.get("kind") in KINDS else None,
                state=State.from_dict(record.get("state")),
                words=_length(record.get("words")),
                scale=as_scale(record.get("scale")),
                column=_name(record.get("column")),
                sheet=_name(record.get("sheet")),
                opening=_opening(record.get("opening")),
            )
        except InputError as error:
            raise InputError(str(error), topic_id) from None

    def to_dict(self) -> dict[str, Any]:
        """The topic in the topic format, which `from_dict` reads back."""
        record: dict[str, Any] = {"format": FORMAT, "id": self.id}
        for name in ("query", "language", "kind", "comments", "references", "warnings"):
            if value := getattr(self, name):
                record[name] = value if isinstance(value, str) else list(value)
        if self.words:
            record["words"] = self.words
        if self.state:
            record["state"] = self.state.to_dict()
        if self.opening:
            record["opening"] = self.opening.to_dict()
        documents = [document.to_dict() for document in self.documents]
        return record | table_facts(self) | {"documents": documents}


def table_facts(topic: Topic) -> dict[str, Any]:
    """Those of its column, sheet and scale that are known, as JSON holds them."""
    facts = {"column": topic.column, "sheet": topic.sheet, "scale": list(topic.scale or ())}
    return {name: value for name, value in facts.items() if value}


def _agreed(documents: Sequence[Document]) -> dict[str, Any]:
    """What the documents' origins agree on, if all have one."""
    origins = {document.origin for document in documents}
    if None in origins:
        return {}
    names = ("column", "sheet", "kind", "scale")
    values = {name: {getattr(origin, name) for origin in origins} for name in names}
    if values["kind"] == {"reviews", "texts"}:
        values["kind"] = {"reviews"}
    return {name: found.pop() for name, found in values.items() if len(found) == 1}


def _opening(value: object) -> Document | None:
    return Document.from_dict(value) if isinstance(value, Mapping) and "blocks" in value else None


def _name(value: object) -> str | None:
    return records.label(value, "") if isinstance(value, str) else None


def _length(value: object) -> int | None:
    return int(str(value)) if re.fullmatch(r"[1-9]\d{0,8}", str(value)) else None


def _documents(items: object) -> list[Document]:
    if not isinstance(items, list):
        raise InputError('a topic needs "documents": a list of strings or objects with "text"')
    rows = []
    for number, item in enumerate(items, 1):
        record = {"text": item} if isinstance(item, str) else item
        if not isinstance(record, Mapping):
            raise InputError(f"document {number} must be a string or an object")
        try:
            rows.append(_arguments(record, f"d{number}"))
        except InputError as error:
            name = records.mapping(record, "").get("id") or f"d{number}"
            raise InputError(f"document {name!s:.60}: {error}") from None
    day_first = dates.day_comes_first(row.get("date") for row in rows)
    return [_document(row, day_first) for row in rows]


def _document(arguments: dict[str, Any], day_first: bool | None) -> Document:
    try:
        if day_first is not None and (date := records.label(arguments.get("date"), "date")):
            arguments = arguments | {"date": dates.iso_date(date, day_first)}
        return Document(**arguments)
    except InputError as error:
        raise InputError(f"document {arguments['id']}: {error}") from None
