"""What the workbench asks of the API: reading uploads, progress, and going on from downloads."""

import csv
import io
import json
import re
import zipfile
from base64 import b64decode
from contextlib import closing

import pytest

from serving import PNG, SURVEY, TEXTS, UNCLEAR, kettles, long_table, uploads
from sumfw.engine import pipeline
from sumfw.server.policy import Policy
from sumfw.server.uploads import Uploads
from support import needs

DATED = """\
Sent,Visit,Shop,Stars,Comment
01/02/2025,2024-12-01,North,1,The lift was broken all week long.
03/04/2025,2024-12-02,North,2,The lift was broken when we came.
05/06/2025,2024-12-03,South,5,Lovely views across the old town.
07/08/2025,2024-12-04,South,5,Breakfast had plenty of fresh fruit.
"""
NO_NEW = {"themes.new": False}


def fields(reading):
    return {column["name"]: column["field"] for column in reading["table"]["columns"]}


def test_reading_tells_what_each_column_was_taken_for_and_takes_corrections(server):
    reading = server.read(("hotel.csv", DATED)).json
    [question] = reading["questions"]
    assert (fields(reading)["Comment"], fields(reading)["Stars"]) == ("text", "rating")
    assert reading["table"]["rows"][0] == DATED.split("\n")[1].split(",")
    assert "Shop" in question["by"] and "Comment" not in question["by"]

    options = {"table.date": "Sent", "table.dates": "mdy", "table.rating": "-"}
    reading = server.read(("hotel.csv", DATED), options=options).json
    assert {name for name, field in fields(reading).items() if field} == {"Sent", "Comment"}
    first = reading["questions"][0]["documents"][0]
    assert (first["date"], "rating" in first) == ("2025-01-02", False)


def test_a_table_that_is_unclear_is_shown_with_its_problem(server):
    reading = server.read(("survey.csv", UNCLEAR)).json
    assert (reading["problem"]["option"], reading["questions"]) == ("table.text_column", [])
    assert fields(reading) == {"Left": None, "Right": None}


def test_a_workbook_lists_its_sheets(server):
    needs("openpyxl")
    import openpyxl

    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Made in March"])
    for row in csv.reader(DATED.splitlines()):
        (book["Answers"] if "Answers" in book else book.create_sheet("Answers")).append(row)
    book.save(stream)
    table = server.read(("hotel.xlsx", stream.getvalue())).json["table"]
    assert (table["sheets"], table["sheet"]) == (["Sheet", "Answers"], "Answers")


def test_a_file_that_cannot_be_read_is_left_out_by_name_unless_it_is_alone(server):
    page = server.upload(("a.txt", TEXTS[0])).text
    files = ("photo.png", PNG), ("a.txt", TEXTS[0]), ("b.txt", TEXTS[1]), ("old.html", page)
    [question] = server.read(*files).json["questions"]
    assert len(question["documents"]) == 2
    assert [note.partition(":")[0] for note in question["warnings"]] == [
        "left out photo.png",
        "left out old.html",
    ]
    assert "PNG" in server.upload(("photo.png", PNG)).json["detail"]


def test_an_uploads_report_advises_no_command_and_no_option(server):
    rows = (f"0{n}/0{n + 1}/2025,Der Aufzug {n} war leider wieder kaputt." for n in range(1, 7))
    page = server.upload(("de.csv", "\n".join(["Datum,Kommentar", *rows]))).text
    assert "reads only English" in page and "could come first" in page
    assert not re.search(r"pip install|table\.dates|judge cannot", page)


def test_damaged_files_get_no_server_error(server):
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("xl/sharedStrings.xml", "words")
    damaged = book.getvalue().replace(b"BZh", b"???")
    assert server.read(("a.xlsx", damaged)).json["problem"]
    rows = f"Comment,side,check order,checked\nThe lift was broken.,,{'9' * 5000},x\n"
    assert server.read(("rows.csv", rows)).json["questions"]


def test_one_question_of_a_survey_can_be_asked_for(server):
    brief = server.upload(("s.csv", SURVEY), column="Disliked", to="json", save_codes=True).json
    assert brief["column"] == "Disliked"
    assert server.upload(("s.csv", SURVEY), column="No").json["choices"] == ["Liked", "Disliked"]


def test_progress_comes_in_lines_and_ends_with_the_same_result(server):
    *steps, last = server.upload(long_table(250), to="json", progress=True).lines
    done = [step["done"] for step in steps if step["total"] == 250]
    assert done == sorted(done) and done[0] < done[-1] == 250
    assert last == {"results": [server.upload(long_table(250), to="json").json]}
    file = server.upload(long_table(250), to="rows", progress=True).lines[-1]["file"]
    assert b64decode(file).decode() == server.upload(long_table(250), to="rows").text


