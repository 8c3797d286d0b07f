import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sumfw.engine import pipeline
from sumfw.model import limits
from support import random_topic

LINES = [json.dumps(random_topic(seed).to_dict()) for seed in range(6)]
REQUEST = "batch", "in.jsonl", "-o", "out.jsonl", "--words", 30
INPUT, OUTPUT = Path("in.jsonl"), Path("out.jsonl")


@pytest.fixture
def whole(cli):
    INPUT.write_text("\n".join(LINES))
    assert cli(*REQUEST).code == 0
    return OUTPUT.read_bytes()


def records():
    return [json.loads(line) for line in OUTPUT.read_bytes().splitlines()]


def test_each_line_is_what_run_gives_for_that_topic(cli, whole):
    assert [record["id"] for record in records()] == [f"t{n}" for n in range(6)]
    alone = cli("run", INPUT, "--topic", "t3", "--words", 30, "--to", "json").json
    assert alone.items() < records()[3].items()


def test_a_file_cut_at_any_byte_is_completed(cli, whole):
    first = whole.index(b"\n")
    for size in (0, 3, 40, first, first + 1, first + 2, len(whole) - 1, len(whole)):
        OUTPUT.write_bytes(whole[:size])
        assert cli(*REQUEST).code == 0
        assert OUTPUT.read_bytes() == whole


def test_finished_topics_are_not_summarized_again(cli, whole, monkeypatch):
    done, summarize = [], pipeline.summarize_topic
    monkeypatch.setattr(
        pipeline, "summarize_topic", lambda t, s: done.append(t.id) or summarize(t, s)
    )
    OUTPUT.write_bytes(whole[:-5])
    cli(*REQUEST)
    assert done == ["t5"]


@pytest.mark.parametrize(
    "lines",
    [LINES[::-1], LINES[:3], [LINES[0].replace('"text": "', '"text": "New. '), *LINES[1:]]],
    ids=["reordered", "shortened", "edited"],
)
def test_a_changed_input_is_noticed(cli, whole, lines):
    INPUT.write_text("\n".join(lines))
    result = cli(*REQUEST)
    assert (result.code, OUTPUT.read_bytes()) == (2, whole)
    assert "the input has changed" in result.err


def test_another_signature_is_refused_unless_overwritten(cli, whole):
    result = cli(*REQUEST, "--seed", 1)
    assert (result.code, OUTPUT.read_bytes()) == (2, whole)
    assert "another signature (seed:0)" in result.err
    assert cli(*REQUEST, "--seed", 1, "--overwrite").code == 0
    assert [record["signature"][-6:] for record in records()] == ["seed:1"] * 6


@pytest.mark.parametrize("content", ["My notes", "My notes\n", LINES[0], LINES[0] + "\n"])
def test_a_file_that_no_batch_wrote_is_left_alone(cli, whole, content):
    OUTPUT.write_text(content)
    assert (cli(*REQUEST).code, OUTPUT.read_text()) == (2, content)


def test_a_bad_topic_is_an_error_line_and_the_rest_finish(cli, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 5000)
    bad = {
        '{"id": "cut", "docu': "not valid JSON",
        '{"id": "blank", "documents": [" "]}': "no text",
        '{"id": "elvish", "language": "qya", "documents": ["Mae govannen."]}': "unknown language",
        '{"id": "odd", "documents": [{"text": "A post.", "votes": "lots"}]}': "votes",
        json.dumps({"id": "huge", "documents": ["Many words. " * 1000]}): "over the limit",
    }
    INPUT.write_text("\n".join([LINES[0], *bad, LINES[1]]))
    for _ in range(2):  # A second run finds nothing to do, and still reports the failures.
        result = cli(*REQUEST)
        first, *failed, last = records()
        assert (result.code, first["id"], last["id"]) == (1, "t0", "t1")
        assert "5 of 7 topics failed" in result.err
        assert all(cause in r["error"] for cause, r in zip(bad.values(), failed, strict=True))
        assert {record["signature"] for record in failed} == {first["signature"]}


def test_a_stray_byte_late_in_a_large_file_fails_its_own_line_only(cli):
    padding = json.dumps({"documents": ["Café au lait."], "x": "." * 2**20}, ensure_ascii=False)
    INPUT.write_bytes(padding.encode() + b'\n{"documents": ["\xff"]}\n' + LINES[1].encode())
    assert cli(*REQUEST).code == 1
    assert ["line 2: it is not in utf-8" in r.get("error", "") for r in records()] == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("flags", [[], ["--overwrite"], ["-o", "link.jsonl"]], ids=str)
def test_a_second_batch_on_one_file_is_refused(cli, whole, flags):
    Path("link.jsonl").symlink_to(OUTPUT)
    command = [sys.executable, "-m", "sumfw", "batch", "pipe.jsonl", *map(str, REQUEST[2:])]
    os.mkfifo("pipe.jsonl")
    first = subprocess.Popen(command)
    with Path("pipe.jsonl").open("w") as pipe:  # Opens once the first batch is reading.
        second = cli(*REQUEST, *flags)
        pipe.write("\n".join(LINES))
    assert (second.code, "another batch is writing to" in second.err) == (2, True)
    assert (first.wait(), OUTPUT.read_bytes()) == (0, whole)
    assert cli(*REQUEST).code == 0


def test_an_output_in_the_input_folder_is_resumed_and_never_read(cli, whole):
    Path("d").mkdir()
    Path("d/z.jsonl").write_text("\n".join(LINES[1:]))
    INPUT.write_text(LINES[0])
    request, target = ("batch", INPUT, "d", "-o", "d/out.jsonl", "--words", 30), Path("d/out.jsonl")
    assert (cli(*request).code, target.read_bytes()) == (0, whole)
    for size in (0, 40, len(whole) // 2, len(whole)):
        target.write_bytes(whole[:size])
        assert (cli(*request).code, target.read_bytes()) == (0, whole)
    assert (cli(*request, "--overwrite").code, target.read_bytes()) == (0, whole)


@pytest.mark.parametrize("content", [LINES[0], LINES[0] + "\n", "My notes"])
def test_an_input_in_the_folder_is_not_overwritten(cli, content):
    INPUT.write_text(content)
    result = cli("batch", ".", "-o", INPUT, "--overwrite")
    assert (result.code, INPUT.read_text()) == (2, content)
    assert "is an input" in result.err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize(
    "arguments",
    ["batch in.jsonl", "batch in.jsonl -o /dev/full", "run --example news", "plugins", "--help"],
)
def test_a_full_disk_is_one_line(whole, arguments):
    command = [sys.executable, "-m", "sumfw", *arguments.split()]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, env=buffered)
    assert re.fullmatch("sumfw: error: .*No space left on device\n", done.stderr)
    assert done.returncode in (1, 2)
