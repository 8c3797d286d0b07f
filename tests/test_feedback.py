"""Tables of reviews and answers, from the file to the output. The people are invented."""

import csv
import io
import json
import math
from pathlib import Path

import lxml.html
import pytest

import sumfw
from sumfw import Document, State, Topic
from sumfw.kit import leanings

SUMMARY = ("--section", "summary")
CHANGE, LIKE = "What should we change?", "What do you like?"
SURVEY = [
    ["Name", "Email", "Team", CHANGE, LIKE],
    ["Ann Lee", "ann@example.org", "north", "We hold too many meetings.", "The people are kind."],
    ["Ben Cho", "ben@example.org", "south", "Parking is hard to find.", ""],
    ["Cy Oak", "cy@example.org", "north", "The desks are too small.", "The canteen is very good."],
]
ARTICLE = " ".join(
    f"The council of the town discussed item {word} of the new harbour plan at great length."
    for word in "one two three four five six seven eight".split()
)


def saved(rows, name="a.csv"):
    with Path(name).open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(rows)
    return name


def topic_of(rows):
    (topic,) = sumfw.read(saved(rows))
    return topic


@pytest.fixture(autouse=True)
def _in_an_empty_folder(cli):
    """`cli` moves there."""


@pytest.mark.parametrize(
    ("header", "cells", "kind"),
    [
        ("date,text", ["2024-03-01", "It is slow."], "texts"),
        ("likes,Role,Feedback", ["4", "Engineer", "It is slow."], "texts"),
        ("date,title,text", ["2024-03-01", "Slow", "It is slow."], "texts"),
        ("date,text", ["2024-03-01", ARTICLE], "texts"),
        ("date,title,text", ["2024-03-01", "Harbour", ARTICLE], "news"),
        ("title,review", ["Harbour", ARTICLE], "reviews"),
        ("accepted,answer", ["true", "It is slow."], "thread"),
    ],
)
@pytest.mark.parametrize("form", ["csv", "json"])
def test_rows_are_news_or_a_thread_only_on_evidence(header, cells, kind, form):
    saved([header.split(","), cells, cells])
    Path("a.json").write_text(json.dumps([dict(zip(header.split(","), cells, strict=True))] * 2))
    assert [topic.kind for topic in sumfw.read(f"a.{form}")] == [kind]


def test_dated_answers_from_python_are_no_news():
    rows = [{"text": "We hold too many meetings.", "date": "2024-03-01"}] * 3
    assert sumfw.brief(rows, sections="summary").about == "3 texts, 2024-03-01"


@pytest.mark.parametrize("kind", [None, "news"])
def test_a_few_undated_articles_get_a_summary(kind):
    brief = sumfw.brief([f"{ARTICLE} It ended at {hour}." for hour in (7, 8, 9)], kind=kind)
    sections = {section.name: section for section in brief.sections}
    assert sections["summary"].points
    assert "timeline" not in sections


@pytest.mark.parametrize(
    ("header", "first", "second", "count"),
    [
        ("team", "north", "north", 2),
        ("date", "2024-03-01", "2024-03-01", 2),
        ("name", "anonymous", "anonymous", 2),
        ("id", "7", "8", 2),
        ("name", "Ann", "Ben", 2),
        ("id", "7", "7", 1),
        ("name", "Ann", "Ann", 1),
        ("email", "ann@example.org", "ann@example.org", 1),
        ("date", "2024-03-01 10:15:30", "2024-03-01 10:15:30", 1),
    ],
)
def test_equal_answers_each_count_unless_they_are_one_persons(header, first, second, count):
    topic = topic_of([[header, "answer"], [first, "The price"], [second, "The price"]])
    brief = sumfw.brief(topic, sections="summary")
    assert (brief.count, brief.duplicates) == (count, 2 - count)
    assert sumfw.brief(topic, sections="summary", keep_duplicates=True).count == 2


