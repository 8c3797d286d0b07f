"""What happened when: the days that the coverage dwells on, with a line for each.

A day ranks by the articles that name it, the later days that recall it, how central its sentences
are, and whether later articles take up its words. A day that is named in passing ("since Monday")
dates no sentence, and one that was only announced is left out. The last news is always there if
there is room, as is a late verdict or release. A day's line is the one that best joins its news to
what is said of it elsewhere, and a headline stands in for a long opening that says the same.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw.kit import counted, headings_of
from sumfw_plugins.sections._story import OFF_STORY, day_of, on_story
from sumfw_plugins.sections.timeline.bounds import Subject, endings
from sumfw_plugins.sections.timeline.days import Day, days_of
from sumfw_plugins.sections.timeline.lines import Lines
from sumfw_plugins.sections.timeline.ranks import ranked

_TITLE = "Timeline"
_POINTS = 15
_SUBHEADINGS = 2  # At most, in a lone article.
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")


@dataclass(frozen=True)
class Timeline:
    """The days that matter, by when things happened, with a line and the articles for each."""

    def suits(self, corpus: Corpus) -> bool:
        documents = corpus.topic.documents
        if len(documents) == 1 and headings_of(documents[0])[_SUBHEADINGS:]:  # A dated report.
            return False
        return corpus.kind == "news" and any(d.date or _YEAR.search(d.text) for d in documents)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        story = on_story(corpus)
        if not story.any():
            return Findings(_TITLE, note=OFF_STORY)
        subject = Subject(corpus, story)
        days = list(filter(subject.touches, days_of(corpus, story)))
        days = days if context.since else subject.in_span(days)
        days = [day for day in days if _within(day.date, context)]
        lines, most = Lines(corpus, saliency, context), context.points or _POINTS
        found = _points(list(ranked(corpus, days, most)), endings(days), lines)
        points, more = list(islice(found, most)), next(found, None) is not None
        notes = _doubts(corpus)
        if more and not context.points:
            notes.append("ask for more points to see more days")
        points.sort(key=lambda point: point.date or "")
        return Findings(_TITLE, points, "; ".join(notes) or None)


def _points(days: list[Day], ends: list[list[Day]], lines: Lines) -> Iterator[Point]:
    """The weightiest day; then the story's end, which no later day recalls; then the others."""
    tried: dict[str, Point | None] = {}
    for group in (days, *ends):
        dates = {day.date for day in group}
        if any(tried.get(date) for date in dates):
            continue
        for day in (day for day in days if day.date in dates and day.date not in tried):
            tried[day.date] = point = lines.point(day)
            if point:
                yield point
                break
    yield from filter(None, (lines.point(day) for day in days if day.date not in tried))


def _within(day: str, context: SectionContext) -> bool:
    """The period's ends may be years, months, days or moments."""
    since, until = (context.since or "")[: len(day)], context.until or day
    return since <= day and day[: len(until)] <= until


def _doubts(corpus: Corpus) -> list[str]:
    documents, notes = corpus.topic.documents, []
    if undated := sum(not day_of(d) for d in documents):
        which = "no article has a" if undated == len(documents) else None
        which = which or f"{counted(undated, 'article')} without a"
        notes.append(f"{which} day of publication: only dates written with their year count there")
    if "months" not in corpus.pack.cues:
        notes.append(f"dates in {corpus.pack.name.title()} text are not read")
    return notes
