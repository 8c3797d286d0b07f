"""Each array idiom against its plain twin."""

from collections import Counter

import numpy as np
import pytest

from sumfw.text.arrays import pack, ranges, run_starts, tally


@pytest.fixture(params=[0, 1, 2, 30, 500])
def columns(request):
    return np.random.default_rng(request.param).integers(0, 5, (2, request.param))


def pairs_of(*columns):
    return list(zip(*(column.tolist() for column in columns), strict=True))


def test_packed_pairs_sort_as_pairs_do_and_come_apart(columns):
    assert [divmod(n, 5) for n in sorted(pack(*columns, 5))] == sorted(pairs_of(*columns))


def test_a_run_starts_where_the_value_changes(columns):
    values = columns[0]
    plain = [n == 0 or value != values[n - 1] for n, value in enumerate(values)]
    assert run_starts(values).tolist() == plain


def test_ranges_are_laid_end_to_end(columns):
    plain = [n for start, size in pairs_of(*columns) for n in range(start, start + size)]
    assert ranges(*columns).tolist() == plain


def test_a_tally_counts_as_a_counter_does(columns):
    pairs, found = pairs_of(*columns), tally(*columns, 5)
    distinct = pairs_of(found.major, found.minor)
    assert list(zip(distinct, found.times, strict=True)) == sorted(Counter(pairs).items())
