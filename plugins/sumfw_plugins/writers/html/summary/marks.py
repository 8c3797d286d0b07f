"""A summary's sources: each document's text, with its spans marked and the rest shaded."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sumfw import Document
from sumfw_plugins.writers.html.markup import Markup, direction, joined, tag
from sumfw_plugins.writers.html.sources import Text, header, named, passage_id
from sumfw_plugins.writers.html.summary.passages import Passages


def articles(
    order: Sequence[Document],
    anchors: Mapping[str, str],
    passages: Mapping[str, Passages],
    language: str,
    explain: bool,
) -> Markup:
    """The documents in this order. `anchors` has the id that each one gets in the page."""
    documents = {document.id: document for document in order}
    return joined(
        *(
            tag(
                "article",
                "cited" if passages[d.id].chosen else "uncited",
                header(d, _link(documents.get(d.parent or ""), anchors)),
                d.title and tag("p", "title", d.title, dir=direction(d.title, language)),
                _Marks(d, anchors[d.id], passages[d.id], language, explain).render(),
                id=anchors[d.id],
                tabindex=-1,
            )
            for d in order
        )
    )


def _link(document: Document | None, anchors: Mapping[str, str]) -> Markup | None:
    return named(document, f"#{anchors[document.id]}") if document else None


class _Marks:
    def __init__(
        self, document: Document, anchor: str, passages: Passages, language: str, explain: bool
    ) -> None:
        self._anchor, self._explain = anchor, explain
        marked = [*passages.chosen, *passages.similar, *passages.dropped]
        spans = [span for span, _ in marked] + [item.span for item in passages.scored]
        self._text = text = Text(document, spans, language)
        self._scores = {start: s for s in passages.scored for start, _ in text.pieces(s.span)}
        self._owners = text.numbers(passages.chosen)
        self._alike = text.numbers(passages.similar)
        self._dropped = text.numbers(passages.dropped)
        self._labels: dict[int, list[int]] = defaultdict(list)
        for span, number in passages.chosen:
            self._labels[span.start].append(number)

    def render(self) -> Markup:
        return self._text.render(self._piece)

    def _piece(self, text: Markup, start: int, end: int) -> Markup:
        scored = self._scores.get(start)
        score = scored and f"{scored.score:.3g}"
        name, classes = self._element(start)
        if name == "span" and not classes:
            return text
        is_target = start in self._owners or start in self._alike
        element = tag(
            name,
            classes,
            text,
            id=passage_id(self._anchor, start) if is_target else None,
            data_of=self._owners.get(start),
            data_like=self._alike.get(start),
            data_label=", ".join(map(str, self._labels.get(start, ()))) or None,
            title=score and f"score {score}",
        )
        if self._explain and scored and end == scored.span.end:
            return joined(element, " ", tag("bdi", "score", score))
        return element

    def _element(self, start: int) -> tuple[str, str]:
        """The name and the classes of what holds a piece."""
        if start in self._owners:
            return "mark", ""
        if start in self._dropped:
            return "s", "dropped"
        shade = f"shade{self._scores[start].shade}" if start in self._scores else ""
        return "span", f"{shade} alike" if start in self._alike else shade
