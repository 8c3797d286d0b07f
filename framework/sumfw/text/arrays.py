"""The array idioms that let terms be counted without a loop over the words."""

from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array


def pack(major: Array, minor: Array, base: int) -> Array:
    """Pairs as single numbers, which sort as the pairs do. Each of `minor` is under `base`.

    With a base of 10, (4, 2) is 42, and `divmod` undoes it.
    """
    return np.asarray(major * base + minor)


def run_starts(values: Array) -> Array:
    """The mask of the first value of each run: [7, 7, 9] gives [True, False, True]."""
    mask = np.ones(len(values), bool)
    mask[1:] = values[1:] != values[:-1]
    return mask


def ranges(starts: Array, sizes: Array) -> Array:
    """Several ranges, end to end: the starts [5, 0] and the sizes [2, 3] give [5, 6, 0, 1, 2]."""
    places = sizes.cumsum() - sizes
    return np.asarray((starts - places).repeat(sizes) + np.arange(sizes.sum()))


class Tally(NamedTuple):
    """Distinct pairs in rising order, and how often each occurs."""

    major: Array
    minor: Array
    times: Array


def tally(major: Array, minor: Array, base: int) -> Tally:
    """`Counter(zip(major, minor))`, by one sort: (1, 0), (0, 2), (1, 0) give (0, 2), (1, 0) x 2."""
    pairs = pack(major, minor, base)
    pairs.sort()
    (starts,) = run_starts(pairs).nonzero()
    times = np.concatenate([starts[1:], [len(pairs)]]) - starts
    return Tally(*np.divmod(pairs[starts], base), times.astype(np.float64))
