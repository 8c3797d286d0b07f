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
    "total": lambda rows: joined([*rows, ["Total", "", "", "", "12.5", "1210", ""]]),
    "code fence": lambda rows: f"```csv\n{joined(rows)}```\n",
    "repeated header": lambda rows: joined([*rows[:3], rows[0], *rows[3:]]),
    "reversed columns": lambda rows: joined([row[::-1] for row in rows]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_saved_another_way_gives_the_same_summary(cli, samples, write, rows, form):
    path = write("reviews.csv", SAVED[form](rows))
    clean = cli("run", samples / "reviews.csv", "--to", "json")
    assert cli("run", path, "--to", "json").json | {"column": "review"} == clean.json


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
        ("rating", "4E+00", "rating", 4),
        ("score", "4", "rating", 4),
        ("score", "-12", "votes", -12),
        ("Likes", "1,200", "votes", 1200),
        ("Helpful", "3 people found this helpful", "votes", 3),
        ("Likes", "1.2K", "votes", 1200),
        ("Name", "anonymous", "author", None),
        ("Username", "ann@example.org", "author", None),
        ("Role", "Engineer", "role", None),
        ("accepted", "TRUE", "accepted", True),
    ],
)
def test_values_are_read_as_people_write_them(write, read, facts, column, spelled, field, expected):
    path = write("a.csv", joined([["text", column], [TEXT, spelled]]))
    assert facts(read(path), field) == [(expected,)]


def test_a_date_that_reads_two_ways_needs_another_row_or_an_option(write, read, facts):
    rows = [["text", "date"], [TEXT, "01/02/2024"]]
    path = write("a.csv", joined(rows))
    assert facts(read(path), "text", "date") == [(TEXT, None)]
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
    topic = read(write("a.csv", joined([["sku", "impressions"], ["k1", TEXT]])))
    assert topic.documents[0].text == TEXT
    assert "'impressions' was taken as the text" in topic.warnings[0]


def test_a_summary_needs_a_choice_among_several_columns_of_text(cli, write, refusal):
    path = write("a.csv", joined([["pros", "cons"], [TEXT, "The lid broke after a month."]]))
    assert "--text-column: 'pros', 'cons'" in refusal(path)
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
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(write, refusal, content, cause):
    assert cause in refusal(write("a.csv", content))


def test_a_column_can_be_left_unread(write, facts):
    path = write("a.csv", f"text,rating\n{TEXT},good\n")
    (topic,) = sumfw.read(path, options={"table.ignore": "rating"})
    assert facts(topic, "text", "rating") == [(TEXT, None)]


REPLY = "We are very sorry to hear about your visit and hope that you will give us another chance."


@pytest.mark.parametrize(
    "table",
    [
        {"stars": "1", "review": TEXT, "response": REPLY * 2},
        {"content": TEXT, "score": "5", "at": "2024-03-14", "replyContent": REPLY},
        {"stars": "1", "text": TEXT, "responseFromOwnerText": REPLY},
        {"variation": "Charcoal Fabric", "verified_reviews": TEXT, "feedback": "1"},
        {"product_title": REPLY * 2, "review_headline": REPLY, "review_body": TEXT},
        {"helpful": "[2, 3]", "reviewText": TEXT, "summary": REPLY, "time": "9:30"},
        {"name": REPLY, "reviews.title": REPLY, "reviews.text": TEXT},
        {"question_text": REPLY, "answer": TEXT},
        {"question": REPLY, "notes": REPLY, "response": TEXT},
    ],
    ids=" ".join,
)
def test_the_text_of_an_export_is_found(write, read, facts, table):
    topic = read(write("a.csv", joined([table, table.values()])))
    assert (facts(topic, "text"), topic.warnings) == ([(TEXT,)], ())


def test_beside_ratings_a_response_is_the_shops_whatever_the_text_is_called(write, read, facts):
    path = write("a.csv", f"stars,What did you think?,response\n1,{TEXT},{REPLY * 2}\n")
    assert facts(read(path), "text") == [(TEXT,)]


def test_other_columns_are_kept_unless_ignored(write, read):
    path = write("a.csv", f"Product,Size,Size,Secret,Empty,stars,text\nkettle,1,L,x,,5,{TEXT}\n")
    topic = read(path, options={"table.group_by": "product", "table.ignore": "secret"})
    assert topic.documents[0].extra == {"Product": "kettle", "Size": "1", "Size (2)": "L"}


def test_a_row_without_an_id_is_cited_as_the_row_that_the_user_sees(cli, write):
    path = write("a.csv", f"rating,review\n5,\n\n4,\n1,{TEXT}\n")
    assert "row 5" in cli("run", path, "--cite").out


def test_replies_keep_their_parents_where_ids_repeat(write, read, facts):
    rows = ["A,1,", "A,2,1.0", "B,1,", "B,2,1"]
    path = write("a.csv", "thread,id,parent,text\n" + "".join(f"{row},{TEXT}\n" for row in rows))
    for topic in sumfw.read(path, options={"table.group_by": "thread"}):
        assert facts(topic, "id", "parent") == [("1", None), ("2", "1")]
    assert facts(read(path), "parent") == [(None,), ("row 2",), (None,), ("row 4",)]


@pytest.mark.parametrize(
    ("text", "scores", "field", "warned"),
    [
        ("review", "9 1", "rating", False),
        ("text", "9/10 1/10", "rating", False),
        ("text", "9 1", "rating", True),
        ("text", "9 40", "votes", True),
        ("review", "9 85", "rating", True),
        ("text", "9 -1", "votes", False),
        ("text", "9 250", "votes", False),
    ],
)
def test_a_score_is_a_rating_or_votes_with_a_warning_if_in_doubt(
    write, read, text, scores, field, warned
):
    path = write("a.csv", joined([["score", text], *([s, TEXT] for s in scores.split())]))
    topic = read(path)
    assert getattr(topic.documents[0], field) == 9
    assert any("table.score" in warning for warning in topic.warnings) == warned


