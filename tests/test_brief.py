"""The frame of a brief, with sections made for the test."""

import csv
import io
import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

import sumfw
from sumfw import Document, Evidence, Findings, Point, Quote, Span, State, Topic
from sumfw.kit import evidence, quote
from sumfw.testing import check
from support import example

REVIEWS = [
    Document("r1", "The lid broke. =SUM(A1) boils fast.", rating=1, date="2024-01-05"),
    Document("r2", "My lid fell off.", rating=2, date="2024-03-01"),
]


@dataclass(frozen=True)
class Sided:
    """Two themes, of which the second has more complaints."""

    digest = "abc123"

    def find(self, corpus, representation, saliency, context):
        praise, blame = quote(corpus, 1, side="positive"), quote(corpus, 0, side="negative")
        boiling = Point(
            [praise], ["r1"], "boiling", None, ["r1"], [], [evidence(corpus, 1, "positive")]
        )
        proof = [evidence(corpus, index, "negative") for index in (0, 2)]
        trend = {"trend": {"negative": "rising"}}
        lid = Point([blame], ["r1", "r2"], "lid", None, [], ["r1", "r2"], proof, details=trend)
        return Findings("Themes", [boiling, lid])


@dataclass(frozen=True)
class First:
    """The first sentence."""

    def find(self, corpus, representation, saliency, context):
        proof = evidence(corpus, 0)
        return Findings(
            "First", [self.changed(Point([quote(corpus, 0)], [proof.document], evidence=[proof]))]
        )

    def changed(self, point):
        return point


@pytest.fixture
def brief():
    return sumfw.brief(REVIEWS, sections=Sided())


def test_the_json_is_the_brief_format(brief):
    record = json.loads(brief.render("json"))
    assert [record[key] for key in ("format", "kind", "count", "duplicates")] == [
        1,
        "reviews",
        2,
        0,
    ]
    assert record["sections"][0]["points"][1] == {
        "label": "lid",
        "trend": {"negative": "rising"},
        "documents": ["r1", "r2"],
        "positive": [],
        "negative": ["r1", "r2"],
        "quotes": [
            {
                "text": "The lid broke.",
                "side": "negative",
                "spans": [{"document": "r1", "start": 0, "end": 14}],
            }
        ],
        "evidence": [
            {"document": "r1", "start": 0, "end": 14, "side": "negative"},
            {"document": "r2", "start": 0, "end": 16, "side": "negative"},
        ],
    }
    assert [source["id"] for source in record["sources"]] == ["r1", "r2"]
    assert "|section:Sided@abc123|" in record["signature"]


def test_the_text_ranks_complaints_and_praise_apart(brief):
    assert str(brief).split("\n") == [
        "2 reviews, 2024-01-05 to 2024-03-01",
        "",
        "Complaints",
        '  lid  2  100%  rising  "The lid broke." [r1, 2024-01-05, rated 1]',
        "",
        "Praise",
        '  boiling  1  50%  "=SUM(A1) boils fast." [r1, 2024-01-05, rated 1]',
    ]
    assert "      r2: My lid fell off." in brief.render(explain=True)
    assert "[r1" not in brief.render(cite=False)


def test_a_side_that_nobody_takes_gets_no_heading(brief):
    complaints = replace(brief.sections[0], points=brief.sections[0].points[1:])
    text = str(replace(brief, sections=(complaints,)))
    assert ("Praise" in text, "Complaints" in text) == (False, True)


def test_markdown_has_the_counts_and_numbered_sources(brief):
    lines = brief.render("markdown").split("\n")
    assert "- **lid**, 2, 100%, rising: “The lid broke.” [[1]](#sources)" in lines
    assert "1. r1, 2024-01-05, rated 1" in lines


def test_csv_has_a_row_a_point_and_no_formula(brief):
    boiling, lid = csv.DictReader(io.StringIO(brief.render("csv")))
    assert boiling["quote"] == "'=SUM(A1) boils fast."
    assert [lid[key] for key in ("label", "count", "positive", "negative")] == [
        "lid",
        "2",
        "0",
        "2",
    ]
    assert (lid["documents"], lid["remarks"]) == ("r1; r2", "complaints rising")


