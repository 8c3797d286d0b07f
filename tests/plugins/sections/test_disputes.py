"""The section `disputes`, on invented reports."""

import pytest

import sumfw

BLAST = "The blast at the plant killed {} workers, police said."


def section(*texts, days=None, **arguments):
    days = days or [1] * len(texts)
    documents = [
        sumfw.Document(id=f"d{n}", text=text, date=day and f"2024-03-{day:02}")
        for n, (text, day) in enumerate(zip(texts, days, strict=True))
    ]
    return sumfw.brief(documents, sections=["disputes"], **arguments).to_dict()["sections"][0]


def values(point):
    return {quote["label"]: quote["documents"] for quote in point["quotes"]}


def test_each_value_comes_with_its_sources():
    (point,) = section(
        BLAST.format(12),
        "The blast at the plant killed twelve workers, officials said. Roads were closed.",
        "The blast at the plant killed 31 workers, the union said.",
        "An inquiry into the plant was opened.",
    )["points"]
    assert values(point) == {"12": ["d0", "d1"], "31": ["d2"]}
    assert point["documents"] == ["d0", "d1", "d2"]
    assert (point["update"], point["remarks"]) == (False, ["sources differ"])


@pytest.mark.parametrize(
    "pair",
    [
        (BLAST.format(12), "31 people died in the blast at the plant, according to the Red Cross."),
        (BLAST.format(12), "The blast at the chemical plant left 31 people dead."),
        (BLAST.format("about 30"), BLAST.format(50)),
        (BLAST.format("at least 40"), BLAST.format(31)),
        ("The repairs will cost £2.4 million.", "The repairs will cost £3.1m, the council said."),
        ("Police arrested 40 people at the old port.", "At the old port, 65 people were arrested."),
        ("Turnout in the election was 61%.", "Turnout in the election was 48 per cent."),
        (
            "Some 5,000 people marched through Eskby, police said.",
            "Organisers said 20,000 people marched through Eskby.",
        ),
    ],
)
@pytest.mark.parametrize("days", [[1, 1], [None, None]])
def test_two_figures_for_one_thing_are_a_dispute(pair, days):
    (point,) = section(*pair, days=days)["points"]
    assert list(values(point).values()) == [["d0"], ["d1"]]
    assert not point["update"]


@pytest.mark.parametrize(
    "pair",
    [
        (BLAST.format("about 30"), BLAST.format(31)),
        (BLAST.format("at least 12"), BLAST.format(31)),
        (BLAST.format("up to 40"), BLAST.format(31)),
        (BLAST.format("1,200"), BLAST.format("1,213")),
        (BLAST.format("10 to 40"), BLAST.format(31)),
        ("The budget totals $4.7 trillion.", "The budget totals $4.75 trillion."),
        ("The repairs will cost £2.4 million.", "The repairs will cost $3.1 million."),
        ("The repairs will cost £2.4 million.", "The repairs cost £3.1 million."),
        (BLAST.format(12), "The blast at the plant injured 31 workers."),
        (BLAST.format(12), "The blast at the plant killed 31 firefighters."),
        (BLAST.format(12), "The blast at the mine killed 31 workers."),
        (BLAST.format(12), "The blast at the plant killed another 31 workers."),
        ("The storm killed 12 people in Eskby.", "The storm killed 13 people in Tarnwick."),
        ("The storm killed 12 people.", "The storm killed 31 people nationwide."),
        ("Floods killed 12 people on Monday.", "Floods killed 31 people on Tuesday."),
        ("The firm sold 400 boats in 2022.", "The firm sold 650 boats in 2023."),
        ("Shares of Aldco fell 4%.", "Shares of Eskco fell 7%."),
    ],
)
def test_rounded_figures_and_other_things_are_no_dispute(pair):
    assert section(*pair)["points"] == []


@pytest.mark.parametrize(
    "texts",
    [
        [BLAST.format(n) for n in (12, 20, 31)],
        [BLAST.format(f"at least {n}") for n in (12, 20, 31)],
        [
            "The blast at the plant killed 12 workers on Friday.",
            "The death toll from the blast at the plant rose to 20 on Saturday.",
            "The death toll from the plant blast has risen to 31, officials said on Monday.",
        ],
    ],
)
def test_a_figure_that_grows_over_the_days_is_an_update(texts):
    (point,) = section(*texts, days=[1, 2, 4])["points"]
    assert list(values(point).values()) == [["d0"], ["d1"], ["d2"]]
    assert (point["update"], point["remarks"]) == (True, ["update"])


def test_a_figure_that_falls_is_no_update():
    (point,) = section(BLAST.format(31), BLAST.format(12), days=[1, 2])["points"]
    assert not point["update"]


def test_the_query_narrows_the_figures():
    texts = BLAST.format(12), BLAST.format(31), "The ferry runs again."
    assert section(*texts, query="ferry")["points"] == []
    assert len(section(*texts, query="plant")["points"]) == 1


def test_a_language_without_cues_says_so():
    found = section("Räjähdys tappoi 12 ihmistä.", "Räjähdys tappoi 31 ihmistä.", language="fi")
    assert (found["points"], found["note"]) == ([], "figures in Finnish are not compared")
