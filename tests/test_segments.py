"""`--by`: the segments, their marked differences, and trends within them."""

import random

import pytest
from scipy.stats import fisher_exact

import sumfw
from coding import CODES, points, save, survey
from sumfw.engine.differences import with_segments
from sumfw.engine.segments import Segments, segments_of

ROWS, TRUTH = survey()


def topic_with(*records):
    return sumfw.Topic.from_dict({"documents": [{"text": "x"} | record for record in records]})


def marks(groups, members):
    found = sumfw.Findings("", [sumfw.Point([], group) for group in groups])
    total = sum(map(len, members.values()))
    found = with_segments(found, Segments("", False, members), total)
    return [[segment.differs for segment in point.segments] for point in found.points]


def test_segments_share_the_themes_and_give_count_base_and_share(cli):
    arguments = "brief", save(ROWS), "--codes", ",".join(CODES), "--by", "Country"
    found = points(cli(*arguments, "--to", "json").json)["Slow"]["segments"]
    assert {segment["name"] for segment in found} == {"DE", "FR"}
    for name, count, base in (segment.values() for segment in found):
        own = [codes for row, codes in zip(ROWS, TRUTH.values(), strict=True) if row[1] == name]
        assert (count, base) == (own.count(["Slow"]), len(own))
        for to in ("text", "markdown"):
            assert f"{count} ({count / base:.0%})" in cli(*arguments, "--to", to).out
        assert f"{name} (of {base})" in cli(*arguments, "--to", "csv").out


@pytest.mark.parametrize(
    ("by", "records", "expected"),
    [
        (
            "week",
            [{"date": "2024-12-30"}, {"date": "2024-12-29"}, {}],
            ["2024-W52", "2025-W01", "(blank)"],
        ),
        ("quarter", [{"date": "2024-04-01"}, {"date": "2024-03"}], ["2024-Q1", "2024-Q2"]),
        ("date", [{"date": "2024-04-01"}, {"date": "2024-04-09"}], ["2024-04"]),
        ("month", [{"date": "2024-04-01", "Month": "spring"}], ["spring"]),
        ("nps", [{"rating": 6}, {"rating": 9}, {"rating": 0}], ["promoters", "detractors"]),
        ("nps", [{"NPS": "7"}, {"NPS": "n/a"}], ["passives", "(blank)"]),
        ("size", [{"size": 10}, {"size": 9}, {"size": 10}], ["9", "10"]),
        ("town", [{"town": "rome "}, {"town": "Rome"}, {"town": "Rome"}], ["Rome"]),
        (
            "tags",
            [{"tags": ["ui", "bug"]}, {"tags": ["bug"]}, {"tags": []}],
            ["bug", "ui", "(blank)"],
        ),
    ],
)
def test_a_column_a_period_or_nps_makes_segments(by, records, expected):
    assert list(segments_of(topic_with(*records), by).members) == expected


@pytest.mark.parametrize(
    ("by", "message"),
    [("ticket", "80 values, over the limit of 50"), ("town", "no such column"), ("nps", "0 to 10")],
)
def test_what_cannot_be_split_is_refused_with_choices(cli, by, message):
    outcome = cli("brief", save(ROWS), "--by", by)
    assert outcome.code == 2
    assert message in outcome.err and "--by: 'country', 'week'" in outcome.err


def test_one_test_marks_what_fishers_does():
    members = {"a": list(range(50)), "b": list(range(50, 100))}
    for count in range(4, 20):
        differs = fisher_exact([[count, 50 - count], [4, 46]]).pvalue <= 0.05
        expected = ["higher", "lower"] if differs else [None, None]
        assert marks([[*range(count), *range(50, 54)]], members) == [expected]


def test_shuffled_segments_are_seldom_marked_and_a_real_difference_is():
    rng, ids, marked = random.Random(0), list(range(600)), 0
    groups = [rng.sample(ids, 20 * n) for n in range(1, 11)]
    for _ in range(100):
        rng.shuffle(ids)
        members = {str(n): ids[n::6] for n in range(6)}
        marked += any(map(any, marks(groups, members)))
    assert marked <= 7
    assert marks([*groups, members["0"][:40] + ids[-12:]], members)[-1][0] == "higher"


def test_a_trend_that_reverses_within_the_segments_is_not_reported():
    """The share falls in both shops, while the worse shop comes to have most of the reviews."""
    cells = [("good", 1, 20, 80), ("bad", 1, 18, 2), ("good", 6, 1, 19), ("bad", 6, 65, 35)]
    texts = [
        {"text": text, "shop": shop, "date": f"2025-0{month}-01"}
        for shop, month, slow, fine in cells
        for text in ["The app is very slow"] * slow + ["Great app"] * fine
    ]
    for codes in (None, "Slow"):
        assert "rising" in str(sumfw.brief(texts, codes=codes))
        within = str(sumfw.brief(texts, codes=codes, by="shop"))
        assert "rising" not in within and "does not hold within the segments" in within
    mixed = [text | {"shop": n % 2} for n, text in enumerate(texts)]
    assert "rising" in str(sumfw.brief(mixed, by="shop"))
    assert "▅█" in str(sumfw.brief(texts, by="month"))


def test_a_trend_is_not_denied_by_the_note_on_its_periods():
    texts = [
        {"text": text, "date": f"2025-{month:02}-01"}
        for month in range(1, 13)
        for text in ["The app is very slow"] * (2 + month // 2) + ["Great app"] * (8 - month // 2)
    ]
    text = str(sumfw.brief(texts, codes="Slow", by="month"))
    assert "rising" in text and "no single period stands out" in text
