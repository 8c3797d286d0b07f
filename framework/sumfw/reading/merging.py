"""Several files or inputs as one topic."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from sumfw.model import limits
from sumfw.model.errors import InputError
from sumfw.model.topic import Document, Origin, Part, Topic

T = TypeVar("T")
_NAMES_SHOWN, _MOST_CHOICES = 5, 100
_Join = Callable[[Sequence[Topic]], Iterable[Topic]]


class Form(Enum):
    TOPIC = "a topic that a reader gave"
    LOOSE = "the documents of one input that came in no topic, and the notes on its files"
    NOTES = "only the notes on an input whose documents all came in topics"


class Found(NamedTuple):
    """Something read from the input `path`."""

    path: str
    item: Topic | InputError
    form: Form = Form.TOPIC


_Kept = tuple[str, Topic, Form]


class Parts:
    """Gathers the topics that are spread over files: a thread's pages, or a DUC set."""

    def __init__(self) -> None:
        self._groups: dict[str, list[tuple[str, Topic, Part]]] = defaultdict(list)
        self._unsorted: dict[_Join, list[tuple[str, Topic]]] = defaultdict(list)

    def add(self, path: str, topic: Topic, part: Part) -> None:
        if part.join:
            self._unsorted[part.join].append((path, topic))
        else:
            self._groups[topic.id].append((path, topic, part))

    def joined(self) -> Iterator[Found]:
        """Each whole topic, and the input that holds most of its documents."""
        for join, parts in self._unsorted.items():
            paths = {d.id: path for path, topic in parts for d in topic.documents}
            for whole in join([topic for _, topic in parts]):
                inputs = (paths[d.id] for d in whole.documents if d.id in paths)
                yield Found(next(inputs, parts[0][0]), whole)
        unused, found = [], False
        for group in self._groups.values():
            path, fullest, part = max(group, key=lambda entry: len(entry[1].documents))
            if fullest.documents or any(part.total for _, _, part in group):
                found = True
                yield Found(path, _join([t for _, t, _ in group], [p for _, _, p in group]))
            else:  # A file of statements covers more sets than the user gave.
                unused.append((path, part.file))
        if unused and not found:
            path, file = unused[0]
            note = f"{file}: its topic's documents were not given"
            yield Found(path, Topic(PurePath(file).stem, [], warnings=[note]), Form.LOOSE)


def _join(topics: list[Topic], parts: list[Part]) -> Topic:
    topics = sorted(topics, key=lambda topic: -len(topic.query or ""))
    documents = {d.id: d for topic in topics for d in topic.documents}.values()
    askers = {d.author for d in documents if d.role == "asker" and d.author}
    return Topic(
        topics[0].id,
        [replace(d, role="asker") if d.author in askers and not d.role else d for d in documents],
        query=topics[0].query,
        opening=topics[0].opening,
        kind=next((topic.kind for topic in topics if topic.kind), None),
        state=next((topic.state for topic in topics if topic.state), None),
        references=[reference for topic in topics for reference in topic.references],
        warnings=[*(warning for topic in topics for warning in topic.warnings), *_gaps(parts)],
    )


def _gaps(parts: list[Part]) -> list[str]:
    counted = max(parts, key=lambda part: part.total)
    if not counted.total:
        return [f"{part.file}: {part.doubt}" for part in parts if part.doubt]
    held = len({post for part in parts for post in part.held})
    files = some(list(dict.fromkeys(part.file for part in parts)))
    gap = f"{files}: the input holds only {held} of the thread's {counted.total} {counted.posts}"
    return [gap] if held < counted.total else []


def one_topic(items: Iterable[Found], paths: Sequence[str], wanted: str | None) -> Topic:
    """All inputs together. One with several topics is refused unless one is `wanted`."""
    return main_question(questions(items, paths, wanted))


def main_question(topics: Sequence[Topic]) -> Topic:
    """The only topic, or that of the column which is named as a table's text."""
    if len(topics) == 1:
        return topics[0]
    main = [t for t in topics if t.documents and (t.documents[0].origin or Origin()).main]
    if len(main) != 1:
        raise InputError(
            "several columns hold text, and only a brief takes more than one",
            option="table.text_column",
            choices=[topic.column for topic in topics if topic.column],
        )
    others = some([f'"{t.column}"' for t in topics if t is not main[0] and t.column])
    note = f'the column "{main[0].column}" was read, and not {others}'
    return replace(main[0], warnings=(*main[0].warnings, note))


def questions(items: Iterable[Found], paths: Sequence[str], wanted: str | None) -> list[Topic]:
    """As `one_topic`, but a topic for each open question where a table has several."""
    kept = _chosen(items, paths, wanted)
    has_questions = any(_question(topic) for _, topic, _ in kept)
    groups: dict[str | None, list[_Kept]] = defaultdict(list)
    notes: list[str] = []
    for path, topic, form in kept:
        if not has_questions:
            groups[None].append((path, topic, form))
        elif topic.documents:
            groups[topic.column].append((path, topic, form))
        else:
            notes += topic.warnings
    topics = []
    for group in groups.values():
        name = next((topic.id for _, topic, form in group if form is Form.TOPIC), None)
        whole = merge([(path, topic) for path, topic, _ in group], name)
        topics.append(replace(whole, warnings=(*whole.warnings, *notes)))
    return topics


def _question(item: Topic | InputError) -> str | None:
    """Its column, if it is one of a table's several questions. Such an id is "NAME: COLUMN"."""
    if isinstance(item, Topic) and item.column and item.id.endswith(f": {item.column}"):
        return item.column
    return None


