"""The result: sentences that each point to their source."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from sumfw.model.budget import Budget
from sumfw.model.keywords import Keywords
from sumfw.model.places import place_of
from sumfw.model.topic import Document, Topic, shown, table_facts
from sumfw.model.verbatim import Stretch, as_written, listings_for

FORMAT = 1


class Span(NamedTuple):
    """`text[start:end]` of a document, in code points.

    Attributes:
        document: The document's id.
        start: The offset of the first character.
        end: The offset just past the last.
    """

    document: str
    start: int
    end: int


@dataclass(frozen=True)
class Sentence:
    """A line of a summary.

    Attributes:
        text: Its words, with white space folded.
        score: The estimator's score.
        support: The ids of the documents with similar wording, its own included.
        spans: Where it stands: one for a whole sentence, and one a phrase for a shortened one.
        code: The code block that it introduces. One that was cut to the budget ends in "…".
        similar: The sentence of similar wording in each of the other documents of `support`.
        dates: Each of its words such as "on Thursday", with the day that they meant.
        quoted: False if the selector put words of its own into it.
    """

    text: str
    score: float
    support: tuple[str, ...]
    spans: tuple[Span, ...]
    code: str | None = None
    similar: tuple[Span, ...] = field(default=(), compare=False)
    dates: tuple[tuple[str, str], ...] = ()
    quoted: bool = True


@dataclass(frozen=True)
class Passage:
    """What a summary kept of one document.

    Attributes:
        document: The document, whole, with its metadata and `extra`.
        sentences: The lines that come from it.
        folded: Whether lines of code lose their white space, for which the budget has no room.
    """

    document: Document
    sentences: tuple[Sentence, ...]
    folded: bool = field(default=False, kw_only=True)

    @property
    def id(self) -> str:
        """The document's id."""
        return self.document.id

    @cached_property
    def text(self) -> str:
        """One sentence a line, each with any code that it introduces. Code is as it was written."""
        lines = []
        for listing, run in self._runs:
            if listing:
                lines.append(as_written(self.document.text, listing, _stretches(run)))
            else:
                lines += [part for s in run for part in (s.text, s.code) if part]
        return "\n".join(lines)

    @cached_property
    def _runs(self) -> list[tuple[Stretch | None, list[Sentence]]]:
        """The sentences in runs: those of one listing, and the prose between."""
        if self.folded or any(len(s.spans) > 1 or s.code for s in self.sentences):
            return [(None, list(self.sentences))]
        listings = listings_for(self.document, _stretches(self.sentences))
        runs = groupby(zip(listings, self.sentences, strict=True), key=lambda pair: pair[0])
        return [(listing, [sentence for _, sentence in run]) for listing, run in runs]

    def _spare(self) -> list[Sentence]:
        """What can go first, as no other line needs it: the last line, or code with its lead-in."""
        *earlier, (listing, last) = self._runs
        if not listing or not earlier:
            return last[-1:]
        lead_in = [] if earlier[-1][0] else earlier[-1][1][-1:]
        prose = [s for code, run in earlier if not code for s in run[:-1] if s.text.endswith(".")]
        return min([[*lead_in, *last], *([s] for s in prose)], key=_best_score)


def _stretches(sentences: Sequence[Sentence]) -> list[Stretch]:
    return [(sentence.spans[0].start, sentence.spans[0].end) for sentence in sentences]


def _best_score(sentences: Sequence[Sentence]) -> float:
    return max(sentence.score for sentence in sentences)


def _shorter(passages: list[Passage]) -> list[Passage]:
    """Without the weakest lines that can be spared."""
    weakest = min(reversed(passages), key=lambda passage: _best_score(passage._spare()))
    spare = weakest._spare()
    if len(passages) == 1 and len(spare) == len(weakest.sentences):
        spare = spare[-1:]
    rest = replace(weakest, sentences=tuple(s for s in weakest.sentences if s not in spare))
    return [kept for p in passages if (kept := rest if p is weakest else p).sentences]


def _joined(passages: list[Passage]) -> str:
    return "\n".join(passage.text for passage in passages)


class Style(NamedTuple):
    """How a writer is asked to show a result.

    Attributes:
        cite: Whether to name the sources. None leaves it to the format.
        explain: Whether to add the signature and every sentence's score.
        colour: Whether the text goes to a terminal that takes colour.
    """

    cite: bool | None = None
    explain: bool = False
    colour: bool = False


