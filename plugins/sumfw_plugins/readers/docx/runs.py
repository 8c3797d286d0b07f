"""The text of a paragraph as Word shows it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from sumfw.kit import PROSE, shifted
from sumfw_plugins.readers._typography import MONOSPACE

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_KINDS = {
    "heading": r"heading|title$|subtitle",
    "quote": r".*quote|block text",
    "code": r".*(?:code|preformatted|verbatim)\b",
    "other": r"caption|toc |.*bibliography",
}
_CHARACTERS = {
    f"{W}tab": "\t",
    f"{W}ptab": "\t",
    f"{W}br": "\n",
    f"{W}cr": "\n",
    f"{W}noBreakHyphen": "-",
}
_UNSEEN = {f"{W}del", f"{W}moveFrom", f"{W}pPr"}
_HIDING = ("vanish", "strike", "dstrike")
_OFF = ("0", "false", "off")
_LONGEST_DESCENT = 20  # Styles can be based on each other in a circle.


class Run(NamedTuple):
    text: str
    code: bool = False
    bold: bool = False
    shift: str = ""


class Styles:
    """The kind of paragraph that each style makes, and the properties that it gives to runs."""

    def __init__(self, styles: Any) -> None:
        self.kinds: dict[str | None, str] = {}
        self.properties: dict[str | None, dict[str, str]] = {}
        named = {style.get(f"{W}styleId"): style for style in styles.iterchildren(f"{W}style")}
        own = {key: _properties(style) for key, style in named.items()}
        for key, style in named.items():
            self.kinds[key] = _kind(value(style, "name") or "")
            self.properties[key], base = {}, key
            for _ in range(_LONGEST_DESCENT):
                if base is None or base not in named:
                    break
                self.properties[key] = own[base] | self.properties[key]
                base = value(named[base], "basedOn")


def value(element: Any, name: str) -> str | None:
    """The value of a child element."""
    child = None if element is None else next(element.iterchildren(W + name), None)
    return None if child is None else str(child.get(f"{W}val", ""))


def runs(paragraph: Any, styles: Styles) -> list[Run]:
    """Insertions and links count. Deleted, struck and hidden text and text boxes do not."""
    style = value(next(paragraph.iterchildren(f"{W}pPr"), None), "pStyle")
    # A style's font and weight say nothing of one run: a whole document may be set in them.
    given = styles.properties.get(style, {})
    inherited = {name: setting for name, setting in given.items() if name in _HIDING}
    found: list[Run] = []
    for shift, group in groupby(_runs(paragraph, styles, inherited), lambda run: run.shift):
        if shift in ("superscript", "subscript"):  # Word cuts even one exponent into runs.
            same = list(group)
            text = shifted("".join(run.text for run in same), up=shift == "superscript")
            found.append(same[0]._replace(text=text))
        else:
            found += group
    return found


def _runs(parent: Any, styles: Styles, inherited: dict[str, str]) -> Iterator[Run]:
    for child in parent.iterchildren("*"):
        if child.tag == f"{W}r":
            if (text := _text(child)) and (run := _run(text, child, styles, inherited)):
                yield run
        elif child.tag == f"{_M}oMath":
            yield Run(_formula(child))
        elif child.tag not in _UNSEEN and not child.tag.endswith("}Fallback"):
            yield from _runs(child, styles, inherited)


def _text(run: Any) -> str:
    parts = []
    for child in run:
        if child.tag == f"{W}t":
            parts.append(child.text or "")
        elif child.tag == f"{W}ruby":  # The word, without the reading that is printed above it.
            parts += map(_text, child.iterfind(f"{W}rubyBase/{W}r"))
        else:
            parts.append(_CHARACTERS.get(child.tag, ""))
    return "".join(parts)


def _run(text: str, element: Any, styles: Styles, inherited: dict[str, str]) -> Run | None:
    own = _properties(element)
    style = own.get("rStyle")
    all_ = inherited | styles.properties.get(style, {}) | own
    if any(all_.get(name, "0") not in _OFF for name in _HIDING):
        return None
    font = own.get("rFonts")
    code = styles.kinds.get(style) == "code" or bool(font and re.search(MONOSPACE, font))
    return Run(text, code, all_.get("b", "0") not in _OFF, all_.get("vertAlign", ""))


def _properties(element: Any) -> dict[str, str]:
    return {
        child.tag.removeprefix(W): child.get(f"{W}val") or child.get(f"{W}ascii", "")
        for properties in element.iterchildren(f"{W}rPr")
        for child in properties.iterchildren("*")
    }


def _formula(element: Any) -> str:
    """An equation on one line."""
    if element.tag == f"{_M}t":
        return str(element.text or "")
    parts = [_formula(child) for child in element.iterchildren("*") if child.tag not in _UNSEEN]
    name, text = element.tag.removeprefix(_M), "".join(parts)
    if name in ("sup", "sub"):
        return shifted(text, up=name == "sup")
    if name == "f":
        return "/".join(part if part.isalnum() else f"({part})" for part in parts if part)
    if name == "rad":
        return f"{shifted(''.join(parts[:-1]))}√({parts[-1]})"
    if name == "d":
        return f"{_sign(element, 'begChr', '(')}{text}{_sign(element, 'endChr', ')')}"
    return _sign(element, "chr", "∫") + text if name == "nary" else text


def _sign(element: Any, name: str, default: str) -> str:
    sign = element.find(f"*/{_M}{name}")
    return default if sign is None else str(sign.get(f"{_M}val", ""))


def _kind(style: str) -> str:
    return next((k for k, names in _KINDS.items() if re.match(names, style.lower())), PROSE)
