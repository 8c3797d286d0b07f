"""The files of rows and of codes: out, through a spreadsheet, and back in."""

import datetime
from pathlib import Path

import openpyxl
import pytest

import sumfw
from coding import CODES, HEADER, points, records, save, survey
from sumfw.reading.results import is_result
from support import needs

ROWS, TRUTH = survey()
CODED = "brief", "survey.csv", "--codes", ",".join(CODES)
ADDED = ["side", "counted words", "check order", "checked"]


@pytest.fixture
def rows(cli):
    """The exported rows, of which the first 35 to check are marked."""
    save(ROWS)
    found = records(cli(*CODED, "--to", "rows").out)
    return [row | {"checked": "x" * (int(row["check order"]) <= 35)} for row in found]


def checked(cli, rows, *more, **dialect):
    name = save([row.values() for row in rows], "checked.csv", list(rows[0]), **dialect)
    return cli(*CODED, "--checked", name, "--to", "json", *more)


def test_rows_are_the_users_own_with_a_column_for_each_theme(cli, rows):
    header = list(rows[0])
    assert (header[:6], header[-4:]) == ([*HEADER, *CODES], ADDED)
    assert all(name.endswith(" (new)") for name in header[6:-4]) and header[6:-4]
    assert [[row[name] for name in HEADER] for row in rows] == ROWS
    assert [[c for c in CODES if row[c] == "1"] for row in rows] == list(TRUTH.values())
    assert sorted(int(row["check order"]) for row in rows) == list(range(1, len(ROWS) + 1))
    crash = next(row for row in rows if row["Crashes"] == "1")
    assert (crash["side"], crash["counted words"]) == ("negative", crash["comment"])


def test_checks_survive_sorting_filtering_notes_and_another_dialect(cli, rows):
    clean = checked(cli, rows).json["sections"]
    assert clean[0]["checked"] == {"rows": 35, "drawn": 35}
    kept = sorted((row for row in rows if row["checked"]), key=lambda row: row["comment"])
    mangled = [
        {"my notes": "hm"}
        | row
        | {"ticket": int(row["ticket"]), "date": "1/2/25", "checked": "TRUE"}
        | {"Crashes": row["Crashes"] + ",00", "Slow": "X" * int(row["Slow"])}
        for row in kept
    ]
    assert checked(cli, mangled, delimiter=";").json["sections"] == clean


def test_checks_survive_a_workbook(cli, rows):
    assert cli(*CODED, "-o", "rows.xlsx").code == 0
    book = openpyxl.load_workbook("rows.xlsx")
    _, *cells = book.active.iter_rows()
    assert [cell.value for cell in cells[0][:3]] == [
        *ROWS[0][:2],
        datetime.datetime.fromisoformat(ROWS[0][2]),
    ]
    for *_, order, mark in cells:
        mark.value = "x" if order.value <= 35 else None
    book.active.insert_rows(1)
    book.active["A1"] = "Checked in March"
    book.create_sheet("Pivot", 0).append(["country", "count"])
    book.save("rows.xlsx")
    found = cli(*CODED, "--checked", "rows.xlsx", "--to", "json").json
    assert found["sections"] == checked(cli, rows).json["sections"]


def test_checks_hold_under_a_filter_and_pass_to_the_next_export(cli, rows):
    german = sum(row["country"] == "DE" for row in rows if row["checked"])
    found = checked(cli, rows, "--where", "country=DE").json
    assert found["sections"][0]["checked"] == {"rows": german, "drawn": german}
    again = records(cli(*CODED, "--checked", "checked.csv", "--to", "rows").out)
    assert [row["checked"] for row in again] == [row["checked"] for row in rows]


@pytest.mark.parametrize("written", [(), ("--where", "date>=2025-02")])
def test_equal_texts_keep_their_own_checks_under_a_filter(cli, written):
    """Only the country and the time tell these rows apart, and a few are there twice."""
    same = [[r[1], f"{r[2]} 10:{n // 2:02}:00", "So slow"] for n, r in enumerate(ROWS)]
    save(same + same[:20], header=HEADER[1:])
    found = records(cli(*CODED, *written, "--to", "rows").out)
    marked = [
        row | {"checked": "x" * (int(row["check order"]) <= 50), "Crashes": int(n % 3 == 0)}
        for n, row in enumerate(found)
    ]
    checked(cli, marked)
    later = "--checked", "checked.csv", "--where", "country=DE", "--to", "rows"
    ours, theirs = (
        {r["date"]: int(r["Crashes"]) for r in rows if r["checked"] and r["country"] == "DE"}
        for rows in (records(cli(*CODED, *later).out), marked)
    )
    assert ours == theirs


