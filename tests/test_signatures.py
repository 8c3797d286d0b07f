"""A brief's signature names what it used, and a batch of briefs resumes by that."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import sumfw
from support import example

BATCH = "batch", "in.jsonl", "-o", "out.jsonl", "--brief"


def named(signature):
    """The components, without their options."""
    fields = signature.partition("|words:")[0].split("|")[1:]
    return [field.partition("(")[0].partition("@")[0] for field in fields]


class Idle:
    def find(self, corpus, representation, saliency, context):
        return sumfw.Findings("Nothing", [])


def test_a_brief_names_the_sections_that_suited_it_and_the_stages_that_worked():
    stages = ["repr:tfidf", "est:focus"]
    news, text = sumfw.brief(example("news")), sumfw.brief("The old bridge closed on Monday.")
    assert named(news.signature) == [*stages, "suiting:timeline", "suiting:disputes"]
    assert named(text.signature) == [*stages, "sel:coverage", "suiting:summary"]


def test_what_was_asked_for_is_named_even_if_nothing_needed_it():
    assert named(sumfw.brief("A text.", sections=[Idle()]).signature) == ["section:Idle"]
    asked = sumfw.brief("A text.", sections=[Idle()], estimator="lead", judge="small")
    assert named(asked.signature) == ["est:lead", "section:Idle", "judge:small"]


def test_the_estimator_runs_once_and_only_if_a_section_reads_its_scores():
    calls = []

    class Counting:
        def estimate(self, corpus, representation, context):
            calls.append(corpus)
            return sumfw.Saliency(corpus.lengths)

    class Reading:
        def find(self, corpus, representation, saliency, context):
            assert replace(saliency, lookup=True).scores.tolist() == [2]
            return sumfw.Findings("Nothing", [])

    sumfw.brief("A text.", sections=[Idle()], estimator=Counting())
    assert not calls
    sumfw.brief("A text.", sections=[Reading()], estimator=Counting())
    assert len(calls) == 1


@pytest.fixture
def briefs(cli):
    topics = [example("news").to_dict(), {"id": "one", "documents": ["The old bridge closed."]}]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, topics * 2)))
    assert cli(*BATCH).code == 0
    return Path("out.jsonl").read_bytes().splitlines(keepends=True)


def test_a_batch_of_briefs_with_several_signatures_is_resumed(cli, briefs):
    assert len({json.loads(line)["signature"] for line in briefs}) == 2
    Path("out.jsonl").write_bytes(b"".join(briefs[:3]))
    assert "already has 3 topics" in cli(*BATCH).err
    assert Path("out.jsonl").read_bytes() == b"".join(briefs)


@pytest.mark.parametrize(
    "change",
    ["--section summary", "--judge small", "--points 2", "--set coverage.decay=0.5", "--seed 1"],
)
def test_a_batch_of_briefs_is_not_resumed_with_other_flags(cli, briefs, change):
    outcome = cli(*BATCH, *change.split())
    assert (outcome.code, "another signature" in outcome.err) == (2, True)


def test_a_batch_of_briefs_is_not_resumed_with_fewer_flags(cli, briefs):
    assert cli(*BATCH, "--points", 2, "--overwrite").code == 0
    assert "another signature (sentences:2|points:2)" in cli(*BATCH).err
