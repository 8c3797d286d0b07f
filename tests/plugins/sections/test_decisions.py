"""The decisions and the loose ends of a conversation. The speakers are invented."""

import json
from dataclasses import dataclass, replace

import pytest

import sumfw
from sumfw import Document, Label, State, Topic
from sumfw_plugins import _small
from sumfw_plugins._small.talk import WEIGHTS
from sumfw_plugins._small.talk_cues import CUES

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
        ["Cy: The new printer has arrived.", "Ben: Sounds good."],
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


def test_a_language_that_the_judge_cannot_read_gets_a_note_and_no_lines():
    said = "Ana: Wir haben beschlossen, den Zug zu nehmen.", "Ben: Wer kauft die Fahrkarten?"
    text = str(sumfw.brief(topic(*said, language="de")))
    note = "  (not looked for: the judge does not read German)"
    assert text.endswith(f"\nDecisions\n{note}\n\nOpen\n{note}")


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


FRIDAY = "Ana: We've decided to hold the party on Friday."
BETWEEN = [f"Cy: Table {number} seats {number + 4} guests." for number in range(12)]


@pytest.mark.parametrize(
    "change",
    [
        "Scrap Friday then. We've decided to hold the party on Saturday instead.",
        "Change of plan: the party is moved to Saturday.",
        "We have agreed to hold the party on Saturday.",
    ],
)
def test_only_the_last_word_on_a_matter_stands(change):
    ((remark, line),) = found(FRIDAY, *BETWEEN, f"Ben: {change}")
    assert remark == "decided"
    assert "Saturday" in line


def test_a_decision_that_is_taken_back_is_gone_and_others_stay():
    other = "We have chosen Halden as the caterer."
    assert found(FRIDAY, f"Ben: {other}", *BETWEEN, "Ana: Scrap Friday.") == [("decided", other)]


@pytest.mark.parametrize(
    "said",
    [
        "Last week we decided to paint the shed green.",
        "As we agreed earlier, the rent goes up in May.",
        "Today we have to decide on the colour of the shed.",
        "So now we have to choose the paint that we will use for the shed.",
    ],
)
def test_a_decision_that_is_recalled_or_awaited_is_none(said):
    assert found(f"Ana: {said}") == []


def test_two_people_who_make_one_promise_have_two_tasks():
    promise = "I'll send my comments by Friday."
    said = f"Ana: {promise}", "Cy: The draft has forty pages.", f"Ben: {promise}"
    (section,) = sumfw.brief(topic(*said), sections=["decisions"]).sections
    assert [point.documents for point in section.points] == [["0"], ["2"]]


def test_in_a_meeting_full_of_back_channel_praise_settles_nothing():
    said = f"Ana: {PROPOSAL}", "Ben: Good idea."
    assert found(*said)
    assert found(*["Cy: Mm-hmm.", "Ben: Yeah."] * 6, *said) == []


@dataclass(frozen=True)
class Prefixes:
    """A judge of any language, for which a sentence's first word is its tag."""

    def judge(self, corpus, context):
        for index, sentence in enumerate(corpus.sentences):
            yield Label(index, 0, len(sentence), sentence.split()[0].lower())


def test_the_sections_go_by_any_judges_tags_and_need_no_wording():
    said = topic(
        "Ana: Decision Zug nach Bremen.",
        "Ben: Decision Hotel am Hafen.",
        "Ana: Reverses Zug streikt.",
        "Cy: Task Zimmer buchen.",
        "Ben: Defers Rückfahrt und Kosten.",
        language="de",
    )
    brief = sumfw.brief(said, sections=["decisions", "open"], judge=Prefixes())
    listed = [(*p.remarks, *p.documents) for section in brief.sections for p in section.points]
    assert listed == [("decided", "1"), ("will do", "3"), ("to do", "4")]


ASKED = "Does the limit also apply to spreadsheet downloads?"


@pytest.mark.parametrize(
    ("replies", "is_open"),
    [
        ([], True),
        (["Bo: Same here."], True),
        (["Lee: Yes."], False),
        (["Lee: About ten thousand rows."], False),
        (["Bo: +1", "Lee: Spreadsheet downloads have no limit."], False),
        (["Ana: Found it, spreadsheet downloads have no limit."], False),
        (["Lee: > The logo is blue now.\n\nI preferred the old colour."], True),
    ],
)
def test_a_question_is_open_if_nothing_could_be_its_answer(replies, is_open):
    assert found(f"Ana: {ASKED}", *replies, section="open") == [("unanswered", ASKED)] * is_open


