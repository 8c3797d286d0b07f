import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest


def test_a_page_yields_only_its_articles_prose(samples, sentences):
    assert sentences(samples / "article.html") == [
        "The harbour bridge closed on Monday after engineers found a crack in its northern pier.",
        "The council expects the repair to cost £4 million and to last until June.",
        "A ferry will carry people across the harbour every hour while the bridge is closed.",
        "Timetable apps can call `ferry.times()` for the next crossing.",
        "Fetch the whole ferry timetable with this command:",
        "Bicycles travel on the ferry for free.",
        "Cars must take the tunnel instead.",
        "Shop owners on the north quay fear that the closure will halve their trade before the "
        "summer.",
    ]


def test_a_page_gives_its_title_author_date_and_address(samples, read, facts):
    assert facts(read(samples / "article.html"), "title", "author", "date", "url") == [
        (
            "Harbour bridge closes for repairs",
            "Lena Fischer",
            "2024-03-04",
            "https://news.example.org/bridge-closes",
        )
    ]


def test_a_piped_page_keeps_the_lines_of_its_code(cli, samples):
    result = cli("run", "-", "--to", "markdown", stdin=(samples / "article.html").read_bytes())
    assert "  ```\n  ferry times --all\n  ferry times --today" in result.out
    assert result.err == ""


def test_a_short_fragment_keeps_its_heading_and_code_apart(write, sentences):
    markup = (
        "<h1>Ferry news</h1><p>The ferry runs hourly.</p><pre>ferry --all</pre><p>It is free.</p>"
    )
    assert sentences(write("a.html", markup)) == ["The ferry runs hourly.", "It is free."]


def test_a_short_page_loses_its_cookie_notice_and_keeps_its_code(cli, write):
    page = (
        '<html><body><div id="cookie-bar">We use cookies to improve this site for you.</div>'
        "<article><p>Print the times of the ferry like this:</p><pre>ferry --all</pre></article>"
        "</body></html>"
    )
    out = cli("run", write("a.html", page), "--to", "markdown").out
    assert "  ```\n  ferry --all\n  ```" in out
    assert "cookies" not in out


def test_an_article_that_a_table_lays_out_is_prose(write, sentences):
    story = [
        f"Ferry {n} crosses the harbour every hour while the bridge is shut." for n in range(8)
    ]
    cell = "".join(f"<p>{sentence}</p>" for sentence in story)
    assert sentences(write("a.html", f"<table><tr><td>{cell}</td></tr></table>")) == story


def test_a_page_that_scripts_would_build_is_refused(write, refusal):
    page = '<html><body><div id="app"></div><script src="app.js"></script></body></html>'
    assert "no article" in refusal(write("app.html", page))


def test_entities_in_xhtml_are_not_expanded(samples, write, read):
    page = (samples / "article.html").read_text(encoding="utf-8").replace("on Monday", "&day;")
    page = page.replace("<!DOCTYPE html>", '<!DOCTYPE html [<!ENTITY day "on Sunday">]>')
    assert "closed &day; after" in read(write("a.xhtml", page)).documents[0].text


@pytest.mark.parametrize(
    ("declaration", "encoding", "sentence"),
    [
        ('<meta charset="windows-1250">', "cp1250", "Most přes řeku bude uzavřen pět týdnů."),
        ("<META CHARSET=koi8-r>", "koi8-r", "Мост закрыли в понедельник."),
        (
            '<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">',
            "cp1251",
            "Мост закрыли в понедельник.",
        ),
        ('<meta charset="gb2312">', "gbk", "朱镕基参观了大桥。"),
        ('<meta charset="iso-8859-1">', "cp1252", "The café’s ferry costs €3."),
        ('<meta charset="windows-1251">', "utf-8-sig", "Мост закрыли в понедельник."),
        ('<meta charset="undefined">', "utf-8", "The café’s ferry costs €3."),
        ('<meta charset="unheard-of">', "utf-8", "The café’s ferry costs €3."),
    ],
)
def test_a_page_is_read_in_the_encoding_it_declares(write, read, declaration, encoding, sentence):
    page = f"<html><head>{declaration}</head><body><p>{sentence}</p></body></html>"
    assert read(write("a.html", page.encode(encoding))).documents[0].text == sentence


def test_the_users_encoding_overrules_the_pages(write, read):
    page = '<meta charset="koi8-r"><body><p>Мост закрыли в понедельник.</p>'.encode("cp1251")
    assert "Мост закрыли" in read(write("a.html", page), encoding="cp1251").documents[0].text


@pytest.mark.parametrize("paragraph", ["<div><p>{}</p>", "<div>{}", "<font size=2><p>{}</p>"])
def test_tags_left_open_lose_no_text(write, sentences, paragraph):
    story = [f"Ferry {n} crosses the harbour every hour." for n in range(400)]
    page = "<article>" + "".join(map(paragraph.format, story))
    assert sentences(write("a.html", page)) == story


@pytest.mark.parametrize("page", ["<div>" * 5000, "<ul><li>" * 200], ids=["divs", "lists"])
def test_a_page_too_deep_to_read_is_refused(write, refusal, page):
    assert "nested too deeply" in refusal(write("a.html", f"<p>It is free.</p>{page}It is slow."))


def test_a_one_cell_table_is_a_frame(write, sentences):
    page = "<p>The ferry is free.</p><table><tr><td>It runs every hour.</td></tr></table>"
    assert sentences(write("a.html", page)) == ["The ferry is free.", "It runs every hour."]


def test_reading_never_swaps_the_warning_filters_of_other_threads(samples, read, monkeypatch):
    read(samples / "article.html")
    entered = []
    enter = warnings.catch_warnings.__enter__
    monkeypatch.setattr(
        warnings.catch_warnings, "__enter__", lambda self: entered.append(self) or enter(self)
    )
    with ThreadPoolExecutor(4) as pool:
        texts = {t.documents[0].text for t in pool.map(read, [samples / "article.html"] * 8)}
    assert (len(texts), entered) == (1, [])


def test_control_characters_lose_no_page(write, sentences):
    page = "<div>The ferry&#x0E; is\x0c free.<div>It runs&#11; every hour.</div></div>"
    assert sentences(write("a.html", page)) == ["The ferry is free.", "It runs every hour."]


def test_a_page_with_no_article_element_keeps_its_headings(write, read):
    names = ["Gates", "Cranes", "Sheds", "Piers"]
    text = "of the harbour were rebuilt by the council in the spring, at a cost that nobody knew."
    body = "".join(f"<h2>{name}</h2>" + f"<p>The {name.lower()} {text}</p>" for name in names)
    (page,) = read(write("report.html", f"<html><body>{body}</body></html>")).documents
    assert [page.text[b.start : b.end] for b in page.blocks if b.kind == "heading"] == names
