"""Builds HTML in which every string is text unless it was made here."""

import re
from html import escape

from sumfw.kit import printable, split_code

_LINE_BREAK = re.compile("\r\n?|[\v\f\x1c-\x1e\x85]")


class Markup(str):
    """HTML that is safe as it stands."""


def joined(*children: str | None) -> Markup:
    return Markup("".join(c if isinstance(c, Markup) else _text(c) for c in children if c))


def tag(name: str, classes: str | None, *children: str | None, **attributes: object) -> Markup:
    """An element. `data_of` stands for `data-of`; whatever is None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_text(str(value))}"'
        for key, value in {"class": classes or None, **attributes}.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{joined(*children)}</{name}>")


def prose(text: str) -> Markup:
    """Text, with what stands in backticks as code."""
    return joined(*(tag("code", "", p, dir="ltr") if ticks else p for p, ticks in split_code(text)))


def _text(text: str) -> str:
    return escape(printable(_LINE_BREAK.sub("\n", text)))
