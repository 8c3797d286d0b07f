"""Briefs as a table with a row for each document, to check or to pivot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sumfw.model.brief import Brief, Evidence, Findings, Point
from sumfw.model.codes import check_order, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import (
    CHECKED,
    NEW,
    ORDER,
    SIDE,
    WORDS,
    free_name,
    own_cells,
    own_columns,
    partial_mark,
    question_column,
    taken_names,
)
from sumfw.model.topic import Document

Cells = dict[str, str | int]


def table_of(briefs: Sequence[Brief]) -> tuple[list[str], Iterator[Cells]]:
    """The header, and each document's cells by column: its own, then those that sumfw adds.

    The answers to several questions stand one below another, with a column that names the question.
    """
    documents = [document for brief in briefs for document in brief.topic.documents]
    own, taken = own_columns(documents), taken_names(documents)
    asked = [question_column(taken)] if len(briefs) > 1 else []
    themes = [_columns(brief, taken.union(asked)) for brief in briefs]
    names = dict.fromkeys(name for columns in themes for name in columns)
    rows = (
        own_cells(document) | dict.fromkeys(asked, brief.topic.column or brief.id) | added
        for brief, columns in zip(briefs, themes, strict=True)
        for document, added in zip(brief.topic.documents, _added(brief, columns), strict=True)
    )
    return [*own, *asked, *names, SIDE, WORDS, ORDER, CHECKED], rows


def _columns(brief: Brief, taken: set[str]) -> dict[str, Point]:
    """Each point under the name of its column."""
    columns: dict[str, Point] = {}
    for section in _counting(brief):
        for point in section.points:
            name = point.label or point.quotes[0].text
            if point.details.get("code") and name_key(name) in taken:
                raise InputError(f'the code "{name}" is named like a column: rename the code')
            name = free_name(name, taken) + NEW * bool(point.details.get("new"))
            columns[f"{name} ({len(columns) + 1})" if name in columns else name] = point
    return columns


def _counting(brief: Brief) -> list[Findings]:
    """The themes, where the brief has other sections too."""
    return [section for section in brief.sections if section.rest] or list(brief.sections)


def _added(brief: Brief, columns: dict[str, Point]) -> Iterator[Cells]:
    members = {name: set(point.documents) for name, point in columns.items()}
    evidence = defaultdict(list)
    for point in columns.values():
        for item in point.evidence:
            evidence[item.document].append(item)
    verdicts = {
        name: side
        for section in brief.sections
        for side, names in section.details.get("verdicts", {}).items()
        for name in names
    }
    order = check_order((document.id for document in brief.topic.documents), brief.seed)
    places, checked = {name: place for place, name in enumerate(order, 1)}, brief.checked
    unjudged = {name for section in brief.sections for name in section.rest.get("unjudged", ())}
    unjudged.difference_update(checked)
    for document in brief.topic.documents:
        name = document.id
        marks: Cells = {column: int(name in names) for column, names in members.items()}
        yield (dict.fromkeys(marks, "") if name in unjudged else marks) | {
            SIDE: _side(evidence[name]) or verdicts.get(name, ""),
            WORDS: _words(document, evidence[name]),
            ORDER: places[name],
            CHECKED: "x" if name in checked else partial_mark(brief.checks.get(name, ())),
        }


def _side(evidence: list[Evidence]) -> str:
    sides = {item.side for item in evidence if item.side}
    return "mixed" if len(sides) > 1 else "".join(sides)


def _words(document: Document, evidence: list[Evidence]) -> str:
    return " | ".join(dict.fromkeys(" ".join(item.words(document).split()) for item in evidence))
