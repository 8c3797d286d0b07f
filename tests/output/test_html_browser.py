"""How a summary's page behaves, in real browsers."""

import re
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from threading import Thread

import pytest

import sumfw
import support
from browsers import DESKTOP, PHONE, in_both
from sumfw import Document, Sentence, Span

SAID = "The pump failed because the filter was blocked."
FILLER = "Rain fell.\n\n" * 60


@pytest.fixture
def show(open_html):
    return lambda summary, *size, **looks: open_html(summary.render("html"), *size, **looks)


@pytest.fixture(scope="module")
def thread():
    return sumfw.summarize(support.example("thread"), sentences=5)


def line(number):
    return f"[data-sentence='{number}'] .sentence"


def quoting(documents, text=SAID, **fields):
    """A summary of one line, from the first document; the others that have it are similar."""
    own, *others = (
        Span(d.id, d.text.index(text), d.text.index(text) + len(text))
        for d in documents
        if text in d.text
    )
    names = tuple(span.document for span in (own, *others))
    sentence = Sentence(text, 1, names, (own,), similar=tuple(others), **fields)
    return replace(sumfw.summarize(documents), sentences=(sentence,))


def assert_highlighted(page, sentence):
    assert page.texts("mark.active") == [sentence.text]
    assert page.in_view("mark.active")


@in_both
def test_a_click_highlights_the_sentence_in_its_source_and_scrolls_there(show, thread):
    page = show(thread)
    authors = {document.id: document.author for document in thread.topic.documents}
    assert not page.in_view(f"mark[data-of='{len(thread.sentences)}']")
    for number in (len(thread.sentences), 1):
        sentence = thread.sentences[number - 1]
        page.click(line(number))
        assert_highlighted(page, sentence)
        assert page.texts("article:has(mark.active) h3") == [authors[sentence.spans[0].document]]
    colours = {page.style(s, "background-color") for s in ("mark.active", "mark:not(.active)")}
    assert len(colours) == 2


def test_the_keyboard_reaches_every_sentence(show, thread):
    page = show(thread)
    page.press("TAB")
    keys = ["SPACE"] + ["DOWN"] * (len(thread.sentences) - 1)
    for key, sentence in zip(keys, thread.sentences, strict=True):
        page.press(key)
        assert_highlighted(page, sentence)


@in_both
def test_enter_moves_the_focus_to_the_source_and_escape_returns_it(show):
    posts = [Document(f"p{n}", "Rain fell.", url=f"https://example.org/{n}") for n in range(30)]
    page = show(quoting([*posts, Document("a", FILLER + SAID, url="https://example.org/a")]))
    page.press("TAB", "ENTER", "TAB")
    assert page.one(":focus").get_attribute("href") == "https://example.org/a"
    assert page.in_view("mark.active")
    page.press("ESCAPE")
    assert page.texts(".sentence:focus") == [SAID]


def test_a_phone_has_three_ways_back_to_the_chosen_sentence(show, thread):
    page = show(thread, PHONE)
    address = page.driver.current_url
    for way, number in product(["button", "escape", "browser"], [len(thread.sentences), 1]):
        page.click(line(number))
        assert_highlighted(page, thread.sentences[number - 1])
        if way == "button":
            page.until(lambda: page.in_view("#back"))
            page.click("#back")
        elif way == "escape":
            page.press("ESCAPE", "ESCAPE")
        else:
            page.driver.back()
        page.until(lambda n=number: page.driver.current_url == address and page.in_view(line(n)))
        assert page.texts(":focus") == [thread.sentences[number - 1].text]


def test_page_down_scrolls_and_a_click_on_a_passage_chooses_its_sentence(show, thread):
    page = show(thread)
    page.press("PAGE_DOWN")
    page.until(lambda: page.run("return scrollY") > 0)
    page.click("mark[data-of='3']")
    assert page.texts("[aria-current]") == [thread.sentences[2].text]


def test_similar_wording_is_marked_names_each_author_once_and_is_not_called_agreement(show):
    posts = [
        Document(f"p{n}", f"{FILLER}{SAID}", author=name, votes=9 - n)
        for n, name in enumerate(["ann", "bo", "cy", "bo", "ann"])
    ]
    page = show(quoting(posts))
    assert page.texts(".similar") == [
        "Similar wording (may not agree) in bo (2 posts), cy, 1 post by the same author"
    ]
    for source in ("#d2", "#d4", "#d2"):
        page.click(".similar a")
        assert page.texts(f"{source} .echo") == [SAID]
        assert page.in_view(f"{source} .echo")
    assert page.style(".echo", "text-decoration-line") == "underline"


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_author_and_date_stay_in_view_late_in_a_long_source(show, size):
    post = Document("a", f"{FILLER}{SAID}\n\n{FILLER}", author="ann", date="2024-03-01")
    page = show(quoting([post]), size)
    page.click(".sentence")
    assert page.texts("article h3, article .fact") == ["ann", "2024-03-01"]
    assert all(map(page.in_view, ["mark", "article h3", "article .fact"]))


def test_a_warning_stands_near_the_top(show, thread):
    assert show(replace(thread, warnings=("cut",)), PHONE).in_view(".warning")


