"""The documents behind a brief's quotes and counts. The page holds each of them once."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sumfw import Brief, Document, Evidence, Quote, Span
from sumfw.kit import name_of
from sumfw_plugins.writers.html.markup import Markup, joined, tag
from sumfw_plugins.writers.html.sources import Text, header, passage_id

_Marked = list[tuple[Span, int]]


class Shelf:
    """Collects views, and then writes the documents that they need.

    A view is what one click shows: some documents, with some of their words marked. Its number
    stands in `data-view` of what opens it, and in `data-of` of those words.
    """

    def __init__(self, brief: Brief, after: "Shelf | None" = None) -> None:
        """`after` is the shelf of the brief above on the same page, whose numbers go on."""
        self._after = after
        self._language = brief.language
        self.documents = {document.id: document for document in brief.topic.documents}
        # Ids in the page are numbers, never a user's text.
        first = max(after._numbers.values()) + 1 if after else 1
        self._numbers: dict[str, int] = {name: n for n, name in enumerate(self.documents, first)}
        self._views: list[tuple[str, list[int]]] = after._views if after else []
        self._in_text: dict[str, _Marked] = defaultdict(list)
        self._in_title: dict[str, _Marked] = defaultdict(list)
        self._quotes: set[str] = set()
        self._quoted: set[str] = set()
        self._counted: dict[object, int] = {}

    def count(self, title: str, names: Sequence[str], evidence: Iterable[Evidence]) -> int:
        """The view of these documents, with the words for which each was counted."""
        listed = set(names)
        own = tuple(item for item in evidence if item.document in listed)
        key = title, tuple(names), own
        if key not in self._counted:
            self._counted[key] = self._add(title, names, own)
        return self._counted[key]

    def quote(self, quote: Quote) -> int:
        """The view of a quote in its sources."""
        names = list(dict.fromkeys(span.document for span in quote.spans))
        marks = (Evidence(*span, headline=quote.headline) for span in quote.spans)
        view = self._add("Source" if len(names) == 1 else "Sources", names, marks)
        self._quotes.add(str(view))
        self._quoted.update(names)
        return view

    def address(self, span: Span, headline: bool) -> str:
        """Where a quote's link leads if the page's script does not run."""
        anchor, words = self._anchor(span.document), self.documents[span.document].text
        if headline:
            return f"#{anchor}"
        return f"#{passage_id(anchor, span.end - len(words[span.start : span.end].lstrip()))}"

    def render(self) -> Markup:
        """The quoted documents, and the merely counted in a template, which costs no layout."""
        quoted, counted = self._articles()
        views = json.dumps(self._views, ensure_ascii=True, separators=(",", ":"))
        return joined(
            tag("section", "", tag("h2", "", "Quoted sources"), *quoted, id="sources")
            if quoted
            else None,
            tag("template", "", *counted, id="shelf", data_views=views),
        )

    def _articles(self) -> tuple[list[Markup], list[Markup]]:
        """The quoted and the merely counted documents, of this shelf and of those before it."""
        quoted, counted = self._after._articles() if self._after else ([], [])
        marked = self._in_text.keys() | self._in_title.keys()
        for name, document in self.documents.items():
            if name in marked:
                (quoted if name in self._quoted else counted).append(self._article(document))
        return quoted, counted

    def _add(self, title: str, names: Sequence[str], marks: Iterable[Evidence]) -> int:
        view = len(self._views)
        self._views.append((title, [self._numbers[name] for name in names]))
        for name in names:
            self._in_text.setdefault(name, [])
        for name, start, end, _, headline in marks:
            marked = self._in_title if headline else self._in_text
            marked[name].append((Span(name, start, end), view))
        return view

    def _anchor(self, name: str) -> str:
        return f"d{self._numbers[name]}"

    def _article(self, document: Document) -> Markup:
        anchor, parent = self._anchor(document.id), self.documents.get(document.parent or "")
        return tag(
            "article",
            "",
            header(document, tag("bdi", "", name_of(parent)) if parent else None),
            document.title and self._title(document, document.title),
            self._marked(document, self._in_text.get(document.id, []), anchor),
            id=anchor,
        )

    def _title(self, document: Document, title: str) -> Markup:
        as_text = replace(document, text=title, blocks=())
        return tag("div", "title", self._marked(as_text, self._in_title.get(document.id, []), None))

    def _marked(self, document: Document, marked: _Marked, anchor: str | None) -> Markup:
        text = Text(document, (span for span, _ in marked), self._language)
        views = text.numbers(marked)

        def dress(piece: Markup, start: int, end: int) -> Markup:
            if start not in views:
                return piece
            if self._quotes.isdisjoint(views[start].split()):
                return tag("span", "", piece, data_of=views[start])
            return tag(
                "mark", "", piece, data_of=views[start], id=anchor and passage_id(anchor, start)
            )

        return text.render(dress)
