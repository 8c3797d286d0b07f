"""From paths to topics: finds the files, picks a reader for each and gathers what it yields."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from sumfw.model import limits
from sumfw.model.errors import InputError, PluginError
from sumfw.model.topic import Document, Topic
from sumfw.plugin import contracts, registry
from sumfw.plugin.blame import prepare
from sumfw.plugin.settings import Settings
from sumfw.plugin.source import Source
from sumfw.reading import web
from sumfw.reading.folders import files_in
from sumfw.reading.merging import Form, Found, Parts, add_documents, one_topic, some
from sumfw.reading.results import is_result

PathLike = str | os.PathLike[str]
Content = Path | bytes
TOPIC_OPTION = "topic"  # Among the options of a server's request, it picks one of several topics.


class _Names(NamedTuple):
    """What an input is called: in messages, as a topic, and as a folder."""

    shown: str
    topic: str
    folder: str
    link: str | None = None


class Loader:
    def __init__(
        self,
        reader: str | None = None,
        encoding: str | None = None,
        options: Mapping[str, object] | None = None,
        links: bool = False,
    ) -> None:
        """Only with `links` is an address fetched. That is for a user's own command line."""
        self._links = links
        self._encoding, self._settings = encoding, Settings(options)
        self._entries = registry.installed().entries("reader")
        self._reader, self._suffix = reader, None
        self.output: Path | None = None  # The run's own, resolved: no input, even in a folder.
        suffix = f".{reader}".lower()
        if (
            reader
            and reader not in self._entries
            and registry.installed().claiming("reader", suffix)
        ):
            self._reader, self._suffix = None, suffix  # An extension, such as csv.
        elif reader:
            self._settings.create("reader", reader)

    def topics(self, paths: Iterable[PathLike]) -> Iterator[Topic | InputError]:
        """The inputs' topics, as they are read. A bad topic among others is an error value."""
        return (found.item for found in self.located(paths))

    def located(self, paths: Iterable[PathLike]) -> Iterator[Found]:
        """As `topics`, each with its input. Notes that belong to no topic are logged."""
        for found in self.items(paths):
            if found.form is Form.NOTES and isinstance(found.item, Topic):
                for note in found.item.warnings:
                    registry.log.warning(note)
            else:
                yield found

    def items(self, paths: Iterable[PathLike], single: bool = False) -> Iterator[Found]:
        """Each input's topics, then its loose documents; last, the topics that came in parts.

        Readers are told if a `single` topic is wanted.
        """
        parts = Parts()
        for path in map(os.fsdecode, paths):
            yield from self._input(self._names(path), self._sources(path), parts, single)
        yield from parts.joined()

    def one_topic(self, paths: Sequence[str], wanted: str | None = None) -> Topic:
        """All inputs together. One with several topics is refused unless one is `wanted`."""
        return one_topic(self.items(paths, wanted is None), paths, wanted)

    def found_in(
        self, inputs: Mapping[str, Content | Mapping[str, Content]], single: bool = False
    ) -> Iterator[Found]:
        """As `items`, for files, and folders of them, that the caller has found and checked.

        The names are only labels: nothing is opened or fetched by one.
        """
        parts = Parts()
        for name, content in inputs.items():
            yield from self._given(name, content, parts, single)
        yield from parts.joined()

    def readable_in(
        self, files: Mapping[str, bytes], single: bool
    ) -> tuple[list[Found], list[InputError]]:
        """As `found_in`, but one file that cannot be read spares the others, and gives its error.

        An error that an option would settle is still raised.
        """
        parts, found, failures = Parts(), list[Found](), list[InputError]()
        for name, content in files.items():
            try:
                found += list(self._given(name, content, parts, single))
            except InputError as error:
                if error.option not in (None, "reader") or len(failures) + 1 == len(files):
                    raise
                failures.append(error)
        return [*found, *parts.joined()], failures

    def _given(
        self, name: str, content: Content | Mapping[str, Content], parts: Parts, single: bool
    ) -> Iterator[Found]:
        label = PurePath(_printable(name))
        if isinstance(content, Mapping):
            sources = [(self._source(f"{name}/{n}", c, n), True) for n, c in content.items()]
        else:
            sources = [(self._source(name, content, label.name), False)]
        return self._input(_Names(str(label), label.stem, label.name), sources, parts, single)

    def _names(self, path: str) -> _Names:
        shown = web.shown(_printable(path))
        if self._fetches(path):
            return _Names(shown, shown, shown, link=shown)
        place = PurePath(_printable("stdin" if path == "-" else os.path.realpath(path)))
        return _Names(shown, place.stem, place.name)

    def _input(
        self, names: _Names, sources: Iterable[tuple[Source, bool]], parts: Parts, single: bool
    ) -> Iterator[Found]:
        documents: dict[str, Document] = {}
        notes: list[str] = []
        skipped: list[str] = []
        results: list[str] = []
        found, size, shown, link = False, 0, names.shown, names.link
        kinds: set[str | None] = set()
        for source, in_folder in sources:
            if in_folder and _is_own(source):
                results.append(source.id)
                continue
            own, source.single = [], single
            for item, kind in _loosened(self._read(source, in_folder, skipped), source):
                found = True
                if isinstance(item, Document):
                    kinds.add(kind)
                    own.append(replace(item, url=link) if link and not item.url else item)
                    notes += item.warnings
                    size += len(item.text)
                    limits.check_bytes(size, f"{shown}: the text")
                elif isinstance(item, Topic) and item.part:
                    parts.add(shown, item, item.part)
                else:
                    yield Found(shown, item)
            add_documents(documents, own, source.id)
            notes += source.warnings
        if skipped:
            files = f"{len(skipped)} files" if len(skipped) > 1 else "a file"
            notes.append(f"{names.folder}: skipped {files} of unknown type: {some(skipped)}")
        if results:
            notes.append(f"{names.folder}: skipped sumfw's own output: {some(results)}")
        if documents or notes or not found:
            notes, kind = list(dict.fromkeys(notes)), kinds.pop() if len(kinds) == 1 else None
            rest = Topic(names.topic, list(documents.values()), warnings=notes, kind=kind)
            yield Found(shown, rest, Form.NOTES if found and not documents else Form.LOOSE)

    def _sources(self, name: str) -> Iterator[tuple[Source, bool]]:
        path = Path(name)
        try:
            if name == "-":
                yield self._source("stdin", _drain(sys.stdin.buffer, "stdin"), "stdin"), False
            elif self._fetches(name):
                yield self._downloaded(name), False
            elif path.is_dir():
                for file in files_in(path):
                    if self.output and file.resolve() == self.output:
                        continue
                    yield self._source(str(file), file, file.relative_to(path).as_posix()), True
            elif path.is_file():
                yield self._source(name, path, path.name), False
            else:  # A named pipe can be read only once.
                with path.open("rb") as stream:
                    yield self._source(name, _drain(stream, name), path.name), False
        except OSError as error:
            raise InputError(f"{error.filename or name}: {error.strerror}") from None

    def _fetches(self, name: str) -> bool:
        return self._links and web.is_link(name)

    def _downloaded(self, link: str) -> Source:
        from sumfw.reading.links import download

        name = web.shown(_printable(link))
        try:
            content, suffix, encoding = download(link)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        source = Source(
            name, content, name.partition("://")[2].rstrip("/"), self._encoding or encoding
        )
        source.suffix = self._suffix or suffix
        return source

    def _source(self, name: str, content: Content, short: str) -> Source:
        source = Source(_printable(name), content, _printable(short), self._encoding)
        source.suffix = self._suffix or source.suffix
        return source

    def _read(
        self, source: Source, in_folder: bool, skipped: list[str]
    ) -> Iterator[Document | Topic | InputError]:
        try:
            with source.open() as stream:
                empty = not stream.read(1)
            reader = self._choose(source, in_folder)
            if reader is None:
                skipped.append(source.id)
                return
            if empty:
                yield Document(source.id, "")
                return
            prepare("reader", reader)
            for item in contracts.read(reader, source):
                if isinstance(item, InputError):
                    item = _named(item, source)
                yield item
        except InputError as error:
            raise _named(error, source) from None
        except OSError as error:
            raise InputError(f"{source.name}: {error.strerror}") from None

    def _choose(self, source: Source, in_folder: bool) -> Any:
        """By extension, then by shape: later readers, so plugins and special cases, look first."""
        if self._reader:
            return self._settings.create("reader", self._reader)
        claiming = registry.installed().claiming("reader", source.suffix)
        for name in reversed(claiming or list(self._entries)):
            reader = self._settings.create("reader", name)
            try:
                if contracts.recognizes(reader, source):
                    return reader
            except PluginError as error:  # One broken reader must not stop the others.
                source.warn(str(error))
        if not claiming and in_folder:
            return None
        return self._settings.create("reader", claiming[0] if claiming else "text")


