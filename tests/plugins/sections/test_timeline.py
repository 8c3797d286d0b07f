"""The section `timeline`, and the dates that it rests on, on invented reports."""

import pytest

import sumfw

# 1 March 2024 was a Friday.
STORY = [
    ("2024-03-01", "The Aldco shipyard filed for bankruptcy on Thursday after a year of losses."),
    ("2024-03-06", "Workers blocked the harbour road with lorries and demanded their wages."),
    (
        "2024-03-20",
        "A Danish group bought the docks today for an undisclosed sum of money. "
        "The Aldco shipyard filed for bankruptcy on 29 February. "
        "The new owner will reopen the docks with a ceremony on 2 April.",
    ),
]


def section(articles, titles=(), **arguments):
    documents = [
        sumfw.Document(id=f"d{n}", text=text, date=day, title=dict(titles).get(n))
        for n, (day, text) in enumerate(articles)
    ]
    return sumfw.brief(documents, sections=["timeline"], **arguments).to_dict()["sections"][0]


def days(articles, **arguments):
    return [point["date"] for point in section(articles, **arguments)["points"]]


def test_days_are_those_on_which_things_happened():
    filed, blocked, bought = section(STORY)["points"]
    assert [p["date"] for p in (filed, blocked, bought)] == [
        "2024-02-29",
        "2024-03-06",
        "2024-03-20",
    ]
    assert sorted(filed["documents"]) == ["d0", "d2"]
    assert (filed["dated_by"], blocked["dated_by"]) == ("text", "publication")
    assert blocked["remarks"] == ["as printed"]


def test_the_day_that_is_recalled_comes_first():
    assert days(STORY, points=1) == ["2024-02-29"]


@pytest.mark.parametrize("since", ["2024-03", "2024-03-01", "2024-03-01T00:00:00"])
def test_the_period_bounds_events_too(since):
    assert days(STORY, since=since, until="2024") == ["2024-03-06", "2024-03-20"]


def test_the_query_narrows_the_story():
    assert days(STORY, query="wages") == ["2024-03-06"]
    assert section(STORY, query="zebra")["note"] == "no article has a word of the query"


def test_the_line_is_one_that_the_query_asks_about():
    text = f"{STORY[1][1]} Two ferries had to wait outside the harbour for most of the day."
    (point,) = section([("2024-03-06", text)], query="ferry")["points"]
    assert point["quotes"][0]["text"].startswith("Two ferries")


def test_a_day_in_passing_does_not_date_the_sentence():
    text = "The mayor has resigned in the face of anger over Monday's vote in the council."
    assert days([("2024-03-06", text)]) == ["2024-03-06"]


def test_undated_articles_give_only_dates_with_a_year():
    found = section([(None, text) for _, text in STORY])
    assert found["points"] == []
    assert found["note"].startswith("no article has a day of publication")
    assert days([(None, "The yard was founded on 3 May 1921 by two brothers.")]) == ["1921-05-03"]


def test_a_headline_stands_in_for_a_long_lead_that_it_sums_up():
    lead = (
        "The Aldco shipyard, which has built ferries and trawlers on the east bank of the river "
        "for more than a century, filed for bankruptcy on Thursday after a year of heavy losses."
    )
    for title, used in ("Aldco shipyard files for bankruptcy", True), ("Local news today", False):
        (point,) = section([("2024-03-01", lead)], {0: title})["points"]
        assert (point["date"], point["quotes"][0]["text"]) == ("2024-02-29", (lead, title)[used])


@pytest.mark.parametrize("dateline", ["ESKBY (Aldpress) - ", "NEW ESKBY, Norway — "])
def test_a_dateline_is_left_out(dateline):
    (point,) = section([("2024-03-01", dateline + STORY[0][1])])["points"]
    assert point["quotes"][0]["text"] == STORY[0][1]


def test_a_line_is_not_given_again_on_the_next_day():
    text = "The harbour road is closed to all traffic because of the floods."
    assert len(days([("2024-03-01", text), ("2024-03-02", text + " Boats wait.")])) == 1


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("It sank on 5 January.", ["2024-01-05"]),
        ("It sank on Dec. 28th.", ["2023-12-28"]),
        ("It sank on the 3rd of June.", ["2023-06-03"]),
        ("It will open on June 3.", ["2024-06-03"]),
        ("It sank on 5 January last year.", ["2023-01-05"]),
        ("It sank on Sept 9, 1999, and was found on 2001-02-03.", ["1999-09-09", "2001-02-03"]),
        ("In 1963 it sank, on 22 November.", []),
        ("It sank on 30 February.", []),
        ("It sank in March 2020.", []),
        ("They march 10 miles, and 5 may stay.", []),
        ("In January 5,000 left, and in February 12% did.", []),
    ],
)
def test_dates_that_are_written_out(sentence, meant):
    topic = sumfw.Topic("t", [sumfw.Document(id="d", text=sentence, date="2024-03-01")])
    assert [day for _, day in sumfw.Corpus(topic).written_dates(0)] == meant
