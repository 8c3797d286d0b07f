"""The page of a brief, on which every quote and every count opens its sources."""

from collections.abc import Sequence

from sumfw import Brief, Document, Style
from sumfw.kit import link_of
from sumfw_plugins.writers._outline import noun_of, question_of, worth_showing
from sumfw_plugins.writers.html import templating
from sumfw_plugins.writers.html.brief.sections import Section
from sumfw_plugins.writers.html.brief.shelf import Shelf
from sumfw_plugins.writers.html.brief.trends import Periods
from sumfw_plugins.writers.html.heading import Heading, heading_of, read_in


class Part:
    """A brief on the page. What its quotes and counts open is left on `shelf`."""

    def __init__(self, brief: Brief, after: "Part | None") -> None:
        self.brief, self.noun, self.question = brief, noun_of(brief), question_of(brief)
        self.shelf: Shelf = Shelf(brief, after.shelf if after else None)
        self.periods = Periods(brief.topic.documents)
        self.sections = [Section(findings, brief) for findings in worth_showing(brief)]

    @property
    def holds_all(self) -> bool:
        """Whether the page has every document, so that any count of them can open."""
        return any(section.findings.rest or section.uncovered for section in self.sections)

    def about(self) -> tuple[str, str]:
        """A thread's state, which becomes a badge, and the rest of the brief's first line."""
        state, column = self.brief.topic.state, self.brief.topic.column
        # The heading has named the column.
        about = self.brief.about.replace(f' from the column "{column}"', "")
        if not state or not about.lower().startswith(state.name):
            return "", about
        return about[: len(state.name)], about[len(state.name) :].lstrip("; ")

    def fixes(self) -> list[tuple[str, str | None]]:
        """Each address of a fix, with its link if it is a web page's."""
        fixes = self.brief.topic.state.fixes if self.brief.topic.state else ()
        return [(address, link_of(Document("fix", "", url=address))) for address in fixes]


def brief_page(briefs: Sequence[Brief], style: Style) -> str:
    """One brief, or those of a survey's questions, each under its question."""
    parts: list[Part] = []
    for brief in briefs:
        parts.append(Part(brief, parts[-1] if parts else None))
    found = any(section.points or section.rest for brief in briefs for section in brief.sections)
    cite = style.cite is not False and found
    topic, noun, language = briefs[0].topic, parts[0].noun, briefs[0].language
    if briefs[1:]:
        heading = Heading(f"Brief of {read_in(topic, noun)}")
        headings = [Heading(part.question) for part in parts]
    else:
        heading = heading_of(topic, "Brief", noun, language, style.cite is not False)
        headings = [heading]
    return templating.page(
        "brief/page.html",
        ["brief/page.css", "brief/page.js"] if cite else ["brief/page.css"],
        heading=heading,
        headings=headings,
        language=language,
        parts=parts,
        cite=cite,
        explain=style.explain,
    )
