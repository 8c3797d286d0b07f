import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sumfw
from sumfw.model import errors

TEXT = "The old bridge closed on Monday. Ferries now leave every single hour."
COMMAND = [sys.executable, "-m", "sumfw", "run"]


@pytest.fixture(autouse=True)
def news(cli):
    Path("news.txt").write_text(TEXT)


def test_the_main_job_runs_with_no_input_and_says_what_it_read():
    job = [*COMMAND, "--repr", "tfidf", "--est", "spqas", "--sel", "greedy"]
    result = subprocess.run(job, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert result.returncode == 0
    assert "bundled example thread" in result.stderr
    assert 200 < len(result.stdout.split()) <= 250


def test_a_pipe_is_read_and_an_empty_one_is_an_error():
    full, empty = (
        subprocess.run(COMMAND, input=t, capture_output=True, text=True) for t in (TEXT, "")
    )
    assert (full.stdout, full.stderr) == (TEXT.replace(". ", ".\n") + "\n", "")
    assert (empty.returncode, empty.stdout) == (2, "")
    assert "stdin" in empty.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_shows_each_sentences_source():
    ours, theirs = os.openpty()
    subprocess.run([*COMMAND, "--example", "thread", "--sentences", "1"], stdout=theirs, check=True)
    assert b" votes" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


def test_the_same_bytes_under_any_hash_seed():
    command = [*COMMAND, "--example", "news", "--to", "json", "--explain"]
    runs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": s}) for s in "12"}
    assert len(runs) == 1


def test_explain_adds_every_candidate_and_the_text_that_offsets_count_in(cli):
    result = cli("run", "news.txt", "--sentences", 1, "--to", "json", "--explain").json
    (document,) = result["documents"]
    spans = [document["text"][c["start"] : c["end"]] for c in result["candidates"]]
    assert " ".join(spans) == TEXT


def test_a_query_that_matches_nothing_gives_a_generic_summary_and_a_warning(cli):
    result = cli("run", "news.txt", "--query", "zebras", "--to", "json")
    assert result.json["summary"] == cli("run", "news.txt").out.strip()
    assert "shares no word" in result.json["warnings"][0]
    assert "shares no word" in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--words 3", "news.txt: no sentence fits in 3 words: the shortest has 6"),
        ("--words 0", "words must be a whole number of 1 or more"),
        ("--words many", "--words"),
        ("--ratio 1.5", "ratio must be above 0 and at most 1"),
        ("--ratio nan", "ratio must be above 0 and at most 1"),
        ("--words 9 --chars 9", "not words and chars"),
        ("--est lexrnk", "Did you mean lexrank?"),
        ("--method nope", "Available: abs-phrase,"),
        ("--method a+b", "REPR+EST+SEL"),
        ("--set focus.nope=1", "Its options: centrality"),
        ("--set focus.floor=-1", "focus.floor must be a number of 0 or more, not '-1'"),
        ("--set focus.relevance=nope", "unknown representer 'nope'"),
        ("--set spqas.solver=paper", "spqas is not part of this run"),
        ("--set floor", "NAME.OPTION=VALUE"),
        ("--to pdf", "unknown writer 'pdf'. Available: "),
        ("--seed -1", "seed must be a whole number"),
        ("--since someday", "someday"),
        ("--example thread", "either inputs or --example"),
        ("missing.txt", "missing.txt: No such file"),
        ("-o news.txt", "news.txt is an input"),
        ("-o nowhere/out.txt", "its folder does not exist"),
    ],
)
def test_a_bad_request_is_one_line_and_exit_2(cli, arguments, message):
    result = cli("run", "news.txt", *arguments.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err
    assert Path("news.txt").read_text() == TEXT


def test_several_topics_are_never_merged(cli):
    lines = [json.dumps({"id": name, "documents": [f"Topic {name} is here."]}) for name in "ab"]
    Path("set.jsonl").write_text("\n".join(lines))
    refused = cli("run", "set.jsonl")
    assert refused.code == 2
    assert "--topic" in refused.err
    assert "batch" in refused.err
    assert cli("run", "set.jsonl", "--topic", "b").out == "Topic b is here.\n"


def test_comments_come_from_a_file(cli):
    Path("comments.txt").write_text("Those ferries leave late.\nFerries every hour, finally!\n")
    request = "run", "news.txt", "--est", "ra-mds", "--sentences", 1
    assert "bridge" in cli(*request).out
    assert "Ferries" in cli(*request, "--comments", "comments.txt").out


def test_a_failed_run_leaves_the_old_output(cli):
    Path("out.md").write_text("old")
    assert cli("run", "news.txt", "--words", 1, "-o", "out.md").code == 2
    assert Path("out.md").read_text() == "old"
    assert cli("run", "news.txt", "-o", "out.md").code == 0
    assert "Ferries" in Path("out.md").read_text()
    assert sorted(path.name for path in Path().iterdir()) == ["news.txt", "out.md"]


@pytest.mark.parametrize("command", ["run --cite --explain", "run --to json", "keywords"])
def test_escape_codes_never_reach_the_terminal(cli, command):
    code = "\x1b[2J\x9b31m\x07"
    document = {"id": code, "author": code, "text": f"The {code} bridge closed."}
    Path("t.json").write_text(json.dumps({"id": code, "query": code, "documents": [document]}))
    result = cli(*command.split(), "t.json")
    assert "bridge" in result.out
    assert not set("\x1b\x9b\x07") & set(result.out + result.err)


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        ("run --method vaes-a", "vae"),
        ("run --method spqas", "doc2vec"),
        ("brief --repr multilingual", "multilingual"),
        ("batch --jobs 2", "cluster"),
        ("eval --plot a.png", "plot"),
    ],
)
def test_a_missing_extra_is_one_line_with_its_command(cli, monkeypatch, arguments, extra):
    monkeypatch.setattr(errors, "find_spec", lambda module: None)
    result = cli(*arguments.split(), "news.txt")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert f"pip install 'sumfw[{extra}]'" in result.err


def test_version_and_plugins(cli):
    assert cli("--version").out == f"sumfw {sumfw.__version__}\n"
    assert "sparsity" in cli("plugins", "--to", "json").out
