import html
import json

import pytest
from markdown_it.parser_inline import ParserInline

GUIDE = [
    "A starter is a culture of yeast and bacteria that lives on flour and water.",
    "The café’s starter costs £2 a week to feed.",
    "Feed the starter twice a day with `feed.py --ratio 1.5` as your guide.",
    "Log each feeding of the starter with this command:",
    "A starter keeps for a month in the fridge.",
    "[x] A List<String> of feedings is kept in the log.",
]


def test_markdown_yields_only_its_prose(samples, sentences):
    assert sentences(samples / "guide.md") == GUIDE


def test_front_matter_gives_title_author_and_date(samples, read, facts):
    assert facts(read(samples / "guide.md"), "title", "author", "date") == [
        ("Keeping a sourdough starter", "Mina Okafor", "2024-03-05")
    ]


def test_a_bad_front_matter_date_warns_and_keeps_the_text(write, read):
    topic = read(write("a.md", "---\ndate: soon\n---\nThe ferry runs hourly.\n"))
    assert topic.documents[0].text == "The ferry runs hourly."
    assert "'soon' is not a date" in topic.warnings[0]


def test_markdown_is_known_in_a_pipe(cli, samples):
    piped = cli("run", "-", "--to", "json", stdin=(samples / "guide.md").read_bytes())
    assert json.loads(piped.out)["summary"].splitlines() == GUIDE


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**Never feed it salt.**", "Never feed it salt."),
        ("**Short answer: use rye**", "Short answer: use rye"),
        ("**Rye**\nrises fastest of all.", "Rye rises fastest of all."),
        ("[Rye rises fastest.](https://example.org)", "Rye rises fastest."),
        ("Use [rye](https://example.org) flour", "Use rye flour"),
        ("Use ~~wheat~~ rye flour.", "Use rye flour."),
        ("Match `[^a]` here.[^1]\n\n[^1]: A note on it.", "Match `[^a]` here."),
    ],
)
def test_stressed_and_linked_statements_stay_prose(write, sentences, markdown, expected):
    assert sentences(write("a.md", markdown)) == [expected]


def test_a_chosen_sentence_brings_its_code_block(cli, samples):
    code = "starter log --flour 50 --water 50  # Prints the next feeding time."
    assert f"  ```\n  {code}\n  ```" in cli("run", samples / "guide.md", "--to", "markdown").out
    page = html.unescape(cli("run", samples / "guide.md", "--to", "html").out)
    assert page.count(code) == 2  # In the summary, and in its source.


def test_plain_text_leaves_out_quotes_code_headings_tables_and_signature(samples, sentences):
    assert sentences(samples / "mail.txt") == [
        "The ferry will run every hour while the bridge is closed.",
        "Tickets for the ferry cost £3 at the café on the quay.",
        "Print today's ferry times with this command:",
        "Engineers expect the bridge repair to take until June.",
    ]


def test_offsets_into_plain_text_are_the_files(cli, samples):
    text = (samples / "mail.txt").read_text(encoding="utf-8")
    last = cli("run", samples / "mail.txt", "--to", "json").json["sentences"][-1]
    assert text[last["spans"][0]["start"] : last["spans"][0]["end"]] == last["text"]


@pytest.mark.parametrize(
    "text",
    [
        "The kettle is loud and slow\n----------\nThe lid broke.",
        "The kettle is loud and slow\n```\nThe lid broke.",
        "The kettle is loud and slow\n\n--\nThe lid broke.",
    ],
)
def test_rules_and_an_unclosed_fence_lose_no_text(write, sentences, text):
    found = " ".join(sentences(write("a.txt", text)))
    assert "The kettle is loud and slow" in found
    assert "The lid broke." in found


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("heading", ["##\xa0The ferry times", "The ferry times \n=============== "])
def test_a_heading_with_stray_spaces_is_still_a_heading(write, sentences, name, heading):
    assert sentences(write(name, f"{heading}\n\nIt runs hourly.")) == ["It runs hourly."]


