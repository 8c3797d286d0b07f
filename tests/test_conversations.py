"""Summaries of talk. The speakers are invented."""

import pytest

import sumfw
from sumfw import Corpus, Document, Topic
from sumfw.kit import reading_order

SELECTORS = ["coverage", "greedy", "mmr", "ilp"]


def turns(*lines):
    pairs = (line.split(": ", 1) for line in lines)
    return [Document(id=str(n), text=text, author=name) for n, (name, text) in enumerate(pairs)]


def talk(documents):
    return Topic("talk", documents, kind="conversation")


def lines(documents, **options):
    return [line.text for line in sumfw.summarize(talk(documents), **options).sentences]


@pytest.mark.parametrize(
    "idle",
    ["Mm-hmm.", "Yeah, okay, so um", "Uh-huh, right, I see.", "Well, you know, I mean, it's like"],
)
def test_back_channel_makes_no_line_even_where_there_is_room(idle):
    said = turns("Ana: The launch moves to March.", f"Ben: {idle}")
    assert lines(said, sentences=5) == ["The launch moves to March."]


def test_idle_words_are_filler_only_in_talk():
    documents = turns("Ana: It is really nice.")
    assert Corpus(talk(documents)).filler[0]
    assert not Corpus(Topic("t", documents, kind="reviews")).filler[0]


def test_so_takes_the_floor_and_that_points_back():
    said = turns("Ana: Okay, so the launch moves to March.", "Ben: Um, that costs us the fair.")
    assert Corpus(talk(said)).dangling.tolist() == [False, True]


QUESTION, ANSWER = "Does the printer take heavy paper?", "Yes, up to 200 grams in the rear tray."
ASKED = turns(
    f"Ana: {QUESTION}", "Cy: Mm-hmm.", f"Ben: {ANSWER}", "Cy: Lunch is served at noon today."
)


@pytest.mark.parametrize("selector", SELECTORS)
def test_a_reply_comes_with_its_question_or_stays_out(selector):
    options = {"selector": selector, "query": "grams tray lunch"}
    assert ANSWER not in lines(ASKED, sentences=1, **options)
    assert lines(ASKED, sentences=3, **options)[:2] == [QUESTION, ANSWER]


def test_a_reply_finds_its_question_through_its_parent_in_a_file_with_the_newest_first():
    said = [
        Document(id="c", text=ANSWER, author="Ben", date="2024-03-03", parent="a"),
        Document(id="b", text="Who has the keys of the van?", author="Cy", date="2024-03-02"),
        Document(id="a", text=QUESTION, author="Ana", date="2024-03-01"),
    ]
    assert lines(said, sentences=2, query="grams") == [QUESTION, ANSWER]


@pytest.mark.parametrize(
    ("first", "reply"),
    [
        ("can we ship the new release on friday", "yes, once the translations arrive"),
        ("We could sell the old desks.", "No, the translations team needs them."),
    ],
)
def test_a_reply_needs_no_question_mark_to_bring_what_it_answers(first, reply):
    said = turns(f"Ana: {first}", f"Ben: {reply}", "Cy: The translations cost a lot of money.")
    assert lines(said, sentences=3)[:2] == [first, reply]
    assert reply not in lines(said, sentences=1, query=reply)


def test_a_yes_to_one_of_several_questions_stays_out():
    said = turns(f"Ana: {QUESTION} Is the van free? The fair opens on Monday.", f"Ben: {ANSWER}")
    assert ANSWER not in lines(said, sentences=5)


def test_a_speaker_who_goes_on_is_read_with_their_last_words():
    first, second = "the nightly backup failed again", "which filled the staging disk with dumps"
    said = turns(f"Ana: {first}", "Ben: oh", f"Ana: {second}", "Cy: Lunch is served at noon today.")
    assert lines(said, sentences=2, query="staging disk") == [first, second]


def test_a_turn_without_a_date_keeps_its_place_in_time():
    dates = ["2024-03-02", None, "2024-03-03", "2024-03-01"]
    said = [Document(id=str(n), text="Text.", date=date) for n, date in enumerate(dates)]
    assert reading_order(said, "conversation") == [3, 0, 1, 2]


def kind(documents):
    return Corpus(Topic("t", documents)).kind


def test_a_few_authors_who_take_many_turns_make_a_conversation():
    assert kind(turns(*["Ana: Is the van free on Monday?", "Ben: It is free all week."] * 3)) == (
        "conversation"
    )


def test_agencies_that_take_turns_do_not():
    reports = ["Wire: The river rose by a metre overnight.", "Post: The bridge was closed at noon."]
    assert kind(turns(*reports * 10)) == "texts"


def test_a_mail_that_quotes_another_makes_a_conversation():
    first = "Ana: The office moves to the third floor in May."
    assert kind(turns(first, f"Ben: > {first[5:]}\n\nThe lift is broken.")) == "conversation"
    assert kind(turns(first, "Ben: > All happy families are alike.\n\nA fine book.")) == "texts"
