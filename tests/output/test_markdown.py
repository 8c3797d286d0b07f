import random
import string
from dataclasses import replace
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import sumfw
from sumfw.kit import escape_markdown as escape
from sumfw.model.summary import Sentence, Span

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
STRUCTURE = {"root", "heading", "paragraph", "inline", "text", "list_item"}
MARKUP = [
    "<script>alert(1)</script>",
    "[x](y) ![x](y) [x]: y",
    "<https://example.org> <a@example.org>",
    "# heading #",
    "- item",
    "+ item",
    "1. item",
    "2) item",
    "> quote",
    "---",
    "~~~",
    "```",
    "*a* __b__ ~~c~~ a_b_c",
    "&amp; &#60; &copy;",
    "a | b \\| c \\",
]


def nodes(markdown, kind=None):
    return [n for n in SyntaxTreeNode(PARSER.parse(markdown)).walk() if kind in (None, n.type)]


def kinds(markdown):
    return {node.type for node in nodes(markdown)}


def lines(markdown):
    """What a reader sees of each heading, paragraph and cell."""
    return [
        "".join(part.content for part in line.walk() if part.type in ("text", "code_inline"))
        for line in nodes(markdown, "inline")
    ]


def links(markdown):
    return [node.attrs["href"] for node in nodes(markdown, "link")]


def markdown_of(text="The pump failed.", code=None, query=None, name="a", **metadata):
    """The output for one sentence, which need not be one that a selector would choose."""
    document = sumfw.Document(name, "The pump failed in the night.", **metadata)
    sentence = Sentence(text, 1.0, (name,), (Span(name, 0, 8),), code)
    return replace(sumfw.summarize(document, query), sentences=(sentence,)).render("markdown")


def noise(seed):
    rng = random.Random(seed)
    parts = [*string.punctuation, *"a1é  ", "``", "__", "**", "1.", "&lt;", "<b>", "](", "www."]
    return " ".join("".join(rng.choices(parts, k=rng.randint(1, 14))).split()) or "a"


def test_citations_are_numbered_by_first_use_and_link_to_their_sources():
    known = {"author": "ann", "title": "Pumps", "date": "2024-03-01", "votes": 1}
    documents = [
        sumfw.Document("a", "The pump failed at night.", url="https://example.org/a", **known),
        sumfw.Document("b", "The valve leaked all day."),
        sumfw.Document("c", "Nothing here is cited."),
    ]
    a, b = Span("a", 0, 8), Span("b", 0, 9)
    sentences = (
        Sentence("The valve.", 1, ("b", "c"), (b,)),
        Sentence("Both.", 1, ("a", "b"), (a, a, b)),
    )
    summary = replace(sumfw.summarize(documents, "What broke?\n\nTell me."), sentences=sentences)
    markdown = summary.render("markdown")
    assert lines(markdown) == [
        "What broke?",
        "The valve. [1]",
        "Both. [2] [1]",
        "Sources",
        "b",
        "ann, Pumps, 2024-03-01, 1 vote",
    ]
    assert links(markdown) == ["#sources", "https://example.org/a"] * 2


def test_no_cite_leaves_only_the_title_and_the_sentences(cli):
    markdown = cli("run", "--example", "news", "--to", "markdown", "--no-cite").out
    assert lines(markdown)[1:] == cli("run", "--example", "news").out.splitlines()


def test_a_file_named_md_gets_markdown(cli, tmp_path):
    cli("run", "--example", "thread", "-o", "out.md")
    assert "Sources" in lines((tmp_path / "out.md").read_text(encoding="utf-8"))


def test_a_query_of_one_long_paragraph_is_cut_to_a_title():
    assert lines(markdown_of(query="pump " * 100))[0] == " ".join(["pump"] * 32) + "…"


@pytest.mark.parametrize("text", MARKUP)
def test_markup_stays_text_in_every_field(text):
    markdown = markdown_of(text, query=text, name=text, title=text, role=text)
    assert kinds(markdown) == STRUCTURE | {"bullet_list", "ordered_list", "link"}
    assert lines(markdown) == [text, f"{text} [1]", "Sources", f"{text}, {text}, {text}"]
    assert links(markdown) == ["#sources"]


def test_escaped_noise_renders_as_itself_in_any_place():
    for text in [*MARKUP, *map(noise, range(1500))]:
        safe = escape(text)
        places = f"{safe}\n\n# {safe}\n\n- {safe}\n\n[{safe}](x)\n\n|{safe}|h|\n|-|-|\n|c|{safe}|"
        assert lines(places) == [text] * 5 + ["h", "c", text]


def test_a_sentence_of_noise_yields_nothing_but_text_and_inline_code():
    summary = sumfw.summarize("The pump failed in the night.")
    for text in map(noise, range(1500)):
        sentence = replace(summary.sentences[0], text=text)
        markdown = replace(summary, sentences=(sentence,)).render("markdown")
        assert kinds(markdown) - STRUCTURE <= {"bullet_list", "ordered_list", "link", "code_inline"}
        assert links(markdown) == ["#sources"]
        unspaced = str.maketrans("", "", "` ")
        assert lines(markdown)[1].translate(unspaced) == text.translate(unspaced) + "[1]"


def test_bare_addresses_are_broken_up_for_renderers_that_link_them():
    safe = escape("https://example.org/a www.1.2 ann@example.org")
    assert not any(trigger in safe for trigger in ("://", "www.", "example.org", "ann@"))


def test_ordinary_prose_needs_no_backslashes():
    text = "In 2.5 hours (at 10:30), my_file is well-baked: isn't it? Yes!"
    assert escape(text) == text


def test_line_breaks_and_escape_codes_do_not_survive():
    assert lines(escape("a\r\n\n    b\x1b[31m\u202e")) == ["a b␛[31m\ufffd"]


def test_inline_code_stays_code():
    markdown = markdown_of("Call `a_b(*c) <d>` or ``x ` y``, not ` this.")
    assert [node.content for node in nodes(markdown, "code_inline")] == ["a_b(*c) <d>", "x ` y"]


@pytest.mark.parametrize(
    "code", ["if a:\n\tb()\n\nc()", "```\n<b>\n````\n# x", "~~~\n- x", "a\r<b>\r\n```"]
)
def test_a_code_block_cannot_leave_its_fence(code):
    markdown = markdown_of(code=code)
    [fence] = nodes(markdown, "fence")
    assert (fence.content.splitlines(), fence.parent.type) == (code.splitlines(), "list_item")
    assert lines(markdown) == ["Summary", "The pump failed. [1]", "Sources", "a"]


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", " JavaScript://https://a", "data:text/html,x", "//a", "http:///"]
)
def test_only_web_addresses_become_links(url):
    markdown = markdown_of(url=url)
    assert links(markdown) == ["#sources"]
    assert url.strip() not in markdown


def test_an_address_cannot_leave_its_link():
    url = 'https://example.org/a) <b>[c](d "e")`?f=1&copy;\\'
    markdown = markdown_of(url=url)
    assert [unquote(link) for link in links(markdown)] == [url, url]
    assert lines(markdown) == ["Summary", "The pump failed. [1]", "Sources", "a"]
