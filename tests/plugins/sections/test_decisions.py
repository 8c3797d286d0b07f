"""The decisions and the loose ends of a conversation. The speakers are invented."""

import pytest

import sumfw
from sumfw import Document, Topic

PROPOSAL = "I suggest that we move the launch to March."


def topic(*lines, **fields):
    """A line is "Name: text", or that with the number of the turn that it replies to."""
    documents = []
    for number, line in enumerate(lines):
        said, parent = (line, None) if isinstance(line, str) else (line[0], str(line[1]))
        author, text = said.split(": ", 1)
        date = f"2024-03-{number + 1:02}"
        documents.append(Document(str(number), text, author=author, date=date, parent=parent))
    return Topic("talk", documents, kind="conversation", **fields)


def found(*lines, section="decisions", **options):
    (findings,) = sumfw.brief(topic(*lines), sections=[section], **options).sections
    return [(*point.remarks, *(q.text for q in point.quotes)) for point in findings.points]


def test_the_brief_of_a_conversation_names_who_agreed_and_when():
    brief = sumfw.brief(topic(f"Ana: {PROPOSAL}", "Cy: Mm-hmm.", "Ben: Sounds good."))
    assert [section.name for section in brief.sections] == ["summary", "decisions", "open"]
    assert f'"{PROPOSAL}" [Ana, 2024-03-01]\n    "Sounds good." [Ben, 2024-03-03]' in str(brief)


@pytest.mark.parametrize(
    "replies",
    [
        [],
        ["Ben: Okay."],
        ["Ana: Sounds good."],
        ["Ben: No, the fair is in February."],
        ["Ben: Good idea, but the fair is in February."],
        ["Ben: Agreed.", "Cy: I disagree."],
        ["Ben: Agreed.", "Cy: Let's take April instead."],
        ["Cy: Pizza for lunch would be a treat.", "Ben: Sounds good."],
        ["Ben: > The logo is blue now.\n\nSounds good."],
    ],
)
def test_a_proposal_that_is_floated_or_refused_is_no_decision(replies):
    assert found(f"Ana: {PROPOSAL}", *replies) == []


@pytest.mark.parametrize("reply", [("Ben: +1", 0), f"Ben: > {PROPOSAL}\n\n+1"])
def test_a_late_reply_accepts_what_it_points_to(reply):
    said = f"Ana: {PROPOSAL}", "Cy: The printer is jammed again.", reply
    assert found(*said) == [("agreed", PROPOSAL, "+1")]


def test_a_no_to_the_next_proposal_leaves_the_last_one_standing():
    said = f"Ana: {PROPOSAL}", "Ben: Agreed.", "Cy: We could sell the desks.", "Ana: No."
    assert found(*said) == [("agreed", PROPOSAL, "Agreed.")]


def test_a_plain_yes_accepts_a_direct_question_but_no_choice():
    assert found("Ana: Shall we hire a van?", "Ben: Yes.") == [
        ("agreed", "Shall we hire a van?", "Yes.")
    ]
    assert found("Ana: Shall we hire a van or take the train?", "Ben: Yes.") == []


def test_a_request_and_the_promise_that_answers_it_are_one_point():
    request, promise = "Can you book the hall?", "Sure. I'll call the caretaker today."
    assert found(f"Ana: {request}", f"Ben: {promise}") == [("will do", request, promise)]


@pytest.mark.parametrize(
    ("said", "remark"),
    [
        ("We’ve decided to drop the blue model.", "decided"),
        ("Okay, so we'll go with the rubber case.", "decided"),
        ("I'll send the contract by Friday.", "will do"),
        ("Ben will take care of the invoices.", "will do"),
        ("We haven't decided on the blue model.", None),
        ("Have we decided to drop the blue model?", None),
        ("If the price rises, we'll go with the rubber case.", None),
        ("Maybe I'll send the contract by Friday.", None),
        ("I'll put the slides in the folder tomorrow.", "will do"),
        ("I'll put the pen on the table.", None),
        ("I'll take you through the sales figures.", None),
        ("I'll send the contract by Friday. Scratch that.", None),
    ],
)
def test_what_stands_without_a_reply(said, remark):
    assert found(f"Ana: {said}") == ([(remark, said)] if remark else [])


def test_steering_the_talk_is_no_decision():
    assert found("Ana: Let's move on to the budget.", "Ben: Okay.") == []


def test_the_query_and_the_period_choose_among_decisions():
    said = "Ana: I'll send the contract by Friday.", "Ben: I'll book the big hall for the party."
    assert found(*said, points=1, query="contract") == [("will do", said[0][5:])]
    assert found(*said, since="2024-03-02") == [("will do", said[1][5:])]


def test_a_language_without_cues_is_told_so():
    brief = sumfw.brief(topic("Ana: Wir nehmen den Zug.", language="de"), sections=["decisions"])
    assert brief.sections[0].note == "not looked for: there are no cues for German"


def test_open_has_what_nobody_took_on():
    task = "Someone needs to renew the office lease."
    assert found(f"Ana: {task}", "Ben: Hm.", section="open") == [("to do", task)]
    assert found(f"Ana: {task}", "Ben: I'll call the landlord today.", section="open") == []


def test_a_question_is_open_until_more_than_back_channel_follows():
    asked = "Ana: Who orders the paper for the big printer?", "Cy: Mm-hmm."
    assert found(*asked, section="open") == [("unanswered", asked[0][5:])]
    assert found(*asked, "Ben: Reception does, every month.", section="open") == []


def test_a_remark_with_a_tag_is_no_open_question():
    assert found("Ana: The guests choose which room they want, right?", section="open") == []
