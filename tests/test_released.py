"""Files that a release wrote still open. They are never edited or written again."""

import json
import shutil
from pathlib import Path

import pytest

import sumfw
from support import ROOT

RELEASES = sorted((ROOT / "tests" / "released").iterdir())
pytestmark = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def test_a_topic_file_opens_whole(cli, folder):
    stored = records(folder / "topics.jsonl")
    assert [topic.to_dict() for topic in sumfw.read(folder / "topics.jsonl")] == stored
    assert cli("convert", folder / "topics.jsonl", "-o", "again.jsonl").code == 0
    assert records(Path("again.jsonl")) == stored


def test_every_summary_of_a_batch_and_a_result_can_be_scored(cli, folder):
    result = json.loads((folder / "result.json").read_bytes())
    Path("result.jsonl").write_text(json.dumps(result))  # `score` takes one result a line.
    for path in (folder / "batch.jsonl", Path("result.jsonl")):
        topics = [
            {"id": line["id"], "documents": ["Any text."], "references": [line["summary"]]}
            for line in records(path)
        ]
        Path("topics.jsonl").write_text("\n".join(map(json.dumps, topics)))
        scored = cli("score", path, "topics.jsonl")
        assert scored.code == 0
        assert "left out" not in scored.err
        assert "1.000" in scored.out  # Each summary is its own reference.


def test_a_batch_is_refused_with_the_reason_and_left_alone(cli, folder):
    target = Path(shutil.copy(folder / "batch.jsonl", "out.jsonl"))
    outcome = cli("batch", folder / "topics.jsonl", "--words", 40, "-o", target)
    assert outcome.code == 2
    assert "was written with another signature" in outcome.err
    assert target.read_bytes() == (folder / "batch.jsonl").read_bytes()


def test_a_batch_is_resumed_where_only_its_signature_stood_in_the_way(cli, folder):
    """The digests of its topics are those of today."""
    signature = sumfw.summarize("Any text.", words=40).signature
    lines = [
        json.dumps(line | {"signature": signature}) for line in records(folder / "batch.jsonl")
    ]
    Path("out.jsonl").write_text("\n".join(lines[:2]) + "\n")
    outcome = cli("batch", folder / "topics.jsonl", "--words", 40, "-o", "out.jsonl")
    assert outcome.code == 0
    assert "already has 2 topics" in outcome.err
    assert len(records(Path("out.jsonl"))) == 3
