"""A brief: answers to a reader's questions, in quotes and in counts that can be checked."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sumfw.model.codes import Checks, check_order
from sumfw.model.counts import Estimate, Segment
from sumfw.model.errors import UsageError
from sumfw.model.places import place_of
from sumfw.model.summary import FORMAT, Span, Style
from sumfw.model.topic import Document, Topic, shown, table_facts


class Evidence(NamedTuple):
    """The words for which a document was counted.

    Attributes:
        document: The document's id.
        start: Their offset in its text.
        end: The offset just past them.
        side: "positive" or "negative", in a point that has sides.
        headline: Whether the offsets count in the document's title, and not in its text.
    """

    document: str
    start: int
    end: int
    side: str | None = None
    headline: bool = False

    def words(self, document: Document) -> str:
        """What stands there in its document."""
        return ((document.title or "") if self.headline else document.text)[self.start : self.end]


@dataclass(frozen=True)
class Quote:
    """Words of a source. `sumfw.kit.quote` makes one of a sentence.

    Attributes:
        text: What stands at its spans, with white space folded.
        spans: Where it stands.
        code: The code block that it introduces. A line "…" stands for what was left out.
        dates: Each of its words such as "on Thursday", with the day that they meant.
        side: "positive" or "negative", in a point that has sides.
        label: What it stands for in its point, such as "12" or "warning".
        documents: The ids of the documents that say the same, where a point's quotes differ.
        headline: Whether its spans count in the document's title, and not in its text.
    """

    text: str
    spans: Sequence[Span]
    code: str | None = None
    dates: Sequence[tuple[str, str]] = ()
    side: str | None = None
    label: str | None = None
    documents: Sequence[str] = ()
    headline: bool = False


@dataclass(frozen=True)
class Point:
    """One thing that a section found. A count is the length of one of its lists of documents.

    Attributes:
        quotes: Its clearest wording first. Only a user's code with no documents has none.
        documents: The ids of the documents that make it.
        label: A few words that name it.
        date: The day that it is about.
        positive: Those of `documents` that praise it; None in a point without sides.
        negative: Those that complain of it, or ask for a change.
        evidence: For each of `documents`, the words for which it was counted.
        remarks: A few words each, which a writer shows beside it: "2 confirm".
        details: Further JSON keys. "trend" maps a side, or "all", to "rising" or "falling";
            "requests" has those of `negative` that ask for a change; "code" is true for a user's
            code, "new" for a theme among the documents that no code covers, and "asked" for one
            that the query lists. Codes and such themes do not count against the most points.
        estimate: Its count as checked rows correct it; None for an unchecked count.
        segments: Its count in each segment, which sumfw fills in.
    """

    quotes: Sequence[Quote]
    documents: Sequence[str]
    label: str | None = None
    date: str | None = None
    positive: Sequence[str] | None = None
    negative: Sequence[str] | None = None
    evidence: Sequence[Evidence] = ()
    remarks: Sequence[str] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    estimate: Estimate | None = field(default=None, kw_only=True)
    segments: Sequence[Segment] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Findings:
    """A section's result. With no points, it is shown as its note, or as "none found".

    Attributes:
        title: Its heading.
        points: What it found, in the order in which to show it.
        note: What a reader must know to weigh it, or why there is nothing.
        details: Further JSON keys. "checked" has the number of checked "rows" and of those that
            were "drawn" at random; "by" has the "name" of what makes segments and whether it
            "is_period"; "codes" has the points as codes.
        name: The section's name, which sumfw fills in.
        rest: The ids of all the documents that no point counts, each under a word for what it is,
            such as "blank". A section that has them is shown with shares.
    """

    title: str
    points: Sequence[Point] = ()
    note: str | None = None
    details: Mapping[str, Any] = field(default_factory=dict)
    name: str = ""
    rest: Mapping[str, Sequence[str]] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True)
class Brief:
    """A brief. `str()` of it is its text.

    Attributes:
        topic: What was counted: the documents that passed the filters, less duplicates.
        kind: The kind of topic, as `Corpus.kind`.
        language: The code of the language in which it was read.
        about: One line on the input: how many texts, from where and when, and a thread's state.
        duplicates: How many documents were left out, as copied articles or repeated rows.
        sections: What each section found.
        warnings: What this topic changed about the run, and the reader's notes.
        signature: Everything that was asked for or used.
        seed: What shuffles the rows to check.
        checks: For each checked document's id, whether it has each code that was checked in it.
        segments: The ids of each segment's documents.
        named: Whether the sections were asked for by name. If not, text and pages leave out
            those in which nothing was found.
        frame: The pandas or polars frame that the documents came from.
    """

    topic: Topic = field(repr=False)
    kind: str
    language: str
    about: str
    duplicates: int
    sections: tuple[Findings, ...]
    warnings: tuple[str, ...]
    signature: str
    seed: int = field(default=0, kw_only=True)
    checks: Checks = field(default_factory=dict, repr=False, kw_only=True)
    segments: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False, kw_only=True)
    named: bool = field(default=False, kw_only=True)
    frame: Any = field(default=None, compare=False, repr=False, kw_only=True)

    def __str__(self) -> str:
        return self.render().rstrip("\n")

    @property
    def id(self) -> str:
        """The topic's id."""
        return self.topic.id

    @property
    def count(self) -> int:
        """The number of documents."""
        return len(self.topic.documents)

    @property
    def sources(self) -> list[Document]:
        """The documents that are quoted or counted, in input order."""
        points = [point for section in self.sections for point in section.points]
        used = {name for point in points for name in point.documents}
        used |= {span.document for point in points for q in point.quotes for span in q.spans}
        used.update(*(names for section in self.sections for names in section.rest.values()))
        return [document for document in self.topic.documents if document.id in used]

    @property
    def codes(self) -> list[dict[str, Any]]:
        """The themes as codes, to edit and to give to the next brief. It needs `save_codes`."""
        for section in self.sections:
            if "codes" in section.details:
                return list(section.details["codes"])
        raise UsageError("this brief has no codes to save: ask for it with save_codes=True")

    @property
    def checked(self) -> set[str]:
        """The ids of the documents in which every code has been checked."""
        codes = {p.label for s in self.sections for p in s.points if p.details.get("code")}
        return {name for name, known in self.checks.items() if codes <= known.keys()}

    def save(self, path: str | os.PathLike[str], to: str | None = None) -> None:
        """Write a file in the format of `to` or of its extension, such as "rows.xlsx".

        A file that may hold someone's checks or edits is not overwritten.
        """
        from sumfw.engine.writing import save

        save(self, Path(path), to)

    def to_check(self, n: int) -> list[str]:
        """The ids of the next `n` documents to check. Only this order gives estimates."""
        if n < 0:
            raise UsageError(f"n must be 0 or more, not {n!r}")
        return check_order({d.id for d in self.topic.documents} - self.checked, self.seed)[:n]

    def rows(self) -> Any:
        """A row for each document, with a 0/1 column for each theme.

        They are a frame if the documents were one, and else a list of dicts.
        """
        from sumfw.engine.writing import rows_of

        return rows_of(self)

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        """The brief format. `explain` adds the documents' text, in which the offsets count."""
        record = {"format": FORMAT, "id": self.id, "kind": self.kind, "count": self.count}
        record |= {"language": self.language, "about": self.about, "duplicates": self.duplicates}
        record |= table_facts(self.topic)
        if self.topic.state:
            record["state"] = self.topic.state.to_dict()
        documents = {document.id: document for document in self.topic.documents}
        record["sections"] = [_section_record(section, documents) for section in self.sections]
        record["sources"] = [shown(document) for document in self.sources]
        record |= {"warnings": list(self.warnings), "signature": self.signature}
        if explain:
            record["documents"] = [shown(d, text=True) for d in self.topic.documents]
        return record

    def render(self, to: str = "text", *, cite: bool | None = None, explain: bool = False) -> str:
        """The brief as a writer gives it: "text", "json", "markdown", "html", "rows" or another."""
        from sumfw.engine.writing import render

        return render(self, to, Style(cite, explain))


