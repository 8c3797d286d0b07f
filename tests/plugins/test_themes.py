import random
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files

import numpy as np
import pytest
from scipy import stats

import sumfw
from sumfw_plugins.sections.themes.trends import trends
from support import needs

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
        "The customer service never replied to me.",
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
        [*thing.split(), str(len(names)), f"{len(names) / 10}%"] for thing, names in angry.items()
    ]


SLOW = ["Very slow.", "So slow to open these days", "The app is too slow.", "It is slow to load."]
CRASHES = ["It keeps crashing.", "Crashes whenever I pay", "It has crashed twice today."]
WISHES = ["Please add dark mode.", "I would like a dark mode", "Add a dark theme please"]
GOOD = ["Great app", "Love this app!", "Best app ever, highly recommend", "Excellent app."]
BAD, BLANK, OTHER = ["Worst app ever"], ["N/A", "No comment", "..."], ["I live in Lagos."]
APP = SLOW + CRASHES + WISHES + GOOD + BAD + BLANK + OTHER


def said(texts, names):
    return [texts[int(name[1:])] for name in names]


def test_problems_and_requests_are_themes_and_every_other_text_is_in_the_rest():
    result = sumfw.brief(reviews(*APP))
    (found,) = result.to_dict()["sections"]
    slow, *others = found["points"]
    assert (said(APP, slow["negative"]), "slow" in slow["label"]) == (SLOW, True)
    assert sorted(said(APP, point["negative"]) for point in others) == [CRASHES, WISHES]
    rest = {name: said(APP, names) for name, names in found["rest"].items()}
    assert rest == {"general": GOOD + BAD, "blank": BLANK, "other": OTHER}
    assert said(APP, found["verdicts"]["negative"]) == BAD
    text = str(result)
    assert text.partition("Requests\n")[2].split()[:4] == ["dark", "mode", "3", "16%"]
    assert "\nAlso: 5 general verdicts (4 good, 1 bad), 3 blank, 1 other\n" in text


@pytest.mark.parametrize("writer", ["markdown", "html", "csv"])
def test_each_writer_shows_the_rest_and_the_page_holds_its_texts(writer):
    written = sumfw.brief(reviews(*APP)).render(writer)
    assert ("General verdicts,,5" if writer == "csv" else "5 general verdicts") in written
    assert (OTHER[0] in written) == (writer == "html")


def counts(topic, **arguments):
    points = section(topic, **arguments).points
    return {p.label: (set(p.positive), set(p.negative), p.quotes[0].text) for p in points}


def test_a_count_depends_on_no_limit_order_seed_or_name(kettle):
    whole = counts(kettle)
    few = counts(kettle, points=3)
    assert len(few) == 3 < len(whole) and few == {label: whole[label] for label in few}
    other = replace(kettle, id="temperature_control", documents=kettle.documents[::-1])
    assert counts(other, seed=7) == whole
    assert "temperature control" in whole


@pytest.mark.parametrize(
    "text",
    [
        "The screen is lovely, but the battery is awful.",
        "the screen is lovely ; the battery is n't good .",
        "The screen is really lovely and the battery is awful.",
        "İİİ: the  screen\nis lovely to look at, but the battery doesn’t work.",
    ],
)
def test_a_sentence_with_both_sides_is_quoted_by_the_clause(text):
    found = themes(reviews(text))
    for label, side, other in ("screen", "positive", "battery"), ("battery", "negative", "screen"):
        (quote,) = found[label].quotes
        assert quote.side == side and label in quote.text and other not in quote.text


def test_what_most_say_of_a_thing_does_not_drown_a_plain_complaint():
    praise = [PRAISE[n % 5].format("battery") for n in range(195)]
    blame = ["Terrible battery.", "The battery is not good.", "The battery drains overnight."] * 2
    assert themes(reviews(*blame, *praise))["battery"].negative == [f"r{n}" for n in range(6)]


def test_who_wants_the_opposite_is_not_counted_with_the_others():
    texts = ["Too many meetings.", "Fewer meetings, please.", "We have far too many meetings."]
    found = section(reviews(*texts, "We need more meetings."))
    assert found.points[0].documents == ["r0", "r1", "r2"]


def test_opposite_wishes_are_two_themes_whose_names_say_which_way():
    texts = ["Longer shifts"] * 3 + ["Shorter shifts"] * 2 + ["I would like shorter shifts."] * 2
    found = {label: len(point.documents) for label, point in themes(reviews(*texts)).items()}
    assert found == {"longer shifts": 3, "shorter shifts": 4}


