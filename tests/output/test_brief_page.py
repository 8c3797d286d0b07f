"""What a brief's page holds, read without a browser."""

import json
from dataclasses import replace

import pytest
from lxml.html import fromstring

import sumfw
from briefs import brief_of, coded, news, point_of, quote_of, reviews, segmented
from sumfw import Block, Document, Estimate, Findings, State


def page_of(brief, **style):
    return fromstring(brief.render("html", **style))


def texts(page, path):
    return [" ".join(element.text_content().split()) for element in page.xpath(path)]


def numbers(page, path):
    return [float(value.rstrip("%")) for value in page.xpath(path)]


def listed(page, path):
    """The names of the documents that each of these counts opens."""
    views = json.loads(page.get_element_by_id("shelf").get("data-views"))
    return [
        [texts(page, f"//article[@id='d{number}']//h3")[0] for number in views[int(view)][-1]]
        for view in page.xpath(f"{path}/@data-view")
    ]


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


def test_a_trend_is_told_in_words_with_its_numbers_and_dates():
    assert texts(page_of(reviews()), "//p[@class='change']") == [
        "Rising from 0% to 25%: 0 of 60 reviews (2024-01-01 to 2024-02-29), "
        "then 15 of 60 (2024-03-01 to 2024-04-29)."
    ]


@pytest.mark.parametrize(
    ("trend", "told"),
    [
        ("rising", ["Rising from 33% to 100%: 1 of 3 texts (2021 to 2023), then 1 of 1 (2024)."]),
        ("falling", ["Falling from 100% to 33%: 1 of 1 text (2021), then 1 of 3 (2022 to 2024)."]),
    ],
)
def test_the_numbers_of_a_trend_never_contradict_its_word(trend, told):
    said = ["It broke.", "Fine.", "Fine.", "It broke."]
    documents = [Document(f"d{n}", text, date=str(2021 + n)) for n, text in enumerate(said)]
    details = {"trend": {"negative": trend}}
    point = point_of(documents, "It broke.", negative=["d0", "d3"], details=details)
    assert (
        texts(page_of(brief_of(documents, Findings("T", [point]))), "//p[@class='change']") == told
    )


def test_a_code_shows_its_estimate_and_interval_and_opens_what_was_found():
    page = page_of(coded())
    assert texts(page, "//ol[contains(@class, 'codes')]/li/*[not(self::svg)]") == [
        *("Lid", "≈ 30 (20–48) 25% 25 found"),
        *("Slow", "≈ 8 (4–16) 7% 10 found"),
        *("Rust", "0 reviews 0% unchecked"),
    ]
    drawn = "//ol[contains(@class, 'codes')]//rect/@width | //g/line[1]/@x1 | //g/line[1]/@x2"
    ends = [48 * share / 100 for share in numbers(page, drawn)]
    assert ends == pytest.approx([30, 20, 48, 8, 4, 16, 0], abs=0.01)
    assert list(map(len, listed(page, "//span[@class='size']/button"))) == [25, 10]
    assert "estimates from 40 rows" in texts(page, "//*[@id='s1']/header")[0]
    assert "differ from the number found" in texts(page, "//*[@id='s1']/p")[0]


def test_codes_come_before_the_new_themes_and_the_rest():
    page = page_of(coded())
    assert texts(page, "//h3[@class='side'] | //h4") == [
        *("Your codes", "Lid", "Slow", "Rust", "New complaints", "boiling", "New praise", "boiling")
    ]
    assert texts(page, "//table[@class='chart']/tbody/tr/*") == ["boiling", "10", "60"]
    assert texts(page, "//p[@class='sided']//button") == ["15 negative", "10 positive"]
    assert texts(page, "//div[@class='negative']//*[@class='unchecked']") == ["unchecked"]
    assert texts(page, "//p[@class='rest']") == ["Also: 40 other"]


def test_codes_that_are_all_at_zero_are_shown_as_unchecked():
    code = sumfw.Point([], [], "Rust", details={"code": True})
    page = page_of(brief_of([Document("a", "Hi.")], Findings("Themes", [code])))
    assert texts(page, "//*[@id='s1']/header/p | //span[@class='size']") == [
        *("Counts are unchecked.", "0 texts 0%")
    ]


def test_any_point_may_have_an_estimate():
    documents = [Document("a", "Too dear."), Document("b", "Hm.")]
    point = point_of(documents, "Too dear.", estimate=Estimate(2, 1, 2))
    page = page_of(brief_of(documents, Findings("Points", [point])))
    assert texts(page, "//*[@class='estimate' or @class='count']") == ["≈ 2 (1–2)", "1 found"]


def test_segments_have_count_base_and_share_and_a_difference_has_a_sign():
    brief = segmented(
        reviews(), lambda n: "FR" if n % 3 else "DE", marked={"lid": {"DE": "higher"}}
    )
    page = page_of(brief)
    assert texts(page, "//div[@class='segments']//tr/*[normalize-space()]") == [
        *("DE 40 reviews", "FR 80 reviews"),
        *("Complaints", "lid", "▲ 12% 5", "12% 10", "boiling", "0% 0", "12% 10"),
        *("Praise", "boiling", "50% 20", "50% 40", "lid", "▲ 25% 10", "0% 0"),
    ]
    assert page.xpath("//td//span/@aria-label") == ["higher"] * 2
    assert "a marked share differs" in texts(page, "//div[@class='segments']/p")[0]
    assert page.xpath("//div[@class='courses']") == []
    assert texts(page_of(brief, cite=False), "//td[@class='differs']") == ["▲ 12% 5", "▲ 25% 10"]


