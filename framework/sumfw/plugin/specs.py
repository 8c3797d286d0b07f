"""The spelling of a component with its options: `spqas(solver=paper,floor=0)`.

A comma that no `NAME=` follows is part of the value. A value in double quotes is a JSON string,
and may hold anything.
"""

import json
import re
from collections.abc import Mapping

from sumfw.model.errors import UsageError
from sumfw.plugin.options import spell

_SPEC = re.compile(r"([\w-]+)\s*+(?:\((.*)\))?", re.DOTALL)
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_PIECE = re.compile(rf"=\s*+{_QUOTED}|[(),+]")
_OPTION = re.compile(r"\s*+([\w-]++)\s*+=")
_NEEDS_QUOTES = re.compile(r'[(),|"]|^\s|\s$')


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """The text cut at each "," or "+" that is in no brackets and in no quoted value."""
    return [part.strip() for part in _split(text, separator)]


def _split(text: str, separator: str) -> list[str]:
    parts, start, depth = [], 0, 0
    for piece in _PIECE.finditer(text):
        depth += (piece[0] == "(") - (piece[0] == ")")
        if piece[0] == separator and depth <= 0:
            parts.append(text[start : piece.start()])
            start = piece.end()
    return [*parts, text[start:]]


def parse_spec(spec: str) -> tuple[str, dict[str, str]]:
    """The name, and the options as text."""
    unreadable = UsageError(f"cannot read {spec!r:.200}: write NAME or NAME(OPTION=VALUE,...)")
    if not (match := _SPEC.fullmatch(spec.strip())):
        raise unreadable
    values: dict[str, list[str]] = {}
    pieces = None
    for part in filter(str.strip, _split(match[2] or "", ",")):
        if option := _OPTION.match(part):
            pieces = values[option[1]] = [part[option.end() :]]
        elif pieces is None:
            raise unreadable
        else:
            pieces.append(part)
    try:
        return match[1], {key: _unquoted(",".join(v).strip()) for key, v in values.items()}
    except ValueError:
        raise unreadable from None


def _unquoted(value: str) -> str:
    return str(json.loads(value)) if re.fullmatch(_QUOTED, value) else value


def write_spec(name: str, values: Mapping[str, object]) -> str:
    """What `parse_spec` reads back."""
    listed = ",".join(f"{key}={_quoted(spell(value))}" for key, value in values.items())
    return f"{name}({listed})" if listed else name


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=False) if _NEEDS_QUOTES.search(value) else value
