"""The page of `sumfw serve`, in a browser."""

import csv
import json
from contextlib import contextmanager

import pytest

import sumfw
from browsers import PHONE, in_both
from serving import TEXTS, UNCLEAR, started
from support import example

_DROP = """
    const dataTransfer = new DataTransfer();
    for (const [name, text] of arguments[0]) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
"""


@pytest.fixture
def page(browser, server):
    server.post()  # A worker's start is not waited for in the browser.
    yield browser.visit(server.url)
    assert [fault for fault in browser.faults() if not fault.startswith(server.url)] == []


@contextmanager
def the_brief(page):
    page.until(lambda: page.all("iframe") or page.texts("#problem") != [""])
    assert page.texts("#problem") == []

    def live():
        """Whether the brief's own script has run. A driver can stay on the frame's blank start."""
        page.driver.switch_to.default_content()
        page.driver.switch_to.frame(page.one("iframe"))
        return page.all("html.live")

    try:
        page.until(live)
        yield page.one("main").text
    finally:
        page.driver.switch_to.default_content()


def test_a_table_gives_a_brief_whose_quotes_open_and_which_can_be_saved(page, tmp_path):
    with (table := tmp_path / "kettle.csv").open("w", newline="") as stream:
        rows = [(d.text, d.rating) for d in example("reviews").documents]
        csv.writer(stream).writerows([("review", "stars"), *rows])
    page.one("#files").send_keys(str(table))
    with the_brief(page) as text:
        assert "complaints" in text.lower()
        page.one("main a[data-view]").click()
        page.until(lambda: page.texts("dialog[open] mark"))
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    page.driver.execute_cdp_cmd("Page.setDownloadBehavior", downloads)
    page.click("#save")
    saved, expected = tmp_path / "kettle-brief.html", sumfw.brief(next(sumfw.read(table)))
    page.until(lambda: saved.exists() and saved.read_text("utf-8").endswith("</html>\n"))
    assert saved.read_text("utf-8") == expected.render("html")


@in_both
def test_it_asks_for_the_column_and_shows_names_as_text(page):
    page.run(_DROP, [["<i>survey.csv", UNCLEAR.replace("Right", "<b>Right</b>")]])
    page.until(lambda: page.texts("#choices label"))
    assert page.texts("#question, #names") == ["<i>survey.csv", "Which column holds the text?"]
    assert set(page.texts("#choices label")) == {"Left", "<b>Right</b>"}
    for column, word in [("<b>Right</b>", "lift"), ("Left", "clean")]:
        page.click(f"#choices input[value='{column}']")
        page.click("#go")
        with the_brief(page) as text:
            assert {w for w in ("lift", "clean") if w in text} == {word}
        page.click("#back")


def test_the_briefs_links_to_its_own_parts_work_in_its_frame(page):
    page.run(_DROP, [["news.json", json.dumps(example("news").to_dict())]])
    with the_brief(page):
        dot = page.all("a[href^='#']:not([data-view])")[-1]
        page.run("arguments[0].dispatchEvent(new MouseEvent('click', { bubbles: true }))", dot)
        page.until(lambda: page.all(":target"))


def test_several_files_make_one_brief_on_a_phone(page, server):
    page.visit(server.url, PHONE)
    assert page.run("return document.documentElement.scrollWidth <= innerWidth")
    page.run(_DROP, [["a.txt", TEXTS[0]], ["b.md", TEXTS[1]], ["empty.txt", ""]])
    with the_brief(page) as text:
        assert "harbour bridge" in text
    assert page.in_view("#save")


def test_it_asks_for_the_token_and_tells_of_a_file_that_is_too_large(browser):
    token = "an-invented-token-for-tests"
    with started("--max-size", 1, SUMFW_TOKEN=token) as server:
        server.post(headers={"Authorization": f"Bearer {token}"})
        page = browser.visit(server.url)
        page.run(_DROP, [["a.txt", TEXTS[0]], ["b.txt", TEXTS[1]]])
        page.until(lambda: page.texts("#locked"))
        page.one("#token").send_keys(token + "\n")
        with the_brief(page) as text:
            assert "harbour bridge" in text
        page.run(_DROP, [["large.txt", "word " * 2**19]])
        page.until(lambda: page.texts("#problem") != [""])
        assert "limit of 1 MiB" in page.texts("#problem")[0]
