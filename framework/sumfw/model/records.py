"""The values of a JSON record or a table row, checked and brought to one type."""

import math
import re
from collections.abc import Mapping
from typing import Any

from sumfw.model.errors import InputError

_SURROGATE = re.compile("[\ud800-\udfff]")
_GROUPED = re.compile(r"[-+]?\d{1,3}(?:[,.'’\s]\d{3})+")
_TRUE, _FALSE = ("true", "yes", "y", "on", "1", "1.0"), ("false", "no", "n", "off", "0", "0.0")


def _refuse(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {value!r:.60}")


def mapping(value: object, complaint: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError(complaint)
    return {str(key).strip().lower(): item for key, item in value.items()}


def text(value: object, name: str) -> str:
    """A string that can be written out: half of an emoji, as JSON allows, becomes U+FFFD."""
    if not isinstance(value, str):
        raise _refuse(name, "a string", value)
    return value if value.isascii() else _SURROGATE.sub("\ufffd", value)


def texts(value: object, name: str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = [value]
    if not isinstance(value, list | tuple):
        raise _refuse(name, "a list of strings", value)
    return tuple(text(item, f"each of {name}") for item in value)


def label(value: object, name: str) -> str | None:
    """A short value as text, or None where it is missing or blank. pandas writes a gap as NaN."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, list | dict):
        raise _refuse(name, "a string or a number", value)
    return text(str(value), name).strip() or None


def number(value: object, name: str) -> float | None:
    spelled = label(value, name)
    if spelled is None:
        return None
    try:
        parsed = float(spelled.replace(",", ".").replace("−", "-"))
    except ValueError:
        parsed = math.nan
    if not math.isfinite(parsed):
        raise _refuse(name, "a number", value)
    return int(parsed) if parsed.is_integer() else parsed


def count(value: object, name: str) -> int | None:
    """A whole number. In one, any mark before a group of three digits separates thousands."""
    if isinstance(value, str) and _GROUPED.fullmatch(value.strip()):
        value = re.sub(r"[^-\d]", "", value)
    parsed = number(value, name)
    if parsed is not None and not isinstance(parsed, int):
        raise _refuse(name, "a whole number", value)
    return parsed


def flag(value: object, name: str) -> bool | None:
    spelled = label(value, name)
    if spelled is not None and spelled.lower() not in _TRUE + _FALSE:
        raise _refuse(name, "true or false", value)
    return None if spelled is None else spelled.lower() in _TRUE
