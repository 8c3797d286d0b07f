"""The page of a summary, beside its sources."""

from collections.abc import Mapping

from sumfw import Style, Summary
from sumfw.kit import counted, headline_of, reading_order
from sumfw_plugins.writers.html import overview, shell
from sumfw_plugins.writers.html.markup import Markup, joined, tag
from sumfw_plugins.writers.html.summary.lines import Lines, count_of_sources
from sumfw_plugins.writers.html.summary.marks import articles
from sumfw_plugins.writers.html.summary.passages import Passages, passages_of

_SHADES = Markup(
    '<span><span class="shade1">lower</span><span class="shade2">to</span>'
    '<span class="shade3">higher salience</span></span>'
)
_FILTER = Markup('<label><input type="checkbox" id="only-cited"> Only those cited</label>')
_CONTROLS = Markup(
    '<a id="back" href="#summary">↑ Back to the summary</a><p id="status" role="status"></p>'
)


def summary_page(summary: Summary, style: Style) -> str:
    title, passages = headline_of(summary.topic)[0], passages_of(summary)
    if style.cite is False:
        body = tag("main", "alone", _summary(summary, Lines(summary, passages, None), style))
        return shell.page(title, summary.language, body, ["summary/page.css"])
    documents = summary.topic.documents
    order = [documents[index] for index in reading_order(documents, summary.topic.kind)]
    # Ids in the page are numbers, never a user's text.
    anchors = {document.id: f"d{number}" for number, document in enumerate(order, 1)}
    sources = tag(
        "section",
        "",
        tag("header", "", tag("h2", "", "Sources"), _FILTER, _legend(passages)),
        articles(order, anchors, passages, summary.language, style.explain),
        id="sources",
        aria_label="Sources",
    )
    main = tag("main", "", _summary(summary, Lines(summary, passages, anchors), style), sources)
    return shell.page(
        title, summary.language, joined(main, _CONTROLS), ["summary/page.css", "summary/page.js"]
    )


def _summary(summary: Summary, lines: Lines, style: Style) -> Markup:
    return tag(
        "div",
        "",
        _header(summary, style),
        lines.render(),
        overview.ratings(summary.topic.documents),
        overview.keywords(summary.keywords()),
        shell.footer(summary.signature, style.explain),
        id="summary",
        tabindex=-1,
    )


def _header(summary: Summary, style: Style) -> Markup:
    sentences = counted(len(summary.sentences), "sentence")
    sources = count_of_sources(summary, len(summary.topic.documents))
    hint = " Choose one to see it in its source."
    linked = summary.sentences and style.cite is not False
    return tag(
        "header",
        "",
        shell.heading(*headline_of(summary.topic), summary.language),
        tag(
            "p",
            "about",
            f"{sentences} from {sources}.",
            tag("span", "hint", hint) if linked else "",
        ),
        shell.warnings(summary.warnings),
    )


def _legend(passages: Mapping[str, Passages]) -> Markup:
    found = passages.values()
    return tag(
        "p",
        "legend",
        tag("span", "chosen", "in the summary"),
        tag("span", "dropped", "left out") if any(p.dropped for p in found) else None,
        tag("span", "alike", "similar wording") if any(p.similar for p in found) else None,
        _SHADES,
    )