def test_equal_strings_each_count_and_a_copied_article_does_not():
    assert sumfw.brief(["The price"] * 3, sections="summary").count == 3
    assert sumfw.brief([ARTICLE, ARTICLE.upper()], sections="summary").count == 1
    assert sumfw.brief(["It rained."] * 2, sections="summary", kind="news").count == 1


def test_the_same_row_of_two_files_is_two_people_and_of_one_file_is_one(cli):
    one, other = (saved([["answer"], ["The price"]], name) for name in ("a.csv", "b.csv"))
    assert cli("brief", one, other, *SUMMARY, "--to", "json").json["count"] == 2
    assert cli("brief", one, one, *SUMMARY, "--to", "json").json["count"] == 1


@pytest.mark.parametrize(
    ("name", "cells", "expected"),
    [
        ("rating", "5|4|4|10", [-1 / 9, -1 / 3, -1 / 3, 1]),
        ("rating", "5|1|99", [1, -1, math.nan]),
        ("rating", "4/10|1/10", [-1 / 3, -1]),
        ("rating", "4/10|4/10|5/5", [-1 / 3, -1 / 3, 1]),
        ("Rating (1-10)", "4|1", [-1 / 3, -1]),
        ("NPS", "5|3", [0, -0.4]),
        ("rating", "90|25|50", [0.8, -0.5, 0]),
        ("rating", "1 - Very poor|4 - Good", [-1, 0.5]),
        ("rating", "1 - Excellent|4 - Poor", [1, -0.5]),
        ("rating", "Very good (5)|Poor (2)", [1, -0.5]),
        ("Satisfaction", "Very satisfied|Neither satisfied nor dissatisfied", [1, 0]),
        ("Your rating", "★★☆☆☆|5 stars", [-0.5, 1]),
    ],
)
def test_a_rating_leans_by_the_scale_of_its_column(name, cells, expected):
    topic = topic_of([[name, "review"], *([cell, "We stayed here."] for cell in cells.split("|"))])
    assert leanings(sumfw.Corpus(topic)).tolist() == pytest.approx(expected, nan_ok=True)


def test_a_filter_leaves_the_scale_as_it_was(cli):
    rows = [["rating", "review"], *([n, f"We stayed {n} nights."] for n in (4, 5, 10))]
    assert cli("convert", saved(rows), "-o", "a.jsonl").code == 0
    listed = [{"rating": rating, "text": text} for rating, text in rows[1:]]
    for documents in (topic_of(rows), next(sumfw.read("a.jsonl")), listed):
        brief = sumfw.brief(documents, where="rating<=5", sections="summary")
        assert leanings(sumfw.Corpus(brief.topic)).tolist() == pytest.approx([-1 / 3, -1 / 9])


def test_tables_with_different_scales_keep_their_own():
    Path("all").mkdir()
    for name, cell in (("a", "5/5"), ("b", "1/10")):
        saved([["rating", "review"], [cell, "We stayed here."]], f"all/{name}.csv")
    assert leanings(sumfw.Corpus(next(sumfw.read("all")))).tolist() == [1, -1]


def test_a_review_with_only_a_title_counts():
    topic = topic_of([["rating", "title", "review"], [1, "It leaks", ""], [5, "Nice", "It boils."]])
    assert [(d.title, d.text) for d in topic.documents] == [
        (None, "It leaks"),
        ("Nice", "It boils."),
    ]


def test_each_question_has_a_heading_in_every_format(cli):
    def output(to):
        return cli("brief", saved(SURVEY), *SUMMARY, "--to", to).out

    assert f'\n{LIKE}\n{"=" * len(LIKE)}\n2 texts from the column "{LIKE}"\n' in output("text")
    headings = [line for line in output("markdown").split("\n") if line.startswith("# ")]
    assert headings == [f"# {CHANGE}", f"# {LIKE}", "# Sources"]
    assert [json.loads(line)["column"] for line in output("json").splitlines()] == [CHANGE, LIKE]
    rows = csv.DictReader(io.StringIO(output("csv")))
    assert [row["column"] for row in rows] == [CHANGE] * 3 + [LIKE] * 2
    page = lxml.html.fromstring(output("html"))
    assert page.xpath("//h1/text()") == [CHANGE, LIKE]
    assert len(page.xpath("//@id")) == len(set(page.xpath("//@id")))
    quotes = page.xpath("//a[@class='quote']")
    targets = [page.get_element_by_id(quote.get("href")[1:]).text_content() for quote in quotes]
    assert (len(quotes), targets) == (5, [quote.text_content() for quote in quotes])


