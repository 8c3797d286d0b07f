"""`sumfw mcp`, through the official client over standard input and output."""

import json
import os

import pytest

import sumfw
from serving import ENDLESS, SURVEY, TEXTS, connected
from support import example


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (root := outside / ".root").mkdir()  # The operator may serve a hidden folder.
    for folder in (root / "news", outside / ".root-two"):
        folder.mkdir()
    for path in (outside / "secret.txt", outside / ".root-two" / "secret.txt"):
        path.write_text("The vault opens with the word marzipan.")
    for name, text in {"news/a.txt": TEXTS[0], "news/b.md": TEXTS[1], "survey.csv": SURVEY}.items():
        (root / name).write_text(text)
    (root / "news" / "leak.txt").symlink_to(outside / "secret.txt")
    (root / "news" / "door").symlink_to(outside)
    (root / "loop").symlink_to(root / "loop")
    (root / "latest.md").symlink_to(root / "news" / "b.md")
    (root / ".git").mkdir()
    for name in (".env", ".git/config", "news/.notes.txt"):
        (root / name).write_text("The vault opens with the word marzipan.")
    (root / "kept").mkdir()
    (root / "kept" / "a.txt").write_text(TEXTS[0])
    (root / "kept" / "settings.txt").symlink_to(root / ".env")
    (root / "history").symlink_to(root / ".git")
    os.mkfifo(root / "pipe")
    return root


@pytest.fixture(scope="module")
def agent(root):
    with connected("--root", root, "--max-size", 0.1) as client:
        yield client


def test_the_tools_say_what_they_are_for_in_little_room(agent, root):
    assert list(agent.tools) == ["summarize", "brief", "keywords"]
    assert "`rag`" in agent.tools["summarize"].description
    brief = agent.tools["brief"].input_schema["properties"]
    assert "`themes`" in brief["sections"]["description"]
    assert str(root) in brief["files"]["description"]
    assert all(tool.annotations.read_only_hint for tool in agent.tools.values())
    assert (
        sum(len(tool.model_dump_json(exclude_none=True)) for tool in agent.tools.values()) < 10_000
    )


def test_files_are_digested_and_cited(agent):
    reply = agent.reply(files=["news"], query="Is there a ferry?", method="rag", sentences=1)
    assert reply.splitlines() == [
        "A free ferry will run every hour until June. [b.md]",
        "(warning: news: skipped links to nothing under the root: leak.txt)",
    ]


def test_json_is_the_librarys(agent):
    reviews = [document.to_dict() for document in example("reviews").documents]
    for tool in agent.tools:
        reply = agent.reply(tool, documents=reviews, to="json")
        assert json.loads(reply) == getattr(sumfw, tool)(reviews).to_dict()
    assert agent.reply("brief", documents=reviews) == sumfw.brief(reviews).render(cite=True)
    terms = [term for term, _ in sumfw.keywords(reviews, top=3).overall]
    assert agent.reply("keywords", documents=reviews, top=3) == ", ".join(terms) + "\n"


def test_files_and_documents_make_one_topic(agent, root):
    reply = agent.reply(files=[str(root / "latest.md")], documents=TEXTS[:1], method="lead")
    assert "[b.md]" in reply
    assert "[d1]" in reply


def test_an_unclear_table_says_how_to_call_again(agent):
    options = json.loads(agent.refusal(files="survey.csv").rpartition("such as ")[2])
    assert "[row " in agent.reply(files="survey.csv", options=options)


@pytest.mark.parametrize(
    "name",
    [
        "../secret.txt",
        "../missing.txt",
        "..",
        "{root}/../secret.txt",
        "{root}-two/secret.txt",
        "news/leak.txt",
        "news/door/secret.txt",
        "news/door",
        "loop/../news/leak.txt",
        "pipe",
        "-",
        "a\0b",
    ],
)
def test_nothing_outside_the_root_is_read(agent, root, name):
    assert "is not a file or a folder under" in agent.refusal(files=[name.format(root=root)])


