"""Checked access to the JSON of other programs."""

import re
from typing import Any

from sumfw import InputError, Source


class Fields:
    """A JSON object. A field that is missing or of the wrong type is an `InputError`."""

    def __init__(self, value: object, place: str = "") -> None:
        if not isinstance(value, dict):
            raise InputError(f"{place or 'the file'} must be a JSON object, not {value!r:.40}")
        self._values: dict[str, Any] = value
        self._place = place

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def get(self, key: str) -> Any:
        """A value as it is, for the topic format to check."""
        return self._values.get(key)

    def need(self, *keys: str, remedy: str = "") -> None:
        if not any(key in self._values for key in keys):
            raise InputError(f"{self._path(keys[0])} is missing{remedy and f'; {remedy}'}")

    def text(self, key: str) -> str:
        return str(self._typed(key, str, "a string") or "")

    def name(self, key: str) -> str:
        """An id that must be there, as text."""
        value = self._typed(key, str | int, "a string or a whole number")
        if value is None:
            raise InputError(f"{self._path(key)} is missing")
        return str(value)

    def number(self, key: str) -> int:
        value = self._values.get(key)
        if isinstance(value, str) and re.fullmatch(r"-?\d{1,18}", value):
            return int(value)
        return int(self._typed(key, int, "a whole number") or 0)

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, int, "true or false"))

    def count(self, key: str) -> int:
        """The length of a list."""
        return len(self._typed(key, list, "a list") or ())

    def child(self, key: str) -> "Fields":
        return Fields(self._values.get(key) or {}, self._path(key))

    def each(self, key: str) -> list["Fields"]:
        return listed(self._typed(key, list, "a list") or [], self._path(key))

    def _path(self, key: str) -> str:
        return f"{self._place[-80:]}.{key}" if self._place else key

    def _typed(self, key: str, kind: Any, wanted: str) -> Any:
        value = self._values.get(key)
        if isinstance(value, float) and value.is_integer():  # As pandas writes 12: 12.0.
            value = int(value)
        if value is not None and not isinstance(value, kind):
            raise InputError(f"{self._path(key)} must be {wanted}, not {value!r:.40}")
        return value


def listed(content: object, place: str = "") -> list[Fields]:
    """The objects of a list, or a lone object."""
    if not isinstance(content, list):
        return [Fields(content, place)]
    return [Fields(item, f"{place}[{index}]") for index, item in enumerate(content)]


def first_object(source: Source) -> dict[str, Any]:
    """For telling shapes apart: a JSON file's object, or its list's first. Empty for a topic."""
    head = source.head()
    if not re.match(r"\s*[\[{]", head) or re.search(r'"documents"\s*:', head):
        return {}
    content = source.json()
    while isinstance(content, list) and content:
        content = content[0]
    return content if isinstance(content, dict) and "documents" not in content else {}