class Workings(Protocol):
    """What a summary was made from. Its parts are computed when they are asked for."""

    @property
    def topic(self) -> Topic: ...
    @property
    def kind(self) -> str: ...
    @property
    def language(self) -> str: ...
    @property
    def budget(self) -> Budget: ...
    @property
    def details(self) -> Mapping[str, Any]: ...
    def candidates(self) -> list[tuple[Span, float]]: ...
    def keywords(self, top: int, warnings: tuple[str, ...], signature: str) -> Keywords: ...


@dataclass(frozen=True)
class Summary:
    """A summary. `str()` of it is its `text`.

    Attributes:
        id: The topic's id.
        sentences: Its lines, in reading order.
        warnings: What this topic changed about the run, and the reader's notes.
        signature: Everything that was asked for.
    """

    id: str
    sentences: tuple[Sentence, ...]
    warnings: tuple[str, ...]
    signature: str
    _workings: Workings = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """One sentence a line."""
        return "\n".join(sentence.text for sentence in self.sentences)

    @property
    def topic(self) -> Topic:
        """What was summarized, without its references."""
        return self._workings.topic

    @property
    def kind(self) -> str:
        """The kind of topic, as `Corpus.kind`."""
        return self._workings.kind

    @property
    def language(self) -> str:
        """The code of the language in which the topic was read."""
        return self._workings.language

    @property
    def budget(self) -> Budget:
        """The cap that it keeps."""
        return self._workings.budget

    @property
    def sources(self) -> list[Document]:
        """The documents that a sentence comes from or has similar wording in, in input order."""
        used = {name for sentence in self.sentences for name in sentence.support}
        return [document for document in self.topic.documents if document.id in used]

    @property
    def candidates(self) -> list[tuple[Span, float]]:
        """Every sentence of the input, with its score."""
        return self._workings.candidates()

    def passages(self, frame: Callable[[list[Passage]], str] | None = None) -> list[Passage]:
        """Each document that is quoted, in input order, with its sentences in their own order.

        The weakest lines give way until the texts, or what `frame` makes of the passages, keep
        the budget, or until one is left.
        """
        kept: dict[str, list[Sentence]] = {}
        for sentence in sorted(self.sentences, key=lambda sentence: sentence.spans[0].start):
            kept.setdefault(sentence.spans[0].document, []).append(sentence)
        passages = [Passage(d, tuple(kept[d.id])) for d in self.topic.documents if d.id in kept]
        budget, frame = self.budget, frame or _joined
        while budget.unit != "sentences" and not budget.holds(frame(passages)):
            if len(passages) == len(passages[0].sentences) == 1:
                return [replace(passages[0], folded=not budget.holds(passages[0].text))]
            passages = _shorter(passages)
        return passages

    def keywords(self, top: int = 10) -> Keywords:
        """The terms that the estimator's scores favour."""
        return self._workings.keywords(top, self.warnings, self.signature)

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        """The result format. `explain` adds every candidate's score and the documents' text."""
        documents = {document.id: document for document in self.topic.documents}
        record = {
            "format": FORMAT,
            "id": self.id,
            "language": self.language,
            **table_facts(self.topic),
            "summary": self.text,
            "sentences": [_sentence_record(sentence, documents) for sentence in self.sentences],
            "sources": [shown(document) for document in self.sources],
            "warnings": list(self.warnings),
            "signature": self.signature,
        }
        if explain:
            record["candidates"] = [
                span._asdict() | {"score": _rounded(score)} for span, score in self.candidates
            ]
            record["documents"] = [shown(d, text=True) for d in self.topic.documents]
            record["details"] = dict(self._workings.details)
        return record

    def render(self, to: str = "text", *, cite: bool | None = None, explain: bool = False) -> str:
        """The summary as a writer gives it: "text", "json", "markdown", "html" or a plugin's."""
        from sumfw.engine.writing import render

        return render(self, to, Style(cite, explain))


def _rounded(score: float) -> float:
    return float(f"{score:.6g}")


def _sentence_record(sentence: Sentence, documents: Mapping[str, Document]) -> dict[str, Any]:
    record: dict[str, Any] = {
        "text": sentence.text,
        "score": _rounded(sentence.score),
        "support": list(sentence.support),
        "spans": [span._asdict() for span in sentence.spans],
        **place_of(documents[sentence.spans[0].document], sentence.spans[0].start),
    }
    if sentence.code:
        record["code"] = sentence.code
    if sentence.dates:
        record["dates"] = [{"words": words, "date": date} for words, date in sentence.dates]
    return record if sentence.quoted else record | {"quoted": False}
