"""Where a thread stands."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from sumfw.model import dates, records


@dataclass(frozen=True)
class State:
    """Where a thread stands, as its site records it.

    Attributes:
        name: "open", "closed" or "merged".
        reason: The site's word for why, such as "completed" or "not planned".
        date: When it was closed, in ISO 8601.
        by: Who closed it.
        fixes: The addresses of the changes that are linked as its fix.
    """

    name: str
    reason: str | None = None
    date: str | None = None
    by: str | None = None
    fixes: Sequence[str] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", records.text(self.name, "state").lower())
        for name in ("reason", "date", "by"):
            object.__setattr__(self, name, records.label(getattr(self, name), name))
        object.__setattr__(self, "date", self.date and dates.iso_date(self.date))
        object.__setattr__(self, "fixes", records.texts(self.fixes or (), "fixes"))

    @classmethod
    def from_dict(cls, record: object) -> Self | None:
        """Read the topic format's "state". Any other shape is passed over."""
        if not isinstance(record, Mapping) or record.get("name") not in (
            "open",
            "closed",
            "merged",
        ):
            return None
        return cls(**{key: record[key] for key in cls.__annotations__ if key in record})

    def to_dict(self) -> dict[str, Any]:
        """What is known, as in the topic format."""
        record = asdict(self) | {"fixes": list(self.fixes)}
        return {key: value for key, value in record.items() if value}