def columns_of(outcome):
    assert outcome.code == 0, outcome.err
    return [(r["column"], r["count"]) for r in map(json.loads, outcome.out.splitlines())]


def test_questions_can_be_named_grouped_batched_and_joined_across_files(cli):
    path, flags = saved(SURVEY), (*SUMMARY, "--to", "json")
    named = ("--text-column", LIKE, "--text-column", "team")
    assert columns_of(cli("brief", path, *named, *flags)) == [(LIKE, 2), ("Team", 3)]
    north = ("--group-by", "team", "--topic", "north")
    assert columns_of(cli("brief", path, *north, *flags)) == [(CHANGE, 2), (LIKE, 2)]
    assert "several topics (north, south)" in cli("brief", path, *north[:2]).err
    assert columns_of(cli("batch", path, "--brief", *SUMMARY)) == [(CHANGE, 3), (LIKE, 2)]
    Path("all").mkdir()
    saved(SURVEY, "all/may.csv")
    saved(
        [SURVEY[0], ["Di", "", "", "The lift is too slow.", "The view is lovely."]], "all/june.csv"
    )
    assert columns_of(cli("brief", "all", *flags)) == [(CHANGE, 4), (LIKE, 3)]


def test_a_question_that_a_filter_empties_spares_the_others(cli):
    outcome = cli("brief", saved(SURVEY), "--where", "team=south", *SUMMARY)
    assert "Parking" in outcome.out
    assert f'the column "{LIKE}" has no brief' in outcome.err


@pytest.mark.parametrize("question", [CHANGE, "Why did you leave?"])
def test_many_equal_answers_are_an_open_question_still(question):
    answers = ["Too many meetings"] * 60 + ["Parking", "More desks by the window"]
    rows = [[question, "Any other comments?"], *([answer, ""] for answer in answers)]
    rows[1][1] = "Thanks for asking us."
    assert [(t.column, len(t.documents)) for t in sumfw.read(saved(rows))] == [
        (question, 62),
        ("Any other comments?", 1),
    ]


def test_peoples_names_are_no_answers_under_a_header_in_any_language():
    rows = [
        ["Nombre completo", "¿Qué cambiaría?"],
        ["Ana María de la Cruz", "Hay demasiadas reuniones."],
    ]
    assert topic_of(rows).column == "¿Qué cambiaría?"


def test_a_title_above_a_lone_question_is_passed_over():
    topic = topic_of([["Staff survey 2024"], [CHANGE], ["Why so many meetings?"], ["Parking"]])
    assert (topic.column, len(topic.documents)) == (CHANGE, 2)


def test_a_summary_takes_the_column_that_is_named_as_the_text(cli):
    outcome = cli(
        "run", saved([["cons", "review"], ["The lid is far too small.", "It boils fast."]])
    )
    assert outcome.out == "It boils fast.\n"
    assert 'the column "review" was read, and not "cons"' in outcome.err


def test_a_summary_passes_over_a_nearly_empty_question(cli):
    rows = [["Any other comments?", CHANGE], *(["", row[3]] for row in SURVEY[1:])]
    rows[1][0] = "Thank you for asking us all."
    assert cli("run", saved(rows), "--to", "json").json["column"] == CHANGE


def test_a_remedy_is_a_flag_in_a_shell_and_an_argument_in_python(cli):
    assert (
        "choose with --text-column: 'Name',"
        in cli("brief", saved(SURVEY), "--text-column", "x").err
    )
    with pytest.raises(sumfw.InputError) as refusal:
        list(sumfw.read("a.csv", options={"table.text_column": "x"}))
    assert "--" not in str(refusal.value)
    assert "options={'table.text_column': 'Name'}" in refusal.value.__notes__[0]


