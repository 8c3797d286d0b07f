"""`sumfw eval --labels` and `score_brief`."""

from pathlib import Path

import pytest

import sumfw
from coding import CODES, save, survey
from support import example

ROWS, TRUTH = survey()
SLOW = [name for name, codes in TRUTH.items() if codes == ["Slow"]]
NEITHER = [name for name, codes in TRUTH.items() if not codes]
# One label contradicts the brief in each direction.
LABELS = TRUTH | {SLOW[0]: [], NEITHER[0]: ["Slow"]}


def test_rows_are_right_wrong_or_missed(cli):
    save([[name, "".join(codes)] for name, codes in LABELS.items()], "labels.csv", ["ID", "Code"])
    arguments = "eval", save(ROWS), "--codes", ",".join(CODES), "--labels", "labels.csv"
    (system,) = cli(*arguments, "--to", "json").json["systems"]
    slow = {"name": "Slow", "right": SLOW[1:], "wrong": SLOW[:1], "missed": NEITHER[:1]}
    assert slow in system["tallies"]
    share = f"{(len(SLOW) - 1) / len(SLOW):.2f}"
    lines = [line.split() for line in cli(*arguments).out.splitlines()]
    assert ["Slow", str(len(SLOW) - 1), "1", "1", share, share, share] in lines


def test_found_themes_stand_for_the_code_of_most_of_their_rows():
    texts = [{"id": name, "text": row[-1]} for name, row in zip(TRUTH, ROWS, strict=True)]
    labels = {name: ["Q1"] * (codes == ["Crashes"]) for name, codes in TRUTH.items()}
    (tally,) = sumfw.score_brief(sumfw.brief(texts), labels)
    assert (tally.right, tally.wrong) == ([name for name in labels if labels[name]], [])
    with pytest.raises(sumfw.InputError, match="the brief was not given"):
        sumfw.score_brief(sumfw.brief(texts, codes="Q1", checked=labels), labels)


def test_lines_are_scored_against_phrases(cli):
    brief = sumfw.brief(example("news"), sections="summary")
    first, *others = (point.quotes[0].text for point in brief.sections[0].points)
    phrase = " ".join(first.upper().split()[1:])
    save([["summary", phrase], ["summary", "never said"]], "labels.csv", ["section", "phrase"])
    Path("news.json").write_text(sumfw.kit.to_json(brief.topic.to_dict()), "utf-8")
    (system,) = cli("eval", "news.json", "--labels", "labels.csv", "--to", "json").json["systems"]
    expected = {"name": "summary", "right": [first], "wrong": others, "missed": ["never said"]}
    assert system["tallies"] == [expected]


def test_flags_of_the_other_kind_of_evaluation_are_refused(cli):
    assert "need --labels" in cli("eval", save(ROWS), "--codes", "Slow").err
    assert "compare summaries" in cli("eval", "survey.csv", "--labels", "x", "--method", "lead").err