def test_a_matter_that_was_put_off_is_open_until_it_is_settled():
    later = "We haven't decided on the venue yet."
    assert found(f"Ana: {later}", *BETWEEN, section="open") == [("to do", later)]
    settled = "Ben: We have decided on the town hall as the venue."
    assert found(f"Ana: {later}", *BETWEEN, settled, section="open") == []


def test_a_close_settles_earlier_questions_but_not_a_later_failure():
    again = "Refutes the fix, with wide tables."
    issue = topic("Lee: Question on spreadsheet limits?", "Lee: Outcome in 2.4.1.", f"Bo: {again}")
    issue = replace(issue, kind="thread", state=State("closed", "completed", "2024-03-02", "Lee"))
    ((point,),) = (
        s.points for s in sumfw.brief(issue, sections=["open"], judge=Prefixes()).sections
    )
    assert (point.quotes[0].text, point.remarks) == (again, ["reported again"])


def minutes(tmp_path, text, name="file.md"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    sections = sumfw.brief(next(iter(sumfw.read(tmp_path / name)))).sections
    points = [p for s in sections if s.name in ("decisions", "open") for p in s.points]
    return [(*filter(None, [p.label]), *p.remarks, p.quotes[0].text) for p in points]


def test_each_conclusion_of_a_committee_comes_with_its_item(tmp_path):
    items = {"Date literals": "- Stage 2", "Tail calls": "Withdrawn.", "Editors' update": "None."}
    talk = "AB: We agreed to drop the suffix.\n\nCD: I will send the figures by Friday."
    text = "".join(f"## {k}\n\n{talk}\n\n### Conclusion\n\n{v}\n\n" for k, v in items.items())
    assert minutes(tmp_path, f"# Day two\n\n{text}") == [
        ("Date literals", "decided", "Stage 2"),
        ("Tail calls", "decided", "Withdrawn."),
    ]


@pytest.mark.parametrize(
    ("name", "heading"), [("a.md", "## {}"), ("a.md", "**{}**\n"), ("a.txt", "{}:")]
)
def test_notes_list_their_matters_under_headings(tmp_path, name, heading):
    lists = {
        "Decisions": "Blue cover for the spring issue",
        "Action items": "Jo: order the paper",
        "Open questions": "Price of the next issue",
    }
    text = "".join(f"{heading.format(title)}\n- {item}\n\n" for title, item in lists.items())
    assert minutes(tmp_path, f"Attendees: Jo, Al\n\n{text}We went home at six.\n", name) == list(
        zip(["decided", "will do", "to do"], lists.values(), strict=True)
    )


def test_minutes_in_prose_are_read_by_the_judge(tmp_path):
    lines = {
        "decided": "It was resolved that the pond be drained.",
        "will do": "The Clerk will write to the owner by Friday.",
        "to do": "The question of the fence was deferred to the next meeting.",
    }
    rest = (
        "At the last meeting it had been agreed to buy a bench. The Treasurer reported a surplus."
    )
    text = f"# Minutes of the park committee\n\n{rest} {' '.join(lines.values())}\n"
    assert minutes(tmp_path, text) == list(lines.items())


@pytest.mark.parametrize("title", ["Ten minutes of the pond's day", "Ponds and their insects"])
def test_an_article_with_a_conclusion_is_no_minutes(tmp_path, title):
    text = f"# {title}\n\nWe decided to count ten ponds.\n\n## Conclusion\n\nMost were dry.\n"
    assert minutes(tmp_path, text) == []


def test_the_summary_of_a_brief_has_no_chatter_but_that_of_run_is_as_it_was():
    news, idle = (
        "The caterer needs our numbers by noon.",
        "Did anyone watch the football last night?",
    )
    said = topic(f"Ana: {news}", f"Ben: {idle}")
    assert [point.quotes[0].text for point in sumfw.brief(said).sections[0].points] == [news]
    assert idle in str(sumfw.summarize(said))


@pytest.mark.parametrize("to", ["text", "markdown"])
def test_an_empty_section_stays_out_unless_it_was_asked_for(to):
    brief = sumfw.brief(topic(FRIDAY))
    assert "Decisions" in brief.render(to)
    assert "Open" not in brief.render(to)
    assert brief.to_dict()["sections"][-1]["note"] == "none found"
    assert "none found" in sumfw.brief(topic(FRIDAY), sections=["decisions", "open"]).render(to)
    assert "none found" in replace(brief, sections=brief.sections[-1:]).render(to)


def test_the_second_stage_was_fitted_to_this_encoder_and_these_cues():
    fitted = json.loads(WEIGHTS.read_text("utf-8"))
    assert fitted["encoder"] == _small.checksum()
    cues = {
        name.removesuffix(" in speech").removesuffix(" in doubt")
        for name in fitted["features"]
        if "cue: " in name
    }
    assert cues == {f"cue: {name}" for name in CUES}
