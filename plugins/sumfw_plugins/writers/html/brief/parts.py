"""What every kind of section is made of: quotes, counts and remarks."""

from collections.abc import Iterable, Sequence

from sumfw import Brief, Evidence, Point, Quote, Style
from sumfw.kit import counted, name_of, one_line
from sumfw_plugins.writers._outline import noun_of
from sumfw_plugins.writers.html.brief.shelf import Shelf
from sumfw_plugins.writers.html.markup import Markup, direction, joined, prose, tag
from sumfw_plugins.writers.html.notes import code_and_notes
from sumfw_plugins.writers.html.shell import folded
from sumfw_plugins.writers.html.sources import byline


class Parts:
    """Writes them for one brief, and leaves on `shelf` the documents that they open."""

    def __init__(self, brief: Brief, style: Style, after: Shelf | None = None) -> None:
        self.shelf, self.noun = Shelf(brief, after), noun_of(brief)
        self._has_code = not brief.topic.column
        self.documents = brief.topic.documents
        self._language, self._explain = brief.language, style.explain
        self._cite = style.cite is not False

    def words(self, element: str, classes: str, text: str) -> Markup:
        """An element with the sources' own words, which may run from the right."""
        return tag(
            element, classes, prose(text, self._has_code), dir=direction(text, self._language)
        )

    def so_many(self, names: Sequence[str]) -> str:
        return counted(len(names), self.noun)

    def count(
        self, subject: str, names: Sequence[str], evidence: Iterable[Evidence], *face: str
    ) -> Markup:
        """A button that lists these documents. It shows `face`, or else how many they are."""
        face = face or (self.so_many(names),)
        if not self._cite or not names:
            return tag("span", "count", *face)
        title = one_line(f"{subject} · {self.so_many(names)}")
        view = self.shelf.count(title, names, evidence)
        # The script enables it.
        return tag("button", "count", *face, data_view=view, aria_label=title, disabled="")

    def remarks(self, point: Point, unless: str = "") -> Markup:
        return joined(*(tag("bdi", "remark", r) for r in point.remarks if r != unless))

    def quote(self, quote: Quote, point: Point, beside: Markup | None = None) -> Markup:
        """`beside` follows the name of its source."""
        under = joined(self._origins(quote), beside)
        caption = joined(
            quote.label and self.words("b", "", quote.label),
            self._agreeing(quote, point) if quote.documents else None,
        )
        return tag(
            "figure",
            "",
            caption and tag("figcaption", "", caption),
            tag(
                "div",
                "",
                self._linked(quote),
                code_and_notes(quote),
                under and tag("div", "under", under),
            ),
        )

    def evidence(self, evidence: Sequence[Evidence]) -> Markup | None:
        """With `explain`, the counted words are written out, for print and for searching."""
        if not self._explain or not evidence:
            return None
        sources = self.shelf.documents
        items = (
            tag(
                "li",
                "",
                tag("bdi", "", name_of(sources[item.document])),
                ": ",
                self.words("bdi", "", item.words(sources[item.document])),
            )
            for item in evidence
        )
        return folded("Counted for", tag("ul", "", *items), "evidence", is_open=True)

    def _agreeing(self, quote: Quote, point: Point) -> Markup:
        subject = " ".join(filter(None, [point.label, quote.label])) or quote.text
        return self.count(subject, quote.documents, point.evidence)

    def _linked(self, quote: Quote) -> Markup:
        return tag(
            "a" if self._cite else "p",
            "quote",
            prose(quote.text, self._has_code),
            href=self.shelf.address(quote.spans[0], quote.headline) if self._cite else None,
            data_view=self.shelf.quote(quote) if self._cite else None,
            dir=direction(quote.text, self._language),
        )

    def _origins(self, quote: Quote) -> Markup | None:
        if not self._cite:
            return None
        names = dict.fromkeys(span.document for span in quote.spans)
        sources = (self.shelf.documents[name] for name in names)
        return joined(*(tag("p", "origin", tag("bdi", "", name_of(d)), byline(d)) for d in sources))


def bar(share: float) -> Markup:
    """A bar across this share of its place. The page's policy allows no `style` attribute."""
    shape = tag("rect", "", width="100%", height="100%", rx=2)
    return tag("svg", "bar", shape, width=percent(share), aria_hidden="true")


def percent(share: float) -> str:
    return f"{100 * share:.4g}%"
