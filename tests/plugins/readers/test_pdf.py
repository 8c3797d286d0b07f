import io
import re
import textwrap

import pypdfium2
import pytest

import sumfw
from sumfw.kit import headings_of

FONTS = {"body": ("Times-Roman", 11), "title": ("Helvetica-Bold", 18), "code": ("Courier", 10)}
FONTS["small"] = ("Times-Roman", 8)
FONTS["bold"] = ("Times-Bold", 11)


def drawing(font, y, text, x=72, turn="1 0 0 1"):
    """A line, in which ^{...} is a superscript."""
    chosen = f"/{font} {FONTS[font][1]} Tf"
    text = re.sub(r"\^\{(.*?)\}", rf") Tj /small 7 Tf 4 Ts (\1) Tj {chosen} 0 Ts (", text)
    return f"BT {chosen} {turn} {x} {y} Tm ({text}) Tj ET"


def column(lines, top=700, x=72, font="body"):
    return [(font, top - 13 * n, line, x) for n, line in enumerate(lines)]


def pdf(*pages):
    """A PDF from pages of the lines that `drawing` takes."""
    fonts = " ".join(
        f"/{key} <</Type /Font /Subtype /Type1 /BaseFont /{name}>>"
        for key, (name, _) in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type /Catalog /Pages 2 0 R>>"]
    objects.append(f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>")
    for lines in pages:
        drawn = "\n".join(drawing(*line) for line in lines)
        objects.append(
            f"<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R"
            f" /Resources <</Font <<{fonts}>>>>>>"
        )
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1} /Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + trailer).encode()


FIRST = [
    ("body", 800, "Harbour office, annual report"),
    ("title", 740, "The bridge repair"),
    ("body", 715, "How to cross the harbour . . . . . . . . . . 2"),
    ("body", 690, "The harbour bridge closed on Monday after engi-"),
    ("body", 677, "neers found a crack. Print the times with this:"),
    ("code", 650, "ferry times --today"),
    ("body", 620, "Figure 1: The pier as it looked on Sunday."),
    ("body", 590, "North 120 340 18"),
    ("body", 560, "A ferry will carry people across the harbour in"),
    ("body", 547, "all kinds of weather, and it will run every hour"),
    ("body", 40, "Page 1 of 2"),
]
SECOND = [
    ("body", 800, "Harbour office, annual report"),
    ("body", 740, "until the bridge opens again in June."),
    ("body", 40, "Page 2 of 2"),
]


def test_lines_are_joined_over_hyphens_and_pages_without_the_furniture(write, sentences):
    assert sentences(write("report.pdf", pdf(FIRST, SECOND))) == [
        "The harbour bridge closed on Monday after engineers found a crack.",
        "Print the times with this:",
        "A ferry will carry people across the harbour in all kinds of weather, and it will run "
        "every hour until the bridge opens again in June.",
    ]


def test_a_piped_pdf_gives_its_title_and_code(cli):
    out = cli("run", "-", "--to", "markdown", stdin=pdf(FIRST, SECOND)).out
    assert "  ```\n  ferry times --today\n  ```" in out
    assert "The bridge repair" in out.partition("## Sources")[2]


def test_a_scanned_page_among_others_warns(write, read):
    (warning,) = read(write("report.pdf", pdf(FIRST, [], SECOND))).warnings
    assert "1 of its 3 pages have no text layer" in warning


def test_a_pdf_with_no_text_layer_is_refused(write, refusal):
    scan, data = pypdfium2.PdfDocument.new(), io.BytesIO()
    scan.new_page(595, 842)
    scan.save(data)
    assert "no text layer" in refusal(write("scan.pdf", data.getvalue()))


@pytest.mark.parametrize("content", [pdf(FIRST)[:150], b"Not found."], ids=["cut", "text"])
def test_a_damaged_pdf_is_refused(write, refusal, content):
    assert "damaged, or not a PDF" in refusal(write("report.pdf", content))


