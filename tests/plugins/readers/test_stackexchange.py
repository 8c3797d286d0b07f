from xml.etree import ElementTree

import pytest

import sumfw
from support import data_file


def test_the_api_gives_question_answers_and_comments(samples, read, facts):
    topic = read(samples / "stackexchange.json")
    assert topic.query == "Why isn't my bread rising?\n\nMy loaves come out like bricks."
    assert facts(topic, "id", "author", "reputation", "votes", "accepted", "role", "parent") == [
        ("12", "René", 3100, 14, True, None, None),
        ("c99", "Ana", 15, 1, None, "asker", "12"),
        ("13", "user55", None, -2, False, None, None),
    ]
    assert facts(topic, "date", "url")[0] == (
        "2024-03-01T10:00:00Z",
        "https://cooking.example.org/a/12",
    )
    assert topic.warnings == ()


def test_a_question_and_its_answers_may_come_in_two_files(sample_json, write, read):
    content = sample_json("stackexchange.json")
    answers = content["items"][0].pop("answers")
    question = write("question.json", content)
    first = write("page1.json", {"items": answers[:1], "has_more": True})
    second = write("page2.json", {"items": answers[1:], "has_more": False})
    assert "only one page of the answers" in read(first).warnings[0]
    assert "only 1 of the thread's 2 answers" in read(question, first).warnings[0]
    whole = read(first, second, question)
    assert whole.query.startswith("Why isn't my bread rising?")
    assert ([d.id for d in whole.documents], whole.warnings) == (["12", "c99", "13"], ())


def test_answers_without_bodies_and_api_errors_say_so(write, refusal):
    bare = {"items": [{"answer_id": 12, "question_id": 10, "score": 1}]}
    assert "filter=withbody" in refusal(write("a.json", bare))
    error = {"error_id": 502, "error_message": "too many requests"}
    assert "too many requests" in refusal(write("a.json", error))


def test_a_dump_gives_a_topic_for_each_question(samples, facts):
    dense, frozen = sumfw.read(
        samples / "Posts.xml", options={"stackexchange.site": "https://x.org"}
    )
    assert dense.query == "Why is my bread dense?\n\nMy loaves come out like bricks."
    assert facts(dense, "id", "votes", "accepted", "role", "date", "url") == [
        ("3", -1, False, "asker", "2021-05-01T12:00:00", "https://x.org/a/3"),
        ("5", 12, True, None, "2021-05-03T09:15:30", "https://x.org/a/5"),
    ]
    assert facts(frozen, "id", "author", "accepted") == [("4", "Old Baker", False)]


def test_an_answers_code_survives_and_its_quote_is_no_sentence(cli, samples):
    out = cli("run", samples / "Posts.xml", "--topic", "1", "--to", "markdown").out
    assert "Bread is dense when `hours < 4` for the rise." in out
    assert "  ```\n  timer 4h && bake\n  ```" in out
    assert "bricks" not in out


def test_a_real_dump_agrees_with_elementtree():
    path = data_file("Posts.xml")
    rows = [row.attrib for row in ElementTree.parse(path).getroot()]
    topics = {topic.id: topic for topic in sumfw.read(path)}
    questions = [row for row in rows if row["PostTypeId"] == "1"]
    assert questions
    assert set(topics) == {row["Id"] for row in questions}
    for question in questions:
        expected = [
            (row["Id"], int(row["Score"]), row["Id"] == question.get("AcceptedAnswerId"))
            for row in rows
            if row.get("ParentId") == question["Id"]
        ]
        topic = topics[question["Id"]]
        answers = [d for d in topic.documents if d.id != topic.id]
        assert [(d.id, d.votes, d.accepted) for d in answers] == expected
        assert topic.query.startswith(question["Title"].strip())
        assert bool(topic.warnings) == (
            not expected or len(expected) < int(question["AnswerCount"])
        )


@pytest.fixture
def dump(samples):
    return (samples / "Posts.xml").read_text(encoding="utf-8")


def test_a_dump_may_be_larger_than_one_topic(samples, monkeypatch):
    monkeypatch.setattr("sumfw.model.limits.MAX_BYTES", 700)
    assert (samples / "Posts.xml").stat().st_size > 1400
    assert [topic.id for topic in sumfw.read(samples / "Posts.xml")] == ["1", "2"]


def test_a_deleted_answer_is_left_out(dump, write):
    dump = dump.replace('<row Id="3"', '<row DeletionDate="2021-06-01T00:00:00.000" Id="3"')
    assert [d.id for d in next(sumfw.read(write("Posts.xml", dump))).documents] == ["5"]


@pytest.mark.parametrize("entity", ['"expanded"', 'SYSTEM "other.txt"'])
def test_entities_are_not_expanded(dump, write, refusal, entity):
    dump = dump.replace("<posts>", f"<!DOCTYPE posts [<!ENTITY e {entity}>]>\n<posts>")
    assert "entities" in refusal(write("Posts.xml", dump.replace("bricks", "&e;")), "--topic", "1")


def test_a_dump_cut_short_is_refused_with_its_line(dump, write, refusal):
    cut = dump[: dump.index("Old yeast")]
    assert "line 5: not valid XML, or cut short" in refusal(write("Posts.xml", cut))


@pytest.mark.parametrize("mark", ["&#x0E;", "&#xb;", "&#27;", "&#xD83D;", "&#xFFFF;", "\x1b"])
def test_a_character_that_xml_forbids_does_not_lose_the_dump(samples, write, sentences, mark):
    dump = (samples / "hard" / "control-Posts.xml").read_text(encoding="utf-8")
    assert sentences(write("Posts.xml", dump.replace("&#x0E;", mark))) == [
        "Scale on the element makes it hum.",
        "Descale it with vinegar.",
    ]


def test_comments_in_a_file_of_their_own_join_the_thread_of_their_post(write, tmp_path, facts):
    def question(number):
        answer = {"answer_id": number + 1, "body": "Use new yeast."}
        return {"question_id": number, "title": "Why?", "body": "Flat.", "answers": [answer]}

    comments = [{"comment_id": n, "post_id": n, "body": "Warm it."} for n in (21, 99)]
    write("c.json", {"items": comments})
    write("q.json", {"items": [question(10), question(20)]})
    first, second = sumfw.read(tmp_path)
    assert facts(first, "id", "parent") == [("11", None)]
    assert facts(second, "id", "parent") == [("21", None), ("c21", "21")]
    assert first.warnings == ("left out 1 comment on posts that were not given",)
    (alone,) = sumfw.read(tmp_path / "c.json")
    assert facts(alone, "id") == [("c21",), ("c99",)]
