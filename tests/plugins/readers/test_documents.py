"""What holds for Markdown, HTML and Word alike, and the markup of Word."""

import io
import zipfile
from functools import cache

import docx
import pytest

from sumfw_plugins.readers import docx as reader

OPENING = "The harbour bridge closed on Monday after engineers found a crack."
ENTRIES = [
    "Fischer, L. (2019). Cracks in harbour bridges. Journal of Piers, 4, 1-9.",
    "Okafor, M. and Lee, K. (2021). Why the harbour bridge closed. Leeds: Quay Press.",
]


@cache
def template():
    file, data = docx.Document(), io.BytesIO()
    file.styles.add_style("Secret", docx.enum.style.WD_STYLE_TYPE.CHARACTER).font.hidden = True
    file.save(data)
    with zipfile.ZipFile(data) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def word(body):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, part in template().items():
            archive.writestr(name, part.replace(b"<w:body>", f"<w:body>{body}".encode()))
    return data.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs):
    return f"<w:p>{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def sections(name, *parts):
    """A file of (heading, paragraphs) sections."""
    heading, text = {
        "a.md": ("## {}\n\n", "{}\n\n"),
        "a.html": ("<h2>{}</h2>", "<p>{}</p>"),
        "a.docx": (paragraph('<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>', "{}"), paragraph("{}")),
    }[name]
    body = "".join(heading.format(h) + "".join(map(text.format, texts)) for h, texts in parts)
    return word(body) if name == "a.docx" else body


FORMATS = pytest.mark.parametrize("name", ["a.md", "a.html", "a.docx"])


@FORMATS
@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("sup", "6", "10⁶"),
        ("sup", "−3", "10⁻³"),
        ("sup", "n+1", "10ⁿ⁺¹"),
        ("sup", "2.5", "10^2.5"),
        ("sup", "th", "10th"),
        ("sub", "2", "10₂"),
        ("s", "0", "10"),
    ],
)
def test_a_power_stays_one_and_struck_text_goes(write, sentences, name, tag, text, expected):
    content = f"<p>The dish held 10<{tag}>{text}</{tag}> cells.</p>"
    if name == "a.docx":
        properties = {
            "sup": '<w:vertAlign w:val="superscript"/>',
            "sub": '<w:vertAlign w:val="subscript"/>',
            "s": "<w:strike/>",
        }[tag]
        content = word(
            paragraph("The dish held 10", *(run(c, properties) for c in text), " cells.")
        )
    assert sentences(write(name, content)) == [f"The dish held {expected} cells."]


def test_a_pages_footnote_marks_go(write, sentences):
    page = '<p>It held 10<sup><a href="#n1">2</a></sup> cells.<sup><a href="#n2">[3]</a></sup></p>'
    assert sentences(write("a.html", page)) == ["It held 10 cells."]


@FORMATS
@pytest.mark.parametrize(
    "listed",
    [
        [("References", ENTRIES)],
        [("7. WORKS CITED", ["The city's report on the harbour bridge, May 2019"])],
        [("Bibliography", []), ("Books", ENTRIES[1:]), ("Articles", ENTRIES[:1])],
        [("Literaturverzeichnis", ENTRIES)],
    ],
)
def test_a_bibliography_yields_no_sentences(write, sentences, name, listed):
    after = "The first bridge opened in 1921."
    content = sections(name, ("The bridge", [OPENING]), *listed, ("Appendix", [after]))
    assert sentences(write(name, content)) == [OPENING, after]


@FORMATS
def test_a_chapter_about_references_stays(write, sentences, name):
    prose = ["A reference is another name for an object.", "It cannot be null."]
    assert sentences(write(name, sections(name, ("References", prose)))) == prose


@pytest.mark.parametrize(
    ("properties", "shown"),
    [
        ('<w:vanish w:val="0"/>', True),
        ('<w:strike w:val="false"/>', True),
        ('<w:rStyle w:val="Secret"/><w:vanish w:val="off"/>', True),
        ("<w:vanish/>", False),
        ('<w:dstrike w:val="1"/>', False),
        ('<w:rStyle w:val="Secret"/>', False),
    ],
)
def test_a_word_is_read_if_word_shows_it(write, sentences, properties, shown):
    path = write("a.docx", word(paragraph("The plan is ", run("not ", properties), "approved.")))
    assert sentences(path) == [f"The plan is {'not ' * shown}approved."]


def test_changes_are_accepted_in_marks_and_cells(write, read):
    body = (
        paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "The first half and ")
        + paragraph("the sec", "<w:del><w:r><w:noBreakHyphen/><w:tab/></w:r></w:del>", "ond.")
        + table([paragraph(f"<w:ins>{run('Fee')}</w:ins>"), paragraph("5")])
    )
    text = read(write("a.docx", word(body))).documents[0].text
    assert text == "The first half and the second.\n\nFee | 5"


def test_an_equation_stays_in_its_sentence(write, sentences):
    def part(name, text):
        return f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>"

    formula = f"<m:f>{part('num', 'a+b')}{part('den', '2')}</m:f><m:r><m:t>=</m:t></m:r>"
    formula += f"<m:sSup>{part('e', '10')}{part('sup', '6')}</m:sSup>"
    path = write("a.docx", word(paragraph("We find ", f"<m:oMath>{formula}</m:oMath>", " here.")))
    assert sentences(path) == ["We find (a+b)/2=10⁶ here."]


def test_a_table_that_frames_or_lays_out_prose_is_prose(write, sentences):
    data = table([paragraph("The fee is low."), paragraph("5")])
    framed = table([paragraph("Key findings")], [paragraph(OPENING) + data])
    assert sentences(write("a.docx", word(framed))) == [OPENING]
    form = table([paragraph("Findings"), paragraph(OPENING) * 7])
    assert sentences(write("b.docx", word(form))) == [OPENING] * 7


@pytest.mark.parametrize(("name", "limit"), [("MAX_NODES", 70_000), ("MAX_PARTS", 1000)])
@pytest.mark.parametrize("filler", ["<w:p/>" * 70_000, paragraph("<w:r/>" * 70_000)], ids="pr")
def test_countless_elements_are_refused(write, refusal, read, monkeypatch, filler, name, limit):
    monkeypatch.setattr(reader, name, limit)
    assert read(write("a.docx", word(paragraph(OPENING)))).documents[0].text == OPENING
    assert f"over the limit of {limit:,}" in refusal(write("a.docx", word(filler)))