STORY = [
    "The orchard lost a third of its apples to a late frost in the second week of April.",
    "Growers lit burners for five nights, but the lower rows still froze before dawn.",
    "Cider makers expect higher prices during the autumn and the winter after it.",
    "Two presses have ordered fruit from abroad to keep their bottling lines busy.",
    "Shops in the valley have not yet changed the prices that they ask for juice.",
    "Insurance will cover about half of the loss that the growers have reported.",
]
NARROW = textwrap.wrap(" ".join(STORY), 30)
WIDE = textwrap.wrap(" ".join(STORY), 66)


@pytest.mark.parametrize(("count", "lowered"), [(2, 0), (2, 6), (3, 0)])
@pytest.mark.parametrize("by_row", [True, False])
def test_columns_are_read_one_at_a_time(write, sentences, count, lowered, by_row):
    height = -(-len(NARROW) // count)
    lines = [
        line
        for n in range(count)
        for line in column(NARROW[n * height : (n + 1) * height], 700 - n * lowered, 60 + 160 * n)
    ]
    lines.sort(key=lambda line: -line[1] * by_row)
    lead = "This report tells what the frost did to the fruit growers of the valley this year."
    assert sentences(write("a.pdf", pdf([("body", 740, lead, 60), *lines]))) == [lead, *STORY]


def test_the_rows_of_a_table_stay_rows(write, read):
    rows = [("The upper orchard by the road", "Lost a tenth of all its apples")] * 4
    page = [
        ("body", 700 - 13 * n, cell, x)
        for n, row in enumerate(rows)
        for cell, x in zip(row, (72, 320), strict=True)
    ]
    assert read(write("a.pdf", pdf(page))).documents[0].text.count(" ".join(rows[0])) == 4


@pytest.mark.parametrize(
    "furniture",
    [
        [("title", 300, "arXiv:2403.01234v1 [cs.CL] 4 Mar 2024", 35, "0 1 -1 0")],
        [("body", 500, "Downloaded from the library on Monday", 570, "0 -1 1 0")],
        [("title", 300, "Not for circulation", 200, ".7 .7 -.7 .7")],
        [("small", 200 - 13 * n, str(n + 1), 30) for n in range(4)],
        column(["^{1}The council paid for this work.", "It had no say in it."], 130, font="small"),
        column(["Proceedings of the Fruit Growers' Meeting, pages 1-9", "Leeds, May 2024"], 60),
        column(["This article is free to copy under the terms at https://example.org/terms."], 60),
    ],
    ids=["stamp", "right stamp", "watermark", "line numbers", "footnote", "footer", "licence"],
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_what_surrounds_the_text_lands_in_no_sentence(write, sentences, furniture, place):
    first = column(WIDE[:4], 200)
    first[place:place] = furniture
    assert sentences(write("a.pdf", pdf(first, column(WIDE[4:])))) == STORY


def test_slanted_text_and_a_last_low_line_stay(write, sentences):
    page = [*column(STORY[:2]), ("body", 674, STORY[2], 72, "1 0 .3 1"), ("body", 60, STORY[3])]
    assert sentences(write("a.pdf", pdf(page))) == STORY[:4]


def test_a_sentence_goes_on_after_a_figure(write, sentences):
    second = [("body", 760, "Figure 2: The rows after the frost."), *column(WIDE[4:])]
    assert sentences(write("a.pdf", pdf(column(WIDE[:4], 200), second))) == STORY


@pytest.mark.parametrize("font", ["body", "small"])
def test_a_bibliography_yields_no_sentences(write, sentences, font):
    entries = [
        "[1] L. Fischer and M. Okafor. Frost in the orchards of the valley. In",
        "Proceedings of the Growers, pages 1-9, 2019.",
        "[2] K. Lee. What cider makers expect. Quay Press, 2021.",
    ]
    first = [*column(WIDE, 330), ("body", 200, "References"), *column(entries, 185, font=font)]
    after = "The growers were asked by post."
    second = [*column(entries[::-2], font=font), ("title", 600, "Appendix"), ("body", 570, after)]
    assert sentences(write("a.pdf", pdf(first, second))) == [*STORY, after]


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("long-", "term", "long-term"),
        ("river-", "based", "river-based"),
        ("state-of-the-", "art", "state-of-the-art"),
        ("flood-", "water", "flood-water"),
        ("stor-", "age", "storage"),
        ("with-", "out", "without"),
        ("water-", "course", "watercourse"),
    ],
)
def test_a_cut_word_keeps_only_a_hyphen_of_its_own(write, sentences, start, end, expected):
    opening = "Of course the water in the watercourse ran out with the flood."
    page = column(
        [opening, f"The engineers want a second barrier beside the {start}", f"{end} basin."]
    )
    assert sentences(write("a.pdf", pdf(page)))[1].endswith(f"the {expected} basin.")


