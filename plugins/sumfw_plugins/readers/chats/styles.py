"""The markup that Slack and WhatsApp share: *bold*, _italic_, ~struck~, `code`, ``` and >."""

import re
from collections.abc import Iterator

from sumfw.kit import PROSE, Piece, fold_spaces

CODE = r"`[^`]+`"
_STYLED = rf"{CODE}|(?<![\w/])([*_~])(?![\s/])((?:(?!\1).)++)(?<=\S)\1(?![\w/])"


def pieces(text: str) -> Iterator[Piece]:
    """A paragraph for each line, as it is shown. Struck words are gone."""
    for number, stretch in enumerate(re.split(r"(?s)```(.+?)```", text)):
        if number % 2:
            yield Piece("code", stretch)
            continue
        for line in stretch.split("\n"):
            kind = "quote" if re.match(r">(?![=\d])", line) else PROSE
            yield Piece(kind, fold_spaces(_unstyled(line)))


def _unstyled(line: str) -> str:
    return re.sub(_STYLED, _shown, line)


def _shown(found: re.Match[str]) -> str:
    if found[1] is None:
        return found[0]
    return "" if found[1] == "~" else _unstyled(found[2])
