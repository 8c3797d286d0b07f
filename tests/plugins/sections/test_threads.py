"""The sections for threads, on invented ones."""

import json
import re

import pytest

import sumfw
from sumfw import Document, State, Topic

TITLE = "Export stops at 10,000 rows"
REPORT = (
    "Hi! I have searched the existing issues. We keep our orders in a large table. "
    "The export stops at 10,000 rows and gives no error. We run it every night."
)
PAGE_SIZE = "As a workaround, set `page_size=0` in the settings file."
CLOSED = State("closed", "completed", "2024-05-09T12:00:00Z", "lee")
ROLES = {"kim": "asker", "lee": "maintainer"}


def issue(*replies, state=None, report=REPORT, **fields):
    """kim's report of 1 May, and a reply a day: (author, text) or (author, text, fields)."""
    posts = [("kim", report, {"title": TITLE}), *replies]
    documents = [
        Document(
            f"p{n}",
            text,
            author=who,
            role=ROLES.get(who),
            date=f"2024-05-{n + 1:02}",
            **dict(*more),
        )
        for n, (who, text, *more) in enumerate(posts)
    ]
    return Topic("t", documents, f"{TITLE}\n\n{report}", kind="thread", state=state, **fields)


def with_code(lead_in, code):
    text = f"{lead_in}\n\n{code}"
    return text, {"blocks": [("code", len(lead_in) + 2, len(text))]}


def section(topic, name, **arguments):
    (found,) = sumfw.brief(topic, sections=[name], **arguments).sections
    return found


def quotes(topic, name, **arguments):
    return [q.text for point in section(topic, name, **arguments).points for q in point.quotes]


def test_an_issue_gets_four_sections_and_a_question_its_answers():
    names = [s.name for s in sumfw.brief(issue(("lee", PAGE_SIZE))).sections]
    assert names == ["problem", "workaround", "outcome"]
    assert [s.name for s in sumfw.brief(question("Feed the starter daily.")).sections] == [
        "answers"
    ]


def test_the_problem_is_the_complaint_and_not_the_preamble():
    assert quotes(issue(), "problem") == ["The export stops at 10,000 rows and gives no error."]


def test_the_title_is_the_problem_of_a_report_that_lists_only_versions():
    (point,) = section(issue(report="Debian 12 with Python 3.12 and Firefox."), "problem").points
    assert (point.quotes[0].text, point.quotes[0].headline) == (TITLE, True)


def test_a_query_steers_the_problem():
    assert quotes(issue(), "problem", query="every night", points=1) == ["We run it every night."]


def test_a_thread_of_one_post_says_so():
    _, *others = sumfw.brief(issue()).sections
    assert [(s.points, s.note) for s in others] == 2 * [
        ((), "none found: there is only the opening post")
    ]


def test_a_workaround_comes_with_its_code_and_those_who_confirm_it():
    topic = issue(
        ("lee", *with_code("You can raise the limit like this:", "export --limit 0")),
        ("kim", "That worked, thanks!"),
        ("kim", "It works for me on the server too."),
        ("ana", "Which release added the nightly scheduler?"),
        ("bo", "Probably the spring release of the scheduler."),
        ("cy", "@lee this works for me as well."),
        ("lee", "It works here, too."),
    )
    (point,) = section(topic, "workaround").points
    assert "export --limit 0" in point.quotes[0].code
    assert (point.remarks, point.details["confirmed_by"]) == (["2 confirm"], ["p3", "p6"])


@pytest.mark.parametrize(
    "replies",
    [
        [("kim", "That did not help.")],
        [("kim", "I tried it, and it doesn’t work.")],
        [
            ("ana", "Same here."),
            ("bo", "Me too."),
            ("cy", "With page_size at zero it still fails."),
        ],
        [("ana", "Same here."), ("bo", "Me too."), ("kim", "@lee no luck, sadly.")],
        [("kim", "That worked!"), ("kim", "Sorry, it still fails.")],
        [
            (
                "kim",
                "I edited the file and ran the nightly job again, and it stops exactly as before.",
            )
        ],
    ],
)
def test_a_refuted_workaround_is_not_offered(replies):
    assert quotes(issue(("lee", PAGE_SIZE)), "workaround") == [PAGE_SIZE]
    assert quotes(issue(("lee", PAGE_SIZE), *replies), "workaround") == []


def test_a_failure_that_is_only_supposed_refutes_nothing():
    topic = issue(("lee", PAGE_SIZE), ("ana", "If that doesn't work, tell us."))
    assert quotes(topic, "workaround") == [PAGE_SIZE]


