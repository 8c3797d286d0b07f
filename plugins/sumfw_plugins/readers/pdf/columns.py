"""Reading order for columns that a page stores row by row."""

from bisect import bisect
from collections import Counter
from itertools import groupby, pairwise
from statistics import median

from sumfw_plugins.readers.pdf.lines import Line, is_finished, joined

_NARROWEST = 7  # A column's width, in heights of its font.
_SLACK = 2  # In points.


def in_reading_order(parts: list[Line]) -> list[Line]:
    """Whole lines, with each column of prose read to its end before the next."""
    edges = _edges(parts)
    lines: list[Line] = []
    crossing = {p.row for p in parts if bisect(edges, p.left) != bisect(edges, p.right - _SLACK)}
    for crosses, band in groupby(parts, lambda part: part.row in crossing):
        held = list(band)
        columns: dict[int, list[Line]] = {}
        for part in held:
            columns.setdefault(bisect(edges, part.left), []).append(part)
        apart = [_rows(columns[number]) for number in sorted(columns)]
        if not crosses and len(apart) > 1 and all(map(_flows, apart)):
            lines += [line for column in apart for line in column]
        else:
            lines += _rows(held)
    return lines


def _rows(parts: list[Line]) -> list[Line]:
    return [joined(list(row)) for _, row in groupby(parts, lambda part: part.row)]


def _edges(parts: list[Line]) -> list[float]:
    """Where a wide part starts, again and again, beside the one that was drawn before it."""
    starts = Counter(
        round(after.left)
        for before, after in pairwise(parts)
        if before.right < after.left
        and abs(before.y - after.y) < 1.5 * after.size
        and after.right - after.left > _NARROWEST * after.size
    )
    edges: list[float] = []
    for left in sorted(starts):
        # An indented line marks no edge of its own.
        if starts[left] + starts[left + 1] >= 2 and not (edges and left < edges[-1] + 50):
            edges.append(left - _SLACK)
    return edges


def _flows(column: list[Line]) -> bool:
    """Whether sentences run on from line to line, as the cells of a table's column do not."""
    wide = median((line.right - line.left) / max(line.size, 1) for line in column) > _NARROWEST
    wraps = sum(not is_finished(a.text) and not b.text[0].isupper() for a, b in pairwise(column))
    return wide and wraps > 0 and wraps >= len(column) // 5
