"""Several data sets, budgets and metrics, and methods given as objects."""

import csv
import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

import sumfw

FIRST, SECOND = "The old bridge closed to cars.", "A free ferry runs each hour."


def record(name, reference, **more):
    return {"id": name, "references": [reference], "documents": [f"{FIRST} {SECOND}"], **more}


@pytest.fixture
def files(cli):
    sets = {
        "qa": [record(f"q{n}", FIRST) for n in range(2)],
        "news": [record(f"n{n}", SECOND, words=6) for n in range(4)],
    }
    for name, records in sets.items():
        Path(f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
    return lambda *flags: cli("eval", "qa.jsonl", "news.jsonl", "--method", "lead", *flags)


def test_each_data_set_gets_a_column_and_counts_once_in_the_mean(files):
    header, _, *rows = (line.split() for line in files("--sentences", 1).out.split("\n"))
    assert header == ["Measure", "System", "qa", "news", "Mean"]
    assert [rows[1][n] for n in (0, 2, 5, 8)] == ["ROUGE-2", "1.000", ".000", ".500"]
    result = files("--sentences", 1, "--to", "json").json
    assert [s["lead"]["rouge-2"]["f"] for s in result["sets"].values()] == [1, 0]
    assert result["systems"]["lead"]["rouge-2"]["f"] == pytest.approx(2 / 6)
    assert [row["set"] for row in csv.DictReader(io.StringIO(files("--to", "csv").out))] == [
        "qa",
        "news",
    ]


@pytest.mark.parametrize(
    ("flags", "words", "signed"),
    [
        ("", [12, 6], "qa=words:250,news=words:own"),
        ("--words 20", [12, 12], "words:20"),
        ("--words 20 --budget qa:sentences=1", [6, 12], "qa=sentences:1,news=words:20"),
    ],
)
def test_a_sets_budget_beats_the_common_one_which_beats_a_topics(files, flags, words, signed):
    result = files(*flags.split(), "--to", "json").json
    assert [s["lead"]["words"] for s in result["sets"].values()] == words
    assert f"|{signed}|" in result["systems"]["lead"]["signature"]


@pytest.mark.parametrize(
    ("budget", "cause"),
    [("nws:words=9", "Did you mean news?"), ("qa:lines=9", "one of words"), ("qa", "SET:UNIT=N")],
)
def test_a_bad_budget_is_named(files, budget, cause):
    assert cause in files("--budget", budget).err


def test_a_repeated_metric_uses_them_all(files):
    result = files("--metric", "rouge", "--metric", "rouge-score", "--to", "json").json
    assert {"rouge-su4", "rouge-2", "rouge-score:rouge-2"} <= result["systems"]["lead"].keys()
    assert result["signature"].count("metric:") == 2


@dataclass(frozen=True)
class Last:
    def estimate(self, corpus, representation, context):
        return sumfw.Saliency(corpus.position)


@pytest.mark.parametrize(
    ("how", "expected"),
    [
        ({"methods": ["lead", Last()]}, {"lead": 0, "Last": 1}),
        ({"methods": [("tf", Last(), "mmr")]}, {"tf+Last+mmr": 1}),
        ({"methods": {"mine": Last(), "base": "lead"}}, {"mine": 1, "base": 0}),
        ({"estimator": Last()}, {"Last": 1}),
        ({"methods": "lead", "estimator": Last()}, {"lead with Last": 1}),
    ],
)
def test_a_method_may_be_an_object(how, expected):
    result = sumfw.evaluate([sumfw.Topic.from_dict(record("t", SECOND))], sentences=1, **how)
    assert {name: s["rouge-2"]["f"] for name, s in result.systems.items()} == expected


def test_python_takes_data_sets_by_name():
    topics = [sumfw.Topic.from_dict(record(f"t{n}", FIRST)) for n in range(2)]
    result = sumfw.evaluate({"a": topics, "b": topics}, "lead", budgets={"b": {"sentences": 1}})
    assert [part.systems["lead"]["words"] for part in result.sets.values()] == [12, 6]