def test_the_reporters_own_workaround_counts():
    own = "I got around it by splitting the table into monthly files."
    assert quotes(issue(("lee", "Odd."), ("kim", own)), "workaround") == [own]


@pytest.mark.parametrize(
    "text",
    [
        "Is there any workaround for large tables?",
        "Please run `export --debug` and attach the full log.",
        "We could add a streaming writer to the exporter.",
        "Please revert the change to the exporter, it blocks our whole team.",
        "If I export more than 10,000 rows, the file is cut off.",
        f"~~{PAGE_SIZE}~~",
        f"~~Good news.\n\n{PAGE_SIZE}\n\nIt takes a while.~~",
    ],
)
def test_questions_diagnosis_demands_the_problem_and_struck_text_are_no_workaround(text):
    assert quotes(issue(("lee", text)), "workaround") == []


def test_struck_words_are_not_brought_along_with_a_workaround():
    own = "Instead, set `page_size=0` in the settings file as a workaround."
    topic = issue(("lee", f"~~Delete the orders table first.~~ {own}"))
    assert not any("Delete" in text for text in quotes(topic, "workaround"))


def test_a_reports_steps_are_no_workaround_and_its_field_for_one_is():
    step, own = "Set `format` to `csv` and run the export.", "Export each month by itself."
    text = f"{REPORT}\n\nSteps to reproduce:\n\n{step}\n\nWorkaround:\n\n{own}"
    (found,) = quotes(issue(report=text), "workaround")
    assert found.endswith(own)


def test_a_check_of_the_fix_confirms_no_workaround():
    topic = issue(("ana", PAGE_SIZE), ("lee", "Verified as fixed in 2.4.1. Works as expected."))
    assert [p.remarks for p in section(topic, "workaround").points] == [["unconfirmed"]]


@pytest.mark.parametrize(("count", "kept"), [(10, 10), (11, 10), (500, 10)])
def test_a_long_log_is_folded_to_its_start_and_its_end(count, kept):
    log = [f"frame {n}" for n in range(count)]
    text, fields = with_code("The export stops with this error:", "\n".join(log))
    topic = Topic("t", [Document("p0", text, title=TITLE, role="asker", **fields)], kind="thread")
    lines = section(topic, "problem").points[0].quotes[0].code.split("\n")
    assert (len(lines), lines[:6], lines[-3:]) == (kept, log[:6], log[-3:])
    assert ("…" in lines) == (count > kept)


def test_code_of_one_endless_line_is_folded_too():
    topic = issue(("lee", *with_code("As a workaround, use this script:", "x=1;" * 5000)))
    code = section(topic, "workaround").points[0].quotes[0].code
    assert len(code) < 4000
    assert "\n…\n" in code


def test_reactions_rank_workarounds():
    other = "As a workaround, use the `dump` command of the database."
    cheered = {"extra": {"reactions": {"hooray": 5}}}
    assert quotes(issue(("ana", PAGE_SIZE), ("bo", other)), "workaround") == [PAGE_SIZE, other]
    assert quotes(issue(("ana", PAGE_SIZE), ("bo", other, cheered)), "workaround")[0] == other
    assert quotes(issue(("ana", PAGE_SIZE, {"votes": -2})), "workaround") == []


def test_the_outcome_is_the_verdict_and_names_the_linked_fix():
    fixed = "Fixed in 2.4.1, which streams the rows."
    state = State("closed", "completed", "2024-05-03", "lee", ["https://example.org/pull/8"])
    topic = issue(
        ("ana", "Will this be fixed in 2.4?"), ("lee", fixed), ("bo", "Thanks!"), state=state
    )
    assert quotes(topic, "outcome") == [fixed]
    assert section(topic, "outcome").note == "linked as its fix: https://example.org/pull/8"


def test_the_outcome_is_the_last_word():
    last = "The wide tables are fixed too now, in #471."
    topic = issue(
        ("lee", "Fixed in #450."),
        ("kim", "Still failing with wide tables."),
        ("lee", last),
        ("bo", "Thanks a lot for the quick work!"),
        state=State("closed", "completed", "2024-05-04", "lee"),
    )
    assert quotes(topic, "outcome") == [last]


def test_a_second_line_of_the_outcome_must_add_to_the_first():
    state = State("closed", "completed", "2024-05-03", "lee")
    again = ("lee", "This is fixed in #450."), ("lee", "Closing, as this has been fixed by #450.")
    assert len(quotes(issue(*again, state=state), "outcome")) == 1


def test_a_closed_thread_that_states_no_verdict_has_no_outcome():
    state = State("closed", "completed", "2024-05-03", "lee")
    replies = ("ana", "We have the same limit on Debian."), ("lee", "Which database do you use?")
    assert quotes(issue(*replies, state=state), "outcome") == []


