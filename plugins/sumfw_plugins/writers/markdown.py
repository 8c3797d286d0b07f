"""Markdown output: a list of sentences with numbered citations, then the sources."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Document, Sentence, Style, Summary
from sumfw.kit import escape_markdown, facts_of, headline_of, link_of, name_of, printable
from sumfw_plugins.writers._lines import remarks


@dataclass(frozen=True)
class Markdown:
    """A list with numbered citations, then the sources, to paste into an issue or a wiki."""

    extensions: ClassVar = (".md", ".markdown")

    def write(self, result: Summary, style: Style) -> str:
        return _summary(result, style.cite is not False)


def _summary(summary: Summary, cite: bool) -> str:
    documents = {document.id: document for document in summary.topic.documents}
    names = dict.fromkeys(span.document for s in summary.sentences for span in s.spans if cite)
    cited = {name: (number, documents[name]) for number, name in enumerate(names, 1)}
    parts = [
        f"# {escape_markdown(headline_of(summary.topic)[0], code=True)}",
        "\n".join(_item(sentence, cited) for sentence in summary.sentences),
    ]
    if cited:
        parts += ["## Sources", "\n".join(f"{n}. {_source(d)}" for n, d in cited.values())]
    return "\n\n".join(filter(None, parts)) + "\n"


def _item(sentence: Sentence, cited: Mapping[str, tuple[int, Document]]) -> str:
    sources = dict(cited[span.document] for span in sentence.spans if cited)
    links = [f"[[{number}]]({_target(d) or '#sources'})" for number, d in sources.items()]
    notes = [
        f"*({escape_markdown(note)})*" for note in remarks(sentence) if cited or not sentence.quoted
    ]
    line = " ".join(["-", escape_markdown(sentence.text, code=True), *links, *notes])
    return "\n  ".join([line, *_fenced(sentence.code)]) if sentence.code else line


def _fenced(code: str) -> list[str]:
    """The lines of a code block whose fence is longer than any run of backticks in it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return [fence, *map(printable, code.rstrip().splitlines()), fence]


def _target(document: Document) -> str | None:
    link = link_of(document)
    # Entities are decoded even in a link's address.
    return link and re.sub(r"&(?=#?\w+;)", "&amp;", link)


def _source(document: Document) -> str:
    labels = [escape_markdown(name_of(document)), escape_markdown(document.title or "")]
    labels = [label for label in labels if label] or ["source"]
    if target := _target(document):
        labels[-1] = f"[{labels[-1]}]({target})"
    return ", ".join([*labels, *map(escape_markdown, facts_of(document))])
