"""The workbench, in a browser. A few long scenarios, as each step needs those before it."""

import csv
import json
import re

import pytest

import sumfw
from browsers import in_both
from serving import PNG, SURVEY, TEXTS, UNCLEAR, kettles, long_table, started
from support import example
from workbench import Workbench

NARROW = 360, 560
NO_FLAG = re.compile(r"(?s)(?!.*(?:--[a-z]|table\.|pip )).*")


@pytest.fixture
def page(browser, server):
    browser.visit("about:blank")
    bench = Workbench(browser.visit(server.url))
    bench.wait_for("#start")
    yield bench
    assert [f for f in browser.faults() if not f.startswith((server.url, "blob:"))] == []


def find_themes(page, *files):
    page.drop(*files)
    page.wait_for("#go")
    page.use("#go")
    return page.counts()


def edit(page, name):
    page.use(f"[aria-label='Edit {name}']")


def check_rows(page, count):
    """Accepts each row as it is proposed."""
    page.go("check", "#check")
    page.focus("#row")
    page.type("\n" * count)
    page.wait_for()


@in_both
def test_from_a_drop_to_a_checked_report_and_back_again(page, server):
    found = find_themes(page, kettles())
    table = server.upload(kettles(), to="json").json["sections"][0]["points"]
    assert found == {point["label"]: str(len(point["documents"])) for point in table}

    edit(page, "lid")
    page.type("<b>Lid</b> faults\n")
    counts = page.counts()
    assert abs(int(counts["<b>Lid</b> faults"]) - int(found["lid"])) <= 2
    assert page.has_focus("[aria-label='Edit <b>Lid</b> faults']")

    check_rows(page, 29)
    assert page.texts("#tally") == ["29 rows checked 1 more for the first estimate"]
    assert not page.all(".bar .interval")
    ticked = page.one(".ticks input").is_selected()
    page.type("1\n")
    page.wait_for("#estimates .interval")
    page.press("ARROW_LEFT")
    assert page.one(".ticks input").is_selected() != ticked

    page.go("themes", ".themes")
    edit(page, "spout")
    page.choose("#into", "handle")
    page.use("#merge")
    estimates = page.counts()
    assert "spout" not in estimates
    assert all(count.startswith("≈") for count in estimates.values())  # The checks carry over.

    page.go("segments", "#splits")
    page.focus("#splits [value=Shop]")
    page.press("SPACE")
    page.wait_for("#shares")
    assert page.texts("#shares thead bdi") == ["South", "North"]
    assert page.texts(".charts figcaption") == page.texts("#shares tbody th") == list(estimates)
    count = page.texts("#shares .differs button small")[-1]
    page.run("[...document.querySelectorAll('#shares .differs button')].at(-1).click()")
    assert len(page.texts("dialog article")) == int(count)
    page.press("ESCAPE")

    page.driver.back()
    page.wait_for(".themes")
    page.driver.refresh()
    assert page.counts() == estimates

    page.go("check", "#check")
    assert page.in_view(".tick:last-child") and not page.all("#again")
    page.go("themes", ".themes")
    page.use("#add")
    page.type("Warranty\n")  # No row is now checked for every theme, and yet the checks are saved.
    estimates = page.counts()
    page.go("check", "#again")

    report, *files = map(page.download, ("html", "xlsx", "codes"))
    names = [name for name, _ in (report, *files)]
    assert names == [f"kettles-review-{end}" for end in ("report.html", "rows.xlsx", "codes.csv")]
    assert all(words in report[1] for words in (b"&lt;b&gt;Lid", b"95%", b"North"))

    page.use("#home")
    page.wait_for("#works li")
    assert "30 rows checked" in page.texts("#works li")[0]
    page.use("#clear")
    page.use("#erase")
    page.until(lambda: not page.texts("#works li, dialog"))
    page.drop(*files)
    assert page.counts() == estimates


