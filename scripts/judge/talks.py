"""The labelled conversations of `talk/`, whose format TAGS.md describes."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import sumfw
from sumfw import Document, Span, Topic

FOLDER = Path(__file__).resolve().parent / "talk"
_TAGS = {
    "p": "proposal",
    "d": "decision",
    "t": "task",
    "q": "question",
    "a": "agrees",
    "r": "reverses",
    "f": "defers",
    "c": "chatter",
}
_KINDS = {"D": "decision", "T": "task", "O": "open"}
_MARK = re.compile(r"\{([a-z]*)([DTO]\d+)? ([^}]+)\}")


class Talk(NamedTuple):
    """`matters` has each thing that a brief should list: its kind, and the places that state it."""

    source: str
    topic: Topic
    matters: list[tuple[str, list[Span]]]
    tags: list[tuple[str, Span]]


def overlaps(span: Span, others: list[Span]) -> bool:
    return any(
        span.document == document and span.start < end and start < span.end
        for document, start, end in others
    )


def real(data: Path, part: str) -> Iterator[Talk]:
    """The meetings and the mail threads of a part: "tuning" or "aside"."""
    matters: dict[str, list[tuple[str, list[Span]]]] = {}
    for line in (FOLDER / f"{part}.tsv").read_text("utf-8").splitlines():
        name, *fields = line.split("\t")
        places = (place.split(":") for place in fields[1:])
        spans = [Span(document, int(start), int(end)) for document, start, end in places]
        matters.setdefault(name, []).extend([(fields[0], spans)] if fields else [])
    for source in ("ami", "bc3"):
        for topic in sumfw.read(data / f"{source}.jsonl"):
            if topic.id in matters:
                yield Talk(source, topic, matters[topic.id], [])


def invented(part: str) -> Iterator[Talk]:
    pieces = re.split(r"(?m)^= ", (FOLDER / f"{part}.txt").read_text("utf-8"))
    for number, piece in enumerate(pieces[1:]):
        head, _, marked = piece.partition("\n")
        source, name = head.split()[0], f"{part}-{number}"
        if source == "notes":
            topic = _notes(name, _MARK.sub(r"\3", marked))
            texts = [marked]
        else:
            turns = [line.replace(" // ", "\n\n").split(": ", 1) for line in marked.splitlines()]
            documents = [
                Document(str(n), _MARK.sub(r"\3", text), author=author)
                for n, (author, text) in enumerate(turns)
            ]
            topic, texts = Topic(name, documents, kind="conversation"), [t for _, t in turns]
        yield Talk(source, topic, *_labels(topic, texts))


def _notes(name: str, text: str) -> Topic:
    """As the Markdown file would be read."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.md")
        path.write_text(re.sub(r"\n(?!- )|(?<!\n)\n(?=- )", "\n\n", text), "utf-8")
        return next(iter(sumfw.read(path)))


def _labels(
    topic: Topic, texts: list[str]
) -> tuple[list[tuple[str, list[Span]]], list[tuple[str, Span]]]:
    matters, tags = defaultdict(list), []
    for document, marked in zip(topic.documents, texts, strict=True):
        end = 0
        for letters, matter, words in _MARK.findall(marked):
            start = document.text.index(words, end)
            span = Span(document.id, start, end := start + len(words))
            tags += [(_TAGS[letter], span) for letter in letters]
            if matter:
                matters[matter].append(span)
    return [(_KINDS[matter[0]], spans) for matter, spans in matters.items()], tags
