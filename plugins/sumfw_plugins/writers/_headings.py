"""Points with sides under their headings, and the texts that no point counts, for any writer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sumfw import Evidence, Findings, Point, Quote, Segment
from sumfw.kit import counted

SIDES = {"negative": "Complaints", "positive": "Praise"}
_CODES = "Your codes"
_NEW = {
    "Complaints": "New complaints",
    "Requests": "New requests",
    "Praise": "New praise",
    "Mentioned": "Newly mentioned",
}
_HEADINGS = (_CODES, *_NEW, *_NEW.values())
_VERDICTS = {"positive": "good", "negative": "bad"}


class Entry(NamedTuple):
    """One side of a point; or the whole of a user's code, or of a point that has no sides."""

    point: Point
    side: str | None

    @property
    def documents(self) -> Sequence[str]:
        return (getattr(self.point, self.side) or ()) if self.side else self.point.documents

    @property
    def size(self) -> int:
        """Its estimate if it has one, and else its count."""
        return self.point.estimate.count if self.point.estimate else len(self.documents)

    @property
    def heading(self) -> str:
        """Who complains of a matter and who asks to change it are counted together."""
        if is_code(self.point):
            return _CODES
        asking = self.point.details.get("requests", ())
        heading = SIDES.get(self.side or "", "Mentioned")
        if self.side == "negative" and 2 * len(asking) > len(self.documents):
            heading = "Requests"
        return _NEW[heading] if self.point.details.get("new") else heading

    @property
    def segments(self) -> list[Segment]:
        own = [segment for segment in self.point.segments if segment.side == self.side]
        return own or [segment for segment in self.point.segments if not segment.side]

    @property
    def label(self) -> str:
        """A side's only quote may have a label of its own."""
        own = self._quotes()
        return (len(own) == 1 and own[0].label) or self.point.label or ""

    @property
    def quotes(self) -> list[Quote]:
        own = self._quotes()
        return [replace(own[0], label=None)] if len(own) == 1 else own

    def _quotes(self) -> list[Quote]:
        return [q for q in self.point.quotes if not self.side or q.side in (self.side, None)]

    @property
    def evidence(self) -> list[Evidence]:
        """Words that name no side stand for a document that has none for this one."""
        every = self.point.evidence
        if not self.side:
            return list(every)
        rest = set(self.documents) - {item.document for item in every if item.side == self.side}
        return [e for e in every if e.side == self.side or (not e.side and e.document in rest)]

    @property
    def trend(self) -> str:
        trends = self.point.details.get("trend")
        return str(trends.get(self.side or "all", "")) if isinstance(trends, dict) else ""


def is_code(point: Point) -> bool:
    return bool(point.details.get("code"))


def has_sides(point: Point) -> bool:
    return bool(point.positive or point.negative)


def has_headings(section: Findings) -> bool:
    return bool(section.rest) or any(has_sides(p) or is_code(p) for p in section.points)


def headings(points: Sequence[Point]) -> dict[str, list[Entry]]:
    """Those that have any entries, each ranked by its own counts."""
    ranked = sorted((e for point in points for e in _entries(point)), key=lambda entry: -entry.size)
    found = {title: [entry for entry in ranked if entry.heading == title] for title in _HEADINGS}
    return {title: entries for title, entries in found.items() if entries}


def _entries(point: Point) -> list[Entry]:
    if is_code(point):
        return [Entry(point, None)]
    entries = (Entry(point, side) for side in (SIDES if has_sides(point) else [None]))
    return [entry for entry in entries if entry.documents]


def sides_of(entry: Entry) -> str:
    """For a code, how many of the documents that it counts take each side."""
    counts = {"negative": entry.point.negative, "positive": entry.point.positive}
    words = (f"{len(names):,} {side}" for side, names in counts.items() if names)
    return ", ".join(words) if is_code(entry.point) else ""


def share(count: int, total: int) -> str:
    return f"{count / total:.0%}" if total < 200 else f"{count / total:.1%}"


class Remainder(NamedTuple):
    """Documents that no point counts. `words` says how many they are, and what."""

    title: str
    words: str
    documents: Sequence[str]


def rest_of(section: Findings) -> Iterator[list[Remainder]]:
    """Each part of the rest that has any documents, followed by its own parts."""
    for name, documents in section.rest.items():
        if name == "general" and documents:
            verdicts = section.details.get("verdicts", {})
            inner = (
                Remainder(f"General verdicts, {word}", f"{len(names):,} {word}", names)
                for side, word in _VERDICTS.items()
                if (names := verdicts.get(side))
            )
            words = counted(len(documents), "general verdict")
            yield [Remainder("General verdicts", words, documents), *inner]
        elif documents:
            yield [Remainder(name.capitalize(), f"{len(documents):,} {name}", documents)]
