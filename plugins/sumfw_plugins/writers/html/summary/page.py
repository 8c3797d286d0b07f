"""The page of a summary, beside its sources."""

from sumfw import Style, Summary
from sumfw.kit import reading_order
from sumfw_plugins.writers.html import templating
from sumfw_plugins.writers.html.heading import heading_of
from sumfw_plugins.writers.html.summary.lines import lines_of
from sumfw_plugins.writers.html.summary.marks import Source
from sumfw_plugins.writers.html.summary.passages import passages_of

_NOUNS = {"thread": "post", "reviews": "review"}


def summary_page(summary: Summary, style: Style) -> str:
    documents, passages = summary.topic.documents, passages_of(summary)
    order = (documents[index] for index in reading_order(documents, summary.topic.kind))
    # Ids in the page are numbers, never a user's text.
    sources = {
        document.id: Source(document, f"d{number}", passages[document.id], summary.language)
        for number, document in enumerate(order, 1)
    }
    cite = style.cite is not False
    noun = _NOUNS.get(summary.kind, "document")
    return templating.page(
        "summary/page.html",
        ["summary/page.css", "summary/page.js"] if cite else ["summary/page.css"],
        heading=heading_of(summary.topic, "Summary", noun, summary.language, cite),
        language=summary.language,
        summary=summary,
        noun=noun,
        lines=lines_of(summary, sources),
        sources=sources,
        cite=cite,
        explain=style.explain,
    )
