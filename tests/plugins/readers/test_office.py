import datetime
import io
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from sumfw.model import limits

HEADER = ["review", "rating", "date", "votes"]
ROW = ["The kettle boils fast and stays cool.", 4.5, datetime.date(2024, 3, 2), 1200]


def saved(file):
    data = io.BytesIO()
    file.save(data)
    return data.getvalue()


def report():
    file = docx.Document()
    file.core_properties.author = "Lena Fischer"
    file.sections[0].header.add_paragraph("This report is for the council alone.")
    file.add_heading("The bridge repair")
    file.add_paragraph("The harbour bridge closed on Monday.")
    file.add_paragraph().add_run("How to get across").bold = True
    paragraph = file.add_paragraph("Ask ")
    paragraph.add_run("ferry.times()").font.name = "Consolas"
    paragraph.add_run(" for the times, or run this:")
    for line in ("ferry times --all", "ferry times --today"):
        file.add_paragraph().add_run(line).font.name = "Courier New"
    file.add_paragraph("I crossed that bridge for years.", style="Quote")
    file.add_paragraph("The pier is shown on Sunday.", style="Caption")
    for cell in file.add_table(1, 2).rows[0].cells:
        cell.text = "The first ferry leaves at six."
    file.add_paragraph("Bicycles travel for free.", style="List Bullet")
    file.element.body.insert(
        -1,
        parse_xml(
            f'<w:p {nsdecls("w")}><w:r><w:t xml:space="preserve">It opens in </w:t></w:r>'
            '<w:del w:id="1"><w:r><w:delText>May</w:delText></w:r></w:del>'
            '<w:ins w:id="2"><w:r><w:t>June.</w:t></w:r></w:ins></w:p>'
        ),
    )
    return saved(file)


def workbook(**sheets):
    book = openpyxl.Workbook()  # Its first sheet stays empty.
    for name, rows in (sheets or {"Reviews": [HEADER, ROW]}).items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def edited(archive, edit):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, edit(old.read(name)))
    return data.getvalue()


BOTH = pytest.mark.parametrize(("name", "make"), [("a.docx", report), ("a.xlsx", workbook)])


def test_a_word_file_yields_its_prose_with_changes_accepted(write, sentences):
    assert sentences(write("report.docx", report())) == [
        "The harbour bridge closed on Monday.",
        "Ask `ferry.times()` for the times, or run this:",
        "Bicycles travel for free.",
        "It opens in June.",
    ]


def test_prose_in_a_layout_table_is_read_and_a_table_of_data_is_not(write, sentences):
    file = docx.Document()
    prose = ["The bridge shut on Monday.", "A ferry runs every hour."]
    for rows in ([["Bridge", prose[0]], ["Ferry", prose[1]]], [["Day", "Fare"], ["Monday", "3"]]):
        for row, texts in zip(file.add_table(2, 2).rows, rows, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    assert list(sentences(write("a.docx", saved(file)))) == prose


@pytest.mark.parametrize("turn", ["\n{}   1:04\n{}", "0:1:4.20 --> 0:1:9.0\n{}\n{}"])
def test_a_teams_transcript_gives_its_turns(write, read, facts, turn):
    talk = [
        ("Roy, Ann", "I think we ship in May."),
        ("Bo (Guest)", "That is too early for us."),
    ] * 2
    file = docx.Document()
    for line in ("Launch-20240314-Meeting Recording", "March 14, 2024, 9:00AM", "12m 4s"):
        file.add_paragraph(line)
    file.add_paragraph("Roy, Ann started transcription")
    for who, words in talk:
        file.add_paragraph(turn.format(who, words))
    file.add_paragraph("Roy, Ann stopped transcription")
    topic = read(write("a.docx", saved(file)))
    assert (topic.kind, facts(topic, "author", "text")) == ("conversation", talk)
    assert topic.documents[0].extra == {"recording_time": "1:04"}


def test_a_piped_word_file_gives_its_listing_title_and_author(cli):
    out = cli("run", "-", "--to", "markdown", stdin=report()).out
    assert "  ```\n  ferry times --all\n  ferry times --today\n  ```" in out
    assert "1. Lena Fischer, The bridge repair" in out


def test_a_workbooks_table_is_found_below_a_title_and_beside_notes(write, read, facts):
    rows = [["Reviews from the spring"], [], [None, *HEADER], [], [None, *ROW]]
    path = write("a.xlsx", workbook(Notes=[["Exported on Monday"]], Data=rows))
    assert facts(read(path), "text", "rating", "date", "votes") == [
        (ROW[0], 4.5, "2024-03-02", 1200)
    ]


def test_a_piped_workbook_is_known_by_its_shape(cli):
    assert cli("run", "-", stdin=workbook()).out == ROW[0] + "\n"


def test_several_sheets_need_a_choice(cli, write, refusal):
    path = write("a.xlsx", workbook(May=[HEADER, ROW], June=[["review"], ["The lid broke off."]]))
    assert "table.sheet=VALUE: 'May', 'June'" in refusal(path)
    assert cli("run", path, "--set", "table.sheet=june").out == "The lid broke off.\n"


@BOTH
def test_an_archive_counts_at_its_unpacked_size(write, refusal, monkeypatch, name, make):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    # Not XML, so any other message would show that the parts were parsed.
    path = write(name, edited(make(), lambda part: b"x" * 2**18))
    assert path.stat().st_size < 2**15
    assert "the unpacked file is over the limit of 1 MiB" in refusal(path)


@BOTH
def test_a_damaged_archive_is_refused(write, refusal, name, make):
    assert "damaged" in refusal(write(name, make()[:2000]))
    assert "damaged" in refusal(write(name, edited(make(), lambda part: part[:90])))
    assert f"not a {name[2:]} file" in refusal(write(name, "Only text is here."))
    assert "password" in refusal(write(name, b"\xd0\xcf\x11\xe0" + bytes(500)))


@BOTH
def test_entities_in_an_archive_are_not_expanded(cli, write, name, make):
    def declare(part):
        used = part.replace(b"on Monday", b"&word;").replace(b"boils fast", b"&word;")
        root = used.index(b"<", used.find(b"?>") + 1) if used != part else None
        doctype = b'<!DOCTYPE x [<!ENTITY word "expanded">]>'
        return part if root is None else used[:root] + doctype + used[root:]

    code, out, _ = cli("convert", write(name, edited(make(), declare)))
    assert code in (0, 2)
    assert not any(word in out for word in ("expanded", "on Monday", "boils fast"))
