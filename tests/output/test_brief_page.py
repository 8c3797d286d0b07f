"""What a brief's page holds, read without a browser."""

from dataclasses import replace

import pytest
from lxml.html import fromstring

import sumfw
from briefs import brief_of, news, point_of, quote_of, reviews
from sumfw import Block, Document, Findings, State


def page_of(brief, **style):
    return fromstring(brief.render("html", **style))


def texts(page, path):
    return [" ".join(element.text_content().split()) for element in page.xpath(path)]


def numbers(page, path):
    return [float(value.rstrip("%")) for value in page.xpath(path)]


def redated(brief, days):
    documents = [replace(d, date=day) for d, day in zip(brief.topic.documents, days, strict=True)]
    return replace(brief, topic=replace(brief.topic, documents=documents))


def test_bars_share_one_scale_and_each_side_is_ranked_by_itself():
    page = page_of(reviews())
    assert texts(page, "//table[@class='chart']/tbody/tr/*") == [
        *("boiling", "10", "60"),
        *("lid", "15", "10"),
    ]
    widths = numbers(page, "//table[@class='chart']//svg/@width")
    assert [60 * width / max(widths) for width in widths] == pytest.approx([10, 60, 15, 10])
    assert texts(page, "//div[@class='negative']//*[self::h4 or self::button or self::a]") == [
        *("lid", "15 reviews", "The lid broke."),
        *("boiling", "10 reviews", "Boiling takes ages."),
    ]
    assert texts(page, "//div[@class='positive']//a") == ["It boils fast.", "The lid opens wide."]


def test_those_who_name_a_thing_without_judging_it_are_in_a_total():
    documents = [Document("a", "The lid broke."), Document("b", "The lid is grey.")]
    point = point_of(documents, "The lid", label="lid", positive=[], negative=["a"])
    page = page_of(brief_of(documents, Findings("Themes", [point])))
    assert texts(page, "//tbody/tr/*") == ["lid", "1", "0", "2"]


def test_points_that_many_make_have_bars_as_long_as_their_counts():
    documents = [Document(f"d{n}", "Too dear." if n < 6 else "Too far.") for n in range(9)]
    points = [point_of(documents, words) for words in ("Too dear.", "Too far.")]
    page = page_of(brief_of(documents, Findings("Points", points)))
    assert texts(page, "//button[@class='count']") == ["6 texts", "3 texts"]
    assert numbers(page, "//svg/@width") == [100, 50]


def test_a_side_that_nobody_takes_has_a_zero_and_no_list():
    documents = [Document("a", "It boils fast.")]
    point = point_of(documents, "It boils fast.", label="boiling", positive=["a"], negative=[])
    page = page_of(brief_of(documents, Findings("Themes", [point])))
    assert texts(page, "//h3[@class='side']") == ["Praise"]
    assert texts(page, "//td[@class='negative']/span") == ["0"]
    assert texts(page, "//div[@class='positive']//a") == ["It boils fast."]


def test_a_trend_is_drawn_from_the_dates_but_named_only_by_the_section():
    brief = reviews()
    page, spark = page_of(brief), "(//svg[@class='spark'])[1]/rect"
    assert texts(page, spark)[3:5] == [
        "2024-02-15 to 2024-02-29: 0 of 15 reviews",
        "2024-03-01 to 2024-03-15: 4 of 15 reviews",
    ]
    assert numbers(page, f"{spark}/@height") == [1, 1, 1, 1, 20, 20, 20, 15]
    assert texts(page, "//li[.//b[@class='trend']]//*[self::b or self::a]") == [
        "↗ rising",
        "The lid broke.",
    ]
    unsure = [replace(point, details={}) for point in brief.sections[0].points]
    page = page_of(replace(brief, sections=(Findings("Themes", unsure),)))
    assert len(page.xpath("//svg[@class='spark']")) == 4
    assert texts(page, "//b[@class='trend']") == []


def test_a_busy_day_does_not_read_as_a_rise():
    days = ["2024-01-01"] * 24 + ["2024-02-01"] * 24 + ["2024-03-01"] * 72
    page = page_of(redated(reviews(), days))
    assert numbers(page, "//div[@class='positive']//li[1]//rect/@height") == [20, 20, 20]


@pytest.mark.parametrize("days", [[None] * 120, ["2024-01-01", "2024-01-02"] * 60])
def test_too_few_dates_draw_no_trend(days):
    assert (
        texts(page_of(redated(reviews(), days)), "//svg[@class='spark'] | //p[@class='note']") == []
    )


def test_events_and_coverage_stand_at_their_days_and_a_far_event_is_only_listed():
    page = page_of(news())
    assert texts(page, "//ol/li/time") == ["1961", "2024-03-01", "2024-03-04", "2024-03-10"]
    assert numbers(page, "//circle/@cx") == [5, 35, 95]
    assert numbers(page, "//div[@class='axis']//rect/@x") == [1, 51, 91]
    assert numbers(page, "//div[@class='axis']//rect/@height") == [60, 20, 40]
    assert "but for 1 far outside" in texts(page, "//div[@class='axis']/p")[0]


