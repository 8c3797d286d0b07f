"""Figures on which the sources differ, and figures that grow from day to day.

Two figures are compared if they measure the same thing in the same unit, in sentences with mostly
the same words, and no name, day or word such as "worldwide" sets them apart. Forms that can both
be true, such as "at least 12" and 31, are no dispute.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw.kit import evidence, quote
from sumfw.vectors import Array
from sumfw_plugins.sections._story import OFF_STORY, on_story
from sumfw_plugins.sections.disputes.claims import Claim, claims_in, same_thing
from sumfw_plugins.sections.disputes.figures import Figures

_TITLE = "Figures that differ"
_POINTS = 5
# A claim is compared with this many of the latest things, and a thing has this many values at most.
_REACH = 20


@dataclass(frozen=True)
class Disputes:
    """Figures on which sources differ, each value with its sources. One that grows is an update."""

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "news"

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        if "about" not in corpus.pack.cues:
            return Findings(_TITLE, note=f"figures in {corpus.pack.name.title()} are not compared")
        story = on_story(corpus)
        if not story.any():
            return Findings(_TITLE, note=OFF_STORY)
        slots, stated = _claims(corpus, story & ~corpus.broken)
        things = (thing for claims in slots for thing in _things(claims, stated))
        points = [point for thing in things if (point := _point(corpus, thing))]
        points.sort(key=lambda point: (point.details["update"], -len(point.documents)))
        most = context.points or _POINTS
        more = len(points) > most and not context.points
        return Findings(
            _TITLE, points[:most], "ask for more points to see the rest" if more else None
        )


_Stated = set[tuple[int, str, float]]


def _claims(corpus: Corpus, wanted: Array) -> tuple[list[list[Claim]], _Stated]:
    """The claims of each slot from the oldest on, and every article's figures."""
    figures, slots, stated = Figures(corpus.pack), defaultdict(list), set()
    for index in np.flatnonzero(wanted).tolist():
        if found := list(figures.find(corpus.sentences[index])):
            stated |= {(corpus.document.item(index), f.sign, f.value) for f in found}
            for claim in claims_in(corpus, index, found):
                slots[claim.slot].append(claim)
    varied = (claims for claims in slots.values() if len({c.figure.value for c in claims}) > 1)
    return [sorted(claims, key=lambda claim: claim.printed) for claims in varied], stated


def _things(claims: list[Claim], stated: _Stated) -> list[list[Claim]]:
    """The claims in groups, each of which gives figures for one thing."""
    things: list[list[Claim]] = []
    for claim in claims:
        fitting = (
            thing
            for thing in reversed(things[-_REACH:])
            if same_thing(thing[-1], claim) and not _told_apart(thing[-1], claim, stated)
        )
        if thing := next(fitting, None):
            thing.append(claim)
        else:
            things.append([claim])
    return things


def _told_apart(first: Claim, later: Claim, stated: _Stated) -> bool:
    """An article that has both figures means two things by them, unless it reports a rise."""
    if first.figure.value == later.figure.value or later.running:
        return False
    pairs = (first.article, later.figure), (later.article, first.figure)
    return any((article, figure.sign, figure.value) in stated for article, figure in pairs)


def _values(thing: list[Claim]) -> list[list[Claim]]:
    """A thing's claims by value, with each article's first alone."""
    values: list[list[Claim]] = []
    heard = set()
    for claim in thing:
        if claim.article not in heard:
            heard.add(claim.article)
            if same := next((v for v in values if v[0].figure.rounds_like(claim.figure)), None):
                same.append(claim)
            elif len(values) < _REACH:
                values.append([claim])
    return values


def _point(corpus: Corpus, thing: list[Claim]) -> Point | None:
    values = _values(thing)
    pairs = list(combinations(values, 2))
    disputed = any(not a[0].figure.agrees(b[0].figure) and not _grew(a, b) for a, b in pairs)
    if not disputed and not (pairs and all(_grew(a, b) for a, b in pairwise(values))):
        return None
    witnesses = {claim: evidence(corpus, claim.index) for value in values for claim in value}
    quotes = [
        quote(
            corpus,
            value[0].index,
            label=value[0].words,
            documents=[witnesses[claim].document for claim in value],
        )
        for value in values
    ]
    labels = [value[0].words for value in values]
    return Point(
        quotes,
        [witness.document for witness in witnesses.values()],
        label=(" or " if disputed else " → ").join(labels),
        evidence=list(witnesses.values()),
        remarks=["sources differ" if disputed else "update"],
        details={"update": not disputed},
    )


def _grew(old: list[Claim], new: list[Claim]) -> bool:
    """Whether the new value is higher, and was first printed on a later day."""
    return "" < old[0].printed < new[0].printed and old[0].figure.value < new[0].figure.value
