"""How a brief's page behaves, in real browsers."""

import re
from itertools import combinations

import pytest

from briefs import brief_of, coded, news, point_of, quote_of, reviews, segmented
from browsers import PHONE, in_both
from sumfw import Document, Findings, Segment, State

LID = ".chart tr:nth-child(2) .negative button"
_BOXES = """return [...document.querySelectorAll(arguments[0])]
    .map(e => e.getBoundingClientRect().toJSON()).filter(box => box.width)"""


@pytest.fixture
def show(open_html):
    return lambda brief, *size, **looks: open_html(brief.render("html"), *size, **looks)


@in_both
def test_a_count_lists_exactly_its_documents_with_the_counted_sentence_marked(show):
    page = show(reviews())
    page.click(LID)
    assert page.texts("#shown") == ["Complaints: lid · 15 reviews"]
    assert page.texts("article h3") == [f"r{n}" for n in range(60, 120, 4)]
    assert page.texts("mark") == ["The lid broke."] * 15
    assert page.texts("article p")[0] == "Kettle 60 😀 came. It boils fast. The lid broke."
    page.press("ESCAPE")
    page.until(lambda: page.run("return history.state") is None)
    page.click(".columns .positive li:last-child button")
    assert page.texts("article h3") == [f"r{n}" for n in range(3, 120, 12)]
    assert page.texts("mark") == ["The lid opens wide."] * 10


def test_a_long_list_is_built_as_it_is_scrolled_and_tab_moves_on_to_its_next_row(show):
    page = show(reviews(240))
    assert len(page.all("article")) == 4
    page.click(".chart .positive button")
    assert len(page.texts("article")) < 120
    page.press("TAB")
    page.until(lambda: page.texts("article:focus h3") == ["r80"])
    scroll = "const list = arguments[0]; list.scrollTop = list.scrollHeight"
    page.until(lambda: page.run(scroll, page.one("#list")) or not page.texts(".more"))
    assert page.texts("article h3") == [f"r{n}" for n in range(0, 240, 2)]


@in_both
def test_a_phone_has_three_ways_back_to_where_the_reader_was(show):
    page = show(reviews(), PHONE)
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]
    quote = ".columns .positive li:last-child a"
    ways = page.driver.back, lambda: page.click("#close"), lambda: page.press("ESCAPE", "ESCAPE")
    for go_back in ways:
        page.click(quote)
        assert page.in_view("#list mark")
        go_back()
        page.until(lambda: page.run("return history.state") is None and page.in_view(quote))
        assert page.texts("a:focus") == ["The lid opens wide."]
    page.driver.forward()
    page.until(lambda: page.texts("mark") == ["The lid opens wide."])


def test_the_keyboard_scrolls_the_page_opens_a_list_scrolls_it_and_returns(show):
    page = show(reviews(), PHONE)
    page.press("PAGE_DOWN")
    page.until(lambda: page.run("return scrollY") > 0)
    page.press("TAB", "ENTER", "END")
    assert page.texts("mark") == ["Boiling takes ages."] * 10
    page.until(lambda: page.in_view("#list article:last-child mark"))
    page.press("ESCAPE", "TAB")
    assert page.one(":focus").accessible_name == "Praise: boiling · 60 reviews"


def by_town():
    return segmented(coded(), lambda n: f"Town {n % 50}", marked={"Lid": {"Town 49": "higher"}})


@in_both
def test_the_arrows_move_among_fifty_segments_on_a_phone_and_a_cell_opens_its_texts(show):
    page = show(by_town(), PHONE)
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]
    page.run("document.querySelector('.scrolled').focus()")
    page.press("TAB", *["RIGHT"] * 5, "DOWN", "UP", "DOWN")
    assert page.in_view("button:focus")
    assert page.in_view(".scrolled tr:has(:focus) th")
    page.press("ENTER")
    assert page.texts("#shown") == ["New praise: boiling · Town 10 · 3 reviews"]
    assert page.texts("#list h3") == ["r10", "r60", "r110"]
    assert page.texts("#list mark") == ["It boils fast."] * 3
    page.press("ESCAPE", "TAB")
    assert page.texts(".columns :focus") == ["25 found"]


def test_print_has_every_segment_with_its_mark(show):
    printed = show(by_town()).printed_text()
    assert re.findall(r"Town (\d+)", printed) == list(map(str, range(50)))
    assert "▲ 50%" in printed


def test_a_quote_opens_its_source_at_its_words_and_a_headline_lies_in_the_title(show):
    page = show(news())
    page.click("#s1-3 .quote")
    assert page.texts("mark") == ["The town was cleared on Monday."]
    assert all(map(page.in_view, ["#list mark", "#list h3", "#list .original"]))
    page.press("ESCAPE")
    page.until(lambda: page.run("return history.state") is None)
    page.click("#s1-2 .quote")
    assert page.texts("mark") == page.texts(".title mark") == ["Dam bursts"]


def test_a_disputed_value_lists_its_own_sources_cut_to_the_marked_paragraph(show):
    page = show(news())
    page.click("#s2 figcaption button")
    assert page.texts("#list h3") == ["a0", "a1"]
    assert page.texts("mark") == ["It killed 12."] * 2
    assert page.texts("article > p")[1] == "The dam burst. It killed 12."
    page.click(".whole")
    assert len(page.texts("article > p")) == 32