def test_a_short_reply_comes_with_what_it_answers():
    proposal = "Should we document the limit and leave the exporter alone?"
    state = State("closed", "completed", "2024-05-03", "lee")
    topic = issue(("ana", f"I had a look. {proposal}"), ("lee", "Agreed, do that."), state=state)
    (point,) = section(topic, "outcome").points
    assert [(q.label, q.text) for q in point.quotes] == [
        (None, "Agreed, do that."),
        ("in reply to", proposal),
    ]


def test_an_open_thread_without_a_verdict_has_no_outcome():
    replies = ("ana", "This was fixed in my fork."), ("lee", "Maybe it is fixed in 2.5 by chance.")
    found = section(issue(*replies, state=State("open")), "outcome")
    assert (found.points, found.note) == ((), "none found; the thread is still open")


def test_since_keeps_the_problem_and_quotes_only_what_is_new():
    report = f"{REPORT} My workaround is to export each month by itself."
    topic = issue(("ana", PAGE_SIZE), ("lee", "Fixed in 2.4.1."), report=report, state=CLOSED)
    assert len(quotes(topic, "workaround")) == 2
    problem, workaround, outcome = sumfw.brief(topic, since="2024-05-03").sections
    assert [problem.points[0].documents, outcome.points[0].documents] == [["p0"], ["p2"]]
    assert (workaround.points, workaround.note) == ((), "none found since 2024-05-03")


def test_until_sees_the_thread_as_it_stood():
    topic = issue(("ana", PAGE_SIZE), ("lee", "Fixed in 2.4.1."), state=CLOSED)
    note = section(topic, "outcome", until="2024-05-02").note
    assert note == "none found; the thread was still open then"


def test_a_language_that_the_judge_cannot_read_gets_the_title_and_notes():
    topic = issue(("lee", "Das ist behoben."), report="Der Export bricht ab.", language="de")
    assert quotes(topic, "problem") == [TITLE]
    for name in ("workaround", "outcome"):
        found = section(topic, name)
        assert (found.points, found.note) == ((), "not looked for: the judge does not read German")


class Sure:
    """A judge that, as a language model does, gives a tag with the score 1 or not at all."""

    def judge(self, corpus, context):
        for index, sentence in enumerate(corpus.sentences):
            tag = re.search(r"\((\w+)\)", sentence)
            yield sumfw.Label(index, 0, len(sentence), tag[1] if tag else "other")


def test_a_judge_that_is_sure_is_followed_in_any_language_and_in_a_long_thread():
    filler = " ".join(f"Wir haben Tabelle Nummer {n} geprüft." for n in range(12))
    problem, advice = "Die Datei bleibt leer (problem).", "Teilt die Tabelle auf (workaround)."
    fixed = "Behoben in Version 2.4.1 (outcome)."
    topic = issue(
        ("ana", "Leert zuerst den ganzen Speicher (workaround)."),
        ("kim", "Hilft nicht (refutes)."),
        *((f"user{n}", f"Bei uns seit Woche {n} ebenso.") for n in range(20)),
        ("bo", f"{filler}\n\n{advice}"),
        ("lee", fixed),
        ("cy", "Schönes Wochenende allerseits."),
        report=f"{filler}\n\n{problem}",
        state=State("closed", date="2024-05-26"),
        language="de",
    )
    found = [quotes(topic, name, judge=Sure()) for name in ("problem", "workaround", "outcome")]
    assert found == [[problem], [advice], [fixed]]


def question(*answers):
    posts = [answer if isinstance(answer, dict) else {"text": answer} for answer in answers]
    documents = [{"id": f"a{n}", "votes": 1} | post for n, post in enumerate(posts)]
    return Topic.from_dict({"query": "How do I empty a folder?", "documents": documents})


def test_answers_are_grouped_with_their_votes_code_and_warnings():
    text, blocks = with_code("Use rmtree from the shutil module:", "shutil.rmtree(path)")
    warning = "Careful, this follows symbolic links."
    topic = question(
        {"text": "Walk the tree and unlink each file.", "votes": 30},
        {
            "text": text,
            **blocks,
            "votes": 9,
            "accepted": True,
        },
        {"text": "Just use rmtree from the shutil module.", "votes": 4},
        {"text": "Nice and short.", "parent": "a1", "votes": 7},
        {"text": warning, "parent": "a1"},
        {"text": "Format the whole disk.", "votes": -3},
        {"text": "I have the same problem with a network folder."},
    )
    first, second = section(topic, "answers").points
    assert (first.documents, first.remarks) == (["a1", "a2"], ["13 votes", "2 answers"])
    assert "shutil.rmtree(path)" in first.quotes[0].code
    assert (first.quotes[1].label, first.quotes[1].text) == ("warning", warning)
    assert second.documents == ["a0"]


