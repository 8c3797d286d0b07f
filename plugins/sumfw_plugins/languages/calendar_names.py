"""The names of months and weekdays, from Unicode's CLDR by way of Babel."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any


class _Late(Sequence[str]):
    """A list that is made when it is first read, since Babel is slow to import."""

    def __init__(self, make: Callable[[], list[str]]) -> None:
        self._make = make

    @cached_property
    def _entries(self) -> list[str]:
        return self._make()

    def __getitem__(self, index: Any) -> Any:
        return self._entries[index]

    def __len__(self) -> int:
        return len(self._entries)


def _names(code: str, unit: str) -> list[str]:
    from babel import Locale

    names = getattr(Locale(code), unit)["format"]["wide"]
    return [names[number] for number in sorted(names)]


def _with_weekdays(code: str, patterns: Sequence[str]) -> list[str]:
    weekday = f"(?:{'|'.join(_names(code, 'days'))})"
    return [pattern.replace("WEEKDAY", weekday) for pattern in patterns]


def calendar_cues(code: str, *relative_days: str) -> dict[str, Sequence[str]]:
    """The cues "months", "weekdays" and "relative-day". In the last, WEEKDAY stands for any."""
    return {
        "months": _Late(partial(_names, code, "months")),
        "weekdays": _Late(partial(_names, code, "days")),
        "relative-day": _Late(partial(_with_weekdays, code, relative_days)),
    }