@pytest.mark.parametrize(
    ("days", "ticks"),
    [
        (["2024-03-01", "2024-03-03"], ["2024-03-01", "2024-03-02", "2024-03-03"]),
        (["2024-01-20", "2024-03-20"], ["2024-02", "2024-03"]),
        (["2001", "2010-06"], ["2001", "2003", "2005", "2007", "2009"]),
        (["2024-03-01", "in spring"], []),
    ],
)
def test_the_axis_is_labelled_at_the_scale_of_the_story(days, ticks):
    documents = [Document("a", "The dam burst.")]
    events = [point_of(documents, "The dam burst.", date=day) for day in days]
    page = page_of(brief_of(documents, Findings("Timeline", events)))
    assert texts(page, "//svg/text") == ticks
    assert texts(page, "//li/time") == days


def test_disputed_values_stand_with_their_counts_and_sources():
    assert texts(
        page_of(news()), "//*[@id='s2']//*[self::h3 or self::b or self::button or self::p]"
    ) == [
        "killed",
        *("12", "2 articles", "a0 2024-03-01"),
        *("31", "1 article", "a2 2024-03-01"),
    ]


def test_any_section_shows_its_remarks_code_dates_and_notes():
    posts = [Document("a", "Run this today: reset <all>", author="ann"), Document("b", "Run this")]
    quote = quote_of(
        posts[0], "Run this today:", code="reset <all>", dates=[("today", "2024-03-07")]
    )
    point = point_of(posts, "Run this", [quote], remarks=["1 confirms", "2 texts"])
    sections = Findings("Fix", [point], "Untried."), Findings("A"), Findings("B", note="No dates.")
    page = page_of(brief_of(posts, *sections))
    assert texts(page, "//*[@id='s1']/header/* | //*[@class='under']/*") == [
        *("Fix", "Untried.", "ann", "2 texts", "1 confirms")
    ]
    assert texts(page, "//figure/div/*")[:3] == [
        "Run this today:",
        "reset <all>",
        "“today” = 2024-03-07",
    ]
    assert texts(page, "//section[@class='nothing']/header/*") == [
        "A",
        "none found",
        "B",
        "No dates.",
    ]


def test_the_header_has_the_state_the_fixes_and_the_warnings():
    state = State("closed", fixes=["https://example.org/pull/7", "javascript:x"])
    brief = brief_of(
        [Document("a", "Hi.")], about="Closed by lee; 1 post", state=state, warnings=["cut"]
    )
    page = page_of(brief)
    assert texts(page, "//main/header//p | //b") == [
        *("Closed by lee; 1 post", "Closed"),
        *("Linked fixes: example.org/pull/7, javascript:x", "cut"),
    ]
    assert page.xpath("//@href") == ["https://example.org/pull/7"]


@pytest.mark.parametrize("kind", ["code", "heading", "quote", "table", "other"])
def test_a_quote_from_a_block_is_marked_there(kind):
    document = Document("a", "Try it.\n\nseal | 4 euros", blocks=[Block(kind, 8, 23)])
    page = page_of(brief_of([document], Findings("Prices", [point_of([document], "4 euros")])))
    [address] = page.xpath("//a[@class='quote']/@href")
    assert texts(page, f"//mark[@id='{address[1:]}']") == ["4 euros"]
    assert texts(page, "//article/*")[1:] == ["Try it.", "seal | 4 euros"]


def test_a_text_is_held_once_if_it_is_counted_and_else_not_at_all():
    brief = reviews()
    html, counted = brief.render("html"), {document.id for document in brief.sources}
    held = [html.count(f"Kettle {n} ") for n in range(120)]
    assert held == [f"r{n}" in counted for n in range(120)]
    assert set(held) == {0, 1}


def test_no_cite_leaves_out_the_sources_and_their_names():
    html = news().render("html", cite=False)
    page = fromstring(html)
    assert texts(page, "//*[@id='s2']//*[@class='count' or @class='quote']") == [
        *("2 articles", "It killed 12.", "1 article", "It killed 31.")
    ]
    assert page.xpath("//button | //script | //article | //*[@class='origin']") == []
    assert "Rain fell" not in html
    assert "example.org" not in html


def test_explain_writes_out_the_evidence_and_the_signature():
    assert texts(page_of(news()), "//details[@open]") == []
    page = page_of(news(), explain=True)
    assert texts(page, "//*[@id='s2']//details[@open]//li | //details[@open]/code") == [
        *("a0: It killed 12.", "a1: It killed 12.", "a2: It killed 31.", "the signature")
    ]
    with pytest.raises(sumfw.UsageError, match="without citations"):
        news().render("html", cite=False, explain=True)


@pytest.mark.parametrize("example", ["reviews", "thread", "news"])
def test_every_quote_of_an_example_leads_to_its_words(cli, example):
    options = "brief", "--example", example, "--to"
    page, record = fromstring(cli(*options, "html").out), cli(*options, "json").json
    quotes = [q["text"] for s in record["sections"] for p in s["points"] for q in p["quotes"]]
    views = page.xpath("//a[@class='quote']/@data-view")
    marks = (f"//mark[contains(concat(' ', @data-of, ' '), ' {view} ')]" for view in views)
    marked = {"".join("".join(texts(page, path)).split()) for path in marks}
    assert quotes
    assert marked == {"".join(text.replace("`", "").split()) for text in quotes}