def test_a_power_stays_one(write, sentences):
    page = column(["Each dish held 10^{6} cells, or 10^{-3} grams,", "on the 4^{th} day."])
    assert sentences(write("a.pdf", pdf(page))) == [
        "Each dish held 10⁶ cells, or 10⁻³ grams, on the 4th day."
    ]


REPORT = [
    [
        ("title", 740, "The bridge repair"),
        ("title", 718, "Introduction"),
        ("body", 690, "The harbour bridge closed on Monday after a crack was found."),
        ("bold", 660, "What the ferry will cost the town in each of the next three years"),
        ("body", 642, "A ferry will carry people across the harbour in all kinds of weather, and"),
    ],
    [],
    [
        ("body", 740, "it will run every hour. Tickets are free for pupils and for the old."),
        ("body", 700, "North pier"),
        ("body", 660, "Bicycles travel on the lower deck at no further charge."),
        ("bold", 620, "2 Outlook"),
        ("body", 600, "Engineers expect to finish the welding before the summer."),
    ],
]


def test_headings_are_told_by_their_font_from_a_charts_labels(write, read):
    (document,) = read(write("report.pdf", pdf(*REPORT))).documents
    assert [heading.text for heading in headings_of(document)] == [
        text for page in REPORT for font, _, text in page if font != "body"
    ]


def test_a_line_is_cited_by_the_page_on_which_it_starts(write, read):
    summary = sumfw.summarize(read(write("report.pdf", pdf(*REPORT))))
    assert [line.partition(" [")[2] for line in summary.render(cite=True).splitlines()] == [
        "report.pdf, p. 1, Introduction]",
        "report.pdf, p. 1, What the ferry will cost the town in each of the next three…]",
        *["report.pdf, p. 3, What the ferry will cost the town in each of the next three…]"] * 2,
        "report.pdf, p. 3, 2 Outlook]",
    ]


@pytest.mark.parametrize(
    ("author", "kept"),
    [("Administrator", None), ("jsmith", None), ("Microsoft Office User", None), ("Ana Lee",) * 2],
)
def test_an_account_is_no_author_and_a_files_name_no_title(write, read, author, kept):
    info = f"99 0 obj <</Author ({author}) /Title (Microsoft Word - a.doc)>> endobj\n".encode()
    data = pdf(FIRST, SECOND).replace(b"trailer", info + b"trailer")
    data = data.replace(b"/Root", b"/Info 99 0 R /Root").replace(b"startxref", b"%")
    (document,) = read(write("report.pdf", data)).documents
    assert (document.author, document.title) == (kept, "The bridge repair")


def test_a_name_on_the_cover_is_no_heading(write, read):
    cover = [("title", 600, "Harbour works"), ("bold", 500, "Ana Lee")]
    (document,) = read(write("report.pdf", pdf(cover, REPORT[2]))).documents
    assert [heading.text for heading in headings_of(document)] == ["Harbour works", "2 Outlook"]
