"""A brief's sections against labelled rows or phrases: what is right, wrong and missed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sumfw.engine.checks import as_checked, checks_of
from sumfw.model.brief import Brief, Findings
from sumfw.model.codes import Checks, name_key
from sumfw.model.errors import InputError
from sumfw.model.rows import CHECKED, Rows, free_name, taken_names
from sumfw.model.topic import Topic
from sumfw.reading.coding import labels_given

_STANDS_FOR = 1 / 3  # The share of a point's labelled rows that must have a code, for it to be that


class Tally(NamedTuple):
    """How one code or section fared. Its lists hold ids of rows, or quotes and phrases.

    Attributes:
        name: The code's or the section's.
        right: What the brief has, and the labels too.
        wrong: What only the brief has.
        missed: What only the labels have.
    """

    name: str
    right: list[str]
    wrong: list[str]
    missed: list[str]


def score_brief(briefs: Brief | Iterable[Brief], labels: Any) -> list[Tally]:
    """Compare briefs with labels: a tally for each code, or for each section.

    `labels` are checked rows in any form that `brief` takes, or a table with the columns "id" and
    "code", or one with "section", "phrase" and, for several briefs, "topic".
    """
    listed, given = [briefs] if isinstance(briefs, Brief) else list(briefs), labels_given(labels)
    if isinstance(given, Rows) and has_phrases(given):
        return list(_against_phrases(listed, given))
    if len(listed) != 1:
        raise InputError("labelled rows are those of one topic, and of one column of text")
    return against_rows(listed[0], listed[0].topic, given)


def has_phrases(labels: Rows) -> bool:
    return {"section", "phrase"} <= set(map(name_key, labels.header))


def sections_in(labels: Rows) -> list[str]:
    return list(dict.fromkeys(section for _, section in _phrases(labels)))


def against_rows(brief: Brief, whole: Topic, labels: Any) -> list[Tally]:
    """Rows that the brief was given as checked are left out: it knew them."""
    if isinstance(labels, Rows) and CHECKED not in map(name_key, labels.header):
        labels = _by_id(labels)
    checks, _ = checks_of(as_checked(labels), (), whole, brief.topic, brief.seed)
    checks = {name: known for name, known in checks.items() if name not in brief.checks}
    if not any(checks.values()):
        raise InputError("none of the counted rows has labels that the brief was not given")
    tallies = []
    for code, ours in _counted(brief, checks).items():
        found = Tally(code, [], [], [])
        for name, known in checks.items():
            if name in ours and code in known:
                (found.right if known[code] else found.wrong).append(name)
            elif known.get(code):
                found.missed.append(name)
        tallies.append(found)
    return tallies


def _by_id(labels: Rows) -> dict[str, list[str]]:
    """A row for each code of a text; an empty cell says that it has none."""
    codes: dict[str, list[str]] = defaultdict(list)
    for row in _records(labels):
        if "id" not in row or "code" not in row:
            raise InputError(
                f'{labels.name}: it needs the columns "id" and "code", or "section" and "phrase", '
                f'or "{CHECKED}"'
            )
        codes[row["id"]] += [row["code"]] if row["code"] else []
    return codes


def _counted(brief: Brief, checks: Checks) -> dict[str, set[str]]:
    """Each code's documents: those of the point of its name.

    Where no point has a code's name, each stands for the code that most of its rows have.
    """
    codes = {name_key(code): code for known in checks.values() for code in known}
    points = [point for section in brief.sections for point in section.points]
    taken = taken_names(brief.topic.documents)
    names = [codes.get(name_key(free_name(point.label or "", taken))) for point in points]
    if not any(names):
        names = [_commonest([checks[d] for d in p.documents if d in checks]) for p in points]
    counted: dict[str, set[str]] = {code: set() for code in codes.values()}
    for name, point in zip(names, points, strict=True):
        if name:
            counted[name].update(point.documents)
    return counted


def _commonest(rows: Sequence[Any]) -> str | None:
    uses = Counter(code for known in rows for code, has in known.items() if has)
    return next((code for code, n in uses.most_common(1) if n >= _STANDS_FOR * len(rows)), None)


def _records(labels: Rows) -> Iterator[dict[str, str]]:
    header = list(map(name_key, labels.header))
    return (dict(zip(header, row, strict=True)) for _, row in labels.rows)


def _phrases(labels: Rows) -> dict[tuple[str, str], list[str]]:
    """By topic and section. An empty cell says that the section should have no line."""
    phrases: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in _records(labels):
        key = row.get("topic", ""), name_key(row["section"])
        phrases[key] += [row["phrase"]] if _words(row["phrase"]).strip() else []
    return phrases


def _against_phrases(briefs: list[Brief], labels: Rows) -> Iterable[Tally]:
    by_id = {brief.id: brief for brief in briefs} | ({"": briefs[0]} if len(briefs) == 1 else {})
    tallies: dict[str, Tally] = {}
    for (topic, name), phrases in _phrases(labels).items():
        if topic not in by_id:
            lacking = f"the input has no topic {topic!r}" if topic else 'it needs a column "topic"'
            raise InputError(f"{labels.name}: {lacking}. Topics: {', '.join(list(by_id)[:5])}")
        sections: list[Findings] = [s for s in by_id[topic].sections if s.name == name]
        lines = [quote.text for s in sections for point in s.points for quote in point.quotes]
        found = tallies.setdefault(name, Tally(name, [], [], []))
        for line in lines:
            (found.right if any(_holds(line, p) for p in phrases) else found.wrong).append(line)
        found.missed.extend(p for p in phrases if not any(_holds(line, p) for line in lines))
    return tallies.values()


def _holds(line: str, phrase: str) -> bool:
    """Either may be the longer, as a label can span sentences."""
    ours, theirs = _words(line), _words(phrase)
    return theirs in ours or (ours in theirs and 2 * len(ours) >= len(theirs))


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"\w+", text.casefold())))
