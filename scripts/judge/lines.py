"""Threads, with the sentences that would be right under each heading of their briefs."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from examples import HERE, rows_of

import sumfw


class Labelled(NamedTuple):
    """`right` has spans for each tag. That of a title is in the document "title"."""

    topic: sumfw.Topic
    right: dict[str, list[sumfw.Span]]

    def holds(self, tag: str, span: sumfw.Span) -> bool:
        """Whether a span overlaps one that is right."""
        others = (s for s in self.right[tag] if s.document == span.document)
        return any(span.start < other.end and other.start < span.end for other in others)


def rows_in(name: str) -> Iterator[tuple[str, int, int, list[str]]]:
    for line in (HERE / "labels" / "lines" / f"{name}.tsv").read_text("utf-8").splitlines()[1:]:
        key, place, tags = line.split("\t")
        start, end = map(int, place.split(":"))
        yield key, start, end, tags.split(",")


def threads(data: Path, name: str) -> Iterator[Labelled]:
    """Those of `labels/lines/NAME.tsv`, as the reader for GitHub gives them."""
    right: dict[str, dict[str, list[sumfw.Span]]] = defaultdict(lambda: defaultdict(list))
    for key, start, end, tags in rows_in(name):
        thread, post = key.split("/")
        for tag in tags:
            right[thread][tag].append(sumfw.Span(post, start, end))
    posts = {row["id"]: row["posts"] for row in rows_of(data / "train/issue_pool.jsonl")}
    with tempfile.TemporaryDirectory() as folder:
        for thread, spans in right.items():
            path = Path(folder, f"{thread}.json")
            path.write_text(json.dumps(posts[thread]), "utf-8")
            (topic,) = sumfw.read(path)
            yield Labelled(topic, spans)