def test_a_new_comment_on_an_old_answer_is_no_answer():
    topic = question(
        {"text": "Walk the tree and unlink each file.", "date": "2024-01-01"},
        {"text": "The walk is slow on network drives.", "date": "2024-06-01", "parent": "a0"},
    )
    assert section(topic, "answers", since="2024-05").note == "none found since 2024-05"


def test_advice_and_its_denial_are_two_answers():
    topic = question(
        "Use rmtree from the shutil module.", "Never use rmtree from the shutil module."
    )
    assert len(section(topic, "answers").points) == 2
    assert section(topic, "answers", points=1).note == "1 more answer not shown"


def test_an_answer_is_stated_by_its_substance():
    advice = "Delete the directory with rmtree and create it again."
    assert quotes(question(f"There are a few things to say here. {advice}"), "answers") == [advice]


def read(tmp_path, content):
    path = tmp_path / "thread.json"
    path.write_text(json.dumps(content), encoding="utf-8")
    (topic,) = sumfw.read(path)
    return topic


REST = {"title": TITLE, "body": REPORT, "comments": 0, "repository_url": "https://example.org/r"}
GH = {"title": TITLE, "body": REPORT, "comments": []}
WHEN, LEE, FIX = "2024-05-09T12:00:00Z", {"login": "lee"}, "https://example.org/pull/8"


@pytest.mark.parametrize(
    ("content", "state"),
    [
        (GH, None),
        (REST | {"state": "open", "state_reason": "reopened", "closed_by": LEE}, State("open")),
        (
            REST
            | {
                "state": "closed",
                "state_reason": "not_planned",
                "closed_at": WHEN,
                "closed_by": LEE,
            },
            State("closed", "not planned", WHEN, "lee"),
        ),
        (
            REST | {"state": "closed", "pull_request": {"merged_at": WHEN}},
            State("merged", date=WHEN),
        ),
        (
            GH | {"state": "MERGED", "mergedAt": WHEN, "mergedBy": LEE},
            State("merged", None, WHEN, "lee"),
        ),
        (
            GH
            | {
                "state": "CLOSED",
                "stateReason": "COMPLETED",
                "closedAt": WHEN,
                "closedByPullRequestsReferences": [{"url": FIX}],
            },
            State("closed", "completed", WHEN, fixes=[FIX]),
        ),
        (
            {
                "items": [
                    {
                        "question_id": 1,
                        "title": TITLE,
                        "body": REPORT,
                        "closed_date": 1715256000,
                        "closed_reason": "Duplicate",
                    }
                ]
            },
            State("closed", "duplicate", WHEN),
        ),
        (
            {
                "title": TITLE,
                "closed": True,
                "post_stream": {"posts": [{"post_number": 1, "cooked": REPORT}]},
            },
            State("closed"),
        ),
        (
            {
                "kind": "Listing",
                "data": {
                    "children": [
                        {
                            "kind": "t3",
                            "data": {"id": "a", "title": TITLE, "selftext": REPORT, "locked": True},
                        }
                    ]
                },
            },
            State("closed", "locked"),
        ),
    ],
)
def test_readers_keep_the_state(tmp_path, content, state):
    topic = read(tmp_path, content)
    assert (topic.kind, topic.state) == ("thread", state)


def test_both_of_githubs_shapes_give_the_same_reactions(tmp_path):
    rest = {"reactions": {"total_count": 6, "+1": 3, "-1": 1, "heart": 2, "eyes": 0}}
    counts = {"THUMBS_UP": 3, "THUMBS_DOWN": 1, "HEART": 2}
    gh = {"reactionGroups": [{"content": c, "users": {"totalCount": n}} for c, n in counts.items()]}
    for content in (REST | rest, GH | gh):
        (post,) = read(tmp_path, content).documents
        assert (post.votes, post.extra) == (2, {"reactions": {"+1": 3, "-1": 1, "heart": 2}})


def test_a_long_thread_is_searched_once_for_each_answer_that_is_shown(monkeypatch):
    searches, similar = [], sumfw.Corpus.similar
    monkeypatch.setattr(sumfw.Corpus, "similar", lambda c, i: searches.append(i) or similar(c, i))
    answers = [
        Document(f"a{n}", f"Use the sorted function with key{n}, mode{n} and flag{n}.", votes=n)
        for n in range(300)
    ]
    topic = Topic("t", answers, "How do I order a list?", kind="thread")
    [section] = sumfw.brief(topic, sections="answers", points=5).sections
    assert len(searches) == len(section.points) == 5
