"""The default answers a narrow question, and says when the texts do not. All texts are invented."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import sumfw
from sumfw import Document
from support import example

PAPER = """\
# Sorting Mail by Voice

## {}Introduction

Sorting mail by hand is slow for many users. Earlier results on voice control were mixed.
We sort mail by voice, and users of voice control sort mail faster.

## {}Method

A small recognizer listens for the name of a folder. The mail is then moved to that folder.
Voice commands for mail are kept short, so that sorting by voice stays quick.

## {}User study

Twelve clerks took part over two weeks.

### {}Results

The clerks needed a third less time. Nine of the twelve wanted to keep the tool.

## {}Conclusion

Voice control sorts mail well, and a study of other offices will follow.
"""
PLANS = """\
# Plans

Every plan has a free trial of two weeks.

## Limits

| Plan | Calls a minute |
| --- | --- |
| Free | 60 |
| Pro | 900 |

## Billing

It is due on the first day of the month.
"""
SETUP = """\
# Setup

The client runs on any laptop.

## Installation

Download the archive and unpack it in your home folder.

## Logs

Each call is written to a file that is kept for a week.
"""
FACTS = [
    "The harbour bridge opened in 1962. Its towers are painted green every ten years.",
    "The town hall has a clock from Geneva. A fire destroyed its archive long ago.",
    "Night ferries leave from the old pier. Bicycles travel free of charge on them.",
]


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "plans.md").write_text(PLANS)
    (tmp_path / "setup.md").write_text(SETUP)
    return next(sumfw.read(tmp_path))


def doubts(*arguments, **options):
    return [w for w in sumfw.summarize(*arguments, **options).warnings if "query" in w]


@pytest.mark.parametrize("numbers", [[""] * 5, ["1 ", "2 ", "3 ", "3.1 ", "4 "]])
@pytest.mark.parametrize("method", ["default", "rag"])
def test_sentences_answer_by_the_headings_above_them(cli, numbers, method):
    Path("paper.md").write_text(PAPER.format(*numbers))
    question = "What were the results of the user study?"
    result = cli("run", "paper.md", "-q", question, "--method", method, "--words", 28)
    assert "The clerks needed a third less time." in result.out
    assert "Nine of the twelve" in result.out
    assert result.err == ""


def test_a_word_that_only_a_heading_has_is_found_and_nothing_fills_the_budget(manual):
    summary = sumfw.summarize(manual, "installation")
    assert summary.text == "Download the archive and unpack it in your home folder."
    assert summary.warnings == ()


def test_a_table_row_answers_with_its_header(manual):
    summary = sumfw.summarize(manual, "How many calls a minute does Pro allow?", sentences=2)
    assert summary.text == "Plan | Calls a minute\nPro | 900"


def test_one_text_of_many_answers():
    question = "Where is the clock from?"
    assert sumfw.summarize(FACTS, question).text == FACTS[1].replace(". ", ".\n")
    assert "ferries" in sumfw.summarize(FACTS, question, options={"focus.lookup": False}).text


@pytest.mark.parametrize(
    "query",
    [
        "{subject}",
        "What is known about the {subject}?",
        "{subject}\n\nWho was hurt, and what did it cost? Describe what officials did.",
        "When did it begin? Describe the {subject}.",
    ],
)
@pytest.mark.parametrize("kind", ["news", "texts"])
def test_a_query_for_what_all_the_articles_are_about_gets_a_summary(query, kind):
    news = example("news")
    subject = "bridge"
    articles = [replace(document, title=None) for document in news.documents]
    arguments = {"query": query.format(subject=subject), "kind": kind, "words": 60}
    summary = sumfw.summarize(articles, **arguments)
    assert (
        summary.text == sumfw.summarize(articles, **arguments, options={"focus.lookup": False}).text
    )
    assert summary.warnings == ()


@pytest.mark.parametrize("method", ["default", "rag", "rag-semantic"])
def test_a_question_that_the_texts_do_not_answer_gets_one_warning(method):
    for question in ("Who painted the ceiling of the Sistine Chapel?", "Which planet is largest?"):
        [doubt] = doubts(FACTS, question, method=method)
        assert "do not seem to answer" in doubt
    assert doubts(FACTS, "When did the harbour bridge open?", method=method) == []


@pytest.mark.parametrize(
    ("query", "language"),
    [
        ("What do people complain about?", "en"),
        ("Summarize the main points", "en"),
        ("Write a short summary for my manager", "en"),
        ("What is this document about?", "en"),
        ("Fasse die wichtigsten Punkte zusammen", "de"),
        ("¿De qué se queja la gente?", "es"),
    ],
)
@pytest.mark.parametrize("method", ["default", "rag"])
def test_an_instruction_gets_no_warning(query, language, method):
    assert doubts(FACTS, query, method=method, language=language) == []


def test_a_threads_own_title_is_answered_in_whatever_words():
    posts = [Document("a", "Delete the cache and start it again.", votes=3, accepted=True)]
    assert doubts(posts, "Blank window at start since the latest upgrade") == []
    assert doubts(posts, "Why is my window blank at start?\n\nIt began with an upgrade.") == []


def test_what_only_a_table_or_code_says_is_not_missed(tmp_path):
    page = "# Tool\n\nIt is small.\n\n## Use\n\n```\nharbourctl rotate --keys\n```\n"
    (tmp_path / "tool.md").write_text(page)
    assert doubts(next(sumfw.read(tmp_path)), "How do I rotate keys with harbourctl?") == []


def test_an_answer_comes_with_all_the_sentences_that_it_leans_on():
    life = "Ada Moor was a pilot. She was born inland. She retired to Lisbon."
    assert sumfw.summarize([*FACTS, life], "Who retired to Lisbon?").text.split("\n") == [
        "Ada Moor was a pilot.",
        "She was born inland.",
        "She retired to Lisbon.",
    ]


def test_an_answer_under_its_heading_does_not_lean_on_the_section_before(manual):
    summary = sumfw.summarize(manual, "When is the billing?")
    assert summary.text == "It is due on the first day of the month."


def test_an_instruction_leaves_a_papers_summary_as_it_is(cli):
    Path("paper.md").write_text(PAPER.format(*[""] * 5))
    plain = cli("run", "paper.md", "--words", 30)
    assert cli("run", "paper.md", "--words", 30, "-q", "Summarize the main points") == plain


def test_an_encoder_sees_an_answer_in_other_words():
    texts = [*FACTS, "The physician prescribed pills for the child's fever."]
    question = "Which medicine did the doctor give the sick kid?"
    assert [len(doubts(texts, question, method=m)) for m in ("rag", "rag-semantic")] == [1, 0]


@pytest.mark.parametrize("marks", [True, False])
def test_headings_count_in_a_text_that_no_reader_laid_out(marks):
    paper = PAPER.format("1 ", "2 ", "3 ", "3.1 ", "4 ")
    text = paper if marks else re.sub("#+ ", "", paper)
    summary = sumfw.summarize(text, "What were the results of the user study?", sentences=2)
    assert summary.text.split("\n") == [
        "The clerks needed a third less time.",
        "Nine of the twelve wanted to keep the tool.",
    ]


def test_a_heading_is_in_a_prompt_only_above_a_line_of_its_own(manual):
    summary = sumfw.summarize(manual, "installation logs", method="rag", sentences=2)
    heading, line = summary.text.split("\n")
    assert f"## {heading}\n\n{line}" in SETUP