def test_each_rated_thing_is_one_theme_in_whatever_words():
    wordings = {
        "screen": ["Great screen.", "The screen is bright.", "The lcd screen is too dim."],
        "sound": ["The sound is clear.", "Good sound quality.", "The sound is rich."],
        "reception": ["The reception is clear.", "Good reception.", "The reception is weak."],
        "price": ["Fair price.", "The price is right.", "The prices are too high."],
    }
    texts = [text for own in wordings.values() for text in own] + ["I bought it in May."] * 10
    found = themes(reviews(*texts))
    assert {label: said(texts, point.documents) for label, point in found.items()} == wordings


TAKEN = [
    *("How do I get my card back from the machine?", "The machine kept my card."),
    *("What if the machine takes my card?", "My card is stuck in the machine."),
]
DECLINED = [
    *("My card was declined at the shop.", "Why was my card declined?"),
    *("The card keeps being declined.", "What if a shop refuses my card?"),
]


def test_a_thing_that_is_only_the_setting_of_two_matters_names_neither():
    openings = "", "Help! ", "Hello, ", "Question: ", "Sorry, "
    taken, declined = ([o + text for text in own for o in openings] for own in (TAKEN, DECLINED))
    found = themes(reviews(*taken, *declined))
    assert sorted(said(taken + declined, p.documents) for p in found.values()) == [taken, declined]
    assert all(" " in label for label in found)


def test_a_phrase_of_one_matter_does_not_head_another_with_the_same_thing():
    ends = ".", " yesterday.", " this week.", ", please help."
    stolen = ["My card was stolen", "Someone stole my card", "My card has been stolen"]
    stolen += ["A thief took my card", "My card got stolen on the bus"]
    late = ["My card never arrived", "The card never arrived", "My card has not arrived yet"]
    late += ["My new card never arrived", "The card has never arrived"]
    texts = [text + end for text in stolen + late for end in ends]
    found = {label: said(texts, p.documents) for label, p in themes(reviews(*texts)).items()}
    assert len(found) == 2 and min(map(len, found.values())) >= 15
    assert all(("arriv" in label) == ("arriv" in t) for label, own in found.items() for t in own)


def test_a_verb_after_to_is_no_thing():
    texts = ["Easy to use.", "Very easy to use", "It is simple to use.", "So easy to use!"]
    assert list(themes(reviews(*texts))) == ["easy to use"]


def test_a_row_of_only_emoji_is_blank_and_no_cause_for_a_warning():
    result = sumfw.brief(reviews(*SLOW, "👍👍"))
    assert (list(result.sections[0].rest["blank"]), result.warnings) == (["r4"], ())


def test_bare_answers_take_no_side_and_each_counts():
    result = sumfw.brief(["Price"] * 6)
    (point,) = result.sections[0].points
    assert (point.label, len(point.documents), point.negative) == ("price", 6, [])
    assert "Mentioned\n  price  6  100%" in str(result)


def test_a_title_is_read_and_its_words_are_found_in_it():
    documents = [
        sumfw.Document("a", "I bought it in May.", title="The battery is terrible"),
        sumfw.Document("b", "I got it as a gift. Awful battery!", title="Hmm"),
    ]
    result = sumfw.brief(documents, kind="reviews")
    (point,) = result.sections[0].points
    words = [item.words(d) for item, d in zip(point.evidence, documents, strict=True)]
    assert words == ["The battery is terrible", "Awful battery!"]
    assert "a: The battery is terrible" in result.render(explain=True)
    assert result.to_dict()["sections"][0]["points"][0]["evidence"][0]["headline"] is True
    assert ">The battery is terrible</" in result.render("html")


def test_the_rating_decides_what_the_words_leave_open_and_no_more():
    assert themes(reviews("Parking", "Parking", rating=1))["parking"].negative == ["r0", "r1"]
    assert themes(reviews("Parking", "Parking", rating=5), kind="texts")["parking"].positive == []
    assert themes(reviews("The zipper is terrible.", rating=5))["zipper"].negative == ["r0"]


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
    np.testing.assert_allclose(
        sumfw.kit.leanings(sumfw.Corpus(sumfw.Topic("t", documents))), expected
    )


