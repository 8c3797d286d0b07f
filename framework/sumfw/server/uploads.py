"""The files that a client sends: what each is, and the topics in them.

A worker keeps the latest in memory. They are found again only by their whole content, so a request
can get nothing that it did not itself send.
"""

import io
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import starmap
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.engine import pipeline
from sumfw.engine.request import Request
from sumfw.model.errors import InputError
from sumfw.model.topic import Topic
from sumfw.plugin import registry
from sumfw.plugin.settings import Settings
from sumfw.plugin.source import Source
from sumfw.reading.loader import TOPIC_OPTION, Loader
from sumfw.reading.merging import questions
from sumfw.reading.results import is_result
from sumfw.server.policy import FILES_KEPT, Policy
from sumfw.server.resuming import Returned

_LINES_OF_A_HEAD = 25


@dataclass
class Reading:
    """One topic, or one for each open question of a survey."""

    topics: list[Topic]
    _corpora: dict[str | None, tuple[object, Corpus]] = field(default_factory=dict)

    def corpus_of(self, topic: Topic, request: Request) -> Corpus:
        """Each question's latest is kept."""
        given = topic, request.stop_words, request.abbreviations
        if self._corpora.get(topic.column, (None,))[0] != given:
            self._corpora[topic.column] = given, pipeline.corpus_of(topic, request)
        return self._corpora[topic.column][1]


def _check_rows(reader: Any, name: str, content: bytes, policy: Policy) -> None:
    """A table that is far too long is known by its start."""
    enough = policy.rows + policy.rows // 10 + _LINES_OF_A_HEAD
    with suppress(InputError):
        if content.count(b"\n") > 2 * enough:
            start = b"\n".join(content.split(b"\n", enough)[:enough])
            policy.check_rows(len(reader.table_in(Source(name, start)).rows), is_all=False)
    with suppress(InputError):
        if len(content) > policy.rows:
            policy.check_rows(len(reader.table_in(Source(name, content)).rows))


_kept: OrderedDict[tuple[str | None, str], Reading] = OrderedDict()


@dataclass(frozen=True)
class Uploads:
    files: Mapping[str, bytes] = field(default_factory=dict)

    @cached_property
    def key(self) -> str | None:
        named = [(name, sha256(content).digest()) for name, content in self.files.items()]
        return sha256(ascii(named).encode()).hexdigest() if named else None

    @cached_property
    def returned(self) -> Returned:
        return Returned.among(self.files)

    @cached_property
    def texts(self) -> dict[str, bytes]:
        """The files that hold input. Without any, a file of rows gives its own columns back."""
        own = {n: c for n, c in self.files.items() if not is_result(io.BytesIO(c))}
        return own or self.returned.as_input()

    def tables(self, options: Mapping[str, Any]) -> Iterator[tuple[Any, Source]]:
        """Each file that is a table, with the reader for it."""
        settings = Settings({k: v for k, v in options.items() if k != TOPIC_OPTION})
        reader, claiming = settings.create("reader", "table"), registry.installed().claiming
        for source in starmap(Source, self.texts.items()):
            if "table" in claiming("reader", source.suffix) or reader.recognizes(source):
                yield reader, source

    def read(self, options: Mapping[str, Any], policy: Policy) -> Reading:
        readers = {TOPIC_OPTION, *registry.installed().entries("reader")}
        options = {k: v for k, v in options.items() if k.partition(".")[0] in readers}
        name = self.key, ascii(sorted(options.items()))
        if name not in _kept:
            _kept[name] = Reading(self._topics(options, policy))
        _kept.move_to_end(name)
        while len(_kept) > FILES_KEPT:
            _kept.popitem(last=False)
        return _kept[name]

    def _topics(self, options: dict[str, Any], policy: Policy) -> list[Topic]:
        if not self.texts:
            names = ", ".join(self.files)
            raise InputError(f"{names}: sumfw wrote this; give the texts that it was made from")
        # Rows are counted in a fraction of the time that it takes to make documents of them.
        for reader, source in self.tables(options):
            _check_rows(reader, source.name, self.texts[source.name], policy)
        wanted = options.pop(TOPIC_OPTION, None)
        found, failures = Loader(options=options).readable_in(self.texts, wanted is None)
        topics = questions(found, list(self.texts), None if wanted is None else str(wanted))
        policy.check_rows(max(len(topic.documents) for topic in topics))
        if self.texts.keys().isdisjoint(self.files):
            topics = list(map(self.returned.in_its_order, topics))
        notes = [f"left out {error}" for error in failures]
        used = {*self.texts, *self.returned.codes, *self.returned.rows}
        notes += [f"left out {name}: sumfw wrote it" for name in self.files if name not in used]
        return [replace(topic, warnings=(*notes, *topic.warnings)) for topic in topics]
