"""Slack's markup as paragraphs of plain text."""

import re
from collections.abc import Iterator, Mapping

from sumfw.kit import PROSE, Piece, fold_spaces

_REFERENCE = r"<([^<>|\s]+)(?:\|([^<>]*))?>"
_STYLED = r"(?<![\w/])([*_~])(?=\S)([^*_~\n]+)(?<=\S)\1(?!\w)"
_EMOJI = r"(?<![\w:])(?::[a-z0-9_+-]{1,50}:)+(?![\w:])"


def pieces(text: str, names: Mapping[str, str]) -> Iterator[Piece]:
    """`names` are those of the users, by id."""
    text = re.sub(_REFERENCE, lambda found: _referred(found[1], found[2], names), text)
    for number, stretch in enumerate(re.split(r"(?s)```(.+?)```", text)):
        if number % 2:
            yield Piece("code", _unescaped(stretch))
            continue
        for line in stretch.split("\n"):
            kind = "quote" if line.startswith("&gt;") else PROSE
            yield Piece(kind, _unescaped(_unstyled(line)))


def _referred(target: str, label: str | None, names: Mapping[str, str]) -> str:
    mark, name = target[0], target[1:]
    if mark == "@":
        return f"@{names.get(name) or label or name}"
    if mark == "#":
        return f"#{label or name}"
    return label or (f"@{name}" if mark == "!" else target.removeprefix("mailto:"))


def _unstyled(line: str) -> str:
    spans = re.split("(`[^`]+`)", line)
    for at in range(0, len(spans), 2):
        spans[at] = re.sub(_EMOJI, "", spans[at])
        for _ in range(2):  # Bold may be italic too.
            spans[at] = re.sub(_STYLED, lambda styled: styled[2] * (styled[1] != "~"), spans[at])
    return fold_spaces("".join(spans))


def _unescaped(text: str) -> str:
    """Slack escapes only these three."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
