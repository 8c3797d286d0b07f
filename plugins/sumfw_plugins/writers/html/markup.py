"""Builds HTML in which every string is text unless it was made here."""

import re
from collections import Counter
from collections.abc import Iterable
from html import escape
from unicodedata import bidirectional

from sumfw.kit import printable, split_code

_LINE_BREAK = re.compile("\r\n?|[\v\f\x1c-\x1e\x85]")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


class Markup(str):
    """HTML that is safe as it stands."""


def joined(*children: str | None) -> Markup:
    return Markup(_content(children))


def tag(name: str, classes: str | None, *children: str | None, **attributes: object) -> Markup:
    """An element. `data_of` stands for `data-of`; whatever is None is left out."""
    written = f' class="{_text(classes)}"' if classes else ""
    for key, value in attributes.items():
        if value is not None:
            written += f' {key.replace("_", "-")}="{_text(str(value))}"'
    return Markup(f"<{name}{written}>{_content(children)}</{name}>")


def prose(text: str, code: bool = True) -> Markup:
    """Text. With `code`, what stands in backticks is code; a table's cell has none."""
    if not code or "`" not in text:
        return Markup(_text(text))
    return joined(*(tag("code", "", p, dir="ltr") if ticks else p for p, ticks in split_code(text)))


def direction(text: str, language: str) -> str:
    """The `dir` of a text. A browser's `auto` goes by the first letter, which may be a brand's.

    In a language that runs from the right, so does any text with a letter of such a script.
    Otherwise most letters decide, since the language may only be the default.
    """
    if text.isascii():
        return "ltr"
    classes = Counter(map(bidirectional, text))
    needed = 0 if language.partition("-")[0] in _RIGHT_TO_LEFT else classes["L"]
    return "rtl" if classes["R"] + classes["AL"] > needed else "ltr"


def _content(children: Iterable[str | None]) -> str:
    return "".join([c if isinstance(c, Markup) else _text(c) for c in children if c])


def _text(text: str) -> str:
    if text.isprintable():  # Most are, and a page of many reviews has a hundred thousand.
        return escape(text)
    return escape(printable(_LINE_BREAK.sub("\n", text)))
