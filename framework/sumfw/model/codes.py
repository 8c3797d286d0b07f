"""Codes, which are the themes that a user owns, and the checks that a person made of them."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from sumfw.model import records
from sumfw.model.errors import InputError, UsageError

MOST_CODES, MOST_EXAMPLES, LONGEST_NAME = 200, 5000, 200
FEWEST_DRAWN = 30  # Rows checked from the start of the check order, for an estimate
_KEYS = ("name", "description", "examples")

Checks = Mapping[str, Mapping[str, bool]]
"""For each checked document's id, whether it has each code that was checked in it."""


@dataclass(frozen=True)
class Code:
    """A theme that the user owns.

    Attributes:
        name: What it is counted under.
        description: What belongs to it, in the user's words.
        examples: Texts that have it.
    """

    name: str
    description: str = ""
    examples: Sequence[str] = ()

    def to_dict(self) -> dict[str, Any]:
        """As `sumfw.brief` takes it."""
        return {"name": self.name, "description": self.description, "examples": list(self.examples)}


@dataclass(frozen=True)
class Coding:
    """What the user brings to a brief's themes.

    Attributes:
        codes: Each is to be a point, also with no documents.
        checks: For each checked document's id, whether it has each code that was checked in it.
        saves: Whether the section should give its points as codes, under "codes" in its details.
    """

    codes: Sequence[Code] = ()
    checks: Checks = field(default_factory=dict)
    saves: bool = False


def name_key(name: object) -> str:
    """Two names are one if they differ only in letter case, white space or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", str(name)).casefold().split())


def as_codes(given: Iterable[object]) -> tuple[Code, ...]:
    """From names, dicts or codes. Those of one name become one."""
    alike: dict[str, list[Code]] = {}
    for number, item in enumerate(given, 1):
        try:
            code = _code(item)
        except InputError as error:
            raise UsageError(f"code {number}: {error}") from None
        alike.setdefault(name_key(code.name), []).append(code)
    codes = tuple(map(_merged, alike.values()))
    if len(codes) > MOST_CODES:
        raise UsageError(f"there are {len(codes):,} codes, and the limit is {MOST_CODES}")
    if sum(len(code.examples) for code in codes) > MOST_EXAMPLES:
        raise UsageError(f"the codes have more than the limit of {MOST_EXAMPLES:,} examples")
    return codes


def _code(item: object) -> Code:
    if isinstance(item, Code):
        item = item.to_dict()
    record = records.mapping(
        {"name": item} if isinstance(item, str) else item, "it must be a name, or have one"
    )
    if unknown := record.keys() - _KEYS:
        raise InputError(f"it has the key {min(unknown)!r:.60}; a code has {', '.join(_KEYS)}")
    name = " ".join((records.label(record.get("name"), "name") or "").split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"it needs a name of at most {LONGEST_NAME} characters")
    description = records.label(record.get("description"), "description") or ""
    return Code(name, description, records.texts(record.get("examples") or (), "examples"))


def _merged(codes: list[Code]) -> Code:
    """Sorted, so that the order of a codes file's rows changes no count."""
    descriptions = sorted({code.description for code in codes} - {""})
    examples = sorted({text.strip() for code in codes for text in code.examples} - {""})
    return Code(codes[0].name, " ".join(descriptions), tuple(examples))


def check_order(ids: Iterable[str], seed: int) -> list[str]:
    """The ids in the shuffled order in which to check them.

    A place depends on the id alone, so the rows that pass a filter keep their order, and those
    checked from the start are a random sample of them too.
    """
    return sorted(ids, key=lambda name: blake2b(f"{seed}:{name}".encode(), digest_size=8).digest())