def test_a_long_paragraph_is_clipped_around_its_mark(show):
    documents = [Document(name, f"{'drizzle😀 ' * 90}It fell.{' hailstone' * 90}") for name in "ab"]
    page = show(brief_of(documents, Findings("Points", [point_of(documents, "It fell.")])))
    page.click(".count")
    assert page.texts("article > p")[0] == f"[…] {'drizzle😀 ' * 11}It fell.{' hailstone' * 9} […]"


def overlap(first, second):
    sides = [("left", "right"), ("top", "bottom")]
    return all(max(first[a], second[a]) < min(first[b], second[b]) for a, b in sides)


@pytest.mark.parametrize(
    "days",
    [
        ["2024-01-01", "2024-01-02", "2024-01-02", "2024-01-04", "2024-03-03", "2024-05-01"],
        ["2024-03-01", "2024-03-02", "2024-03-03", "2024-03-04", "2024-03-14"],
    ],
)
def test_no_label_or_dot_of_a_timeline_covers_another_at_320_pixels(show, days):
    documents = [Document("a", "The dam burst.")]
    events = [point_of(documents, "The dam burst.", date=day) for day in days]
    page = show(brief_of(documents, Findings("Timeline", events)), (320, 600))
    boxes = page.run(_BOXES, ".axis text, .axis circle")
    assert len(boxes) >= len(days) + 2
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(0 <= box["left"] < box["right"] <= 320 for box in boxes)


def test_a_dot_on_the_axis_leads_to_its_event(show):
    page = show(news(), PHONE)
    page.click(".axis a:last-child circle")
    assert page.texts(":target .quote") == ["An inquiry began."]
    assert page.in_view(":target .quote")


def test_without_scripts_the_counts_are_text_and_a_quote_leads_to_its_source(open_html):
    page = open_html(re.sub("(?s)<script>.*</script>", "", news().render("html")))
    assert page.texts("button:disabled") == ["3 articles", "2 articles", "2 articles", "1 article"]
    page.click("#s1-4 .quote")
    assert page.texts("mark:target") == ["An inquiry began."]
    assert page.in_view("mark:target")


def test_print_has_the_brief_and_its_addresses_in_dark_ink(show):
    page = show(news(), dark=True)
    assert page.style("h1", "color") == "rgb(228, 232, 238)"
    page.click(".quote")
    printed = page.printed_text()
    assert all(words in printed for words in ("An inquiry began.", "https://example.org/4"))
    assert "Rain fell" not in printed
    assert page.printed()[0].render(scale=0.3).to_numpy().mean() > 230


def test_quotes_labels_and_sources_run_from_the_right(show):
    text = "Samsung هاتف ممتاز جدا."
    documents = [Document(name, text, title=text) for name in "ab"]
    point = point_of(documents, text, label="هاتف")
    page = show(brief_of(documents, Findings("Points", [point]), language="ar"))
    page.click(".count")
    places = ".head h3", ".quote", "#list .title p", "#list mark"
    assert {page.style(place, "direction") for place in places} == {"rtl"}
    # The count stands after the label, beside its noun.
    count = """const words = document.querySelector("#shown").lastChild;
        const range = document.createRange();
        range.setStart(words, words.data.indexOf("2"));
        range.setEnd(words, words.data.indexOf("2") + 1);
        return range.getBoundingClientRect().left"""
    assert page.texts("#shown") == ["هاتف · 2 texts"]
    assert page.run(count) > page.run(_BOXES, "#shown bdi")[0]["right"]


def test_users_markup_is_shown_as_text_and_runs_nothing(open_html):
    text = "\"'></template></title><script>ran=1</script><img src=x onerror=ran=1>&lt;" + "w" * 80
    fields = dict.fromkeys(["title", "author", "role"], text) | {"url": "javascript:ran=1"}
    documents = [Document(name, text, **fields) for name in (text, "b")]
    quote = quote_of(documents[0], text, label=text, code=text)
    code = {"details": {"code": True}, "segments": [Segment(text, 2, 2)]}
    points = [
        point_of(documents, text, [quote], label=text, remarks=[text], **shape)
        for shape in ({"negative": [text, "b"]}, {"date": text}, {}, code)
    ]
    topic = {"query": text, "warnings": [text], "state": State("open", fixes=[text])}
    section = Findings(text, points, text, {"by": {"name": text}})
    html = brief_of(documents, section, about=text, **topic).render("html")
    # Without the page's policy, which would hide a failure to escape.
    page = open_html(html.replace("Content-Security-Policy", "none"), PHONE)
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]
    page.click(".chart .negative button")
    places = "title,h1,.about,.fixes bdi,.warning,#s1 h2,#s1 header p,h4,.remark,.quote,pre,time"
    places += ",figcaption b,.codes bdi,#s1-by bdi,thead bdi,.segments tbody bdi,#shown bdi"
    script = "return arguments[0].map(place => document.querySelector(place).textContent)"
    assert set(page.run(script, places.split(","))) == {text}
    assert page.texts("#list mark, #list h3, #list .title") == [text] * 6
    assert page.run("return [typeof ran, document.scripts.length]") == ["undefined", 1]
    assert page.all("img, [href^=javascript]") == []
