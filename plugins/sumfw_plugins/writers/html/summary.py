"""The page of a summary, beside its sources."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib.resources import files

from sumfw import Document, Sentence, Summary
from sumfw.kit import counted, headline_of, reading_order
from sumfw_plugins.writers.html import overview
from sumfw_plugins.writers.html.markup import Markup, joined, prose, tag
from sumfw_plugins.writers.html.sources import articles, byline, named, paragraphs, passage_id

_NOUNS = {"thread": "post", "reviews": "review"}
_NAMES_IN_VIEW = 4

_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
{title}
<style>{style}</style>
</head>
<body>
<main>
<div id="summary" tabindex="-1">
{summary}
</div>
<section id="sources" aria-label="Sources">
<header>
<h2>Sources</h2>
<p class="legend"><span class="chosen">in the summary</span>
<span><span class="shade1">lower</span><span class="shade2">to</span><span class="shade3">higher \
salience</span></span></p>
<label><input type="checkbox" id="only-cited"> Only those cited</label>
</header>
{sources}
</section>
</main>
<a id="back" href="#summary">↑ Back to the summary</a>
<p id="status" role="status"></p>
<script>{script}</script>
</body>
</html>
"""


def render(summary: Summary) -> str:
    documents = summary.topic.documents
    order = [documents[index] for index in reading_order(documents)]
    # Ids in the page are numbers, never a user's text.
    anchors = {document.id: f"d{number}" for number, document in enumerate(order, 1)}
    style, script = _asset("summary.css"), _asset("summary.js")
    return _PAGE.format(
        language=summary.language,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'",
        title=tag("title", "", headline_of(summary.topic)[0]),
        style=style,
        script=script,
        summary=_summary(summary, anchors),
        sources=articles(summary, order, anchors),
    )


def _asset(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _digest(content: str) -> str:
    """What lets this one style sheet or script, and no other, through the page's policy."""
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"


def _summary(summary: Summary, anchors: Mapping[str, str]) -> Markup:
    documents = {document.id: document for document in summary.topic.documents}
    items = (_item(s, number, documents, anchors) for number, s in enumerate(summary.sentences, 1))
    warnings = (tag("p", "warning", text, dir="auto") for text in summary.warnings)
    return joined(
        _header(summary),
        tag("ol", "sentences", *items, aria_label="Summary"),
        overview.ratings(summary.topic.documents),
        overview.keywords(summary.keywords()),
        tag("footer", "", *warnings, _folded("Signature", tag("code", "", summary.signature))),
    )


def _header(summary: Summary) -> Markup:
    title, question = headline_of(summary.topic)
    documents = summary.topic.documents
    sentences = counted(len(summary.sentences), "sentence")
    sources = counted(len(documents), _NOUNS.get(summary.kind, "document"))
    hint = tag("span", "hint", " Choose one to see it in its source.")
    return tag(
        "header",
        "",
        tag("h1", "", prose(title), dir="auto"),
        question and _folded("The question in full", tag("div", "question", paragraphs(question))),
        tag("p", "about", f"{sentences} from {sources}.", hint if summary.sentences else None),
    )


def _item(
    sentence: Sentence, number: int, documents: Mapping[str, Document], anchors: Mapping[str, str]
) -> Markup:
    passages: dict[str, str] = {}
    for name, start, _ in sentence.spans:
        passages.setdefault(name, f"#{passage_id(anchors[name], start)}")
    first, *_ = passages.values()
    # With one source, its name leads where the sentence does and need not be a stop for Tab.
    stop = -1 if len(passages) == 1 else None
    origins = (
        tag("p", "origin", named(documents[name], href, stop), byline(documents[name]))
        for name, href in passages.items()
    )
    others = [named(documents[n], f"#{anchors[n]}") for n in sentence.support if n not in passages]
    return tag(
        "li",
        "",
        tag("a", "sentence", prose(sentence.text), href=first, dir="auto"),
        sentence.code and tag("pre", "", sentence.code.strip("\r\n"), dir="ltr"),
        *origins,
        _similar(others),
        data_sentence=number,
    )


def _similar(links: list[Markup]) -> Markup | None:
    listed = Markup(", ".join(links))
    if len(links) > _NAMES_IN_VIEW:
        return _folded(f"Similar wording in {len(links)} other sources", listed, "similar")
    return tag("p", "similar", "Similar wording in ", listed) if links else None


def _folded(label: str, content: Markup, classes: str = "") -> Markup:
    return tag("details", classes, tag("summary", "", label), content)
