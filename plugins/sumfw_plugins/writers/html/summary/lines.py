"""The lines of a summary, each with what a reader must know beside it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sumfw import Sentence, Span, Summary
from sumfw.kit import counted, name_of
from sumfw_plugins.writers.html.markup import Markup, direction, joined, prose, tag
from sumfw_plugins.writers.html.notes import code_and_notes
from sumfw_plugins.writers.html.shell import folded
from sumfw_plugins.writers.html.sources import byline, named, passage_id
from sumfw_plugins.writers.html.summary.passages import Passages

_NOUNS = {"thread": "post", "reviews": "review"}
_NAMES_IN_VIEW = 4
_SIMILAR = "Similar wording (may not agree) in "


def count_of_sources(summary: Summary, number: int) -> str:
    return counted(number, _NOUNS.get(summary.kind, "document"))


class Lines:
    """`anchors` has each document's id in the page, and is None if the page holds no sources."""

    def __init__(
        self, summary: Summary, passages: Mapping[str, Passages], anchors: Mapping[str, str] | None
    ) -> None:
        self._summary, self._anchors = summary, anchors or {}
        self._documents = {document.id: document for document in summary.topic.documents}
        self._shortened = {number for found in passages.values() for _, number in found.dropped}

    def render(self) -> Markup:
        items = (self._item(s, number) for number, s in enumerate(self._summary.sentences, 1))
        return tag("ol", "sentences", *items, aria_label="Summary")

    def _item(self, sentence: Sentence, number: int) -> Markup:
        cite = bool(self._anchors)
        flags = ["not a quote"] * (not sentence.quoted) + ["shortened"] * (
            number in self._shortened
        )
        return tag(
            "li",
            "",
            tag(
                "a" if cite else "p",
                "sentence",
                prose(sentence.text, not self._documents[sentence.spans[0].document].origin),
                href=self._address(sentence.spans[0]) if cite else None,
                dir=direction(sentence.text, self._summary.language),
            ),
            code_and_notes(sentence, flags),
            joined(self._origins(sentence), self._similar(sentence)) if cite else None,
            data_sentence=number,
        )

    def _address(self, span: Span) -> str:
        return f"#{passage_id(self._anchors[span.document], span.start)}"

    def _origins(self, sentence: Sentence) -> Markup:
        first: dict[str, Span] = {}
        for span in sentence.spans:
            first.setdefault(span.document, span)
        # With one source, its name leads where the sentence does and need not be a stop for Tab.
        stop = -1 if len(first) == 1 else None
        sources = ((self._documents[name], self._address(span)) for name, span in first.items())
        return joined(
            *(tag("p", "origin", named(d, href, tabindex=stop), byline(d)) for d, href in sources)
        )

    def _similar(self, sentence: Sentence) -> Markup | None:
        own = {span.document for span in sentence.spans}
        others = {span.document: span for span in sentence.similar if span.document not in own}
        by_name = defaultdict(list)
        for name, span in others.items():
            by_name[name_of(self._documents[name])].append(span)
        cited = {name_of(self._documents[name]) for name in own}
        links = (self._link(spans, name in cited) for name, spans in by_name.items())
        listed = Markup(", ".join(links))
        if len(by_name) > _NAMES_IN_VIEW:
            return folded(f"{_SIMILAR}{len(others)} other sources", listed, "similar")
        return tag("p", "similar", _SIMILAR, listed) if others else None

    def _link(self, spans: Sequence[Span], same_author: bool) -> Markup:
        """One link for the sources of one name, which leads to each of them in turn."""
        addresses = [self._address(span) for span in spans]
        turns = " ".join(addresses) if len(spans) > 1 else None
        count = count_of_sources(self._summary, len(spans))
        if same_author:
            return tag("a", "", f"{count} by the same author", href=addresses[0], data_turns=turns)
        link = named(self._documents[spans[0].document], addresses[0], data_turns=turns)
        return joined(link, turns and f" ({count})")
