"""The documents behind a brief's quotes and counts. The page holds each of them once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sumfw import Brief, Document, Evidence, Quote, Span
from sumfw.kit import one_line
from sumfw_plugins.writers._outline import noun_of
from sumfw_plugins.writers.html.sources import Stretch, Text, passage_id

_Spans = list[tuple[Span, int]]


class View(NamedTuple):
    """What one click lists. Without a `noun`, its heading does not say how many they are."""

    heading: str
    subject: str
    noun: str
    documents: list[int]


class Marked(NamedTuple):
    """`marks` has, by the start of a piece, its views, and its id if a quote is among them."""

    is_title: bool
    stretches: list[Stretch]
    marks: dict[int, tuple[str, str | None]]


class Article(NamedTuple):
    document: Document
    anchor: str
    parent: Document | None
    texts: list[Marked]


class Shelf:
    """Collects views, and then gives the documents that they need.

    A view is what one click shows: some documents, with some of their words marked. Its number
    stands in `data-view` of what opens it, and in `data-of` of those words.
    """

    def __init__(self, brief: Brief, after: "Shelf | None" = None) -> None:
        """`after` is the shelf of the brief above on the same page, whose numbers go on."""
        self._after = after
        self._language, self._noun, self._segments = brief.language, noun_of(brief), brief.segments
        self.documents = {document.id: document for document in brief.topic.documents}
        # Ids in the page are numbers, never a user's text.
        first = max(after._numbers.values()) + 1 if after else 1
        self._numbers: dict[str, int] = {name: n for n, name in enumerate(self.documents, first)}
        self.views: list[View] = after.views if after else []
        self._in_text: dict[str, _Spans] = defaultdict(list)
        self._in_title: dict[str, _Spans] = defaultdict(list)
        self._quotes: set[str] = set()
        self._quoted: set[str] = set()
        self._counted: dict[object, int] = {}

    def count(
        self, heading: str, subject: str, names: Sequence[str], evidence: Iterable[Evidence]
    ) -> int:
        """The view of these documents, with the words for which each was counted."""
        listed = set(names)
        own = tuple(item for item in evidence if item.document in listed)
        key = heading, subject, tuple(names), own
        if key not in self._counted:
            self._counted[key] = self._add(heading, subject, self._noun, names)
            self._hold(self._counted[key], names, own)
        return self._counted[key]

    def segment(self, name: str) -> int:
        """A view that only narrows another, so that a table's cells need no lists of their own."""
        if name not in self._counted:
            self._counted[name] = self._add("", name, "", self._segments[name])
        return self._counted[name]

    def quote(self, quote: Quote) -> int:
        """The view of a quote in its sources."""
        names = list(dict.fromkeys(span.document for span in quote.spans))
        marks = (Evidence(*span, headline=quote.headline) for span in quote.spans)
        view = self._add("Source" if len(names) == 1 else "Sources", "", "", names)
        self._hold(view, names, marks)
        self._quotes.add(str(view))
        self._quoted.update(names)
        return view

    def address(self, span: Span, headline: bool) -> str:
        """Where a quote's link leads if the page's script does not run."""
        words = Evidence(*span, headline=headline).words(self.documents[span.document])
        return f"#{self._passage(span.document, span.end - len(words.lstrip()), headline)}"

    def articles(self, quoted: bool) -> Iterator[Article]:
        """The quoted or the merely counted documents, of the shelves before it and of this one."""
        if self._after:
            yield from self._after.articles(quoted)
        for name, document in self.documents.items():
            if name in self._in_text and (name in self._quoted) == quoted:
                yield self._article(document)

    def _add(self, heading: str, subject: str, noun: str, names: Sequence[str]) -> int:
        numbers = [self._numbers[name] for name in names]
        self.views.append(View(heading, one_line(subject), noun, numbers))
        return len(self.views) - 1

    def _hold(self, view: int, names: Sequence[str], marks: Iterable[Evidence]) -> None:
        for name in names:
            self._in_text.setdefault(name, [])
        for name, start, end, _, headline in marks:
            marked = self._in_title if headline else self._in_text
            marked[name].append((Span(name, start, end), view))

    def _anchor(self, name: str) -> str:
        return f"d{self._numbers[name]}"

    def _passage(self, name: str, start: int, headline: bool) -> str:
        return passage_id(f"{self._anchor(name)}t" if headline else self._anchor(name), start)

    def _article(self, document: Document) -> Article:
        texts = [self._marked(document, headline=True)] if document.title else []
        texts.append(self._marked(document, headline=False))
        parent = self.documents.get(document.parent or "")
        return Article(document, self._anchor(document.id), parent, texts)

    def _marked(self, document: Document, headline: bool) -> Marked:
        spans = (self._in_title if headline else self._in_text).get(document.id, [])
        text = Text(document, [span for span, _ in spans], self._language, headline=headline)
        marks = {}
        for start, views in text.numbers(spans).items():
            is_quoted = not self._quotes.isdisjoint(views.split())
            name = self._passage(document.id, start, headline) if is_quoted else None
            marks[start] = views, name
        return Marked(headline, text.stretches(marks), marks)