def test_unknown_markup_is_not_read_as_text(write, refusal):
    assert "no reader knows" in refusal(write("a.rtf", r"{\rtf1\ansi The ferry runs hourly.}"))


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_offsets_are_the_files_with_any_line_breaks(cli, samples, write, sentences, ending):
    text = (samples / "mail.txt").read_text(encoding="utf-8").replace("\n", ending)
    path = write("a.txt", text)
    assert sentences(path) == sentences(samples / "mail.txt")
    for line in cli("run", path, "--to", "json").json["sentences"]:
        (span,) = line["spans"]
        assert text[span["start"] : span["end"]].split() == line["text"].split()


def test_done_and_open_tasks_differ(write, sentences):
    path = write("a.md", "- [x] Order the spare filters.\n- [ ] Book the yearly inspection.")
    assert sentences(path) == ["[x] Order the spare filters.", "[ ] Book the yearly inspection."]


@pytest.mark.parametrize(
    "markdown",
    [
        '!!! warning "Careful"\n    PROSE',
        "???+ note\n\n    PROSE\n\n        ferry --all is code.",
        '=== "Winter"\n\n    !!! tip\n        PROSE',
        ":::tip Before you go\nPROSE\n:::",
        "::: {.callout-note}\nPROSE\n:::",
        "> [!info] Before you go\n> PROSE",
        "PROSE\n$$\na^2 + b^2 = c^2\n$$",
        "$$ a + b = c $$\n\nPROSE",
        "\\begin{align}\na &= b + c\n\\end{align}\nPROSE",
        "{% include x.html %}\nPROSE\n{: .note }",
        '{{< figure src="pier.png" title="The pier" >}}\n\nPROSE',
        "{% comment %}\nAsk Lena about this.\n{% endcomment %}\nPROSE",
        "{% highlight sh %}\nferry --all times\n{% endhighlight %}\nPROSE",
        "import Tabs from '@theme/Tabs';\n\n[TOC]\n\nPROSE",
        "---\n\ntitle: Ferry\n\ntags:\n- boats\n---\nPROSE",
        '+++\n# Made by hand.\n\n"title" = "Ferry"\n\n[extra]\nkind = "boat"\n+++\nPROSE',
    ],
)
def test_the_markers_of_site_generators_are_not_prose(write, sentences, markdown):
    prose = "The ferry does not run on Sundays."
    assert sentences(write("a.md", markdown.replace("PROSE", prose))) == [prose]


@pytest.mark.parametrize(
    "markdown",
    [
        "!!! the ferry costs too much",
        "$$ is why the ferry costs too much.",
        "{% if a %}I say the ferry costs too much.{% endif %}",
        "---\n\nNote: it is May.\n\nI say the ferry costs too much.\n\n---\n\nIt is slow.",
        "```\n:::tip\n$$\n```\nI say the ferry costs too much.\n\n$$",
    ],
)
def test_what_only_looks_like_a_marker_loses_no_prose(write, sentences, markdown):
    assert "the ferry costs too much" in " ".join(sentences(write("a.md", markdown)))


def test_a_list_of_any_depth_is_read_whole(write, sentences):
    items = [f"Item {n} is about the bridge." for n in range(120)]
    markdown = "".join(f"{'  ' * n}- {item}\n" for n, item in enumerate(items))
    assert sentences(write("a.md", markdown)) == items


@pytest.mark.parametrize("opener", ["[", "![", "[a"])
def test_unclosed_brackets_start_no_search_for_a_link(write, read, monkeypatch, opener):
    steps, skip = [], ParserInline.skipToken
    monkeypatch.setattr(ParserInline, "skipToken", lambda *given: steps.append(skip(*given)))
    path = write("a.md", opener * 2000 + " Use [rye [dark]](https://example.org).")
    assert read(path).documents[0].text == opener * 2000 + " Use rye [dark]."
    assert len(steps) < 100


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_terminals_colour_codes_are_not_text(write, sentences, name):
    path = write(name, "\x1b[1;32mThe ferry runs hourly.\x1b[0m It is \x1b[31mfree\x1b[0m today.")
    assert sentences(path) == ["The ferry runs hourly.", "It is free today."]
