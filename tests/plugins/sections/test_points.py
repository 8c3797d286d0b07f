"""The section `points`, on invented survey answers."""

from dataclasses import dataclass

import numpy as np
import pytest

import sumfw
from sumfw_plugins.sections.points import Points

MEETINGS = [
    "Too many meetings.",
    "We have far too many meetings, and most could be emails.",
    "Fewer meetings, please.",
]
PARKING = ["Parking", "More parking spaces"]
OTHERS = ["I water the plants.", "Lunch arrives at noon.", "N/A", "Thanks for asking!"]
CLAIMS = "Bring standing desks", "Paint walls green"
UNRELATED = [f"{thing}?" for thing in "Yoga Bikes Chess Music Lockers Showers".split()]
SURVEY = MEETINGS + PARKING + OTHERS


def found(texts, query=None, sections=("points",), **arguments):
    documents = [sumfw.Document(str(n), text) for n, text in enumerate(texts)]
    return sumfw.brief(documents, query, sections=list(sections), **arguments).sections[0]


def groups(texts, *query, **arguments):
    points = found(texts, *query, **arguments).points
    return [{texts[int(name)] for name in point.documents} for point in points]


def test_plain_texts_get_their_points_the_largest_first():
    assert groups(SURVEY) == [set(MEETINGS), set(PARKING)]
    assert groups(SURVEY, points=1) == [set(MEETINGS)]


def test_in_a_small_survey_one_text_does_not_join_two_points():
    wifi = ["The wifi is slow.", "Wifi drops all the time", "The wifi drops in the meeting rooms."]
    more = [f"{thing} is {how}." for thing in ("Pay", "Tea", "Lunch") for how in ("odd", "rare")]
    found = groups([*MEETINGS, *wifi, *PARKING, *OTHERS, *UNRELATED, *more])
    assert any(set(MEETINGS) <= group for group in found)
    assert not any(group & set(MEETINGS) and group & set(wifi[:2]) for group in found)


def test_the_share_that_no_point_covers_is_given():
    section = found(SURVEY)
    assert section.details["uncovered"] == 4 / 9
    assert "4 of the 9 texts (44%)" in section.note


def test_a_long_text_makes_several_points_each_once_by_its_own_sentence():
    text = "There are too many meetings. Meetings, so many meetings. We need more parking spaces."
    points = found([text, *SURVEY]).points
    proof = [text[e.start : e.end] for p in points for e in p.evidence if e.document == "0"]
    assert len(proof) == 2
    assert "meetings" in proof[0]
    assert proof[1] == "We need more parking spaces."


@pytest.mark.parametrize(
    ("ayes", "noes", "language"),
    [
        (
            ["The bus runs on Sundays.", "Our bus runs Sundays."],
            ["The bus doesn't run on Sundays.", "Our bus never runs Sundays."],
            "en",
        ),
        (
            ["The coffee is great.", "Excellent coffee!"],
            ["The coffee is terrible.", "Awful coffee!"],
            "en",
        ),
        (
            ["Der Drucker funktioniert.", "Unser Drucker funktioniert."],
            ["Der Drucker funktioniert nicht.", "Unser Drucker funktioniert nie."],
            "de",
        ),
    ],
)
def test_opposites_are_separate_points(ayes, noes, language):
    points = groups(ayes + noes + OTHERS[:2] + UNRELATED, language=language)
    assert sorted(map(sorted, points)) == sorted([sorted(ayes), sorted(noes)])


def test_one_verdict_on_two_things_is_no_point():
    assert not groups(["The lift is slow.", "My laptop is slow.", *OTHERS])


def test_a_sentence_that_leans_on_another_is_not_the_wording():
    texts = [f"{thing} moved. It leaks oil daily." for thing in ("Ann", "Bo", "Cy")]
    points = found([*texts, "The old pump in the cellar leaks oil daily.", *OTHERS]).points
    assert [p.quotes[0].text for p in points if len(p.documents) == 4] == [
        "The old pump in the cellar leaks oil daily."
    ]


def test_a_query_that_few_texts_match_puts_its_points_first():
    assert groups(SURVEY, "What about parking?") == [set(PARKING), set(MEETINGS)]


def test_repeating_the_question_makes_no_point():
    reasons = "of traffic", "traffic grows", "of asthma", "asthma spreads"
    texts = [f"We should ban cars downtown because {reason}." for reason in reasons]
    points = groups(texts, "Should we ban cars downtown?")
    assert sorted(map(sorted, points)) == [sorted(texts[2:]), sorted(texts[:2])]


def test_dense_vectors_join_texts_that_share_no_word():
    @dataclass(frozen=True)
    class Meanings:
        def represent(self, corpus, context):
            return sumfw.Representation(np.eye(3)[[0, 0, 1, 2]])

    texts = ["Raise our pay.", "Higher salaries, please.", *OTHERS[:2]]
    assert groups(texts, representer="tfidf") == []
    assert groups(texts, representer=Meanings()) == [set(texts[:2])]


def test_points_from_a_sample_are_counted_in_all_texts():
    texts = [f"{claim} in room {n}{k}." for n in range(100, 150) for k, claim in enumerate(CLAIMS)]
    assert [len(group) for group in groups(texts, sections=[Points(sample=20)])] == [50, 50]


def test_more_points_than_are_compared_at_once():
    texts = [
        f"{opening} {letter * 4}." for letter in "bcdfghjklmnpqrtvwxz" for opening in ("A", "The")
    ]
    points = groups(texts, points=30, representer="tfidf", language="af")
    assert sorted(map(sorted, points)) == sorted(texts[n : n + 2] for n in range(0, len(texts), 2))


def test_one_text_makes_no_point():
    section = found(["Parking is hard. Parking is scarce."])
    assert not section.points
    assert "takes two texts" in section.note


def test_equal_texts_make_one_point():
    section = found(["Too expensive."] * 5)
    assert [len(point.documents) for point in section.points] == [5]
    assert section.details["uncovered"] == 0


@pytest.mark.parametrize("texts", [OTHERS, ["Yes.", "No."]])
def test_texts_that_share_nothing_give_no_point(texts):
    section = found(texts)
    assert (len(section.points), section.details["uncovered"]) == (0, 1)
    assert "no two texts" in section.note


def test_who_wants_less_is_not_counted_with_who_wants_more():
    high = ["The rent is too high", "Rent is too high for me", "The rent is much too high"]
    assert groups([*high, "The rent is too low", *PARKING])[0] == set(high)


def test_non_answers_make_no_point():
    assert groups([*MEETINGS, "No comment", "no comments.", "Nothing to add"]) == [set(MEETINGS)]


def test_it_stands_beside_themes_where_there_are_no_vectors_of_meaning():
    texts = ["Zu viele Besprechungen.", "Weniger Besprechungen."]
    assert [s.name for s in sumfw.brief(texts, language="de").sections] == ["themes", "points"]