@pytest.mark.parametrize(
    "name",
    [
        ".env",
        ".missing",
        ".git",
        ".git/config",
        "{root}/.env",
        "news/.notes.txt",
        "news/../.env",
        "../.root/.env",
        "kept/settings.txt",
        "history",
        "history/config",
    ],
)
def test_hidden_files_and_folders_are_refused(agent, root, name):
    assert "is hidden" in agent.refusal(files=[name.format(root=root)])


def test_a_folders_links_to_hidden_files_are_skipped(agent):
    reply = agent.reply(files=["./kept"], method="lead")
    assert "marzipan" not in reply
    assert "harbour bridge" in reply
    assert "skipped links to hidden files: settings.txt" in reply


@pytest.mark.parametrize(
    "arguments",
    [
        {"documents": TEXTS},
        {"documents": [{"id": "a", "text": TEXTS[0]}], "options": {"focus.power": 2}},
        {"files": ["news/a.txt", "news/b.md"], "stop_words": ["bridge"]},
    ],
)
def test_lists_and_objects_may_come_as_strings_of_json(agent, arguments):
    spelled = {name: json.dumps(value) for name, value in arguments.items()}
    assert agent.reply(**spelled) == agent.reply(**arguments)


def test_a_string_is_a_document_unless_it_opens_as_json(agent):
    assert (
        agent.reply(documents=json.dumps({"id": "a", "text": "It rained."})) == "It rained. [a]\n"
    )
    assert "opens like JSON" in agent.refusal(documents=json.dumps(TEXTS)[:-5])
    assert "rained" in agent.reply(documents="[Update] It rained all day.")


def test_a_file_of_several_topics_says_how_to_call_again(agent, root):
    lines = (json.dumps({"id": f"t{n}", "documents": [text]}) for n, text in enumerate(TEXTS))
    (path := root / "topics.jsonl").write_text("\n".join(lines))
    try:
        refusal = agent.refusal(files=path.name)
        assert ("(t0, t1)" in refusal, "--topic" in refusal) == (True, False)
        options = json.loads(refusal.rpartition("such as ")[2])
        assert "ferry" not in agent.reply(files=path.name, options=options)
        assert "ferry" in agent.reply(files=path.name, options={"topic": "t1"})
        assert "no topic has the id" in agent.refusal(files=path.name, options={"topic": "t2"})
    finally:
        path.unlink()


def test_a_folders_links_do_not_lead_outside(agent):
    reply = agent.reply(files=["."], options={"table.text_column": "Liked"}, method="lead")
    assert "ferry" in reply
    assert "marzipan" not in reply


def test_a_link_is_not_fetched(agent, root, link):
    assert "is not a file" in agent.refusal(files=[link])
    # Not even where it is also the name of a file.
    (root / link).parent.mkdir(parents=True)
    (root / link).write_text(TEXTS[0])
    assert "[page.txt]" in agent.reply(files=[link])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"representer": "doc2vec(model=survey.csv)"}, "may not set it"),
        ({"tokens": 9, "tokenizer": "survey.csv"}, "counts tokens only with"),
        ({"method": "vaes-a"}, "--allow vaes-a"),
        ({"documents": ["word " * 30_000]}, "0.1 MiB"),
        ({"documents": [{"text": "Hi.", "own": json.loads("[" * 40 + "]" * 40)}]}, "32 levels"),
        ({"documents": []}, "give documents or files"),
        ({"words": 10**30}, "words is too large"),
        ({"length": 3}, "length: Extra inputs"),
    ],
)
def test_the_guards_hold_for_an_agent(agent, arguments, message):
    assert message in agent.refusal(**{"documents": TEXTS} | arguments)


def test_an_older_client_without_a_root_gets_no_files_and_a_time_limit():
    with connected("--max-seconds", 2, mode="legacy") as agent:
        assert "files" not in agent.tools["brief"].input_schema["properties"]
        assert "without --root" in agent.refusal(files=[__file__])
        news = [document.text for document in example("news").documents]
        assert "stopped after 2 s" in agent.refusal(documents=news, **ENDLESS)
        assert "[d1]" in agent.reply(documents=TEXTS[:1])
