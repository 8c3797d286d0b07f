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


ARREST = (
    "2011-02-14",
    "Police in Paris arrested the cartoonist Henri Valcourt on Monday over a threat. "
    "He denied any part in it. His lawyer called the arrest absurd. ",
)
CHARGE = ("2011-06-02", "Prosecutors in Paris charged Henri Valcourt with the threat today. ")
TRIAL = [
    (
        f"2012-03-{day:02}",
        f"The {who} spoke of {what} at Henri Valcourt's trial today. The trial began on 1 March.",
    )
    for day, (who, what) in enumerate(
        [("printer", "cheap ink"), ("landlord", "unpaid rent"), ("postman", "odd stamps")] * 3, 1
    )
]


@pytest.mark.parametrize(
    ("background", "day", "kept"),
    [
        ("The Paris Commune was proclaimed on 28 March 1871.", "1871-03-28", False),
        ("Valcourt was born in Lyon on 2 May 1961 to a family of weavers.", "1961-05-02", False),
        ("A storm closed the airport of Nice on 9 January.", "2011-01-09", False),
        ("Valcourt had left his newspaper on 20 December 2009.", "2009-12-20", True),
    ],
)
def test_background_counts_only_on_the_subject_and_in_its_span(background, day, kept):
    assert (day in days([(ARREST[0], ARREST[1] + background), CHARGE])) == kept


def test_undated_articles_keep_to_their_subject_too():
    background = "The Commune was proclaimed in Paris on 28 March 1871 at the town hall. "
    own = "Valcourt had left his newspaper on 20 December 2009."
    texts = ARREST[1] + background + own, CHARGE[1], TRIAL[0][1]
    assert days([(None, text) for text in texts]) == ["2009-12-20"]


def test_an_old_day_to_which_the_story_goes_back_is_kept():
    lead = "Police have arrested a sailor for the fire of 3 May 1987 at the Aldco yard."
    later = "A court heard today how the fire at the Aldco yard was laid on 3 May 1987."
    assert "1987-05-03" in days([("2024-03-01", lead), ("2024-04-02", later)])


def test_the_outcome_and_the_last_news_are_there_though_nothing_recalls_them():
    cleared = "2014-09-30", "Three judges cleared the artist on Tuesday, since a letter was forged."
    show = "2014-11-20", "A gallery in Lyon has opened a show of drawings that were made in a cell."
    found = days([ARREST, CHARGE, *TRIAL, cleared, show], points=3)
    assert found == ["2012-03-01", "2014-09-30", "2014-11-20"]


def test_a_reversal_is_no_repeat():
    text = "The court in Paris held that Henri Valcourt was {}guilty of sending the threat."
    assert len(days([("2012-05-10", text.format("")), ("2014-09-30", text.format("not "))])) == 2


def test_mostly_undated_articles_get_a_summary():
    documents = [sumfw.Document(f"d{n}", text) for n, (_, text) in enumerate(STORY)]
    brief = sumfw.brief([*documents, sumfw.Document("d", CHARGE[1], date=CHARGE[0])])
    assert "summary" in [found.name for found in brief.sections if found.points]