def test_themes_are_added_removed_and_moved_between_with_undo(page):
    found = find_themes(page, kettles())
    edit(page, "price")  # No other theme is near enough to take its texts.
    page.use("#remove")
    counts = page.counts()
    assert list(found.keys() - counts.keys()) == ["price"]

    page.use(".themes .size")
    name = next(iter(counts))
    assert len(page.texts("dialog article:has(mark)")) == int(counts[name])
    page.use(".move")
    page.press("TAB", "ENTER")
    [target] = page.texts(".moved bdi")
    page.press("ESCAPE")
    moved = {name: str(int(counts[name]) - 1), target: str(int(counts[target]) + 1)}
    assert page.counts() == counts | moved

    page.use("#find")
    page.wait_for(".offer")
    page.click(".offer:has(bdi)")
    [offered, *_] = page.texts(".offer bdi")
    page.use("#save")
    page.until(lambda: offered in page.counts())

    page.use("#add")
    page.type("Stars\n")
    assert "column" in page.texts("dialog .wrong")[0]
    page.type(" and moons\n")
    assert "Stars and moons" in page.counts()

    page.driver.refresh()
    page.wait_for(".themes")
    page.focus("#undo")
    page.type("\n" * 4)
    assert page.counts() == found
    page.use("#redo")
    assert page.counts() == counts


@in_both
def test_what_was_read_is_corrected_and_each_question_has_its_own_themes(page):
    page.drop(("<i>survey.csv", UNCLEAR.replace("Right", "<b>Right</b>")))
    page.wait_for("#unclear")
    assert page.texts("#name, #preview th div") == ["<i>survey.csv", "Left", "<b>Right</b>"]
    assert NO_FLAG.fullmatch(page.texts("main")[0]) and not page.all("#go")
    page.focus("#questions [value='<b>Right</b>']")
    page.press("SPACE")
    page.wait_for("#go")
    assert page.texts("#preview th.read div") == ["<b>Right</b>"]
    page.click("#more summary")
    page.click("#query")
    page.type("lift")

    rows = [f"0{n}/0{n + 1}/2025,{row}" for n, row in enumerate(SURVEY.splitlines()[1:], 1)]
    page.drop(("hotel.csv", "\n".join(["Date,Liked,Disliked", *rows])))
    page.wait_for(".warning button")
    assert NO_FLAG.fullmatch(page.texts("main")[0])
    assert page.one("#query").get_property("value") == ""
    page.use(".warning button")
    assert page.has_focus("#order")
    page.choose("#order", "Month first (12/31)")
    assert not page.texts(".warning")

    page.use("#go")
    page.wait_for("#add")
    assert "2025-01-02 to 2025-06-07" in page.texts(".page .lead")[0]
    page.use("#add")
    page.type("Scenery\n")
    assert "Scenery" in page.counts()
    liked = page.download("codes")
    page.choose("#column", "Disliked")
    assert "Scenery" not in page.counts()
    assert [liked[0], page.download("rows")[0]] == [
        "hotel-liked-codes.csv",
        "hotel-disliked-rows.csv",
    ]


def test_checks_stay_with_their_own_texts_where_others_have_the_same_ids(page):
    rows = list(csv.reader(SURVEY.splitlines()))[1:]
    topics = ({"id": f"t{n}", "documents": [row[n] for row in rows]} for n in (0, 1))
    page.drop(("two.jsonl", "\n".join(map(json.dumps, topics))))
    page.wait_for("#topic")
    page.choose("#topic", "t1")
    check_rows(page, 2)
    page.go("file", "#go")
    page.choose("#topic", "t0")
    assert page.texts("#go") == ["Find the themes"]
    page.use("#undo")  # It goes back to the texts that it is of.
    page.go("check", "#check")
    assert page.texts("#tally b") == ["1 row checked"]