def test_the_rows_of_one_question_are_not_taken_for_anothers(cli):
    save([[a[-1], b[-1]] for a, b in zip(ROWS[:40], ROWS[40:], strict=True)], header=["A", "B"])
    found = records(cli(*CODED, "--text-column", "A", "--to", "rows").out)
    outcome = checked(cli, [row | {"checked": "x"} for row in found], "--text-column", "B")
    assert outcome.code == 2 and 'count the column "A"' in outcome.err


def test_another_check_order_is_named_as_the_cause_of_a_lost_sample(cli, rows):
    note = "its check order is not this run's"
    assert note not in checked(cli, rows).err + checked(cli, rows, "--where", "country=DE").err
    assert note in checked(cli, rows, "--seed", 1).err
    save(ROWS + survey(40, seed=1)[0])
    assert note in checked(cli, rows).err


def test_an_added_column_of_bits_is_left_out_with_a_note(cli, rows):
    outcome = checked(cli, [{"Urgent": n % 2} | r | {"Call": 1} for n, r in enumerate(rows)])
    assert outcome.json["sections"] == checked(cli, rows).json["sections"]
    assert "no code: 'Urgent', 'Call'" in outcome.err


@pytest.mark.parametrize("filled", [0, 10])
def test_the_empty_cells_of_an_added_code_are_not_checked(cli, rows, filled):
    more = [r | {"Fees": str(int("fee" in r["comment"]))} for r in rows]
    more = [r | {"Fees": r["Fees"] * (int(r["check order"]) <= filled)} for r in more]
    found = checked(cli, more, "--codes", "Crashes,Slow,Fees").json
    assert ["estimate" in points(found)[name] for name in ("Slow", "Fees")] == [True, False]
    assert found["sections"][0]["checked"]["drawn"] == 35


def test_a_row_that_is_checked_for_some_codes_comes_back_checked_for_just_those():
    texts, codes = ["So slow.", "It crashes.", "Nice."], ["Slow", 'Slow, "very"', "Crashes"]
    checks = {"d1": {'Slow, "very"': True, "Crashes": False}, "d2": {"Slow": False}}
    rows = sumfw.brief(texts, codes=codes, checked=checks).rows()
    assert [row["checked"] for row in rows[1:]] == ['only "Slow"', ""]
    assert sumfw.brief(texts, codes=codes, checked=rows).checks == checks


@pytest.mark.parametrize(
    ("ours", "theirs"), [("123456789012345678", "1,23457E+17"), ("3-12", "03-Dec"), ("007", "7")]
)
def test_an_id_may_come_back_rewritten(ours, theirs):
    texts = [{"id": ours, "text": "So slow."}, {"id": "b", "text": "It crashes."}]
    row = sumfw.brief(texts, codes=CODES).rows()[0] | {"id": theirs, "checked": "x"}
    assert sumfw.brief(texts, codes=CODES, checked=[row]).checked == {ours}


def test_line_breaks_stay_line_breaks_and_their_rows_are_found(tmp_path):
    texts = ["So slow.\r\nReally.", "It crashes_x000D_ a lot."]
    brief = sumfw.brief(texts, codes=CODES)
    assert records(brief.render("rows"))[0]["text"] == "So slow.\nReally."
    brief = sumfw.brief(texts, codes=CODES, checked={"d1": ["Slow"], "d2": []})
    brief.save(tmp_path / "rows.xlsx")
    assert sumfw.brief(texts, codes=CODES, checked=tmp_path / "rows.xlsx").checks == brief.checks


def test_found_themes_can_be_checked_without_codes(cli):
    found = records(cli("brief", save(ROWS), "--to", "rows").out)
    save([(row | {"checked": "x"}).values() for row in found], "checked.csv", list(found[0]))
    again = points(cli("brief", "survey.csv", "--checked", "checked.csv", "--to", "json").json)
    themes = list(found[0])[len(HEADER) : -len(ADDED)]
    counts = [sum(row[name] == "1" for row in found) for name in themes]
    assert [again[name]["estimate"]["count"] for name in themes] == counts


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda n, row: {k.replace("Slow", "Lag"): v for k, v in row.items()},
            "'Lag', which is no",
        ),
        (lambda n, row: row | {"comment": "Lovely weather"}, "rows of another file"),
        (
            lambda n, row: row | {"comment": "Hello", "checked": "x"} if n == 2 else row,
            "row 2 has a text",
        ),
        (lambda n, row: row | {"Slow": "?", "checked": "x"} if n == 2 else row, 'under "Slow"'),
        (lambda n, row: {k: v for k, v in row.items() if k != "checked"}, "the column 'checked'"),
    ],
)
def test_bad_rows_name_their_fault(cli, rows, change, message):
    outcome = checked(cli, [change(n, row) for n, row in enumerate(rows, 2)])
    assert outcome.code == 2
    assert message in outcome.err


