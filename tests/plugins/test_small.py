"""The judge and representer `small`, on invented sentences that it was not fitted on."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import sumfw
from sumfw_plugins import _small
from sumfw_plugins._small import encoder
from support import context_for, corpus_of, example, needs


def labels(*texts, **fields):
    corpus = corpus_of(*texts, **fields)
    return [
        (label.tag, corpus.sentences[label.sentence][label.start : label.end], label.side)
        for label in context_for(corpus).labels()
        if label.score > 0.5
    ]


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("It has frozen three times since breakfast.", "complaint"),
        ("The courier rang ahead and was very polite.", "praise"),
        ("Please let us export to a spreadsheet.", "request"),
        ("Bicycle racks", "mention"),
        ("Easily the worst purchase of my life.", "general"),
        ("Nothing springs to mind, sorry", "blank"),
        ("I got it for my aunt last spring.", "other"),
        ("There are far too many pop-ups.", "less"),
        ("We need a lot more lockers.", "more"),
        ("The exporter throws a KeyError on empty sheets.", "problem"),
        ("For now you can avoid it by turning off the cache.", "workaround"),
        ("This was fixed in 4.2.1.", "outcome"),
        ("That did the trick, thanks!", "confirms"),
        ("I tried that and it still hangs.", "refutes"),
        ("Maybe we could hold the fair in June.", "proposal"),
        ("We have decided to hold the fair in June.", "decision"),
        ("I will send the caterer our numbers by Friday.", "task"),
        ("Who has the key to the hall?", "question"),
    ],
)
def test_each_tag_is_given_to_a_plain_case(text, tag):
    assert tag in [found for found, *_ in labels(text)]


def test_each_clause_has_its_own_side_and_thing():
    found = labels("The  screen is lovely, but the battery is awful.")
    assert {
        ("praise", "The screen is lovely", None),
        ("complaint", "but the battery is awful.", None),
        ("thing", "screen", "positive"),
        ("thing", "battery", "negative"),
    } <= set(found)


def test_the_end_of_a_sentence_longer_than_the_window_is_read():
    story = "we drove to the coast on a Sunday with the dog " * 60
    assert ("thing", "battery", "negative") in labels(f"Then {story}but the battery is awful.")


def test_another_language_is_not_judged_in_a_file_of_its_own_or_among_english():
    german = "Die Lieferung war unglaublich langsam und schlecht verpackt."
    assert not labels(german, language="de")
    found = labels("Delivery was slow.", german, "Доставка медленная.", language="en")
    assert found
    assert all(words in "Delivery was slow." for _, words, _ in found)


def test_labels_and_vectors_take_one_pass_over_the_distinct_sentences(monkeypatch):
    read, run = [], encoder.Encoder._run
    monkeypatch.setattr(
        encoder.Encoder, "_run", lambda own, some: read.extend(some) or run(own, some)
    )
    corpus = corpus_of("Too slow.", "Too slow.", "The lid leaks, but I love the colour.")
    context = context_for(corpus)
    assert context.labels()
    vectors = context.represent("small")
    assert sorted(read) == ["The lid leaks, but I love the colour.", "Too slow."]
    assert (vectors.vectors.shape, vectors.clauses.shape) == ((3, 384), (4, 384))


def test_the_order_of_the_texts_and_the_number_of_cores_change_no_digit(monkeypatch):
    texts = sumfw.Corpus(example("reviews")).sentences
    forward = context_for(corpus_of(*texts)).represent("small").vectors
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    backward = context_for(corpus_of(*reversed(texts))).represent("small").vectors
    np.testing.assert_array_equal(forward, backward[::-1])


@pytest.mark.parametrize(("asked", "threads"), [("1", 1), ("64", 3), ("", 3)])
def test_there_are_no_more_threads_than_cores(monkeypatch, asked, threads):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    monkeypatch.setenv("OMP_NUM_THREADS", asked)
    assert encoder._cores() == threads


@pytest.fixture
def own_file(monkeypatch, tmp_path):
    """The place of a model that is not yet there, beside the checksum that it should have."""
    (tmp_path / "small.sha256").write_text(_small.checksum())
    whole = _small.FILE.read_bytes()
    monkeypatch.setattr(_small, "FILE", tmp_path / "small.onnx")
    encoder.load.cache_clear()
    yield whole
    encoder.load.cache_clear()


@pytest.mark.parametrize("command", [["brief"], ["batch", "--brief"]])
@pytest.mark.parametrize("fault", ["cannot be read", "is damaged"])
def test_a_missing_or_damaged_file_is_one_error(cli, own_file, command, fault):
    if fault == "is damaged":
        _small.FILE.write_bytes(own_file[:9_000_000] + bytes(99) + own_file[9_000_099:])
    topics = [{"id": name, "documents": ["Too slow.", "Very slow."]} for name in "ab"]
    Path("t.jsonl").write_text("\n".join(map(json.dumps, topics[: len(command)])))
    result = cli(*command, "t.jsonl")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert fault in result.err and "install sumfw again" in result.err


def test_what_asks_for_no_labels_needs_no_model(cli, own_file):
    assert cli("run", "--example", "reviews").code == cli("brief", "--example", "news").code == 0


def test_the_file_is_small_and_its_checksum_is_signed(monkeypatch):
    assert _small.FILE.stat().st_size <= 25_000_000
    signature = sumfw.brief(example("reviews")).signature
    assert "|judge:small@" in signature
    monkeypatch.setattr(_small, "checksum", lambda: "0" * 64)
    assert sumfw.brief(example("reviews")).signature != signature


def test_a_brief_and_rag_semantic_import_neither_torch_nor_the_hub():
    code = (
        "import sumfw, sys; texts = ['Too slow.', 'Very slow.']; sumfw.brief(texts); "
        "sumfw.brief(texts, sections='points'); "
        "sumfw.summarize(texts, 'speed', method='rag-semantic'); "
        "print(sorted({'torch', 'huggingface_hub', 'onnxruntime'} & sys.modules.keys()))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "['onnxruntime']\n"


def test_the_runtime_starts_no_telemetry(tmp_path):
    """With it on, it writes a session file and an id for the device."""
    places = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME"), str(tmp_path))
    env = {k: v for k, v in os.environ.items() if k not in ("ORT_DISABLE_TELEMETRY", "CI")} | places
    subprocess.run(
        [sys.executable, "-m", "sumfw", "brief", "--example", "reviews"], env=env, check=True
    )
    assert not list(tmp_path.iterdir())


def test_workers_give_the_briefs_of_one_process(cli):
    needs("distributed")
    topics = [example("reviews").to_dict() | {"id": name} for name in "abc"]
    Path("t.jsonl").write_text("\n".join(map(json.dumps, topics)))
    alone = cli("batch", "t.jsonl", "--brief")
    assert '"label": "lid"' in alone.out.replace('":"', '": "')
    assert cli("batch", "t.jsonl", "--brief", "--jobs", 2).out == alone.out
