"""Markdown: CommonMark with tables, and front matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Document, InputError, Source
from sumfw.kit import document, from_markdown
from sumfw_plugins.readers._bibliography import without_bibliography
from sumfw_plugins.readers._typography import COLOUR_CODE, first_heading

# YAML or TOML: it opens with a field, after any comments, and holds no paragraph of prose.
_FRONT_MATTER = (
    r"\s*+(---|\+\+\+)[ \t]*+\n"
    r"((?:[ \t]*+(?:#.*)?\n)*+"
    r"(?:[\"']?[\w.-]+(?: \w+)?[\"']? *[:=]|\[[\w.]+\]\n)"
    r"(?:.*\n(?!\n[^\W_][^:=\n]*\n))*?)"
    r"(?:\1|\.\.\.)[ \t]*(?:\n|$)"
)
_FIELD = r"(?mi)^(title|author|date|url) *[:=][ \t]*([^\s\[{|>].*)"
_MARKED_UP = r"(?m)\w\]\((?:https?://|[#/])\S*\)|^#{1,6} \w.*\n\n(?s:.*?)(?:^```|\*\*\w)"


@dataclass(frozen=True)
class Markdown:
    """Markdown: the file is one document, with the title, author and date of its front matter."""

    extensions: ClassVar = (".md", ".markdown")

    def recognizes(self, source: Source) -> bool:
        if source.suffix:
            return False
        return bool(re.match(_FRONT_MATTER, source.head()) or re.search(_MARKED_UP, source.head()))

    def read(self, source: Source) -> Iterator[Document]:
        text, fields = re.sub(COLOUR_CODE, "", source.text()), {}
        if front := re.match(_FRONT_MATTER, text):
            text = text[front.end() :]
            fields = {k.lower(): v.strip().strip("\"'") for k, v in re.findall(_FIELD, front[2])}
        pieces = without_bibliography(from_markdown(text))
        date = fields.pop("date", None)
        page = document(source.id, pieces, **{"title": first_heading(pieces), **fields})
        try:
            page = replace(page, date=date or None)
        except InputError as error:
            page = replace(page, warnings=[source.note(f"its date was left out: {error}")])
        yield page
