"""The page's content, read without a browser."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from lxml.html import fromstring

import sumfw
import support
from sumfw.kit import Piece, Post, thread
from sumfw.model.summary import Sentence, Span
from sumfw.model.topic import Block


def page_of(summary):
    return fromstring(summary.render("html"))


def texts(page, path):
    return [" ".join(element.text_content().split()) for element in page.xpath(path)]


def marked(page, number):
    marks = page.xpath(f"//mark[contains(concat(' ', @data-of, ' '), ' {number} ')]")
    return "".join(mark.text_content() for mark in marks)


@pytest.mark.parametrize("seed", range(10))
def test_each_sentence_leads_to_its_own_words_and_the_sources_are_whole(seed):
    topic = support.random_topic(seed)
    summary = sumfw.summarize(topic, words=40)
    page = page_of(summary)
    assert summary.sentences
    for sentence, href in zip(
        summary.sentences, page.xpath("//a[@class='sentence']/@href"), strict=True
    ):
        assert texts(page, f"//mark[@id='{href[1:]}']") == [sentence.text]
    shown = {texts(a, ".//h3")[0]: " ".join(texts(a, "p")) for a in page.xpath("//article")}
    assert shown == {d.id: " ".join(d.text.split()) for d in topic.documents}


def test_spans_may_overlap_and_count_in_code_points():
    summary = sumfw.summarize(["😀 The pump failed and flooded the cellar.", "It cost a lot."])
    sentences = (
        Sentence("1", 1, ("d1", "d2"), (Span("d1", 2, 17), Span("d2", 2, 13))),
        Sentence("2", 1, ("d1",), (Span("d1", 2, 10), Span("d1", 21, 40))),
    )
    page = page_of(replace(summary, sentences=sentences))
    assert marked(page, 1) == "The pump failed cost a lot"
    assert marked(page, 2) == "The pump flooded the cellar"
    assert texts(page, "//li[@data-sentence=1]/p[@class='origin']") == ["d1", "d2"]


def test_a_sentence_names_its_source_and_those_with_similar_wording():
    said = "The pump failed because the filter was blocked."
    documents = [
        sumfw.Document("a", said, author="ann", date="2024-03-01", votes=12),
        sumfw.Document("b", said, author="bo", votes=1, parent="a"),
    ]
    page = page_of(sumfw.summarize(documents))
    assert texts(page, "//ol/li/p") == [
        "ann 2024-03-01 12 votes",
        "Similar wording (may not agree) in bo",
    ]
    assert texts(page, "//article/header")[1] == "bo 1 vote in reply to ann"


def test_a_higher_score_never_has_a_lighter_shade():
    page = page_of(sumfw.summarize(support.example("news"), sentences=1))
    spans = page.xpath("//article//span[@title]")
    shades = [c for _, c in sorted((float(s.get("title")[6:]), s.get("class")) for s in spans)]
    assert shades == sorted(shades)
    assert len(set(shades)) == 4


def test_blocks_are_shown_as_what_they_are_and_a_sentence_brings_its_code():
    parts = [
        ("heading", "Repair"),
        (None, "Restart the stalled pump with `pumpctl` like this:"),
        ("code", "pumpctl <id>\n\n  --now"),
        ("quote", "It hums."),
        ("table", "| part | price |\n|---|---|\n| seal | 4 |"),
    ]
    text = "\n\n".join(part for _, part in parts)
    blocks = [Block(k, text.index(p), text.index(p) + len(p)) for k, p in parts if k]
    nested = Block("code", blocks[2].start, blocks[2].start + 2)
    page = page_of(sumfw.summarize(sumfw.Document("a", text, blocks=[nested, *blocks])))
    assert texts(page, "//article/h4 | //article/blockquote") == ["Repair", "It hums."]
    assert texts(page, "//article//td") == ["part", "price", "seal", "4"]
    assert texts(page, "//ol//code | //mark/code") == ["pumpctl"] * 2
    assert page.xpath("//ol//pre/text() | //article/pre/text()") == [parts[2][1]] * 2


@pytest.mark.parametrize(
    ("ratings", "bars"),
    [
        ([5, 5, 2, None], {"5": "2", "4": "0", "3": "0", "2": "1", "1": "0"}),
        ([7.5, 10, 10], {"10": "2", "7.5": "1"}),
        (range(101), {"80–100": "21", "60–80": "20", "40–60": "20", "20–40": "20", "0–20": "20"}),
        ([None], {}),
    ],
)
def test_the_spread_of_ratings_is_listed(ratings, bars):
    reviews = [sumfw.Document(str(n), "It boils fast.", rating=r) for n, r in enumerate(ratings)]
    page = page_of(sumfw.summarize(reviews))
    assert list(zip(texts(page, "//th"), texts(page, "//td[2]"), strict=True)) == [*bars.items()]


def test_the_question_keywords_warnings_and_signature_are_on_the_page():
    topic = replace(support.example("thread"), query="Dense?\n\nIt is.\n\nWhy?", warnings=["cut"])
    summary = sumfw.summarize(topic)
    page = page_of(summary)
    assert texts(page, "//h1 | //div[@class='question']/p") == ["Dense?", "It is.", "Why?"]
    assert texts(page, "//*[@class='keywords']//li") == [t for t, _ in summary.keywords().overall]
    assert texts(page, "//header/p[@class='warning'] | //footer//code") == [
        "cut",
        summary.signature,
    ]


def asked(cite_opening):
    body = [
        Piece("prose", "It says:"),
        Piece("code", "E42 <pump>\n  at line 3"),
        Piece("prose", "Why?"),
    ]
    reply = Post("a", [Piece("prose", "The filter of the pump is blocked.")], {})
    return thread("t", "Pump fails", Post("q", body, {}), [reply], cite_opening)


@pytest.mark.parametrize("cite_opening", [False, True])
def test_the_question_in_full_has_its_code(cite_opening, cli, tmp_path):
    (stored := tmp_path / "t.json").write_text(json.dumps(asked(cite_opening).to_dict()), "utf-8")
    (more := tmp_path / "more.txt").write_text("The pump needs a new seal.", "utf-8")
    for command in (["run"], ["brief", "--section", "summary"]):
        page = fromstring(cli(*command, stored, more, "--to", "html").out)
        assert [(e.tag, e.text) for e in page.xpath("//h1 | //div[@class='question']/*")] == [
            *(("h1", "Pump fails"), ("p", "It says:")),
            *(("pre", "E42 <pump>\n  at line 3"), ("p", "Why?")),
        ]


def test_the_opening_post_is_not_shown_under_another_question_or_without_sources():
    other = sumfw.summarize(asked(False), query="Pump fails again?").render("html")
    assert "E42" not in other + sumfw.summarize(asked(False)).render("html", cite=False)


def test_a_warning_names_the_file_without_its_folder(cli, tmp_path):
    (tmp_path / "pump.md").write_text("---\ndate: some day\n---\nThe pump failed.", "utf-8")
    html = cli("run", tmp_path / "pump.md", "--to", "html").out
    assert texts(fromstring(html), "//p[@class='warning']")[0].startswith("pump.md: ")
    assert tmp_path.name not in html


def test_no_cite_gives_the_summary_alone():
    summary = sumfw.summarize(support.example("thread"), sentences=5)
    assert "This file holds the texts" in summary.render("html")
    page = fromstring(html := summary.render("html", cite=False))
    assert texts(page, "//*[@class='sentence']") == [line.text for line in summary.sentences]
    assert page.xpath("//a | //article | //*[@class='holds']") == []
    assert not any(document.author in html for document in summary.sources)


def test_a_long_list_of_warnings_is_folded():
    notes = tuple(f"note {n}" for n in range(9))
    page = page_of(replace(sumfw.summarize("The pump failed."), warnings=notes))
    assert texts(page, "//header/p[@class='warning']") == [*notes[:3]]
    assert texts(page, "//header/details/*") == ["6 more warnings", *notes[3:]]


@pytest.mark.parametrize(
    ("name", "fields", "label"),
    [
        ("49", {"rating": 0}, "review 49"),
        ("49", {"votes": 0}, "post 49"),
        ("49.0", {}, "document 49.0"),
        ("a", {"author": "1207"}, "author 1207"),
        ("49", {"author": "ann"}, "ann"),
        ("row 88", {"rating": 4}, "row 88"),
    ],
)
def test_no_output_names_a_source_by_a_bare_number(name, fields, label):
    summary = sumfw.summarize([sumfw.Document(name, "The pump failed.", **fields)])
    assert texts(page_of(summary), "//p[@class='origin']/a | //article//h3") == [label] * 2
    assert f"[{label}" in summary.render("text", cite=True)
    assert f"1. {label}" in summary.render("markdown")


def test_scores_cannot_be_shown_in_sources_that_are_left_out(cli):
    outcome = cli("run", "--example", "thread", "--to", "html", "--no-cite", "--explain")
    assert (outcome.code, outcome.out) == (2, "")
    assert "without citations" in outcome.err


def test_the_page_declares_the_language_of_the_topic():
    summary = sumfw.summarize("Die Pumpe ist in der Nacht ausgefallen.", language="german")
    assert page_of(summary).get("lang") == "de"


@pytest.mark.parametrize(
    ("text", "language", "direction"),
    [
        ("تعطلت المضخة في الليل بسبب انسداد المرشح.", "ar", "rtl"),
        ("Samsung Galaxy Ultra هاتف ممتاز جدا.", "ar", "rtl"),
        ("Samsung هاتف ممتاز وبطاريته تدوم طويلا.", "en", "rtl"),
        ("שלום is the word on the pump's label.", "en", "ltr"),
        ("The pump failed.", "ar", "ltr"),
    ],
)
def test_the_language_and_not_the_first_word_sets_the_direction(text, language, direction):
    document = sumfw.Document("a", text, title=text)
    page = page_of(sumfw.summarize(document, query=text, language=language))
    places = page.xpath("//h1 | //a[@class='sentence'] | //article/p")
    assert [place.get("dir", "ltr") for place in places] == [direction] * 4


def test_only_web_addresses_become_links():
    urls = ["javascript:alert(1)", "data:text/html,x", "https://example.org/?a=1&b=2"]
    documents = [sumfw.Document(url, "The pump failed.", url=url) for url in urls]
    links = page_of(sumfw.summarize(documents)).xpath("//@href | //@src")
    assert [link for link in links if not link.startswith("#")] == urls[2:]


def test_the_page_grows_in_step_with_the_documents():
    small, large = (
        len(sumfw.summarize(support.random_topic(1, count)).render("html")) for count in (200, 800)
    )
    assert large < 4.5 * small


def test_the_bytes_do_not_depend_on_the_hash_seed():
    command = [sys.executable, "-m", "sumfw", "run", "--example", "thread", "--to", "html"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first.startswith(b"<!DOCTYPE html>")
    assert first == second
