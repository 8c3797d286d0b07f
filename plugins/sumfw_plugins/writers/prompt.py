"""Output for a language model: numbered passages that it can cite."""

import re
from dataclasses import dataclass
from functools import partial

from sumfw import Brief, Document, Passage, Style, Summary
from sumfw.kit import one_line, printable
from sumfw_plugins.writers.text import Text

# The start of a line that opens as a passage's head does, whatever marks stand before the number.
_LIKE_A_HEAD = re.compile(
    r"(?<![^\n\u2028\u2029])(?=[^\w\n\[［【]*+[\[［【][^\w\n]*+\d+[^\w\n]*?[\]］】])"
)
_FILE_NAME = re.compile(r".*(?:\.[A-Za-z]\w{0,7}|/.+)|[A-Z_-]{4,}")  # Also "README".


@dataclass(frozen=True)
class Prompt:
    """Numbered passages with their titles and files. Under --tokens, all of it keeps the budget."""

    def write(self, result: Summary | Brief, style: Style) -> str:
        if isinstance(result, Brief):
            return Text().write(result, style._replace(colour=False))
        numbered = partial(_numbered, cite=style.cite is not False)
        if result.budget.unit != "tokens":
            return numbered(result.passages())
        passages = result.passages(numbered)
        text = numbered(passages)
        return text if result.budget.holds(text) else printable(passages[0].text)


def _numbered(passages: list[Passage], cite: bool) -> str:
    heads = (f"[{n}] {_source(p.document)}".rstrip() for n, p in enumerate(passages, 1))
    return "\n".join(
        f"{head}\n{_quoted(p.text)}\n" if cite else f"{printable(p.text)}\n"
        for head, p in zip(heads, passages, strict=True)
    )


def _source(document: Document) -> str:
    """Its title and its file. Other ids, such as "d2", would tell a model nothing."""
    file = one_line(document.id) if _FILE_NAME.fullmatch(document.id) else ""
    title = one_line(document.title or "")
    return f"{title} ({file})" if title and file and title != file else title or file


def _quoted(text: str) -> str:
    """The text, in which no line can pass for the head of another passage."""
    return _LIKE_A_HEAD.sub("> ", printable(text))
