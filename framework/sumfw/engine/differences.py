"""Each point's count in each segment, and the differences that chance does not explain."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sumfw.engine.segments import Segments
from sumfw.model.brief import Findings, Point
from sumfw.model.counts import Segment
from sumfw.vectors import Array

_CHANCE = 0.05  # Of any false difference in a whole section


def with_segments(findings: Findings, segments: Segments, total: int) -> Findings:
    """`total` is the number of documents. Those that went unjudged are in no base."""
    unjudged = set(findings.rest.get("unjudged", ()))
    judged = {name: own for name, ids in segments.members.items() if (own := set(ids) - unjudged)}
    members, total = list(judged.values()), total - len(unjudged)
    lines = [
        (number, side, set(ids))
        for number, point in enumerate(findings.points)
        for side, ids in _parts(point).items()
    ]
    counts = np.array([[len(ids & own) for own in members] for *_, ids in lines], int)
    sizes, bases = [len(ids) for *_, ids in lines], list(map(len, members))
    ways = _differences(counts.reshape(len(lines), len(bases)), sizes, bases, total)
    found: list[list[Segment]] = [[] for _ in findings.points]
    for (number, side, _), row, own in zip(lines, counts.tolist(), ways.tolist(), strict=True):
        cells = zip(judged, row, bases, own, strict=True)
        found[number] += [Segment(name, n, base, way or None, side) for name, n, base, way in cells]
    points = [replace(p, segments=tuple(s)) for p, s in zip(findings.points, found, strict=True)]
    by = {"name": segments.name, "is_period": segments.is_period}
    return replace(findings, points=tuple(points), details={**findings.details, "by": by})


def _parts(point: Point) -> dict[str | None, Sequence[str]]:
    if point.positive and point.negative and not point.details.get("code"):
        return {None: point.documents, "negative": point.negative, "positive": point.positive}
    return {None: point.documents}


def _differences(counts: Array, sizes: list[int], bases: list[int], total: int) -> Array:
    """For each cell, "higher", "lower" or "".

    This is Fisher's exact test of each segment against the other documents, with Holm's
    correction for the number of tests.
    """
    above, below = np.ones((2, *counts.shape))
    factorials = np.append(0, np.log(np.arange(1, total + 1)).cumsum())
    for (row, column), count in np.ndenumerate(counts):
        tails = _tails(int(count), sizes[row], bases[column], factorials)
        above[row, column], below[row, column] = tails
    doubts = 2 * np.minimum(above, below)
    # Of two segments, each is the other's rest, so they share one test.
    mirrored = len(bases) == 2 and sum(bases) == total
    tests = np.sort((doubts[:, 0] if mirrored else doubts).ravel())
    passed = np.logical_and.accumulate(tests <= _CHANCE / np.arange(len(tests), 0, -1))
    worst = tests[passed].max(initial=-1)
    marked = (doubts[:, :1] if mirrored else doubts) <= worst
    return np.where(marked, np.where(above < below, "higher", "lower"), "")


def _tails(count: int, size: int, base: int, factorials: Array) -> tuple[float, float]:
    """The chances that a segment has at least, and at most, `count` of a point's documents.

    `factorials` has the logarithms of 0! to total!. scipy.stats is too slow to import.
    """
    others = len(factorials) - 1 - base - size
    counts = np.arange(max(0, -others), min(size, base) + 1)
    cells = np.array([counts, size - counts, base - counts, others + counts])
    logarithms = -factorials[cells].sum(axis=0)
    chances = np.exp(logarithms - logarithms.max())
    chances /= chances.sum()
    return chances[counts >= count].sum(), chances[counts <= count].sum()
