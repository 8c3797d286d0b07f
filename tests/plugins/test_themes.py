import json
import random
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import sumfw
from sumfw_plugins.sections import _sides
from sumfw_plugins.sections.themes.trends import trends

PRAISE = [
    *("The {} is great.", "I love the {}.", "Excellent {}, and I use it daily."),
    *("The {} is really nice and works well.", "Very happy with the {}."),
]
PRAISED = "sound|design|price|screen|remote|camera|keyboard|stand|speaker|menu|case|light|timer"
COMPLAINTS = {
    "battery": ["The battery died within a week.", "Terrible battery.", "The batteries are weak."],
    "hinge": ["The hinge cracked.", "The sound is fine, but the hinge is not sturdy."],
    "customer service": [
        "Customer service was rude.",
        "Useless customer service!",
        "The tech support never replied to me.",
    ],
}


def reviews(*texts, **fields):
    return [sumfw.Document(id=f"r{n}", text=text, **fields) for n, text in enumerate(texts)]


def section(documents, query=None, **arguments):
    return sumfw.brief(documents, query, sections=["themes"], **arguments).sections[0]


def themes(documents, query=None, **arguments):
    return {point.label: point for point in section(documents, query, **arguments).points}


def mostly_praise(rated=True):
    """920 that praise and 80 that complain; and the ids of those who complain of each thing."""
    rng, documents, angry = random.Random(0), [], {thing: [] for thing in COMPLAINTS}
    things = ["battery"] * 40 + ["hinge"] * 25 + ["customer service"] * 15 + [None] * 920
    for number, thing in enumerate(things):
        if thing:
            angry[thing].append(f"r{number}")
            text = rng.choice(COMPLAINTS[thing])
        else:
            text = " ".join(rng.choice(PRAISE).format(t) for t in rng.sample(PRAISED.split("|"), 2))
        rating = (1 if thing else 5) if rated else None
        text += f" Order {number}."
        documents.append(sumfw.Document(id=f"r{number}", text=text, rating=rating))
    return documents, angry


@pytest.fixture(scope="module")
def kettle():
    (topic,) = sumfw.read(str(files("sumfw") / "examples" / "reviews.json"))
    return topic


@pytest.mark.parametrize("query", [None, "What do customers complain about?"])
@pytest.mark.parametrize("rated", [True, False])
def test_a_small_angry_minority_leads_the_complaints_with_its_right_counts(rated, query):
    documents, angry = mostly_praise(rated)
    result = sumfw.brief(documents, query, kind="reviews")
    assert {p.label: p.negative for p in result.sections[0].points if p.negative} == angry
    lines = str(result).partition("Complaints\n")[2].splitlines()[:3]
    assert [line.split('"')[0].split() for line in lines] == [
        [*thing.split(), str(len(names)), "reviews"] for thing, names in angry.items()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The screen is lovely, but the battery is awful.",
        "the screen is lovely ; the battery is n't good .",
        "Although the screen is lovely, the battery is awful.",
        "The screen is lovely and the battery is awful.",
        "İİİ: the  screen\nis not bad at all, but the battery doesn’t work.",
    ],
)
def test_a_sentence_with_both_sides_is_quoted_by_the_clause(text):
    found = themes(reviews(text))
    for label, side, other in ("screen", "positive", "battery"), ("battery", "negative", "screen"):
        (quote,) = found[label].quotes
        assert quote.side == side and label in quote.text and other not in quote.text


def test_in_a_list_the_nearest_word_gives_the_side():
    found = themes(reviews("Great screen, terrible battery."))
    assert (found["screen"].positive, found["battery"].negative) == (["r0"], ["r0"])


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("The software could be better.", "negative"),
        ("The software couldn't be better.", "positive"),
        ("The software would have been great.", "negative"),
        ("The software has been great.", "positive"),
    ],
)
def test_a_wish_is_no_praise(text, side):
    found = themes(reviews(text, "The software is on a disc."))["software"]
    assert getattr(found, side) == ["r0"]


def test_an_adjective_is_no_theme():
    texts = ["It is annoyingly tall.", "Too tall is bad.", "Very tall is awful.", "Poor, too tall."]
    assert list(themes(reviews(*texts, "The lid is bad."))) == ["lid"]


def test_what_most_say_of_a_thing_does_not_drown_a_plain_complaint():
    praise = [f"{PRAISE[n % 5].format('battery')} Order {n}." for n in range(95)]
    blame = [*COMPLAINTS["battery"], "The battery is not good.", "The battery drains overnight."]
    assert themes(reviews(*blame, *praise))["battery"].negative == [f"r{n}" for n in range(5)]


def test_plurals_synonyms_and_properties_are_one_theme():
    texts = (
        "The pictures are sharp.|The picture is great.|Lovely photos.|The image quality is good."
    )
    (point,) = section(reviews(*texts.split("|"))).points
    assert len(point.positive) == 4


def test_a_compound_is_about_its_head_unless_that_is_a_property():
    texts = "The battery life is great.|Superb battery life.|The battery cover is flimsy."
    found = themes(reviews(*texts.split("|")))
    assert {k: p.documents for k, p in found.items()} == {
        "battery life": ["r0", "r1"],
        "battery cover": ["r2"],
    }


def test_a_complaint_without_a_noun_has_a_theme():
    found = themes(reviews("It stopped working in May.", "Died on us.", "The fan stopped working."))
    assert (found["reliability"].negative, found["fan"].negative) == (["r0", "r1"], ["r2"])


