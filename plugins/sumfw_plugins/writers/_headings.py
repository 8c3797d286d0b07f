"""Points with sides under their headings, and the texts that no point counts, for any writer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sumfw import Evidence, Findings, Point, Quote
from sumfw.kit import counted

SIDES = {"negative": "Complaints", "positive": "Praise"}
_HEADINGS = ("Complaints", "Requests", "Praise", "Mentioned")
_VERDICTS = {"positive": "good", "negative": "bad"}


class Entry(NamedTuple):
    """One side of a point, or the whole of one that has none."""

    point: Point
    side: str | None

    @property
    def documents(self) -> Sequence[str]:
        return (getattr(self.point, self.side) or ()) if self.side else self.point.documents

    @property
    def heading(self) -> str:
        """Who complains of a matter and who asks to change it are counted together."""
        asking = self.point.details.get("requests", ())
        if self.side == "negative" and 2 * len(asking) > len(self.documents):
            return "Requests"
        return SIDES.get(self.side or "", "Mentioned")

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
        rest = set(self.documents) - {item.document for item in every if item.side == self.side}
        return [e for e in every if e.side == self.side or (not e.side and e.document in rest)]

    @property
    def trend(self) -> str:
        trends = self.point.details.get("trend")
        return str(trends.get(self.side, "")) if isinstance(trends, dict) else ""


def has_sides(point: Point) -> bool:
    return bool(point.positive or point.negative)


def has_headings(section: Findings) -> bool:
    return bool(section.rest) or any(map(has_sides, section.points))


def headings(points: Sequence[Point]) -> dict[str, list[Entry]]:
    """Those that have any entries, each ranked by its own counts."""
    every = (Entry(p, side) for p in points for side in (SIDES if has_sides(p) else [None]))
    ranked = sorted((e for e in every if e.documents), key=lambda entry: -len(entry.documents))
    found = {title: [entry for entry in ranked if entry.heading == title] for title in _HEADINGS}
    return {title: entries for title, entries in found.items() if entries}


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