def test_a_threads_opening_post_outlasts_since_and_its_state_heads_the_brief():
    posts = [
        Document(f"p{n}", f"Post number {n} is here.", date=f"2024-0{n}-01", role=role)
        for n, role in ((1, "asker"), (2, None), (3, None))
    ]
    topic = Topic("t", posts, state=State("closed", "completed", "2024-03-02T10:00:00Z", "lee"))
    brief = sumfw.brief(Topic.from_dict(topic.to_dict()), sections=First(), since="2024-03")
    assert [document.id for document in brief.topic.documents] == ["p1", "p3"]
    assert brief.about.startswith("Closed as completed on 2024-03-02 by lee; 2 posts")


def test_a_section_with_nothing_to_say_says_so():
    class Empty:
        def find(self, *stages):
            return Findings("Outcome")

    assert str(sumfw.brief("One text.", sections=Empty())) == "1 text\n\nOutcome\n  (none found)"


def test_the_summary_section_has_the_sentences_of_run():
    (section,) = sumfw.brief(example("news"), sections="summary", points=3).sections
    expected = sumfw.summarize(example("news"), sentences=3).text.split("\n")
    assert [point.quotes[0].text for point in section.points] == expected


def test_a_batch_writes_a_brief_for_each_topic(cli):
    Path("in.jsonl").write_text(
        "".join(json.dumps(example(n).to_dict()) + "\n" for n in ("news", "thread"))
    )
    code, out, _ = cli("batch", "in.jsonl", "--brief", "--section", "summary", "--points", 2)
    records = list(map(json.loads, out.splitlines()))
    assert (code, [record["kind"] for record in records]) == (0, ["news", "thread"])
    assert (
        records[0].items()
        > sumfw.brief(example("news"), sections="summary", points=2).to_dict().items()
    )
    assert "need --brief" in cli("batch", "in.jsonl", "--points", 2).err


BREACHES = {
    "not what its spans hold": {"quotes": [Quote("The lid is fine.", [Span("r1", 0, 14)])]},
    "not in the quote's source": {"quotes": [Quote("The", [Span("r1", 0, 3)], code="rm -r")]},
    "without a quote": {"quotes": []},
    "counted a document twice": {"documents": ["r1", "r1"]},
    "evidence for other documents": {"documents": ["r1", "r2"]},
    "one that the point lacks": {"negative": ["r2"]},
    "outside the text": {"evidence": [Evidence("r1", 0, 999)]},
    "not JSON": {"details": {"when": object()}},
}


@pytest.mark.parametrize("cause", BREACHES)
def test_a_point_that_cannot_be_checked_names_its_section(cause):
    class Faulty(First):
        def changed(self, point):
            return replace(point, **BREACHES[cause])

    with pytest.raises(sumfw.PluginError, match=f"the section Faulty .*{cause}"):
        sumfw.brief(REVIEWS, sections=Faulty())


@dataclass(frozen=True)
class Twice(First):
    """Gives two points, however few were asked for."""

    def find(self, *stages):
        return Findings("Twice", [*super().find(*stages).points] * 2)


def test_the_contract_kit_checks_sections():
    check(First)
    with pytest.raises(sumfw.PluginError, match="gave 2 points, of at most 1"):
        check(Twice)


def test_a_single_text_gets_its_summary():
    text = "The harbour bridge closed after a crack was found in its deck."
    sections = {section.name: section for section in sumfw.brief([text]).sections}
    assert [point.quotes[0].text for point in sections["summary"].points] == [text]


def test_texts_get_themes_without_ratings():
    texts = ["The lid is terrible.", "The lid is flimsy and awful.", "The spout is great."]
    assert [section.name for section in sumfw.brief(texts).sections] == ["themes"]
    asked = {s.name: s for s in sumfw.brief(texts, "What do people complain about?").sections}
    lid = asked["themes"].points[0]
    assert (lid.label, len(lid.negative)) == ("lid", 2)


def test_more_points_than_any_machine_can_count_are_no_limit():
    found = sumfw.brief(example("news"), points=10**30).sections
    assert found == sumfw.brief(example("news"), points=1000).sections