def test_with_progress_an_error_has_its_status_or_is_the_last_line(server):
    local = {"options": {"doc2vec.model": "secret.txt"}, "progress": True}
    assert server.upload(("a.txt", TEXTS[0]), **local).status == 403
    assert server.read(("a.txt", TEXTS[0]), **local).status == 403
    last = server.upload(("survey.csv", UNCLEAR), progress=True).lines[-1]
    assert (last["status"], last["option"]) == (422, "table.text_column")


def test_work_stops_when_its_client_leaves(server):
    table = long_table(3000, start=10_000)

    def first_step_of_reading():
        with closing(server.connect()) as connection:
            body = json.dumps({"uploads": uploads(table), "progress": True})
            connection.request("POST", "/v1/brief", body, {"Content-Type": "application/json"})
            with connection.getresponse() as reply:
                return next(s for s in map(json.loads, reply) if s.get("task") == "reading")

    # Had the first gone on, the second would wait for its worker and find the texts encoded.
    assert first_step_of_reading()["total"] == first_step_of_reading()["total"] == 3000


def test_an_edit_goes_to_the_worker_that_has_encoded_the_file(server):
    def encodes(table, **arguments):
        lines = server.upload(table, to="json", progress=True, **arguments).lines
        return any(line.get("total") == 120 for line in lines)

    first, second = long_table(120, start=20_000), long_table(120, start=30_000)
    assert encodes(first) and encodes(second)
    assert not encodes(first, codes=["Late"]) and not encodes(second, codes=["Piers"])


def test_a_file_is_split_into_sentences_once(monkeypatch):
    from sumfw.server.arguments import Brief
    from sumfw.server.jobs import Job

    calls, split = [], pipeline.corpus_of
    monkeypatch.setattr(pipeline, "corpus_of", lambda *given: calls.append(1) or split(*given))
    for more in ({}, {"codes": ["Lift"], "options": NO_NEW, "checked": {"row 2": ["Lift"]}}):
        job = Job("brief", dict(Brief(**more)), uploads=Uploads({"once.csv": DATED.encode()}))
        job.run(Policy(), lambda *_: None)
    assert calls == [1]


def test_two_clients_with_the_same_texts_get_only_their_own_columns(server):
    for secret in ("marzipan", "nougat"):
        table = "hotel.csv", DATED.replace("North", secret)
        rows = server.upload(table, to="rows", options={"table.ignore": "Shop"}).text
        assert {word for word in ("marzipan", "nougat") if word in rows} == {secret}


@pytest.fixture(scope="module")
def downloads(server):
    """The files of codes and rows after 30 checks, and the brief's points."""
    order = server.read(kettles()).json["questions"][0]["check_order"]
    checked = {name: ["Lid"] * (number % 4 == 0) for number, name in enumerate(order[:30])}
    asked = {"codes": ["Lid", "Price"], "checked": checked, "options": NO_NEW}
    codes, rows, brief = (
        server.upload(kettles(), to=t, **asked) for t in ("codes", "rows", "json")
    )
    return ("k-codes.csv", codes.text), ("k-rows.csv", rows.text), brief.json


def counts(brief):
    points = brief["sections"][0]["points"]
    return [(point["label"], len(point["documents"]), point["estimate"]) for point in points]


@pytest.mark.parametrize("original", [[kettles()], []], ids=["with the original", "alone"])
def test_downloads_give_the_same_estimates_again(server, downloads, original):
    *files, brief = downloads
    reading = server.read(*original, *files).json
    assert list(fields(reading)) == ["Shop", "Stars", "Review"]
    codes, rows = reading["questions"][0]["returned"]
    asked = {"codes": codes["codes"], "checked": rows["checked"], "options": NO_NEW}
    assert counts(server.upload(*original, *files, to="json", **asked).json) == counts(brief)


def test_the_rows_of_another_file_are_a_misfit(server, downloads):
    [question] = server.read(long_table(5), downloads[1]).json["questions"]
    assert "rows of another file" in question["returned"][0]["misfit"]


def test_codes_go_to_the_question_that_their_file_names(server, downloads):
    def takers(name, **arguments):
        questions = server.read(("s.csv", SURVEY), (name, downloads[0][1]), **arguments).json
        return [question["column"] for question in questions["questions"] if question["returned"]]

    assert takers("liked things-disliked-codes.csv") == ["Disliked"]
    assert takers("s-liked-codes.csv", column="Disliked") == ["Liked"]
    assert takers("codes.csv", column="Disliked") == ["Disliked"]