@pytest.mark.parametrize("to", ["text", "json", "markdown", "html", "csv", "prompt"])
@pytest.mark.parametrize("command", [("run",), ("brief", *SUMMARY)], ids=lambda words: words[0])
def test_an_output_has_no_unused_column_and_without_citations_no_name(cli, command, to):
    arguments = (*command, saved(SURVEY), "--text-column", CHANGE, "--to", to)
    full = cli(*arguments, "--cite", "--explain").out
    bare = cli(*arguments, "--no-cite", *["--explain"] * (to != "html")).out
    assert "Parking" in full
    assert "Parking" in bare
    assert [word for word in ("example.org", "south", "canteen") if word in full + bare] == []
    assert "Ben Cho" not in bare


def test_without_citations_nobody_is_named_as_closing_a_thread():
    post = Document("a", "The export stops early.")
    brief = sumfw.brief(Topic("t", [post], state=State("closed", by="lee")), sections="summary")
    for to in ("text", "json", "markdown", "html"):
        assert ("by lee" in brief.render(to), "lee" in brief.render(to, cite=False)) == (
            True,
            False,
        )


def test_convert_keeps_the_other_columns_and_a_role_can_be_filtered_on(cli):
    path = saved([["Role", "answer"], ["Engineer", "It is slow."], ["Manager", "It is dear."]])
    assert cli("convert", path).json["documents"][0]["Role (column)"] == "Engineer"
    assert cli("run", path, "--where", "role=manager").out == "It is dear.\n"


@pytest.mark.parametrize("text", ["I don`t know why it doesn`t work.", "It says `busy' and `off'."])
def test_backticks_in_a_cell_are_no_code(text):
    topic = topic_of([["comment"], [text]])
    for result in (sumfw.summarize(topic), sumfw.brief(topic, sections="summary")):
        assert lxml.html.fromstring(result.render("html")).text_content().count(text) == 2
        assert result.render("markdown").count("\\`") == 2


def test_a_backtick_as_an_apostrophe_opens_no_code_in_any_text():
    page = sumfw.summarize("I don`t know why `make` doesn`t work.").render("html")
    assert 'don`t know why <code dir="ltr">make</code> doesn`t' in page


@pytest.mark.parametrize(
    "arguments",
    [
        "run --stop-words w.txt",
        "brief --abbreviations w.txt",
        "keywords --comments w.txt",
        "batch --overwrite --stop-words w.txt",
        "run --tokens 50 --tokenizer w.txt",
        "run --set doc2vec.model=w.txt",
        "eval --method doc2vec(model=w.txt)+lexrank+greedy",
    ],
)
def test_no_file_that_a_run_reads_is_overwritten(cli, arguments):
    Path("w.txt").write_text("kettle\n")
    outcome = cli(*arguments.split(), saved(SURVEY), "-o", "w.txt")
    assert (outcome.code, Path("w.txt").read_text()) == (2, "kettle\n")
    assert "w.txt is an input" in outcome.err


@pytest.mark.parametrize("command", ["run", "brief", "keywords", "batch", "convert", "eval"])
@pytest.mark.parametrize("name", ["out.pdf", "out.ODS"])
def test_no_text_is_written_under_the_name_of_another_format(cli, command, name):
    outcome = cli(command, saved(SURVEY), "-o", name)
    assert (outcome.code, Path(name).exists()) == (2, False)
    assert f"writes no {Path(name).suffix.lower()} files" in outcome.err


def test_a_few_files_get_a_summary_and_no_themes(cli):
    texts = ["The mayor resigned.", "Police opened an inquiry.", "The mayor denies wrongdoing."]
    for number, text in enumerate(texts):
        Path(f"{number}.txt").write_text(text)
    sections = cli("brief", "0.txt", "1.txt", "2.txt", "--to", "json").json["sections"]
    assert [section["name"] for section in sections] == ["summary"]
