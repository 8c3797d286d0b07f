import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import sumfw
from sumfw.engine import pipeline
from sumfw.evaluation import statistics
from support import needs, random_topic

ROUGE = sumfw.component("metric", "rouge")
# The reference is the first sentence of the first document, which `lead` favours.
TOPICS = [
    replace(topic, references=[sumfw.summarize(topic, sentences=1, method="lead").text])
    for topic in map(random_topic, range(8))
]


@pytest.fixture
def dataset(cli):
    Path("set.jsonl").write_text("\n".join(json.dumps(t.to_dict()) for t in TOPICS))
    return "set.jsonl"


def write_lines(name, records):
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))


def test_means_and_p_values_are_those_of_the_topics_scores():
    result = sumfw.evaluate(TOPICS, ["random", "lead"], words=20)
    by_hand = {
        name: [
            ROUGE.score(sumfw.summarize(t, words=20, method=name).text, t.references)["rouge-2"].f
            for t in TOPICS
        ]
        for name in ("random", "lead")
    }
    lead = result.systems["lead"]["rouge-2"]
    assert lead["f"] == pytest.approx(np.mean(by_hand["lead"]))
    assert lead["p_value"] == pytest.approx(stats.ttest_rel(*by_hand.values()).pvalue)
    assert result.systems["random"]["rouge-2"]["p_value"] is None


def test_the_interval_agrees_with_scipys_bootstrap():
    values = np.random.default_rng(0).random(60)
    theirs = stats.bootstrap([values], np.mean, method="percentile").confidence_interval
    assert statistics.interval(values, 0) == pytest.approx(list(theirs), abs=0.012)


def test_two_identical_systems_get_p_1():
    result = sumfw.evaluate(TOPICS, ["default", "default"], words=20)
    assert result.systems["default (2)"]["rouge-1"]["p_value"] == 1


def test_a_grid_analyses_each_topic_once(monkeypatch):
    calls, analyse = [], pipeline.analyse
    monkeypatch.setattr(pipeline, "analyse", lambda *a: calls.append(1) or analyse(*a))
    result = sumfw.evaluate(TOPICS, "tf,tfidf+spqas(solver=paper,floor=0),lexrank+greedy,coverage")
    assert len(result.systems) == 8
    assert "solver=paper" in result.systems["tf+spqas(solver=paper,floor=0)+coverage"]["signature"]
    assert len(calls) == len(TOPICS)


def test_the_oracle_finds_a_reference_that_is_among_the_sentences():
    result = sumfw.evaluate(TOPICS, ["random", "oracle"], words=20)
    assert result.systems["oracle"]["rouge-2"]["f"] == 1
    assert "1.000▲" in result.render()


def test_a_topic_that_cannot_be_scored_is_named_and_not_counted():
    bare = replace(TOPICS[0], id="bare", references=())
    empty = replace(TOPICS[0], id="empty", documents=[sumfw.Document("d", " ")])
    result = sumfw.evaluate([*TOPICS, bare, empty], "lead", sentences=1)
    assert result.systems["lead"]["rouge-1"]["f"] == 1
    assert "left out, having no references: bare" in result.warnings
    assert "left out, as there is no text to summarize: empty" in result.warnings
    with pytest.raises(sumfw.InputError, match="no references: bare"):
        sumfw.evaluate([bare])


def test_score_names_the_ids_that_one_side_lacks(cli, dataset):
    records = [{"id": t.id, "summary": t.references[0]} for t in TOPICS[1:]]
    write_lines("mine.jsonl", [*records, {"id": "stray", "summary": "Words."}])
    result = cli("score", "mine.jsonl", dataset, "--to", "json")
    assert result.json["systems"]["mine"]["rouge-su4"]["f"] == 1
    assert "no summary from mine: t0" in result.err
    assert "not in the data set: stray" in result.err


def test_a_batch_scores_as_eval_does(cli, dataset):
    cli("batch", dataset, "--words", 20, "-o", "out.jsonl")
    scored = cli("score", "out.jsonl", dataset, "--to", "json").json["systems"]["out"]
    run = cli("eval", dataset, "--words", 20, "--to", "json").json["systems"]["default"]
    assert scored["rouge-l"] == run["rouge-l"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"id": "t0", "summary": "a"}\n{"id": "t1", "sum', "line 2: not valid JSON"),
        (
            '{"id": "t0", "text": "a"}',
            'line 1: each line must be an object with "id" and "summary"',
        ),
        ('{"id": "t0", "summary": "a"}\n' * 2, "line 2: a second summary has the id 't0'"),
        ("\n", "there are no summaries"),
    ],
)
def test_a_bad_file_of_summaries_is_named_with_its_line(cli, dataset, content, message):
    Path("mine.jsonl").write_text(content)
    result = cli("score", "mine.jsonl", dataset)
    assert result.code == 2
    assert f"mine.jsonl: {message}" in result.err


def test_a_systems_name_stays_text_in_every_table():
    name = "=SUM(A1) | <b>[x](y) \\input{z} 5% & \x1b[2J"
    result = sumfw.score({name: {t.id: "bridge" for t in TOPICS}}, TOPICS)
    assert not any("\x1b" in result.render(to) for to in ("text", "csv", "markdown", "latex"))
    assert list(csv.reader(io.StringIO(result.render("csv"))))[1][0].startswith("'=SUM")
    assert r"\textbackslash{}input\{z\} 5\% \&" in result.render("latex")
    from markdown_it import MarkdownIt

    page = MarkdownIt().enable("table").render(result.render("markdown"))
    assert "<td>=SUM(A1) | &lt;b&gt;[x](y) \\input{z}" in page


def test_the_plot_shows_the_systems_and_length(cli, dataset):
    needs("matplotlib")
    assert cli("eval", dataset, "--method", "lead,lexrank", "--plot", "a.svg").code == 0
    drawing = Path("a.svg").read_text()
    assert all(text in drawing for text in ("lexrank", "ROUGE-2 F", "Mean words per document"))
    assert cli("eval", dataset, "--plot", "a.bmp").code == 2


def test_two_workers_give_the_same_scores():
    needs("distributed")
    one, two = (sumfw.evaluate(TOPICS, "lead,default", words=20, jobs=jobs) for jobs in (1, 2))
    assert one.to_dict()["topics"] == two.to_dict()["topics"]
