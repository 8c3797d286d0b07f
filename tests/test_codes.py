"""The user's own codes: counted, saved, taught by checks and estimated."""

from pathlib import Path

import numpy as np
import pytest

import sumfw
from coding import CODES, SAID, points, save, survey
from sumfw_plugins._small import encoder
from sumfw_plugins.sections.themes.codes.estimates import estimates
from sumfw_plugins.sections.themes.codes.learning import Features, Known
from sumfw_plugins.sections.themes.codes.matching import Target
from support import example

ROWS, TRUTH = survey()
TEXTS = [{"id": name, "text": row[-1]} for name, row in zip(TRUTH, ROWS, strict=True)]


def having(code):
    return [name for name, codes in TRUTH.items() if code in codes]


def brief(**arguments):
    return sumfw.brief(TEXTS, **{"codes": CODES} | arguments)


def test_each_code_is_a_point_also_at_zero_and_new_themes_follow():
    result = brief(codes=[*CODES, "Parking"], points=1)
    found = points(result.to_dict())
    assert [found[code]["documents"] for code in CODES] == list(map(having, CODES))
    assert (found["Parking"]["documents"], found["Parking"]["quotes"]) == ([], [])
    (new,) = (point for point in found.values() if point.get("new"))
    assert "fee" in new["label"]
    assert not {*new["documents"]} & {*having("Crashes"), *having("Slow")}
    for to in ("text", "markdown"):
        assert all(
            words in result.render(to) for words in ("Parking", "New complaints", "unchecked")
        )
    assert "\nthemes,Parking,,0," in result.render("csv")


def test_a_clause_counts_under_each_code_that_it_names():
    texts = ["The screen and battery are poor.", "Dim screen.", "The battery dies.", "Late parcel."]
    found = points(sumfw.brief(texts, codes="Screen, Battery").to_dict())
    assert (found["Screen"]["documents"], found["Battery"]["documents"]) == (
        ["d1", "d2"],
        ["d1", "d3"],
    )


def test_examples_give_a_meaningless_name_its_texts_and_one_name_is_a_merge():
    codes = [
        {"name": name, "examples": SAID[code]}
        for name, code in (("Q7", CODES[0]), ("q7 ", CODES[1]))
    ]
    found = points(brief(codes=codes).to_dict())
    assert {*found["Q7"]["documents"]} == {*having("Crashes"), *having("Slow")}


def test_closeness_is_the_cosine_to_the_name_with_the_nearest_examples():
    name, *rows = sumfw.vectors.unit_rows(np.random.default_rng(0).normal(size=(20, 6)))
    examples, vectors = np.array(rows[:9]), np.array(rows[9:])
    centres = [name + 2 * examples[np.argsort(-examples @ v)[:5]].mean(axis=0) for v in vectors]
    plain = [v @ c / np.linalg.norm(c) for v, c in zip(vectors, centres, strict=True)]
    assert Target(name, examples, np.zeros(0)).closeness(vectors) == pytest.approx(plain)


def test_saved_codes_count_the_same_again_and_hold_for_the_next_month(cli):
    first = points(cli("brief", save(ROWS), "--save-codes", "codes.csv", "--to", "json").json)
    assert Path("codes.csv").read_text().startswith("name,description,example\n")
    again = points(cli("brief", "survey.csv", "--codes", "codes.csv", "--to", "json").json)
    assert len(first) >= 3
    assert {n: p["documents"] for n, p in again.items()} == {
        n: p["documents"] for n, p in first.items()
    }
    later = survey(40, seed=1)[0] + [["x", "DE", "2025-07-01", "Please add a dark mode"]] * 4
    found = points(cli("brief", save(later), "--codes", "codes.csv", "--to", "json").json)
    assert list(found)[: len(first)] == list(first)
    assert [len(p["documents"]) for n, p in found.items() if "dark" in n and p["new"]] == [4]


