"""The default on papers and proposals, saved as Markdown files, with and without their headings."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from common import table, topics_of

import sumfw


def as_file(topic, folder):
    (document,) = topic.documents
    path = Path(folder) / "document.md"
    path.write_text(f"# {document.title}\n\n{document.text}", encoding="utf-8")
    (read,) = sumfw.read(path)
    return replace(topic, documents=read.documents)


def without_headings(topic):
    (document,) = topic.documents
    blocks = [b._replace(kind="other") if b.kind == "heading" else b for b in document.blocks]
    return replace(topic, documents=[replace(document, blocks=blocks)])


def rouge_2(topics):
    return f"{sumfw.evaluate(topics, ['default']).systems['default']['rouge-2']['f']:.3f}"


def long_documents():
    rows = []
    for name in ("plos", "peps"):
        with TemporaryDirectory() as folder:
            topics = [as_file(topic, folder) for topic in topics_of(name)]
        halves = topics[::2], topics[1::2]
        plain = [list(map(without_headings, part)) for part in (topics, halves[1])]
        rows.append([name, *map(rouge_2, (topics, plain[0], halves[1], plain[1]))])
    return table(["Set", "All", "Without headings", "Set aside", "Without headings"], rows)