def test_last_months_codes_count_a_new_file(page):
    page.drop(("codes.csv", "name,description,example\nLifts,,The lift broke\nPrices,,\n"))
    page.wait_for("#waiting")
    rows = list(csv.reader(SURVEY.splitlines()))[1:]
    page.drop(("march.csv", "\n".join(["Comment", *(row[1] for row in rows)])))
    counts = page.counts()
    assert (list(counts), counts["Lifts"]) == (["Lifts", "Prices"], "3")


def test_other_texts_get_their_report_at_once_also_on_a_phone(page, server, tmp_path):
    page.visit(server.url, NARROW)
    (thread := tmp_path / "bread.json").write_text(json.dumps(example("thread").to_dict()))
    page.one("#files").send_keys(str(thread))
    page.until(lambda: "sourdough" in page.report())
    assert page.texts("#steps a") == ["File", "Report"] and page.fits()
    page.press("PAGE_DOWN")
    page.until(lambda: page.run("return frames[0].scrollY > 0"))

    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    page.driver.execute_cdp_cmd("Page.setDownloadBehavior", downloads)
    page.click("#download")
    page.click("#save-html")
    saved = tmp_path / "bread-report.html"
    page.until(lambda: saved.exists() and saved.read_text("utf-8").endswith("</html>\n"))
    assert saved.read_text("utf-8") == sumfw.brief(next(sumfw.read(thread))).render("html")

    page.drop(("a.txt", TEXTS[0]), ("photo.png", PNG), ("b.md", TEXTS[1]), on="#report")
    page.until(lambda: "harbour bridge" in page.report())
    assert "left out photo.png" in page.report()
    page.driver.back()
    page.until(lambda: "sourdough" in page.report())


def test_a_long_job_shows_its_progress_and_can_be_cancelled(page):
    page.drop(long_table(3000, start=40_000))
    page.wait_for("#go")
    page.use("#go")
    page.until(lambda: "of 3,000 sentences" in page.texts("#busy")[0])
    page.use("#cancel")
    assert page.problem().startswith("Stopped")
    assert page.texts("#problem button") == ["Start again"] and page.has_focus("#problem button")


def test_the_keyboard_goes_on_through_a_long_list(page):
    find_themes(page, ("short.csv", "Review\n" + "The ferry was late again today.\n" * 60))
    page.use(".themes .size")
    page.use(".more")
    assert len(page.texts("dialog article")) == 60
    assert page.has_focus("article:nth-of-type(51)")


@in_both
def test_errors_are_plain_and_in_view(page, server):
    page.visit(server.url, NARROW)
    page.run("scrollTo(0, 1000)")
    page.drop(("photo.png", PNG))
    assert "PNG" in page.problem() and page.in_view("#problem p") and page.fits()

    choose = """
        const input = document.getElementById("files"), transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(arguments[0])], "large.csv"));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
    """
    asked = len(page.faults())
    page.run(choose, 26 * 2**20)
    page.until(lambda: "27.27 MB, and the limit is 24 MB" in page.problem())
    assert len(page.faults()) == asked


def test_a_locked_server_that_restarts_loses_no_work(browser):
    token = "an-invented-token-for-tests"
    with started("--max-rows", 10, "--jobs", 1, SUMFW_TOKEN=token) as server:
        page = Workbench(browser.visit(server.url))
        page.wait_for("#start")
        page.drop(long_table(11))
        page.until(lambda: page.has_focus("#token"))
        page.type("wrong\n")
        page.until(lambda: page.texts("dialog .wrong"))
        page.type(f"{token}\n")
        assert "limit of 10" in page.problem() and NO_FLAG.fullmatch(page.problem())
        assert "lift" in " ".join(find_themes(page, ("s.csv", SURVEY.replace("Liked,", "Id,"))))
    page.use("#add")
    page.type("Parking\n")
    assert "did not answer" in page.problem()
    with started("--port", server.port, SUMFW_TOKEN=token):
        page.use("#problem button")
        assert page.counts()["Parking"] == "1"
