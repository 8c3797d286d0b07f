"""Which of a topic's documents a request is about."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from sumfw.model import dates, records
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Document, Topic

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_CONDITION = re.compile(rf"([^<>=!]+)({'|'.join(_COMPARISONS)})(.*)", re.DOTALL)
_NAMES_SHOWN = 20


@dataclass(frozen=True)
class Condition:
    """`rating<=2`. Numbers and dates compare as such, and text whatever its case."""

    field: str
    sign: str
    value: str

    @classmethod
    def parse(cls, spelled: object) -> Self:
        match = _CONDITION.fullmatch(spelled) if isinstance(spelled, str) else None
        if not match or not match[1].strip():
            raise UsageError(
                f"cannot read the condition {spelled!r:.80}: write FIELD=VALUE or FIELD<=NUMBER"
            )
        return cls(
            match[1].strip(), match[2], re.sub(r"""^(["'])(.*)\1$""", r"\2", match[3].strip())
        )

    def __str__(self) -> str:
        return f"{self.field}{self.sign}{self.value}"

    def keep(self, documents: Sequence[Document]) -> list[Document]:
        if (found := values_of(documents, self.field)) is None:
            known = ", ".join(_field_names(documents)[:_NAMES_SHOWN])
            raise InputError(f"no document has a field {self.field!r}. Fields: {known}")
        return [d for d, value in zip(documents, found, strict=True) if self._holds(value)]

    def _holds(self, value: object) -> bool:
        compare = _COMPARISONS[self.sign]
        if isinstance(value, list | tuple):  # Such as tags.
            return (all if compare is operator.ne else any)(map(self._holds, value))
        text = "" if value is None else " ".join(str(value).split())
        if text and self.value:
            if (ours := _number(text)) is not None and (theirs := _number(self.value)) is not None:
                return compare(ours, theirs)
            if _plain(self.field) == "date":
                return compare(_against(text, dates.iso_date(self.value)), 0)
        if compare in (operator.eq, operator.ne):
            return compare(text.casefold(), " ".join(self.value.split()).casefold())
        return bool(text) and compare(self._as_dates(text), 0)

    def _as_dates(self, text: str) -> int:
        try:
            return _against(dates.iso_date(text), dates.iso_date(self.value))
        except InputError:
            raise InputError(
                f"{self} needs two numbers or two dates, and a document has {text!r:.60}"
            ) from None


def values_of(documents: Sequence[Document], field: str) -> list[object] | None:
    """Each document's value of a field or a column; None if none has one of that name."""
    rows = list(map(fields_of, documents))
    names = dict.fromkeys(name for fields in rows for name in fields)
    if not (spellings := [name for name in names if _plain(name) == _plain(field)]):
        return None
    return [next((fields[n] for n in spellings if n in fields), None) for fields in rows]


def _field_names(documents: Sequence[Document]) -> list[str]:
    return list(dict.fromkeys(name for document in documents for name in fields_of(document)))


def fields_of(document: Document) -> dict[str, object]:
    known = document.to_dict(text=False) | {"text": document.text}
    return known | {name: known.get(field) for name, field in document.aliases.items()}


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _number(text: str) -> float | None:
    try:
        return records.number(text, "")
    except InputError:
        return None


def _against(date: str, period: str) -> int:
    """-1, 0 or 1 as a date lies before, in or after a year, a month, a day or a moment."""
    if "T" in period:
        ours, theirs = dates.moment(date), dates.moment(period)
        return (ours > theirs) - (ours < theirs)
    date, period = date[: len(period)], period[: len(date)]
    return (date > period) - (date < period)


def check_period(since: str | None, until: str | None) -> None:
    if since and until and _against(since, until) > 0:
        raise UsageError(f"since ({since}) is later than until ({until})")


def narrowed(
    topic: Topic, since: str | None, until: str | None, where: Sequence[Condition]
) -> Topic:
    """The topic with the documents that pass. Those without a date pass a period, with a note."""
    kept, notes = list(topic.documents), []
    try:
        for condition in where:
            passing = {document.id for document in condition.keep(topic.documents)}
            kept = [document for document in kept if document.id in passing]
        if not kept and where:
            raise InputError(f"no document has {' and '.join(map(str, where))}")
        if since or until:
            kept = _in_period(kept, since, until)
            if undated := sum(not d.date for d in kept):
                notes.append(f"documents without a date were kept: {undated}")
    except InputError as error:
        raise InputError(str(error), topic.id) from None
    return replace(topic, documents=kept, warnings=(*topic.warnings, *notes))


def _in_period(documents: list[Document], since: str | None, until: str | None) -> list[Document]:
    def inside(date: str) -> bool:
        return not (since and _against(date, since) < 0) and not (
            until and _against(date, until) > 0
        )

    if not any(d.date for d in documents):
        raise InputError(f"no document has a date to compare with {since or until}")
    kept = [d for d in documents if not d.date or inside(d.date)]
    if not any(d.date for d in kept):
        both, one = (
            f"from {since} to {until}",
            f"{since} or later" if since else f"{until} or earlier",
        )
        raise InputError(f"no document is dated {both if since and until else one}")
    return kept