def test_an_unknown_id_is_refused():
    texts = [{"id": "a", "text": "So slow."}, {"id": "b", "text": "It crashes."}]
    first, second = sumfw.brief(texts, codes=CODES).rows()
    with pytest.raises(sumfw.InputError, match="row 2 has an id that the input lacks"):
        sumfw.brief(texts, codes=CODES, checked=[first | {"id": "z", "checked": "x"}, second])


def test_a_code_named_like_a_column_is_refused_and_a_found_theme_gives_way(cli):
    outcome = cli("brief", save(ROWS), "--codes", "Country", "-o", "rows.xlsx")
    assert (outcome.code, Path("rows.xlsx").exists()) == (2, False)
    assert "named like a column" in outcome.err
    texts = [{"text": "The price is too high.", "price": 3, "checked": "no"}] * 3
    assert list(sumfw.brief(texts).rows()[0])[2:5] == ["price", "checked (column)", "price (theme)"]


def test_users_text_stays_text(cli):
    texts = [
        "=1+1",
        "@SUM(A1) is slow",
        "+49 30 slow",
        "<r>a & b</r>",
        "http://a.example",
        "12",
        "Süß",
    ]
    save([[n, "=2+2", "", text] for n, text in enumerate(texts)])
    arguments = "brief", "survey.csv", "--text-column", "comment", "--codes", "=slow"
    assert cli(*arguments, "-o", "rows.xlsx").code == 0
    sheet = openpyxl.load_workbook("rows.xlsx").active
    assert [(cell.value, cell.data_type) for cell in sheet["D"][1:]] == [(t, "s") for t in texts]
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    written = cli(*arguments, "--to", "rows").out
    assert written.startswith("\ufeff")
    assert not [
        c for row in records(written) for c in (*row, *row.values()) if c[:1] in ("=", "@", "+")
    ]
    Path("checked.csv").write_text(written.replace(",\n", ",x\n"), "utf-8")
    found = cli(*arguments, "--checked", "checked.csv", "--to", "json").json
    assert found["sections"][0]["checked"]["rows"] == len(texts)


@pytest.mark.parametrize(
    "output", ["-o rows.xlsx", "--to rows -o rows.csv", "--save-codes rows.csv"]
)
def test_an_edited_file_is_never_overwritten(cli, cache, output):
    file = Path(output.split()[-1])
    assert [cli("brief", save(ROWS), *output.split()).code for _ in range(2)] == [0, 0]
    if file.suffix == ".xlsx":
        book = openpyxl.load_workbook(file)
        book.active["E2"] = 1 - book.active["E2"].value
        book.save(file)
    else:
        file.write_bytes(file.read_bytes() + b"edited\n")
    edited = file.read_bytes()
    for command in (
        ["brief", *output.split()],
        ["brief", "-o", file],
        ["batch", "--overwrite", "-o", file],
    ):
        assert cli(*command, "survey.csv").code == 2
    with pytest.raises(sumfw.UsageError, match="will not be overwritten"):
        sumfw.brief(["Too slow."]).save(file)
    assert file.read_bytes() == edited


def test_checks_and_codes_that_sumfw_carried_into_a_file_are_not_overwritten(cli, cache, rows):
    checked(cli, rows)
    carrying = *CODED, "--checked", "checked.csv", "-o", "final.xlsx", "--save-codes", "mine.csv"
    assert [cli(*carrying).code for _ in range(2)] == [0, 0]
    files = [Path("final.xlsx"), Path("mine.csv")]
    before = [file.read_bytes() for file in files]
    assert cli(*CODED, "-o", "final.xlsx").code == 2
    assert cli("brief", "survey.csv", "--save-codes", "mine.csv").code == 2
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "header", ["Example;Owner;Name;Description", "checked\tcounted words\ttext"]
)
def test_a_rearranged_file_is_not_overwritten_through_a_link(cli, header, encoding):
    Path("mine.csv").write_text(f"{header}\r\n", encoding)
    Path("link.txt").symlink_to("mine.csv")
    assert "will not be overwritten" in cli("run", save(ROWS), "-o", "link.txt").err


