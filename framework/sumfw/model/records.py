"""The values of a JSON record or a table row, checked and brought to one type.

These read what people and spreadsheets write. pydantic and msgspec refuse a rating of "4,5",
"1,200" votes, a number as an author's name, and the NaN that pandas writes for a gap.
"""

import math
import re
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from sumfw.model.errors import InputError

_SURROGATE = re.compile("[\ud800-\udfff]")
_GROUPED = re.compile(r"[-+]?\d{1,3}(?:[,.'’\s]\d{3})+")
_MOST_DIGITS = 16
_TRUE, _FALSE = ("true", "yes", "y", "on", "1", "1.0"), ("false", "no", "n", "off", "0", "0.0")


def _refuse(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {value!r:.60}")


def key(name: object) -> str:
    """A key as it is looked up: letter case and spaces around it do not count."""
    return str(name).strip().lower()


def mapping(value: object, complaint: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError(complaint)
    return {key(name): item for name, item in value.items()}


def extra(value: object, name: str) -> dict[str, Any]:
    """A copy of a mapping, with values that JSON can hold."""
    if type(value) is not dict and not isinstance(value, Mapping):
        raise _refuse(name, "a mapping", value)
    try:
        return {text(str(key), name): _plain(item) for key, item in value.items()}
    except RecursionError:
        raise InputError(f"{name} is nested too deeply") from None


def _plain(value: object) -> object:
    if isinstance(value, str):
        return text(value, "")
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, Real):  # numpy's numbers too. pandas writes a gap as NaN.
        number = int(value) if isinstance(value, Integral) else float(value)
        return number if math.isfinite(number) else None
    if isinstance(value, Mapping):
        return {text(str(key), ""): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return text(str(value), "")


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
    if isinstance(value, str):
        return text(value, name).strip() or None
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, list | tuple | set | dict | bytes):
        raise _refuse(name, "a string or a number", value)
    return label(str(value), name)


def identifier(value: object, name: str) -> str:
    spelled = label(value, name)
    if spelled is None:
        raise _refuse(name, "a string or a number", value)
    return spelled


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
    if isinstance(value, str) and value.isdecimal() and len(value) < _MOST_DIGITS:
        return int(value)
    if isinstance(value, str) and _GROUPED.fullmatch(value.strip()):
        value = re.sub(r"[^-\d]", "", value)
    parsed = number(value, name)
    if parsed is not None and not isinstance(parsed, int):
        raise _refuse(name, "a whole number", value)
    return parsed


def flag(value: object, name: str) -> bool | None:
    if isinstance(value, bool):
        return value
    spelled = label(value, name)
    if spelled is not None and spelled.lower() not in _TRUE + _FALSE:
        raise _refuse(name, "true or false", value)
    return None if spelled is None else spelled.lower() in _TRUE
