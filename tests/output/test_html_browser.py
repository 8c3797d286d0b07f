"""The page's behaviour, in headless Chromium."""

import shutil
from dataclasses import replace

import pytest

import sumfw
import support
from sumfw.model.summary import Sentence, Span

DESKTOP, PHONE = {"width": 1200, "height": 600}, {"width": 375, "height": 600}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
IN_VIEW = """element => {
    const box = element.getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth;
}"""


@pytest.fixture(scope="module")
def browser():
    support.needs("playwright")
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium")):
        support.unavailable("chromium", "chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a summary, and fails the test if the page asks for anything or logs an error."""
    path, events, pages = tmp_path / "summary.html", [], []

    def open_page(summary, viewport=DESKTOP, **settings):
        path.write_text(summary.render("html"), encoding="utf-8")
        page = browser.new_page(viewport=viewport, **settings)
        page.on("request", lambda request: events.append(request.url))
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", lambda error: events.append(str(error)))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert events == [path.as_uri()] * len(pages)


@pytest.fixture(scope="module")
def thread():
    return sumfw.summarize(support.example("thread"))


def assert_highlighted(page, sentence):
    mark = page.locator("mark.active")
    assert mark.inner_text() == sentence.text
    assert mark.evaluate(IN_VIEW)


def style(locator, name):
    return locator.first.evaluate(f"element => getComputedStyle(element).{name}")


def test_a_click_highlights_the_sentence_in_its_source_and_scrolls_there(show, thread):
    page = show(thread)
    authors = {document.id: document.author for document in thread.topic.documents}
    assert not page.locator("mark").last.evaluate(IN_VIEW)
    for number, sentence in reversed(list(enumerate(thread.sentences))):
        page.locator(".sentence").nth(number).click()
        assert_highlighted(page, sentence)
        author = page.locator("article:has(mark.active) h3").inner_text()
        assert author == authors[sentence.spans[0].document]
    active, other = page.locator("mark.active"), page.locator("mark:not(.active)")
    assert style(active, "backgroundColor") != style(other, "backgroundColor")


def test_the_keyboard_reaches_every_sentence(show, thread):
    page = show(thread)
    page.keyboard.press("Tab")
    keys = ["Enter"] + ["ArrowDown"] * (len(thread.sentences) - 1)
    for key, sentence in zip(keys, thread.sentences, strict=True):
        page.keyboard.press(key)
        assert_highlighted(page, sentence)


@pytest.mark.parametrize(
    "leave", [lambda page: page.click("#back"), lambda page: page.keyboard.press("Escape")]
)
def test_a_phone_has_a_way_back_to_the_chosen_sentence(show, thread, leave):
    page = show(thread, PHONE)
    link = page.locator(".sentence").last
    link.click()
    assert_highlighted(page, thread.sentences[-1])
    leave(page)
    assert link.evaluate(IN_VIEW)
    assert page.locator(":focus").inner_text() == thread.sentences[-1].text


def test_a_click_on_a_passage_chooses_its_sentence(show, thread):
    page = show(thread)
    page.locator("mark[data-of='3']").click()
    assert page.locator("[aria-current]").inner_text() == thread.sentences[2].text


def test_a_compressed_sentence_lights_all_its_spans_and_leads_to_each_source(show):
    summary = sumfw.summarize(["The pump failed.", "Rain fell.\n\n" * 60, "It cost a lot."])
    spans = (Span("d1", 0, 8), Span("d3", 3, 13))
    page = show(replace(summary, sentences=(Sentence("x", 1, ("d1", "d3"), spans),)))
    page.click(".sentence")
    marks = page.locator("mark.active")
    assert marks.all_inner_texts() == ["The pump", "cost a lot"]
    assert [mark.evaluate(IN_VIEW) for mark in marks.all()] == [True, False]
    page.click(".origin >> text=d3")
    assert [mark.evaluate(IN_VIEW) for mark in marks.all()] == [False, True]


def test_hundreds_of_sources_fold_down_to_those_cited(show):
    summary = sumfw.summarize(support.random_topic(2, 400), sentences=2)
    page = show(summary)
    page.check("#only-cited")
    assert page.locator("article:visible").count() == len(summary.sources) < 400


def test_links_still_lead_to_the_passage_without_scripts(show, thread):
    page = show(thread, java_script_enabled=False)
    page.locator(".sentence").last.click()
    assert page.locator("mark:target").inner_text() == thread.sentences[-1].text


def test_dark_mode_changes_the_screen_but_not_the_print(show, thread):
    light, dark = show(thread), show(thread, color_scheme="dark")
    assert style(dark.locator("h1"), "color") != style(light.locator("h1"), "color")
    dark.emulate_media(media="print")
    assert style(dark.locator("h1"), "color") == style(light.locator("h1"), "color")


def test_right_to_left_text_runs_from_the_right(show):
    page = show(sumfw.summarize("تعطلت المضخة في الليل بسبب انسداد المرشح.", language="ar"))
    assert [style(page.locator(s), "direction") for s in (".sentence", "mark")] == ["rtl"] * 2


def test_users_markup_is_shown_as_text_and_runs_nothing(show):
    text = "\"'></title><script>ran=1</script><img src=x onerror=ran=1>&lt;{style}" + "w" * 80
    fields = dict.fromkeys(["title", "author", "role"], text)
    document = sumfw.Document(text, f"The pump said {text}.", url="javascript:ran=1", **fields)
    summary = sumfw.summarize(sumfw.Topic(text, [document], f"{text}\n\n{text}", warnings=[text]))
    sentence = Sentence(text, 1, (text,), (Span(text, 14, 14 + len(text)),), code=text)
    # Without the page's policy, which would hide a failure to escape.
    page = show(replace(summary, sentences=(sentence,)), PHONE, bypass_csp=True)
    page.click(".sentence")
    for place in ("title", "h1", ".question", ".sentence", "pre", "h3", ".title", "mark"):
        assert page.locator(place).first.text_content() == text
    assert page.evaluate("[typeof ran, document.scripts.length]") == ["undefined", 1]
    assert page.locator("img, [href^=javascript]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
