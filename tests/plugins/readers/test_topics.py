import json
import pickle

import pytest

import sumfw


def test_a_topic_file_gives_its_fields(samples, read, facts):
    topic = read(samples / "topic.json")
    assert (topic.id, topic.query) == ("bread", "Why is my bread flat?")
    assert facts(topic, "id", "votes", "accepted", "rating", "parent") == [
        ("a1", 1200, True, 4.5, None),
        ("a2", -1, False, None, "a1"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '["It rose.", {"text": "It fell."}]'),
        ("a.json", '{"documents": ["It rose.", {"sentences": ["It fell."]}]}'),
        ("a.json", '{"text": "It rose."}\n{"text": "It fell."}\n'),
        ("a.jsonl", '{"text": "It rose."}\n\n{"text": "It fell."}\n'),
    ],
)
def test_documents_may_come_bare(write, sentences, name, content):
    assert sentences(write(name, content)) == ["It rose.", "It fell."]


@pytest.mark.parametrize(
    "name", ["guide.md", "article.html", "reviews.csv", "Posts.xml", "reddit.json", "duc"]
)
def test_what_convert_writes_reads_back_the_same(cli, samples, name):
    assert cli("convert", samples / name, "-o", "out.jsonl").code == 0
    assert [topic.to_dict() for topic in sumfw.read("out.jsonl")] == [
        topic.to_dict() for topic in sumfw.read(samples / name)
    ]


def test_the_nan_that_pandas_writes_for_a_gap_is_no_value(write, read, facts):
    path = write("a.json", '[{"text": "It rose.", "author": NaN, "rating": NaN}]')
    assert facts(read(path), "author", "rating") == [(None, None)]


def test_a_bad_line_is_named_and_spares_the_other_topics(cli, write, refusal):
    good = [
        json.dumps({"id": name, "documents": [f"The {name} rose."]}) for name in ("bun", "loaf")
    ]
    path = write("set.jsonl", "\n".join([good[0], '{"id": "cut", "docu', good[1]]))
    assert "line 2: not valid JSON" in refusal(path)
    assert cli("run", path, "--topic", "loaf").out == "The loaf rose.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"docs": ["It rose."]}, 'needs "documents"'),
        ({"documents": [{"body": "It rose."}]}, 'document d1: it needs either "text"'),
        ({"documents": [{"text": "It rose.", "votes": 1.5}]}, "votes must be a whole number"),
        ({"documents": [{"text": "It rose.", "date": "Monday"}]}, "not a date with a year"),
    ],
)
def test_a_faulty_topic_is_refused_with_the_cause(write, refusal, content, cause):
    assert cause in refusal(write("a.json", content))


def test_unknown_keys_are_kept_as_they_are_spelled_and_written_back():
    record = {"id": "a", "Text": "It boils.", "Model No": "K-2", "tags": ["eu", {"plug": 2}]}
    document = sumfw.Document.from_dict(record)
    assert document.extra == {"Model No": "K-2", "tags": ["eu", {"plug": 2}]}
    assert document.to_dict() == {"id": "a", "text": "It boils.", **document.extra}
    assert sumfw.Topic.from_dict({"documents": [record]}).documents == (document,)
    assert {pickle.loads(pickle.dumps(document))} == {document}


def test_an_extra_key_never_takes_the_place_of_a_field():
    document = sumfw.Document("a", "It boils.", extra={"Text": "no", "votes": "many", "sku": "k"})
    assert document.to_dict() == {"id": "a", "text": "It boils.", "sku": "k"}


def test_a_list_in_a_file_named_jsonl_is_read(write, read, facts):
    path = write("a.jsonl", json.dumps([{"text": "It boils."}], indent=1))
    assert facts(read(path), "text") == [("It boils.",)]


def test_a_document_without_text_is_refused_with_its_keys(write, refusal):
    assert "its other keys are ['body']" in refusal(write("a.json", ["Hi.", {"body": "It boils."}]))
