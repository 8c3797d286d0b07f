import warnings
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import numpy as np
import pytest

from sumfw import Block, Document, InputError
from sumfw.kit import iso_date


@pytest.mark.parametrize(
    ("spelled", "expected"),
    [
        ("4. 3. 2024", "2024-03-04"),
        ("Mo., 04.03.2024, 10:30 Uhr", "2024-03-04T10:30:00"),
        ("10:30 14/03/2024", "2024-03-14T10:30:00"),
        ("3/14/24 1:05 PM", "2024-03-14T13:05:00"),
        ("14-03-2024 10:30:00 +01:00", "2024-03-14T10:30:00+01:00"),
        ("03 14, 2024", "2024-03-14"),
        ("2024. 3. 4.", "2024-03-04"),
        ("20240314", "2024-03-14"),
        ("202403141030", "2024-03-14T10:30:00"),
        ("20240314103059", "2024-03-14T10:30:59"),
        (1710410400123, "2024-03-14T10:00:00Z"),
        (1710410400123456789, "2024-03-14T10:00:00Z"),
        ("Thu Mar 14 2024 10:00:00 GMT+0100 (Central European Time)", "2024-03-14T10:00:00+01:00"),
        ("March 2024", "2024-03"),
        (datetime(2024, 3, 14, 10), "2024-03-14T10:00:00"),
    ],
)
def test_a_date_is_read_however_it_is_spelled(spelled, expected):
    assert Document("a", "", date=spelled).date == expected


@pytest.mark.parametrize("spelled", ["Mon 4/3/2024", "4 3 2024", "240314", "31.02.2024", "0000"])
def test_a_date_with_several_readings_or_none_is_refused(spelled):
    with pytest.raises(InputError, match="YYYY-MM-DD"):
        iso_date(spelled)


def test_a_date_against_the_given_order_is_refused():
    with pytest.raises(InputError, match="does not have the day first"):
        iso_date("3/14/2024", day_first=True)


def test_reading_dates_in_threads_leaves_the_warning_filters_alone():
    def filters_seen(year):
        Document("a", "", date=f"14 March {year} 10:00 XYZ")
        return list(warnings.filters)

    with warnings.catch_warnings(action="error"), ThreadPoolExecutor(8) as pool:
        before = list(warnings.filters)
        assert all(seen == before for seen in pool.map(filters_seen, range(1000, 3000)))
        assert warnings.filters == before


def test_a_documents_fields_are_converted_where_they_enter():
    given = {"votes": "12", "reputation": np.int64(7), "rating": "4,5", "accepted": "no"}
    given |= {"parent": 3, "author": float("nan"), "role": "Asker", "blocks": [("code", 0, 2)]}
    wanted = {"votes": 12, "reputation": 7, "rating": 4.5, "accepted": False, "parent": "3"}
    wanted |= {"role": "asker", "blocks": [Block("code", 0, 2)]}
    assert Document(4, "It boils.", **given) == Document("4", "It boils.", **wanted)


@pytest.mark.parametrize(
    "field",
    "id text title date url author reputation role parent votes accepted rating blocks presplit "
    "warnings extra".split(),
)
def test_a_field_that_cannot_be_converted_is_refused_by_name(field):
    with pytest.raises(InputError, match=field):
        Document(**{"id": "a", "text": "It boils.", field: [1]})