def _known(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _section_record(section: Findings, documents: Mapping[str, Document]) -> dict[str, Any]:
    record = {"name": section.name, "title": section.title, **_known(note=section.note)}
    rest = _known(rest={name: list(names) for name, names in section.rest.items()})
    points = [_point_record(point, documents) for point in section.points]
    return {**section.details, **record, "points": points, **rest}


def _point_record(point: Point, documents: Mapping[str, Document]) -> dict[str, Any]:
    sides = {"positive": point.positive, "negative": point.negative}
    return {
        **point.details,
        **_known(label=point.label, date=point.date, remarks=list(point.remarks)),
        "documents": list(point.documents),
        **{side: list(names) for side, names in sides.items() if names is not None},
        **_known(estimate=point.estimate and point.estimate._asdict()),
        **_known(segments=_segment_records(point, None)),
        **_known(segments_by_side=_known(**{s: _segment_records(point, s) for s in sides})),
        "quotes": [_quote_record(quote, documents) for quote in point.quotes],
        "evidence": [
            {"document": name, "start": start, "end": end, **_known(side=side, headline=headline)}
            for name, start, end, side, headline in point.evidence
        ],
    }


def _segment_records(point: Point, side: str | None) -> list[dict[str, Any]]:
    return [
        {"name": s.name, "count": s.count, "of": s.of, **_known(differs=s.differs)}
        for s in point.segments
        if s.side == side
    ]


def _quote_record(quote: Quote, documents: Mapping[str, Document]) -> dict[str, Any]:
    dates = [{"words": words, "date": date} for words, date in quote.dates]
    return {
        "text": quote.text,
        "spans": [span._asdict() for span in quote.spans],
        **place_of(documents[quote.spans[0].document], quote.spans[0].start),
        **_known(code=quote.code, dates=dates, side=quote.side, label=quote.label),
        **_known(documents=list(quote.documents), headline=quote.headline),
    }