def test_a_compressed_sentence_lights_all_its_spans_and_leads_to_each_source(show):
    summary = sumfw.summarize(["The pump failed.", FILLER, "It cost a lot."])
    spans = (Span("d1", 0, 8), Span("d3", 3, 13))
    page = show(replace(summary, sentences=(Sentence("x", 1, ("d1", "d3"), spans),)))
    page.click(".sentence")
    assert page.texts("mark.active") == ["The pump", "cost a lot"]
    assert [page.in_view("#d1 mark"), page.in_view("#d3 mark")] == [True, False]
    page.click(".origin + .origin a")
    assert [page.in_view("#d1 mark"), page.in_view("#d3 mark")] == [False, True]


def test_a_shortened_sentence_says_so_and_its_dropped_words_are_struck(show):
    summary = sumfw.summarize(["The pump, they claim, failed. It cost a lot."])
    sentences = (
        Sentence("The pump failed.", 1, ("d1",), (Span("d1", 0, 8), Span("d1", 22, 28))),
        Sentence("It cost a lot.", 1, ("d1",), (Span("d1", 30, 43),)),
    )
    page = show(replace(summary, sentences=sentences))
    assert page.texts(".flag") == page.texts("[data-sentence='1'] .flag") == ["shortened"]
    assert page.texts("article .dropped") == [", they claim, "]
    assert page.style("article .dropped", "text-decoration-line") == "line-through"


def test_dates_and_caveats_stand_beside_the_quote(show):
    text = "Run this on Thursday:"
    fields = {"dates": (("on Thursday", "2024-03-07"),), "quoted": False, "code": "reset\n…"}
    page = show(quoting([Document("a", text)], text, **fields))
    assert page.texts(".sentence") == [text]
    assert page.texts(".notes > *") == [
        "not a quote",
        "code cut short",
        "“on Thursday” = 2024-03-07",
    ]


def test_only_those_cited_stay_on_screen_and_in_print_with_their_addresses(show):
    posts = [
        Document("a", SAID, author="Annabel", url="https://example.org/a"),
        Document("b", f"{SAID} Snow fell.", author="Bo"),
        Document("c", "Hail fell.", author="Cy"),
    ]
    page = show(quoting(posts))
    assert "Hail fell." in page.printed_text()
    page.click("#only-cited")
    assert page.texts("article h3") == ["Annabel"]
    page.click(".similar a")
    assert page.texts("article h3") == ["Annabel", "Bo"]
    printed = page.printed_text()
    assert "https://example.org/a" in printed
    assert "fell." not in printed


def test_explain_shows_every_score_and_the_signature(open_html, thread):
    assert open_html(thread.render("html")).texts(".score, footer code") == []
    page = open_html(thread.render("html", explain=True))
    assert page.texts("footer code") == [thread.signature]
    scores = sorted(score for _, score in thread.candidates)
    assert sorted(map(float, page.texts(".score"))) == pytest.approx(scores, rel=0.01)


def test_links_still_lead_to_the_passage_without_scripts(open_html, thread):
    page = open_html(re.sub("(?s)<script>.*</script>", "", thread.render("html")))
    page.click(line(len(thread.sentences)))
    assert page.texts("mark:target") == [thread.sentences[-1].text]
    assert page.in_view("mark:target")


def test_dark_mode_changes_the_screen_but_not_the_print(show):
    summary, inks, prints = sumfw.summarize(SAID), [], []
    for dark in (False, True):
        page = show(summary, dark=dark)
        inks.append(page.style("h1", "color"))
        prints.append(page.printed()[0].render(scale=0.5).to_numpy().tobytes())
    assert len(set(inks)) == 2
    assert len(set(prints)) == 1


def test_a_line_and_its_source_run_from_the_right(show):
    text = "Samsung Galaxy Ultra هاتف ممتاز جدا."
    page = show(sumfw.summarize(Document("a", text, title=text), query=text, language="ar"))
    assert {page.style(s, "direction") for s in ("h1", ".sentence", ".title", "mark")} == {"rtl"}


def test_users_markup_is_shown_as_text_and_runs_nothing(open_html):
    text = "\"'></title><script>ran=1</script><img src=x onerror=ran=1>&lt;{style}" + "w" * 80
    fields = dict.fromkeys(["title", "author", "role"], text)
    document = Document(text, f"The pump said {text}.", url="javascript:ran=1", **fields)
    summary = sumfw.summarize(sumfw.Topic(text, [document], f"{text}\n\n{text}", warnings=[text]))
    spans = (Span(text, 14, 14 + len(text)),)
    sentence = Sentence(text, 1, (text,), spans, code=text, dates=((text, text),))
    html = replace(summary, sentences=(sentence,)).render("html")
    # Without the page's policy, which would hide a failure to escape.
    page = open_html(html.replace("Content-Security-Policy", "none"), PHONE)
    page.click(".sentence")
    for place in "title h1 .question .warning .sentence pre time h3 .title mark".split():
        assert page.one(place).get_property("textContent") == text
    assert page.run("return [typeof ran, document.scripts.length]") == ["undefined", 1]
    assert page.all("img, [href^=javascript]") == []
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]


def test_the_policy_stops_a_request_and_the_fixture_sees_it(browser, thread, tmp_path):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for name, policy in (("with", "Content-Security-Policy"), ("without", "none")):
            image = f"<img src=http://127.0.0.1:{server.server_port}/{name}>"
            html = thread.render("html").replace("<main>", f"{image}<main>")
            path = tmp_path / f"{name}.html"
            path.write_text(html.replace("Content-Security-Policy", policy), encoding="utf-8")
            browser.visit(path.as_uri()).until(browser.faults)
        server.shutdown()
    assert set(asked) == {"/without"}
