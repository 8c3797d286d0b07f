"""Extracted paragraphs, laid out as one text with its blocks."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from sumfw.model.topic import Block, Document

PROSE = "prose"
# The line that a mail program puts above a quoted reply.
ATTRIBUTION = (
    r"(?:On .*\n)?.*\b(?:wrote|writes|(?:schrieb|schreef|skrev)\b.*|a écrit|escribió|escreveu"
    r"|ha scritto)[ \xa0]?:\s*\Z"
)
_RAISED = dict(
    zip(
        "0123456789+-−–=(),abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾,ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+-−–=(),", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎,", strict=True))


class Piece(NamedTuple):
    """A paragraph.

    Attributes:
        kind: `PROSE`, or the kind of a `Block`.
        text: Its plain text.
    """

    kind: str
    text: str


def lay_out(pieces: Iterable[Piece]) -> tuple[str, list[Block]]:
    """The pieces with blank lines between them, and the spans of those that are not prose."""
    texts, blocks, start = [], [], 0
    for kind, text in pieces:
        text = text.rstrip().lstrip("\n") if kind == "code" else text.strip()
        if text:
            texts.append(text)
            if kind != PROSE:
                blocks.append(Block(kind, start, start + len(text)))
            start += len(text) + 2
    return "\n\n".join(texts), blocks


def document(name: str, pieces: Iterable[Piece], **metadata: Any) -> Document:
    """A document of these paragraphs, with a block for each that is not prose."""
    text, blocks = lay_out(pieces)
    known = {key: value for key, value in metadata.items() if value}
    return Document(name, text, blocks=blocks, **known)


def reads_as_heading(text: str) -> bool:
    """Whether a line in bold is a label, and not a statement that its author stressed."""
    return 0 < len(text.split()) <= 10 and ": " not in text and text.rstrip()[-1] not in ".!。！"


def shifted(text: str, up: bool = True) -> str:
    """A superscript, or a subscript, as plain text that cannot merge with the number before it.

    "6" becomes "⁶", and "2.5" becomes "^2.5". Words, such as the "th" of "4th", stay as they are.
    """
    core, small = text.strip(), _RAISED if up else _LOWERED
    if re.search(r"[^\W\d]{2}|\[", core) or not any(map(str.isalnum, core)):
        return text
    if all(character in small or character == " " for character in core):
        return "".join(small.get(character, character) for character in text)
    mark = "^" if up else "_"
    return text.replace(core, mark + (core if re.fullmatch(r"[-−]?[\w.]+", core) else f"({core})"))