def test_the_rating_decides_what_the_words_leave_open_and_no_more():
    vague, clear = "The zipper is made of plastic.", "The zipper is terrible."
    assert themes(reviews(vague, rating=1))["zipper"].negative == ["r0"]
    assert not themes(reviews(vague, rating=5))
    assert themes(reviews(clear, rating=5))["zipper"].negative == ["r0"]


@pytest.mark.parametrize(
    ("ratings", "expected"),
    [
        ([1, 3, 5], [-1, 0, 1]),
        ([1, 1], [-1, -1]),
        ([0, 1], [-1, 1]),
        ([1, 10, None], [-1, 1, np.nan]),
        ([25, 100], [-0.5, 1]),
    ],
)
def test_ratings_are_read_on_their_scale(ratings, expected):
    documents = [sumfw.Document(id=str(n), text="Fine.", rating=r) for n, r in enumerate(ratings)]
    np.testing.assert_allclose(_sides.leanings(sumfw.Corpus(sumfw.Topic("t", documents))), expected)


def test_the_example_has_a_rising_complaint_and_the_product_apart(kettle):
    found = themes(kettle)
    lid = {d.id for d in kettle.documents if " lid" in d.text and d.rating < 4}
    assert set(found["lid"].negative) == lid
    assert found["lid"].details == {"trend": {"negative": "rising"}}
    assert [label for label, p in found.items() if p.details.get("overall")] == ["kettle"]
    assert str(sumfw.brief(kettle)).splitlines()[-1].split()[:2] == ["kettle", "(overall)"]


@pytest.mark.parametrize(
    ("query", "labels"),
    [("lids", ["lid"]), ("Is shipping any good?", ["delivery"]), ("the cord and price", None)],
)
def test_a_query_narrows_to_the_things_that_it_names(kettle, query, labels):
    assert sorted(themes(kettle, query)) == (labels or ["cord", "price"])


def test_a_query_that_names_no_thing_loses_nothing(kettle):
    assert themes(kettle, "What is wrong with this kettle?").keys() == themes(kettle).keys()
    found = section(kettle, "warranty")
    assert "names no single theme" in found.note and len(found.points) == len(themes(kettle))


@pytest.mark.parametrize("texts", [["Great battery."], ["Great battery."] * 30])
def test_one_review_counts_and_so_does_each_equal_one(texts):
    (point,) = section(reviews(*texts, rating=5)).points
    assert (point.label, len(point.positive), point.negative) == ("battery", len(texts), [])


@pytest.mark.parametrize("rating", [None, 5])
@pytest.mark.parametrize(
    "texts",
    [["The box is on the table.", "The manual is in the box.", "It came on Monday."], ["A"]],
)
def test_texts_without_opinions_give_no_themes(texts, rating):
    found = section(reviews(*texts, rating=rating))
    assert not found.points and "no opinions" in found.note


def test_terse_english_is_not_taken_for_another_language():
    found = section(reviews(*(f"Great screen. Poor battery. Model {n}." for n in range(20))))
    assert not found.note and {point.label for point in found.points} == {"screen", "battery"}


def test_another_language_takes_its_sides_from_the_ratings_or_has_none():
    texts = "Der Deckel ist kaputt.", "Der Deckel klemmt.", "Schöner Griff.", "Der Griff hält."
    rated = [sumfw.Document(id=t, text=t, rating=1 + 4 * ("Griff" in t)) for t in texts]
    found = section(rated, language="de")
    sides = {p.label.lower(): (len(p.positive), len(p.negative)) for p in found.points}
    assert sides == {"deckel": (0, 2), "griff": (2, 0)} and "rating" in found.note
    found = section(reviews(*texts), language="de")
    assert [p.positive for p in found.points] == [None, None] and "left out" in found.note


def dated(days):
    days = [str(date(2025, 1, 1) + timedelta(int(day))) for day in days]
    documents = [sumfw.Document(id=str(n), text="Fine.", date=day) for n, day in enumerate(days)]
    return sumfw.Corpus(sumfw.Topic("t", documents))


def test_a_trend_is_what_the_rank_sum_test_calls_one():
    rng = np.random.default_rng(0)
    days = rng.integers(0, 12, 60)
    corpus, seen = dated(days), set()
    for _ in range(100):
        said = rng.random(60) < 0.2 + days / 40
        test = stats.mannwhitneyu(days[said], days[~said], use_continuity=False)
        seen.add(expected := bool(test.pvalue < 0.05))
        assert bool(trends(corpus, {"a": np.flatnonzero(said)})) == expected
    assert seen == {True, False}


def test_more_reviews_and_many_themes_seldom_make_a_trend():
    rng = np.random.default_rng(0)
    corpus = dated(365 * rng.power(4, 400))
    briefs = [{n: np.flatnonzero(rng.random(400) < 0.1) for n in range(24)} for _ in range(100)]
    assert sum(bool(trends(corpus, groups)) for groups in briefs) <= 10


def test_other_weights_change_the_signature_and_bad_ones_are_refused(tmp_path):
    weights, path = json.loads(Path(_sides.SHIPPED).read_bytes()), tmp_path / "w.json"
    weights["mentions"]["judged"]["bias"] = -50
    path.write_text(json.dumps(weights))
    documents = reviews("Great battery.", rating=5)
    other = sumfw.brief(documents, sections=[f"themes(weights={path})"])
    assert not other.sections[0].points and _sides.digest() not in other.signature
    assert f"@{_sides.digest()}" in sumfw.brief(documents).signature
    with pytest.raises(sumfw.UsageError, match="weights"):
        sumfw.brief(documents, sections=[f"themes(weights={tmp_path / 'none.json'})"])