def test_an_option_says_what_a_score_is(write, read, facts):
    topic = read(write("a.csv", f"score,text\n9,{TEXT}\n"), options={"table.score": "votes"})
    assert (facts(topic, "votes", "rating"), topic.warnings) == ([(9, None)], ())


@pytest.mark.parametrize("last", ['The base is only 6"', "The base is small."])
def test_a_stray_quote_in_a_tsv_merges_no_rows(write, read, facts, last):
    texts = ['"Best kettle ever, said my mum.', "The lid broke soon.", last, "It is fine."]
    path = write("a.tsv", "author\treview\n" + "".join(f"Ann\t{text}\n" for text in texts))
    assert facts(read(path), "text") == [(text,) for text in texts]


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ('Ann,"Best kettle ever.\nBob,The lid broke.\nCy,It is 6"\n', "a.csv: row 2: a stray"),
        (f"Ann,{TEXT}\nBut the lid broke.\nBob,It is fine.\n", "a.csv: row 3: too few cells"),
    ],
)
def test_rows_that_may_have_lost_text_are_named(write, read, body, warning):
    (note,) = read(write("a.csv", "author,review\n" + body)).warnings
    assert note.startswith(warning)


def test_a_quoted_text_of_several_lines_gets_no_warning(write, read):
    path = write("a.csv", 'author,review\nAnn,"It boils.\nBut, at 1,200 watts, slowly."\nBob\n')
    assert read(path).warnings == ()


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("It didn&#39;t leak &amp; is light.<BR>Buy it.", "It didn't leak & is light.\nBuy it."),
        ("<p>It is <b>very</b> light.</p><p>Buy it.</p>", "It is very light.\n\nBuy it."),
        ('<a href="/k">This</a> takes List<String> if a < b.', "This takes List<String> if a < b."),
        ("Typing <script>go()</script> in the name field crashes it.", None),
        ("Pasting <img src=x onerror=go()> into a note crashes it.", None),
        ("The <br> tag is lost, and so are <b></b> pairs.", None),
        ("Use List<String> if a < b and b > c.", None),
        ("AT&T has it at x.org/?a=1&copy=2 &nothing; more.", None),
    ],
)
def test_markup_in_a_cell_is_read_and_other_brackets_stay(write, read, facts, cell, text):
    path = write("a.csv", joined([["stars", "review"], ["5", cell]]))
    assert facts(read(path), "text") == [(text or cell,)]


@pytest.mark.parametrize(
    ("spelled", "order", "expected"),
    [
        ("4. 3. 2024", "dmy", "2024-03-04"),
        ("Mon 04/03/2024", "dmy", "2024-03-04"),
        ("4. 3. 2024", "mdy", "2024-04-03"),
        ("45365", "auto", "2024-03-14"),
        ("Reviewed in Canada on March 14, 2024", "auto", "2024-03-14"),
    ],
)
def test_a_tables_dates_follow_its_order(write, read, facts, spelled, order, expected):
    path = write("a.csv", joined([["date", "text"], [spelled, TEXT]]))
    assert facts(read(path, options={"table.dates": order}), "date") == [(expected,)]


@pytest.mark.parametrize(
    ("column", "good", "bad", "field", "why"),
    [
        ("Posted", "2024-03-14", "1/2/2024", "date", "the day or the month could come first"),
        ("Posted", "2024-03-14", "2 weeks ago", "date", "no date could be read"),
        ("Likes", "3", "lots", "votes", "no count could be read"),
        ("Stars", "4", "Not rated", "rating", "no rating from 1 to 5"),
        ("Stars", "4", "99", "rating", "no rating from 1 to 5"),
    ],
)
def test_a_side_cell_that_cannot_be_read_is_left_out_with_one_notice(
    write, read, column, good, bad, field, why
):
    rows = [[column, "text"], *([cell, TEXT] for cell in (good, bad, good, good, bad))]
    topic = read(write("a.csv", joined(rows)))
    assert [getattr(d, field) is None for d in topic.documents] == [False, True, False, False, True]
    (notice,) = topic.warnings
    assert f"the column '{column}' is left out in rows 3, 6: {why}" in notice
    assert topic.documents[1].extra == {column: bad}


def test_groups_that_look_the_same_are_one_and_a_slip_of_case_is_named(write):
    names = ["Café One", "Cafe\u0301\xa0One", "CAFÉ ONE"]
    path = write("a.csv", joined([["shop", "text"], *([name, TEXT] for name in names)]))
    topics = list(sumfw.read(path, options={"table.group_by": "shop"}))
    assert [(t.id, len(t.documents)) for t in topics] == [("Café One", 2), ("CAFÉ ONE", 1)]
    assert "'Café One' and 'CAFÉ ONE' were kept as separate" in topics[0].warnings[0]


def test_replies_beside_empty_reviews_are_read_only_with_a_warning(write, read):
    topic = read(write("a.csv", f"stars,review,response\n1,,{REPLY}\n"))
    assert "'response' was taken as the text" in topic.warnings[0]


def test_short_rows_under_a_vast_header_are_refused(write, refusal):
    path = write("a.csv", "sep=,\ntext" + "," * 9999 + "\n" + f"{TEXT}\n" * 2000)
    assert "10,000 columns" in refusal(path)
