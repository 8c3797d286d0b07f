"""Slack's markup as paragraphs of plain text."""

import re
from collections.abc import Iterator, Mapping

from sumfw.kit import Piece
from sumfw_plugins.readers.chats import styles

_REFERENCE = r"<([^<>|\s]+)(?:\|([^<>]*))?>"
_EMOJI = rf"(?s:```.+?```)|{styles.CODE}|(?<![\w:])(?P<names>(?::[a-z0-9_+-]{{1,50}}:)+)(?![\w:])"


def pieces(text: str, names: Mapping[str, str]) -> Iterator[Piece]:
    """`names` are those of the users, by id."""
    text = re.sub(_REFERENCE, lambda found: _referred(found[1], found[2], names), text)
    return styles.pieces(_unescaped(re.sub(_EMOJI, _pictured, text)))


def _referred(target: str, label: str | None, names: Mapping[str, str]) -> str:
    mark, name = target[0], target[1:]
    if mark == "@":
        return f"@{names.get(name) or label or name}"
    if mark == "#":
        return f"#{label or name}"
    return label or (f"@{name}" if mark == "!" else target.removeprefix("mailto:"))


def _pictured(found: re.Match[str]) -> str:
    """An emoji can be a word, as in "I am :-1: on it". A workspace's own keeps its name."""
    if not found["names"]:
        return found[0]
    from rich.emoji import Emoji

    names = re.findall(r":[^:]+:", found["names"])
    return "".join(Emoji.replace(name) for name in names if not name.startswith(":skin-tone-"))


def _unescaped(text: str) -> str:
    """Slack escapes only these three."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