def test_the_example_has_a_rising_complaint_and_the_product_is_no_theme(kettle):
    found = themes(kettle)
    lid = {d.id for d in kettle.documents if " lid" in d.text and d.rating < 4}
    assert len(lid ^ set(found["lid"].negative)) <= 1  # The last digits differ between processors.
    assert found["lid"].details["trend"] == {"negative": "rising"}
    assert "kettle" not in found


@pytest.mark.parametrize(
    ("query", "labels"), [("lids", ["lid"]), ("the cord and price", ["cord", "price"])]
)
def test_a_query_narrows_to_the_things_that_it_names(kettle, query, labels):
    assert sorted(themes(kettle, query)) == labels


def test_a_query_that_names_no_thing_loses_nothing(kettle):
    assert themes(kettle, "What is wrong with this kettle?").keys() == themes(kettle).keys()
    found = section(kettle, "warranty")
    assert "names no single theme" in found.note and len(found.points) == len(themes(kettle))


@pytest.mark.parametrize("count", [1, 30])
def test_one_review_or_equal_ones_give_one_theme(count):
    (point,) = section(reviews(*["Great battery."] * count, rating=5)).points
    assert (point.label, len(point.positive), point.negative) == ("battery", count, [])


def test_texts_that_raise_nothing_give_no_themes():
    found = section(reviews("I bought it for my son.", "Love it!", "Nothing"))
    assert not found.points and "no particular matter" in found.note


def test_terse_english_is_not_taken_for_another_language():
    found = section(reviews(*(f"Great screen. Poor battery. I own {n}." for n in range(20))))
    assert not found.note and {point.label for point in found.points} == {"screen", "battery"}


GERMAN = "Der Deckel ist kaputt.", "Der Deckel klemmt.", "Der Griff ist schön.", "Der Griff hält."
RATED = [sumfw.Document(id=t, text=t, rating=1 + 4 * ("Griff" in t)) for t in GERMAN]


def test_another_language_takes_its_sides_from_the_ratings_or_has_none():
    found = section(RATED, language="de")
    sides = {p.label.lower(): (len(p.positive), len(p.negative)) for p in found.points}
    assert sides == {"deckel": (0, 2), "griff": (2, 0)} and "rating" in found.note
    found = section(reviews(*GERMAN), language="de")
    assert [(p.positive, p.negative) for p in found.points] == [
        ([], [])
    ] * 2 and "left out" in found.note


KOREAN = ["배송이 너무 느려요.", "배송이 왜 이렇게 늦어요?", "가격이 너무 비싸요.", "값이 비싸요."]


def test_a_language_whose_nouns_cannot_be_told_gets_the_command_to_install():
    found = section(reviews(*KOREAN), language="ko")
    assert not found.points and "pip install 'sumfw[multilingual]'" in found.note


def test_the_multilingual_encoder_groups_them_by_meaning():
    needs("sentence_transformers")
    found = section(reviews(*KOREAN), language="ko", representer="multilingual")
    assert sorted(point.documents for point in found.points) == [["r0", "r1"], ["r2", "r3"]]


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
        assert bool(trends(corpus, {"a": np.flatnonzero(said)}, {})[0]) == expected
    assert seen == {True, False}


def test_more_reviews_and_many_themes_seldom_make_a_trend():
    rng = np.random.default_rng(0)
    corpus = dated(365 * rng.power(4, 400))
    briefs = [{n: np.flatnonzero(rng.random(400) < 0.1) for n in range(24)} for _ in range(100)]
    assert sum(bool(trends(corpus, groups, {})[0]) for groups in briefs) <= 10


@pytest.mark.parametrize("seed", range(6))
def test_odd_marks_spaces_and_titles_keep_every_quote_true_and_every_text_counted(seed):
    rng = random.Random(seed)
    bits = [
        *SLOW,
        *CRASHES,
        *WISHES,
        *GOOD,
        "but",
        ";",
        "...",
        " - ",
        "👍",
        "\u0301",
        "\n\n",
        "İ",
        ",",
    ]

    def text():
        return rng.choice([" ", "  ", "\xa0"]).join(rng.choices(bits, k=rng.randint(1, 5)))

    documents = [
        sumfw.Document(str(n), text(), title=rng.choice([None, text()])) for n in range(25)
    ]
    found = section(documents, language="en")  # The core checks each quote and the rest.
    lists = [*(point.documents for point in found.points), *found.rest.values()]
    assert found.points and set().union(*lists) == {document.id for document in documents}
