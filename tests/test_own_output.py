"""A result that was saved into a folder is no part of that folder's input."""

import io
from pathlib import Path

import pytest

import sumfw
from sumfw.reading.results import is_result
from support import ROOT, example

TEXTS = {"a.txt": "The bridge closed on Monday.", "b.txt": "A ferry runs every hour."}


def told(text):
    return is_result(io.BytesIO(text.encode()))


@pytest.fixture
def folder(cli):
    Path("d").mkdir()
    for name, text in TEXTS.items():
        Path("d", name).write_text(text)
    return "d"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("brief", f"out.{suffix}") for suffix in ("html", "json", "md", "csv", "txt")),
        *(("run", f"out.{suffix}") for suffix in ("html", "json", "md", "csv")),
        ("batch", "out.jsonl"),
    ],
)
def test_a_saved_result_is_skipped_by_name(cli, folder, command, name):
    assert cli(command, folder, "-o", f"d/{name}").code == 0
    [topic] = sumfw.read(folder)
    assert [document.id for document in topic.documents] == list(TEXTS)
    assert list(topic.warnings) == [f"d: skipped sumfw's own output: {name}"]


def test_a_result_in_the_folder_is_replaced_by_the_next_and_an_input_is_not(cli, folder):
    assert cli("brief", folder, "-o", "d/out.html").code == 0
    assert cli("run", folder, "-o", "d/out.html").code == 0
    assert "is an input" in cli("brief", folder, "-o", "d/a.txt").err
    assert Path("d/a.txt").read_text() == TEXTS["a.txt"]


@pytest.mark.parametrize("writer", ["text", "markdown", "html", "json", "csv"])
def test_the_briefs_of_several_questions_are_known(cli, writer):
    rows = "What is bad?,What is good?\nThe lid leaks.,It boils fast.\nA leaky lid.,Fast to boil.\n"
    Path("survey.csv").write_text(rows)
    assert told(cli("brief", "survey.csv", "--to", writer).out)


def test_a_converted_topic_and_a_result_that_is_named_are_read(cli, folder):
    Path("topics").mkdir()
    Path("topics/t.jsonl").write_text(cli("convert", folder).out)
    assert [len(topic.documents) for topic in sumfw.read("topics")] == [2]
    cli("run", folder, "-o", "out.md")
    assert "ferry" in next(sumfw.read("out.md")).documents[0].text


@pytest.mark.parametrize("name", ["news", "reviews", "thread"])
@pytest.mark.parametrize("explain", [False, True])
def test_each_writers_shape_is_known(name, explain):
    topic = example(name)
    brief, summary = sumfw.brief(topic), sumfw.summarize(topic)
    for writer in ("html", "json", "markdown", "csv"):
        assert told(brief.render(writer, explain=explain)), writer
        assert told(summary.render(writer, explain=explain)), writer
    assert told(brief.render("text", explain=explain).replace("\n", "\r\n"))


def test_a_releases_results_are_known():
    released = ROOT / "tests" / "released" / "0.1.0"
    names = ("batch.jsonl", "result.json", "topics.jsonl")
    assert [told((released / name).read_text("utf-8")) for name in names] == [True, True, False]
    assert told((released.with_name("0.2.0") / "brief.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        "# Notes\n\n- Tea is good.\n\n## Sources\n\n1. A book\n",
        "# Tea\n\nTea is good [[1]](https://example.org).\n\n## Sources\n\n1. A book\n",
        "# Week 3\n\n12 reviews came in.\n\n## Complaints\n\n- The lid leaks.\n",
        "12 reviews came in\n\nComplaints\n  The lid leaks.\n",
        "text,score,source\nGood tea.,5,web\n",
        '{"format": 1, "id": "t", "query": "\\"summary\\": ", "documents": [{"summary": "x"}]}',
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>Tea</title>',
    ],
)
def test_a_users_own_file_of_a_like_shape_is_input(text):
    assert not told(text)