def _file_stem(item: Topic | InputError) -> str | None:
    origin = item.documents[0].origin if isinstance(item, Topic) and item.documents else None
    return PurePath(origin.file).stem if origin else None


def _chosen(items: Iterable[Found], paths: Sequence[str], wanted: str | None) -> list[_Kept]:
    """All that was read, or the topic that is wanted. A table's questions count as one topic."""
    kept: list[_Kept] = []
    ids: dict[str, list[str]] = defaultdict(list)
    matched: set[tuple[str, str | None]] = set()
    size = 0
    for path, item, form in items:
        full = item.topic if isinstance(item, InputError) else item.id
        question = _question(item)
        name = full.removesuffix(f": {question}") if full and question else full
        # The questions of a folder's tables join, as the rows of its plain tables do.
        joins = wanted is None and name == _file_stem(item)
        is_new = not (question and (joins or name in ids[path]))
        if name and form is Form.TOPIC and is_new and len(ids[path]) < _MOST_CHOICES:
            ids[path].append(name)
        if wanted is None and len(ids[path]) == _MOST_CHOICES:
            break
        if wanted is None and len(ids[path]) > _NAMES_SHOWN:
            continue  # It will be refused, and only its ids are still of use.
        if form is not Form.TOPIC or wanted in (None, name, full):
            if isinstance(item, InputError):
                raise item
            if wanted and form is Form.TOPIC:
                if (path, question) in matched:
                    raise InputError(f"{path} holds several topics with one id ({wanted})")
                matched.add((path, question))
            kept.append((path, item, form))
            size += sum(len(document.text) for document in item.documents)
            limits.check_bytes(size, f"{path}: the text")
    for path, names in ids.items():
        if wanted is None and len(set(names)) < len(names):
            raise InputError(f"{path} holds several topics with one id ({some(names)})")
        if wanted is None and len(names) > 1:
            problem = f"{path} holds several topics ({some(names)}), which only a batch takes"
            raise InputError(problem, option="topic", choices=names)
    if wanted is not None and not matched and all(t.id != wanted for _, t, _ in kept):
        known = [name for names in ids.values() for name in names]
        known = known or [topic.id for _, topic, _ in kept]
        raise InputError(f"{', '.join(paths)}: no topic has the id {wanted!r}. Ids: {some(known)}")
    return kept


def some(names: list[str]) -> str:
    return ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")


def merge(parts: Sequence[tuple[str, Topic]], name: str | None = None) -> Topic:
    """One topic from the topics of several paths. Without a `name`, it has the first one's."""
    topics = [topic for _, topic in parts]
    documents: dict[str, Document] = {}
    short = _short_names({path for path, _ in parts})
    for path, topic in parts:
        add_documents(documents, _keeping_scale(topic), short[path])
    queries = list(dict.fromkeys(topic.query for topic in topics if topic.query))
    notes = ["the inputs have different queries; the first was used"] if len(queries) > 1 else []
    filled = [topic for topic in topics if topic.documents]
    return Topic(
        name or topics[0].id,
        list(documents.values()),
        query=queries[0] if queries else None,
        opening=next((topic.opening for topic in topics if topic.query), None),
        language=next((topic.language for topic in topics if topic.language), None),
        comments=[comment for topic in topics for comment in topic.comments],
        kind=next((topic.kind for topic in topics if topic.kind), None),
        state=next((topic.state for topic in topics if topic.state), None),
        references=[reference for topic in topics for reference in topic.references],
        warnings=[*(warning for topic in topics for warning in topic.warnings), *notes],
        scale=_shared(topic.scale for topic in filled),
        column=_shared(topic.column for topic in filled),
        sheet=_shared(topic.sheet for topic in filled),
    )


def _shared(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def _keeping_scale(topic: Topic) -> Sequence[Document]:
    """Its documents, each with the topic's scale, as another input may have another."""
    if not topic.scale:
        return topic.documents
    origin = Origin(column=topic.column, sheet=topic.sheet, kind=topic.kind, scale=topic.scale)
    return [d if d.origin else replace(d, origin=origin) for d in topic.documents]


def _short_names(paths: set[str]) -> dict[str, str]:
    """Each path's shortest ending that no other has: a result should not show the user's disk."""
    endings = {}
    for path in paths:
        parts = PurePath(path).parts
        endings[path] = [PurePath(*parts[i:]).as_posix() for i in reversed(range(len(parts)))]
    uses = Counter(ending for own in endings.values() for ending in own)
    return {path: next((e for e in own if uses[e] == 1), path) for path, own in endings.items()}


def _is_same(taken: Document, document: Document) -> bool:
    """Equal answers that happen to stand in the same row of two files are two people's."""
    files = {d.origin.file for d in (taken, document) if d.origin}
    if len(files) > 1 and document.id.startswith("row "):
        return False
    return taken == replace(document, id=taken.id)


def add_documents(taken: dict[str, Document], documents: Sequence[Document], path: str) -> None:
    """Add a file's documents. One given twice counts once, and a taken id gets the path."""
    renamed: dict[str | None, str] = {}
    added = []
    for document in documents:
        name = document.id
        while name in taken and not _is_same(taken[name], document):
            name = path if name != path and path.endswith(name) else f"{path}:{name}"
        if name != document.id:
            renamed[document.id] = name
            document = replace(document, id=name)
        if name not in taken:
            taken[name] = document
            added.append(document)
    for document in added:
        if document.parent in renamed:
            taken[document.id] = replace(document, parent=renamed[document.parent])
