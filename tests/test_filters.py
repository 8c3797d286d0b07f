from pathlib import Path

import pytest

import sumfw

TABLE = """\
Review ID;Stars;Review Date;Variation;Price;Shipped;Review
a;5;01.03.2024;Black;9,50;2024-02-01;The kettle boils fast.
b;2;15.03.2024;black  Dot;10;2024-02-20;The lid broke in a week.
c;1;31.03.2024;White;100;;The handle gets hot.
d;4;01.04.2024;;20;2024-03-09;The cord is long enough.
"""


@pytest.fixture
def kept(cli):
    Path("r.csv").write_text(TABLE)

    def ids(*flags):
        result = cli("run", "r.csv", *flags, "--to", "json", "--explain").json
        return "".join(document["id"] for document in result["documents"])

    return ids


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        (["rating<=2"], "bc"),
        (["stars >= 4"], "ad"),
        (["variation=BLACK"], "a"),
        (['Variation="Black Dot"'], "b"),
        (["variation!=black"], "bcd"),
        (["variation="], "d"),
        (["price<11"], "ab"),
        (["date=2024-03"], "abc"),
        (["review_date>15 March 2024"], "cd"),
        (["shipped<2024-02-10"], "a"),
        (["rating<=2", "price==100.0"], "c"),
    ],
)
def test_a_condition_takes_a_field_or_any_column(kept, conditions, expected):
    assert kept(*(word for condition in conditions for word in ("--where", condition))) == expected


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--since 2024-03-15 --until 2024-03-31", "bc"),
        ("--until 2024-03", "abc"),
        ("--since 2024-04 --until 2024", "d"),
    ],
)
def test_both_ends_of_a_period_are_included(kept, flags, expected):
    assert kept(*flags.split()) == expected


def test_the_last_day_is_included_to_its_end_where_it_was_written():
    times = ["2024-03-31T23:30:00-08:00", "2024-04-01T00:10:00+02:00"]
    posts = [{"text": f"Post number {n} is here.", "date": time} for n, time in enumerate(times)]
    assert sumfw.summarize(posts, until="2024-03-31").text == posts[0]["text"]
    assert sumfw.summarize(posts, until="2024-03-31T23:00:00Z").text == posts[1]["text"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--where colour=red", "no document has a field 'colour'. Fields: id, date, rating"),
        ("--where rating>5", "no document has rating>5"),
        ("--where variation<3", "needs two numbers or two dates"),
        ("--where rating", "cannot read the condition"),
        ("--since 2024-05 --until 2024-04", "is later than until"),
        ("--until 2023", "no document is dated 2023 or earlier"),
        ("--kind poems", "kind must be one of reviews, thread"),
    ],
)
@pytest.mark.parametrize("command", ["run", "brief", "keywords"])
def test_a_filter_that_cannot_work_says_why(cli, kept, command, flags, cause):
    code, _, err = cli(command, "r.csv", *flags.split())
    assert code == 2
    assert cause in err


def test_a_dicts_own_keys_can_be_filtered_on_and_stay_out_of_the_output():
    posts = [{"text": "The lid broke.", "tags": ["lid", "bad"]}, {"text": "It boils.", "tags": []}]
    summary = sumfw.summarize(posts, where="tags=bad", kind="reviews")
    assert summary.sources[0].extra == {"tags": ["lid", "bad"]}
    assert summary.to_dict()["sources"] == [{"id": "d1"}]
    assert summary.kind == "reviews"
    assert summary.signature.endswith("|kind:reviews|where:tags=bad")