def test_counts_do_not_depend_on_the_order_of_rows_or_codes():
    topic, codes = example("reviews"), ["Lid", "Taste", "Noise"]
    forward = points(sumfw.brief(topic.documents, codes=codes).to_dict())
    backward = points(sumfw.brief(topic.documents[::-1], codes=codes[::-1]).to_dict())
    assert all({*forward[c]["documents"]} == {*backward[c]["documents"]} != set() for c in codes)


def test_a_checked_row_keeps_its_codes_and_teaches_the_rest():
    fees = [text["id"] for text in TEXTS if "fee" in text["text"]]
    checked = {name: TRUTH[name] + ["Q7"] * (name in fees) for name in list(TRUTH)[:40]}
    checked[having("Slow")[0]] = ["Crashes"]
    found = points(brief(codes=[*CODES, "Q7"], checked=checked).to_dict())
    assert found["Q7"]["documents"] == fees
    assert having("Slow")[0] in found["Crashes"]["documents"]
    assert having("Slow")[0] not in found["Slow"]["documents"]


def test_moved_texts_change_no_other_text():
    moved = having("Slow")[:5]
    checked = {name: {"Slow": False, "Crashes": True} for name in moved}
    found = points(brief(codes=[*CODES, "Parking"], checked=checked).to_dict())
    assert found["Slow"]["documents"] == having("Slow")[5:]
    assert set(found["Crashes"]["documents"]) == {*having("Crashes"), *moved}


def test_one_checked_row_does_not_empty_a_code():
    found = points(brief(checked={having("Slow")[0]: []}).to_dict())
    assert found["Slow"]["documents"] == having("Slow")[1:]


def test_new_themes_can_be_left_out():
    assert len(brief().sections[0].points) > len(CODES)
    assert len(brief(options={"themes.new": False}).sections[0].points) == len(CODES)


def test_a_row_of_emoji_can_be_given_a_code():
    found = points(
        sumfw.brief(["So slow.", "💥💥"], codes=CODES, checked={"d2": "Crashes"}).to_dict()
    )
    assert [quote["text"] for quote in found["Crashes"]["quotes"]] == ["💥💥"]


def test_only_thirty_rows_from_the_start_of_the_order_give_an_estimate():
    order = brief().to_check(100)
    assert sorted(order) == sorted(TRUTH) != sorted(order, key=order.index)
    assert order != brief(seed=1).to_check(100)
    gap = brief(checked={name: TRUTH[name] for name in order[:29] + order[30:60]})
    assert not any(point.estimate for point in gap.sections[0].points)
    assert "29 are checked without a gap" in str(gap)
    assert gap.to_check(2) == [order[29], order[60]]
    drawn = brief(checked={name: TRUTH[name] for name in order[:30]})
    for code in CODES:
        ends = points(drawn.to_dict())[code]["estimate"]
        assert ends["low"] <= len(having(code)) <= ends["high"]
        assert f"{ends['count']} ({ends['low']} to {ends['high']})" in str(drawn)
    assert "estimates from 30 rows" in str(drawn)


def test_with_every_row_checked_the_estimate_is_the_count():
    size = len(having("Slow"))
    assert brief(checked=TRUTH).sections[0].points[1].estimate == (size, size, size)


def test_a_code_that_was_added_after_the_checks_has_no_estimate():
    checked = {name: {"Crashes": "Crashes" in TRUTH[name]} for name in brief().to_check(40)}
    result = brief(checked=checked)
    crashes, slow = result.sections[0].points[:2]
    assert crashes.estimate and not slow.estimate
    assert list(slow.documents) == having("Slow")
    assert result.warnings == ("no row was checked for Slow",)
    assert result.to_check(40) == list(checked)