def test_each_count_of_a_briefs_segments_can_open():
    said = ["The price is too high.", "The price is too high for me.", "Parrots sing."]
    documents = [Document(f"d{n}", t, extra={"plan": "AB"[n % 2]}) for n, t in enumerate(said)]
    page = page_of(sumfw.brief(documents, sections=["points"], representer="tfidf", by="plan"))
    assert texts(page, "//td/button") == ["50% 1", "100% 1"]
    views = json.loads(page.get_element_by_id("shelf").get("data-views"))
    assert [views[int(view)][-1] for view in page.xpath("//@data-within")] == [[1, 3], [2]]


def test_periods_get_a_chart_of_their_shares_without_the_undated():
    names = ["2024-Q1"] * 60 + ["2024-Q2"] * 8 + ["2024-Q3"] * 51 + ["(blank)"]
    page = page_of(segmented(reviews(), names.__getitem__, "quarter", is_period=True))
    lid = "//div[@class='courses']/figure[1]"
    assert texts(page, f"{lid}//title") == [
        *("2024-Q1: 0%, 0 of 60", "2024-Q2: 25%, 2 of 8", "2024-Q3: 25%, 13 of 51")
    ]
    assert numbers(page, f"{lid}//rect/@height") == [1, 22, 22]  # Half of the praise's 44.
    assert texts(page, "//thead//th[last()]")[-1] == "(blank) 1 review"


def test_the_texts_that_no_point_covers_open():
    said = ["The price is too high.", "The price is too high for me.", "Parrots sing.", "Hello."]
    page = page_of(sumfw.brief(said, sections=["points"], representer="tfidf"))
    assert texts(page, "//main//header//button") == ["no point covers 2 of the 4 texts (50%)"]
    assert listed(page, "//main//header//button") == [["d3", "d4"]]


def test_a_rating_opens_if_the_page_holds_every_text():
    ratings = "//section[@class='ratings']//button"
    assert listed(page_of(coded()), ratings)[0] == [f"r{n}" for n in range(4, 120, 5)]
    assert listed(page_of(reviews()), ratings) == []


@pytest.mark.parametrize(
    ("files", "title", "subtitle"),
    [
        ({"poll.csv": "comment\nToo dear.\nToo far.\n"}, "poll.csv", "Column “comment”"),
        (
            {"s0.md": "# Dam bursts\n\nIt rained.", "s1.txt": "It burst."},
            "2 texts",
            "“Dam bursts” and 1 more",
        ),
        ({"s0.md": "# Dam bursts\n\nIt rained."}, "s0.md", "“Dam bursts”"),
        ({"s0.txt": "It rained.", "s1.txt": "It burst."}, "2 texts", None),
        ({"a.json": '{"id": "Kettle 3", "documents": ["It leaks."]}'}, "1 text", "Kettle 3"),
    ],
)
def test_the_title_says_what_was_read(cli, tmp_path, files, title, subtitle):
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    paths = (tmp_path / name for name in files)
    html = cli("brief", *paths, "--section", "summary", "--kind", "texts", "--to", "html").out
    lines = [f"Brief of {title}", *filter(None, [subtitle])]
    assert texts(fromstring(html), "//h1 | //p[@class='subtitle']") == lines
    assert texts(fromstring(html), "//head/title") == [" · ".join(lines)]
    assert tmp_path.name not in html
    assert "column" not in texts(fromstring(html), "//p[@class='about']")[0]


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
    page = page_of(brief_of(posts, Findings("Fix", [point], "Untried.")))
    assert texts(page, "//*[@id='s1']/header/* | //*[@class='under']/*") == [
        *("Fix", "Untried.", "ann", "2 texts", "1 confirms")
    ]
    assert texts(page, "//figure/div/*")[:3] == [
        "Run this today:",
        "reset <all>",
        "“today” = 2024-03-07",
    ]


def test_an_empty_section_is_shown_only_where_the_text_shows_it():
    brief = news()
    empty = Findings("Open"), Findings("Trend", note="No dates.")
    brief, path = replace(brief, sections=brief.sections + empty), "//*[@class='nothing']/header/*"
    assert texts(page_of(brief), path) == ["Trend", "No dates."]
    assert ["Open" in str(brief), "Trend" in str(brief)] == [False, True]
    named = replace(brief, named=True)
    assert texts(page_of(named), path) == ["Open", "none found", "Trend", "No dates."]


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
    assert "This file holds the reviews that it quotes or counts, in full." in html


def test_no_cite_leaves_out_the_sources_and_their_names():
    html = news().render("html", cite=False)
    page = fromstring(html)
    assert texts(page, "//*[@id='s2']//*[@class='count' or @class='quote']") == [
        *("2 articles", "It killed 12.", "1 article", "It killed 31.")
    ]
    assert page.xpath("//button | //script | //article | //*[@class='origin']") == []
    assert "Rain fell" not in html
    assert "This file holds" not in html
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
