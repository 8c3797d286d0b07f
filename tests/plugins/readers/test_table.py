import csv
import io
import json

import pytest

import sumfw

TEXT = "The kettle boils fast and stays cool."


@pytest.fixture
def rows(samples):
    return list(csv.reader(io.StringIO((samples / "reviews.csv").read_text(encoding="utf-8"))))


def joined(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def test_each_row_is_a_document_with_its_columns(samples, read, facts):
    topic = read(samples / "reviews.csv")
    assert facts(topic, "id", "author", "date", "rating", "votes") == [
        ("r1", "Ana", "2024-03-14", 5, 1200),
        ("r2", "Björn", "2024-03-02", 2, 3),
        ("r3", "Chloé", "2024-04-21", 4.5, 0),
        ("r4", "Dev", "2024-05-01", 1, 7),
    ]
    assert topic.documents[2].text == 'The toaster browns bread evenly; its "bagel" mode works.'


SAVED = {
    "semicolons": lambda rows: joined(rows, delimiter=";").replace("4.5", "4,5"),
    "tabs": lambda rows: joined(rows, delimiter="\t"),
    "sep line": lambda rows: "sep=;\r\n" + joined(rows, delimiter=";"),
    "upper case": lambda rows: joined(
        [[n if n == "product" else n.upper() for n in rows[0]], *rows[1:]]
    ),
    "empty rows": lambda rows: joined([[], rows[0], [""] * 7, *rows[1:3], [], *rows[3:], []]),
    "title": lambda rows: joined([["Reviews, spring 2024"], ["Exported by", "Ana"], [], *rows]),
    "padded title": lambda rows: joined([["Reviews", *[""] * 6], *rows], delimiter=";"),
    "repeated header": lambda rows: joined([*rows[:3], rows[0], *rows[3:]]),
    "reversed columns": lambda rows: joined([row[::-1] for row in rows]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_saved_another_way_gives_the_same_summary(cli, samples, write, rows, form):
    path = write("reviews.csv", SAVED[form](rows))
    clean = cli("run", samples / "reviews.csv", "--to", "json")
    assert cli("run", path, "--to", "json").json == clean.json


@pytest.mark.parametrize(
    ("column", "spelled", "field", "expected"),
    [
        ("date", "14.03.2024", "date", "2024-03-14"),
        ("date", "02.03.2024", "date", "2024-03-02"),
        ("date", "3/14/2024", "date", "2024-03-14"),
        ("date", "14/03/24", "date", "2024-03-14"),
        ("date", "2024/03/02", "date", "2024-03-02"),
        ("date", "March 14, 2024", "date", "2024-03-14"),
        ("date", "14-Mar-24", "date", "2024-03-14"),
        ("Created At", "1710410400", "date", "2024-03-14T10:00:00Z"),
        ("date", "N/A", "date", None),
        ("Stars", "4.0 out of 5 stars", "rating", 4),
        ("rating", "★★★☆☆", "rating", 3),
        ("rating", "#DIV/0!", "rating", None),
        ("score", "4", "rating", 4),
        ("score", "-12", "votes", -12),
        ("Likes", "1,200", "votes", 1200),
        ("accepted", "TRUE", "accepted", True),
    ],
)
def test_values_are_read_as_people_write_them(write, read, facts, column, spelled, field, expected):
    path = write("a.csv", joined([["text", column], [TEXT, spelled]]))
    assert facts(read(path), field) == [(expected,)]


def test_a_date_that_reads_two_ways_needs_another_row_or_an_option(write, read, facts, refusal):
    rows = [["text", "date"], [TEXT, "01/02/2024"]]
    path = write("a.csv", joined(rows))
    assert "row 2: the date '01/02/2024' can be day or month first" in refusal(path)
    assert facts(read(path, options={"table.dates": "mdy"}), "date") == [("2024-01-02",)]
    path = write("a.csv", joined([*rows, [TEXT, "13/02/2024"]]))
    assert facts(read(path), "date") == [("2024-02-01",), ("2024-02-13",)]


def test_a_shops_line_breaks_are_read_and_other_markup_stays_text(write, sentences):
    path = write("a.csv", "text,rating\nIt boils fast<br /><br />It shows <b> on its dial.,5\n")
    assert sentences(path) == ["It boils fast", "It shows <b> on its dial."]


def test_the_plainer_name_wins_a_field(write, read, facts):
    rows = [["name", "time", "author", "date", "text"], ["Kettle", "9:30", "Ana", "2024", TEXT]]
    assert facts(read(write("a.csv", joined(rows))), "author", "date") == [("Ana", "2024")]


def test_an_obvious_text_column_is_found_whatever_its_name(write, read):
    topic = read(write("a.csv", joined([["sku", "What did you think?"], ["k1", TEXT]])))
    assert topic.documents[0].text == TEXT
    assert "'What did you think?' was taken as the text" in topic.warnings[0]


def test_an_ambiguous_text_column_is_refused_with_the_columns(cli, write, refusal):
    path = write("a.csv", joined([["pros", "cons"], [TEXT, "The lid broke after a month."]]))
    assert "--text-column. Columns: pros, cons" in refusal(path)
    assert "no column named 'body'" in refusal(path, "--text-column", "body")
    assert cli("run", path, "--text-column", "Cons").out == "The lid broke after a month.\n"


def test_group_by_makes_a_topic_for_each_value(cli, samples, refusal):
    path, flags = samples / "reviews.csv", ("--group-by", "product")
    topics = map(json.loads, cli("convert", path, *flags).out.splitlines())
    assert [(t["id"], [d["id"] for d in t["documents"]]) for t in topics] == [
        ("kettle", ["r1", "r2"]),
        ("toaster", ["r3", "r4"]),
    ]
    assert "several topics (kettle, toaster)" in refusal(path, *flags)
    assert "toaster" not in cli("run", path, *flags, "--topic", "kettle").out


def test_a_piped_table_is_known_by_its_header(cli, samples):
    path = samples / "reviews.csv"
    assert cli("run", "-", stdin=path.read_bytes()).out == cli("run", path).out != ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,rating\n", "needs a header row"),
        (f"{TEXT},5\n{TEXT},4\n", "first row is not a header"),
        (f"text,rating\n{TEXT},5\nIt is loud, slow and ugly.,1\n", "row 3 has more cells"),
        (f'text,rating\n{TEXT},5\n"It is loud and slow.,1\n', "row 3: a quote is not closed"),
        (f"text,rating\n{TEXT},good\n", "row 2: rating must be a number, not 'good'"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(write, refusal, content, cause):
    assert cause in refusal(write("a.csv", content))


def test_a_column_can_be_left_unread(write, facts):
    path = write("a.csv", f"text,rating\n{TEXT},good\n")
    (topic,) = sumfw.read(path, options={"table.ignore": "rating"})
    assert facts(topic, "text", "rating") == [(TEXT, None)]
