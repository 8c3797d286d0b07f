"""From a corpus to the section's findings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sumfw import Code, Corpus, Estimate, Findings, SectionContext
from sumfw.kit import free_name, taken_names
from sumfw.vectors import Array
from sumfw_plugins.sections.themes.codes import counting
from sumfw_plugins.sections.themes.codes.saving import as_codes
from sumfw_plugins.sections.themes.codes.themes import new_beside, themes_of
from sumfw_plugins.sections.themes.finding import Finder
from sumfw_plugins.sections.themes.query import asked_stems, listed_in, narrowed
from sumfw_plugins.sections.themes.rest import rest_of
from sumfw_plugins.sections.themes.theme import Theme, choose
from sumfw_plugins.sections.themes.titles import Titled
from sumfw_plugins.sections.themes.trends import trends
from sumfw_plugins.sections.themes.writing import Writer


class _Shown(NamedTuple):
    """`marks` are the keys of its point's details that are true: "code", "new" and "asked"."""

    theme: Theme
    marks: tuple[str, ...] = ()
    estimate: Estimate | None = None


def findings(plain: Corpus, context: SectionContext, most: int, finds_new: bool) -> Findings:
    titled = Titled(plain)
    finder, details = Finder(titled.corpus, context), dict[str, Any]()
    free = np.ones(len(plain.topic.documents), bool)
    if codes := context.coding.codes or _named_in_checks(finder, context):
        counted = counting.count(finder.matcher, codes, context)
        coded = themes_of(finder.judged, finder.namer, codes, counted)
        finder.note_coding(counted.by_judge, counted.unjudged)
        free, details = (counted.has.sum(axis=1) == 0) & ~finder.uncoded, counted.details
        shown = [_Shown(t, ("code",), e) for t, e in zip(coded, counted.estimates, strict=True)]
        if finds_new:
            new = _chosen(finder, new_beside(coded, counted.matches, finder.themes(free)), most)
            shown += [item._replace(marks=(*item.marks, "new")) for item in new]
    else:
        shown = _chosen(finder, themes := finder.themes(free), most)
        if not shown and not finder.notes:
            nothing = "no matter that several raise" if themes else "no particular matter is raised"
            finder.notes.append(nothing)
    if context.coding.saves:
        unsaved = [item.theme for item in shown[len(codes) :]]
        found = as_codes(finder.matcher, unsaved, codes, free, context.progress)
        details["codes"] = [code.to_dict() for code in (*codes, *found)]
    return _findings(Writer(titled, finder.judged), finder, shown, details, context)


def _named_in_checks(finder: Finder, context: SectionContext) -> Sequence[Code]:
    """Rows that were checked without codes have found themes as their columns."""
    names = dict.fromkeys(name for known in context.coding.checks.values() for name in known)
    if not names:
        return ()
    documents = finder.judged.corpus.topic.documents
    everyone, taken = np.ones(len(documents), bool), taken_names(documents)
    themes = [t for t in finder.themes(everyone) if free_name(t.name.words, taken) in names]
    saved = as_codes(finder.matcher, themes, (), everyone, context.progress)
    found = {code.name: code for code in saved}
    return [found.get(name, Code(name)) for name in names]


def _chosen(finder: Finder, themes: list[Theme], most: int) -> list[_Shown]:
    corpus, whole = finder.judged.corpus, finder.namer.whole
    size, stems = len(corpus.topic.documents), asked_stems(corpus)
    asked = narrowed(finder.judged, themes, stems - whole)
    listed = {words: own - whole for words, own in listed_in(corpus).items() if own - whole}
    if len(listed) > 1:
        return _with_each(finder, choose(asked, most, size), asked, listed)
    if stems and not asked and themes:
        finder.notes.append("the query names no single theme, so the main ones are shown")
    return list(map(_Shown, choose(asked or themes, most, size)))


def _with_each(
    finder: Finder, chosen: list[Theme], asked: list[Theme], listed: dict[str, set[str]]
) -> list[_Shown]:
    """Each thing that the query lists is there, however few raise it, or a note says why not."""
    themes, lacking = list(chosen), []
    for words, stems in listed.items():
        if not narrowed(finder.judged, themes, stems):
            found = choose(narrowed(finder.judged, asked, stems), 1, 1)
            themes += found
            lacking += [] if found else [Code(words)]
    if lacking:
        counted = counting.by_likeness(finder.matcher, lacking)
        for theme in themes_of(finder.judged, finder.namer, lacking, counted):
            if len(theme.documents):
                themes.append(theme)
            else:
                finder.notes.append(f'nothing was found on "{theme.name.words}"')
    return [_Shown(theme, ("asked",)) for theme in themes]


def _findings(
    writer: Writer,
    finder: Finder,
    shown: list[_Shown],
    details: dict[str, Any],
    context: SectionContext,
) -> Findings:
    corpus, points = finder.judged.corpus, []
    groups = {(n, side): own for n, item in enumerate(shown) for side, own in _parts(item).items()}
    moving, withheld = trends(corpus, groups, context.segments)
    if withheld:
        finder.notes.append("a trend that does not hold within the segments is left out")
    counted = np.zeros(len(corpus.topic.documents), bool)
    for number, (theme, marks, estimate) in enumerate(shown):
        trend = {side: way for (n, side), way in moving.items() if n == number}
        own: dict[str, Any] = dict.fromkeys(marks, True) | ({"trend": trend} if trend else {})
        points.append(writer.point(theme, own, estimate))
        counted[theme.documents] = True
    rest = rest_of(finder.judged, counted, finder.uncoded)
    general, blank, other, good, bad, lost = (writer.names(np.flatnonzero(mask)) for mask in rest)
    return Findings(
        "Themes",
        points,
        "; ".join(finder.notes) or None,
        details | {"verdicts": {"positive": good, "negative": bad}},
        rest={"general": general, "blank": blank, "other": other}
        | ({"unjudged": lost} if lost else {}),
    )


def _parts(item: _Shown) -> dict[str, Array]:
    """The documents of each count that is shown, and so may have a trend."""
    if "code" in item.marks:
        return {"all": item.theme.documents}
    return {name: side.documents for name, side in item.theme.sides.items() if name}