def test_intervals_hold_for_a_rare_code_and_a_poor_model_whatever_was_picked():
    generator, size = np.random.default_rng(0), 3000
    has = generator.random((size, 2)) < [0.2, 0.01]
    pairs = np.full((size, 2, 2), 0.2, np.float32)
    pairs[:, :, 0] = 0.3 * has - 0.3 + generator.normal(0, 0.15, has.shape)
    features, held = Features(pairs, np.zeros((size, 1), np.float32)), []
    for _ in range(30):
        order, asked = generator.permutation(size), np.zeros(has.shape, bool)
        asked[order[:150]] = asked[np.flatnonzero(has[:, 0])[:200]] = True
        found = estimates(features, Known(asked, has & asked), order)
        held.append([e.low <= n <= e.high for e, n in zip(found, has.sum(axis=0), strict=True)])
        assert found[0].high - found[0].low < has[:, 0].sum()
    assert (np.mean(held, axis=0) >= 0.9).all()


def test_new_codes_and_checks_do_not_encode_the_texts_again(monkeypatch):
    brief()
    read, run = [], encoder.Encoder._run
    monkeypatch.setattr(encoder.Encoder, "_run", lambda e, some: read.extend(some) or run(e, some))
    brief(codes=["Freezes often"], checked={"row 2": []})
    assert "Freezes often" in read
    assert "Crashed twice today" not in read


def test_a_query_that_lists_things_drops_none():
    query = "What about the lid, cord, spout and gearbox?"
    section = sumfw.brief(example("reviews"), query, points=1).sections[0]
    assert {point.label for point in section.points} == {"lid", "cord", "spout"}
    assert 'nothing was found on "gearbox"' in section.note


def test_without_vectors_for_the_language_codes_go_by_words():
    texts = ["Die Lieferung kam spät.", "Der Akku ist schwach.", "Schnelle Lieferung, danke."]
    result = sumfw.brief(texts, codes="Lieferung", language="de")
    assert result.sections[0].points[0].documents == ["d1", "d3"]
    assert "multilingual" in result.sections[0].note


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"checked": {"row 2": ["Crashs"]}}, "'Crashs', which is no code"),
        ({"checked": {"row 999": []}}, "ids that no text has: 'row 999'"),
        ({"checked": {"row 2": 1}}, "needs a list of codes"),
        ({"codes": [{"name": "A", "example": "x"}]}, "code 1: it has the key 'example'"),
        ({"codes": [{"description": "x"}]}, "needs a name"),
        ({"codes": [f"c{n}" for n in range(201)]}, "the limit is 200"),
        ({"codes": "codes.csv"}, "there is no such file"),
        ({"sections": "summary"}, "add the section themes"),
    ],
)
def test_bad_codes_and_checks_name_their_fault(arguments, message):
    with pytest.raises(sumfw.SumfwError, match=message):
        brief(**arguments)


def test_most_small_themes_count_exactly_the_same_as_saved_codes():
    first = sumfw.brief(example("reviews"), save_codes=True)
    again = sumfw.brief(example("reviews"), codes=first.codes)
    pairs = zip(first.sections[0].points, again.sections[0].points, strict=False)
    same = [len(old.documents) == len(new.documents) for old, new in pairs]
    assert len(same) == 12 and sum(same) >= 8


def test_a_name_is_one_code_however_its_accents_are_encoded():
    brief = sumfw.brief("So slow.", codes=["Caf\u00e9", "Cafe\u0301"])
    assert [p.label for p in brief.sections[0].points if p.details.get("code")] == ["Caf\u00e9"]


def test_in_a_small_file_a_bare_name_leaves_the_neighbouring_matters_alone():
    topic = example("reviews")
    price, lid = sumfw.brief(topic, codes="Price,Lid").sections[0].points[:2]
    naming = {d.id for d in topic.documents if "lid" in d.text.lower()}
    assert 7 <= len(price.documents) <= 14
    assert len(naming ^ set(lid.documents)) <= 4


def test_a_codes_lesser_side_is_quoted_only_where_it_uses_the_name():
    for praise, quotes in (("The colours are bright.", 1), ("The lid is easy to clean.", 2)):
        texts = ["The lid broke.", "The lid leaks.", praise]
        checked = {name: ["Lid"] for name in ("d1", "d2", "d3")}
        (point, *_) = sumfw.brief(texts, codes="Lid", checked=checked).sections[0].points
        assert (point.positive, len(point.quotes)) == (["d3"], quotes)
