"""What can be said of a point's count beyond its length: its error, and its parts."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """A count as a random sample of checked rows corrects it.

    Attributes:
        count: The likeliest number of documents.
        low: The lower end of its 95% interval.
        high: The upper end.
    """

    count: int  # type: ignore[assignment]
    low: int
    high: int


class Segment(NamedTuple):
    """How many documents of one segment a point counts.

    Attributes:
        name: The segment's value, such as "DE" or "2024-03".
        count: Its documents that the point counts.
        of: All its documents.
        differs: "higher" or "lower", if its share differs from the other documents' beyond chance.
        side: None for the whole point. One with both sides also has segments for each side.
    """

    name: str
    count: int  # type: ignore[assignment]
    of: int
    differs: str | None = None
    side: str | None = None
