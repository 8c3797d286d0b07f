"""The result: sentences that each point to their source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from sumfw.model.budget import Budget
from sumfw.model.keywords import Keywords
from sumfw.model.places import place_of
from sumfw.model.topic import Document, Topic, shown, table_facts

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
    """

    document: Document
    sentences: tuple[Sentence, ...]

    @property
    def id(self) -> str:
        """The document's id."""
        return self.document.id

    @property
    def text(self) -> str:
        """One sentence a line, each with any code that it introduces."""
        return "\n".join(part for s in self.sentences for part in (s.text, s.code) if part)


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

    def passages(self) -> list[Passage]:
        """Each document that is quoted, in input order, with its sentences in their own order."""
        kept: dict[str, list[Sentence]] = {}
        for sentence in sorted(self.sentences, key=lambda sentence: sentence.spans[0].start):
            kept.setdefault(sentence.spans[0].document, []).append(sentence)
        return [Passage(d, tuple(kept[d.id])) for d in self.topic.documents if d.id in kept]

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