def _is_own(source: Source) -> bool:
    try:
        with source.open() as stream:
            return is_result(stream)
    except OSError as error:
        raise InputError(f"{source.name}: {error.strerror}") from None


def _loosened(
    items: Iterable[Document | Topic | InputError], source: Source
) -> Iterator[tuple[Document | Topic | InputError, str | None]]:
    """The items, with a loose part's documents in its place, and the kind that it gives them."""
    for item in items:
        if isinstance(item, Topic) and item.part and item.part.loose:
            source.warnings += item.warnings
            yield from ((document, item.kind) for document in item.documents)
        else:
            yield item, None


def _named(error: InputError, source: Source) -> InputError:
    message = f"{source.name}: {error}"
    return InputError(message, error.topic, option=error.option, choices=error.choices)


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def _drain(stream: Any, name: str) -> bytes:
    data: bytes = stream.read(limits.MAX_BYTES + 1)
    limits.check_bytes(len(data), name)
    return data


def read(
    *paths: PathLike,
    reader: str | None = None,
    encoding: str | None = None,
    options: Mapping[str, object] | None = None,
) -> Iterator[Topic]:
    """The topics in these files and folders. Each path's loose documents make one topic.

    `reader` is a reader's name or an extension; `options` are readers': {"table.group_by": "sku"}.
    """
    Settings(options).check_used(set())
    for item in Loader(reader, encoding, options).topics(paths):
        if isinstance(item, InputError):
            raise item
        yield item