def test_an_answer_that_says_check_order_does_not_hide_its_file(cli):
    Path("d").mkdir()
    save([[*ROWS[0][:3], "Check order"], *ROWS[1:]], "d/survey.csv")
    assert cli("brief", "d", "--to", "json").json["count"] == len(ROWS)


@pytest.mark.parametrize("output", ["d/a.txt", "d/a.md", "d/a.txt --no-cite", "d/a.md --by month"])
def test_a_brief_with_estimates_is_known_as_no_input(cli, rows, output):
    Path("d").mkdir()
    checked(cli, rows)
    assert cli(*CODED, "--checked", "checked.csv", "-o", *output.split()).code == 0
    with Path(output.split()[0]).open("rb") as stream:
        assert is_result(stream)


def test_rows_and_codes_in_a_folder_are_no_input(cli):
    Path("d").mkdir()
    save(ROWS, "d/survey.csv")
    assert cli("brief", "d", "-o", "d/rows.xlsx", "--save-codes", "d/codes.csv").code == 0
    assert cli("brief", "d", "--to", "json").json["count"] == len(ROWS)


@pytest.mark.parametrize(
    "content",
    [
        "name,description,example\nSlow,,Takes ages\nCrashes,It stops,\nslow,,'-so slow\n",
        "My codes\n\nOwner;Example;NAME;Description\n"
        "Al;-so slow;Slow;\n;;;\n;;Crashes;It stops\n;Takes ages;Slow;\n",
    ],
)
def test_a_codes_file_reads_alike_however_it_is_saved(tmp_path, content):
    (tmp_path / "codes.csv").write_text(content)
    assert sumfw.brief("So slow.", codes=tmp_path / "codes.csv", save_codes=True).codes == [
        {"name": "Slow", "description": "", "examples": ["-so slow", "Takes ages"]},
        {"name": "Crashes", "description": "It stops", "examples": []},
    ]


def test_an_example_without_a_name_is_refused(cli):
    Path("codes.csv").write_text("name,example\nSlow,Takes ages\n,So slow\n")
    assert "row 3 has no name" in cli("brief", save(ROWS), "--codes", "codes.csv").err


def test_several_questions_share_one_table_and_get_their_own_checks(cli):
    asked = ["What should we improve?", "What else went wrong?"]
    save([[a[-1], b[-1]] for a, b in zip(ROWS[:40], ROWS[40:], strict=True)], header=asked)
    both = [word for name in asked for word in ("--text-column", name)]
    found = records(cli(*CODED, *both, "--to", "rows").out)
    assert [row["question"] for row in found] == [asked[0]] * 40 + [asked[1]] * 40
    marked = [row | {"checked": "x" * (n < 5 or n >= 70)} for n, row in enumerate(found)]
    lines = checked(cli, marked, *both).out.splitlines()
    assert ['"rows": 5,' in lines[0], '"rows": 10,' in lines[1]] == [True, True]
    assert "--text-column" in cli(*CODED, *both, "--save-codes", "codes.csv").err


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_frame_goes_in_and_comes_back(library):
    needs(library)
    columns = {name: [row[n] for row in ROWS] for n, name in enumerate(HEADER)}
    columns["comment"][1] = None
    frame = __import__(library).DataFrame(columns)
    if library == "pandas":
        frame.index += 100
    rows = sumfw.brief(frame, codes=CODES, by="country").rows()
    assert type(rows) is type(frame)
    assert list(rows["ticket"]) == [row[0] for row in ROWS if row is not ROWS[1]]
    assert list(rows["Slow"]) == [int("Slow" in c) for n, c in enumerate(TRUTH.values()) if n != 1]
    assert list(frame.columns) == HEADER
    if library == "pandas":
        assert list(rows.index[:2]) == [100, 102]
        rows["checked"] = True
    else:
        rows = rows.with_columns(checked=True)
    again = sumfw.brief(frame, codes=CODES, checked=rows)
    assert again.sections[0].points[1].estimate.high == sum(rows["Slow"])


def test_a_frame_may_hold_the_codes_and_have_odd_column_names():
    needs("pandas")
    import pandas as pd

    codes = pd.DataFrame({"name": ["Slow", "Slow"], "example": ["Takes ages", None]})
    for names in (["", "", " ", "comment"], pd.MultiIndex.from_product([["a"], HEADER])):
        frame = pd.DataFrame(ROWS[:40], columns=names)
        rows = sumfw.brief(frame, codes=codes).rows()
        assert list(rows["Slow"]) == [int("Slow" in c) for c in TRUTH.values()][:40]
        rows.iloc[:, -1] = "x"
        assert len(sumfw.brief(frame, codes=codes, checked=rows).checked) == 40
