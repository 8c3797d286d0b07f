"""The page of a brief, on which every quote and every count opens its sources."""

from collections.abc import Sequence
from itertools import count

from sumfw import Brief, Document, Findings, Style
from sumfw.kit import headline_of, link_of
from sumfw_plugins.writers._headings import has_sides
from sumfw_plugins.writers._outline import question_of
from sumfw_plugins.writers.html import overview, shell
from sumfw_plugins.writers.html.brief import sides
from sumfw_plugins.writers.html.brief.parts import Parts
from sumfw_plugins.writers.html.brief.points import listed
from sumfw_plugins.writers.html.brief.timeline import timeline
from sumfw_plugins.writers.html.markup import Markup, joined, tag

_PANEL = Markup(
    '<dialog aria-labelledby="shown"><header><h2 id="shown"></h2>'
    '<button id="close">Close</button></header>'
    '<div id="list" tabindex="0" role="region" aria-labelledby="shown" autofocus></div></dialog>'
)
_HINTS = Markup(
    '<p class="hint scripted">Choose a count or a quote to see its sources.</p>'
    '<p class="hint unscripted">A quote leads to its source. '
    "To list what a count counts, open this page where scripts may run.</p>"
)


def brief_page(briefs: Sequence[Brief], style: Style) -> str:
    """One brief, or those of a survey's questions, each under its question."""
    first, several = briefs[0], len(briefs) > 1
    found = any(section.points or section.rest for brief in briefs for section in brief.sections)
    linked = style.cite is not False and found
    content: list[Markup | None] = [_contents(briefs) if several else None]
    shelf, anchors = None, (f"s{number}" for number in count(1))
    for number, brief in enumerate(briefs, 1):
        parts = Parts(brief, style, shelf)
        shelf = parts.shelf
        headline = (question_of(brief), "") if several else headline_of(brief.topic, "Brief")
        anchor = f"q{number}" if several else None
        content.append(_header(brief, headline, linked and brief is first, anchor))
        content += [_section(section, next(anchors), parts) for section in brief.sections]
    content.append(shelf.render() if shelf and linked else None)
    main = tag("main", "", *content, shell.footer(first.signature, style.explain))
    assets = ["brief/page.css", *["brief/page.js"] * linked]
    title = headline_of(first.topic, "Brief")[0]
    if several:
        title = title.removesuffix(f": {question_of(first)}")
    return shell.page(title, first.language, joined(main, _PANEL if linked else None), assets)


def _contents(briefs: Sequence[Brief]) -> Markup:
    links = (
        tag("li", "", tag("a", "", question_of(brief), href=f"#q{number}", dir="auto"))
        for number, brief in enumerate(briefs, 1)
    )
    return tag("nav", "", tag("ol", "", *links), aria_label="Questions")


def _header(brief: Brief, headline: tuple[str, str], linked: bool, anchor: str | None) -> Markup:
    lead = tag(
        "div",
        "",
        shell.heading(*headline, brief.language),
        _about(brief),
        _fixes(brief),
        _HINTS if linked else None,
        shell.warnings(brief.warnings),
    )
    return tag("header", "", lead, overview.ratings(brief.topic.documents), id=anchor)


def _about(brief: Brief) -> Markup:
    """A thread's line begins with its state, which becomes a badge."""
    state = brief.topic.state
    if not state or not brief.about.lower().startswith(state.name):
        return tag("p", "about", brief.about)
    badge = tag("b", "state", brief.about[: len(state.name)], data_state=state.name)
    return tag("p", "about", badge, " ", brief.about[len(state.name) :].lstrip("; "))


def _fixes(brief: Brief) -> Markup | None:
    fixes = brief.topic.state.fixes if brief.topic.state else ()
    if not fixes:
        return None
    label = "Linked fix: " if len(fixes) == 1 else "Linked fixes: "
    return tag("p", "fixes", label, Markup(", ".join(map(_fix, fixes))))


def _fix(address: str) -> Markup:
    link = link_of(Document("fix", "", url=address))
    if not link:
        return tag("bdi", "", address)
    return tag("a", "", address.partition("//")[2], href=link, rel="noreferrer", target="_blank")


def _section(section: Findings, anchor: str, parts: Parts) -> Markup:
    """Each point is drawn by what it has, whichever section it is from."""
    sided = list(filter(has_sides, section.points))
    headed = section.points if section.rest else sided
    rest = [] if section.rest else [point for point in section.points if not has_sides(point)]
    dated, plain = [p for p in rest if p.date], [p for p in rest if not p.date]
    note = section.note or ("" if section.points else "none found")
    return tag(
        "section",
        "" if section.points else "nothing",
        tag("header", "", tag("h2", "", section.title), note and tag("p", "note", note)),
        sides.chart(sided, parts) if sided else None,
        sides.columns(headed, parts) if headed else None,
        timeline(dated, anchor, parts) if dated else None,
        listed(plain, parts) if plain else None,
        sides.rest(section, parts),
        id=anchor,
    )
