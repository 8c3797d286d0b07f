"""The page of a brief, on which every quote and every count opens its sources."""

from sumfw import Brief, Document, Findings, Style
from sumfw.kit import headline_of, link_of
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


def brief_page(brief: Brief, style: Style) -> str:
    parts = Parts(brief, style)
    linked = style.cite is not False and any(section.points for section in brief.sections)
    main = tag(
        "main",
        "",
        _header(brief, linked),
        *(_section(section, f"s{n}", parts) for n, section in enumerate(brief.sections, 1)),
        parts.shelf.render() if linked else None,
        shell.footer(brief.signature, style.explain),
    )
    assets = ["brief/page.css", *["brief/page.js"] * linked]
    title = headline_of(brief.topic, "Brief")[0]
    return shell.page(title, brief.language, joined(main, _PANEL if linked else None), assets)


def _header(brief: Brief, linked: bool) -> Markup:
    lead = tag(
        "div",
        "",
        shell.heading(*headline_of(brief.topic, "Brief"), brief.language),
        _about(brief),
        _fixes(brief),
        _HINTS if linked else None,
        shell.warnings(brief.warnings),
    )
    return tag("header", "", lead, overview.ratings(brief.topic.documents))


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
    sided = [point for point in section.points if sides.has_sides(point)]
    rest = [point for point in section.points if not sides.has_sides(point)]
    dated, plain = [p for p in rest if p.date], [p for p in rest if not p.date]
    note = section.note or ("" if section.points else "none found")
    return tag(
        "section",
        "" if section.points else "nothing",
        tag("header", "", tag("h2", "", section.title), note and tag("p", "note", note)),
        joined(sides.chart(sided, parts), sides.columns(sided, parts)) if sided else None,
        timeline(dated, anchor, parts) if dated else None,
        listed(plain, parts) if plain else None,
        id=anchor,
    )
