"""The lines of a summary, each with what a reader must know beside it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumfw import Document, Sentence, Summary
from sumfw.kit import name_of
from sumfw_plugins.writers.html.sources import passage_id
from sumfw_plugins.writers.html.summary.marks import Source


class Place(NamedTuple):
    document: Document
    address: str


class Line(NamedTuple):
    """`similar` has the other sources with similar wording, those of one name together."""

    sentence: Sentence
    flags: list[str]
    origins: list[Place]
    similar: list[list[Place]]


def lines_of(summary: Summary, sources: Mapping[str, Source]) -> Iterator[Line]:
    shortened = {number for source in sources.values() for _, number in source.passages.dropped}
    for number, sentence in enumerate(summary.sentences, 1):
        flags = [] if sentence.quoted else ["not a quote"]
        if number in shortened:
            flags.append("shortened")
        origins: dict[str, Place] = {}
        for name, start, _ in sentence.spans:
            origins.setdefault(name, _place(sources[name], start))
        others = {name: start for name, start, _ in sentence.similar if name not in origins}
        by_name = defaultdict(list)
        for name, start in others.items():
            by_name[name_of(sources[name].document)].append(_place(sources[name], start))
        yield Line(sentence, flags, list(origins.values()), list(by_name.values()))


def _place(source: Source, start: int) -> Place:
    return Place(source.document, f"#{passage_id(source.anchor, start)}")
