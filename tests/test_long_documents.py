"""A paper, a report or a manual: what its summary holds, and how it is cited. All is invented."""

import json

import pytest

import sumfw
from sumfw.kit import place_in

AIM = "Here we measure how far night ferries cut the queues of lorries at three harbours."
RESULT = "Night ferries halved the waiting time of lorries at every harbour in our sample."
METHOD = "Counters at each harbour gate logged lorries, and each gate log was checked by a clerk."
PAPER = f"""# Night ferries and harbour queues

## 1 Introduction

Freight across the strait has doubled within ten years, and nobody expects a pause.

{AIM}

## 2 Methods

{METHOD}

A clerk at each harbour gate checked the gate log of the counters for missed lorries.

The gate log of each harbour was compared with the counters by a second clerk.

## 3 Results

Figure 2 shows that night ferries cut the queues of lorries at three harbours.

As Section 2.1 explains, night ferries cut harbour queues of lorries in winter too.

## 4 Conclusion

{RESULT}

## Acknowledgements

The harbour clerks kept each gate log of lorries, queues and night ferries for us.
"""
FILLING = "\n\n".join(
    f"## {name}\n\nThe {name.lower()} of the harbour were rebuilt by the council in the spring."
    for name in ("Gates", "Cranes", "Sheds")
)


@pytest.fixture
def read(tmp_path):
    def topic(text, name="paper.md"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        (found,) = sumfw.read(tmp_path / name)
        return found

    return topic


def lines(topic, **arguments):
    return sumfw.summarize(topic, **arguments).text.split("\n")


def test_a_papers_summary_has_its_aim_and_its_result(read):
    assert lines(read(PAPER), sentences=2) == [AIM, RESULT]


@pytest.mark.parametrize("heading", ["## Abstract\n\n", "## Abstract\n\n### Findings\n\n", ""])
def test_an_abstract_comes_first_under_any_heading_or_none(read, heading):
    abstract = (
        "This paper asks whether boats that sail after dark can spare drivers a long wait. "
        "Drivers who once slept in their cabs now cross the water before the morning rush begins. "
        "Operators earn more from each vessel, while the towns along the coast hear less noise. "
        "Prices for a crossing stayed where they had been for years."
    )
    paper = read(PAPER.replace("## 1 Intro", f"{heading}{abstract}\n\n## 1 Intro"))
    assert lines(paper, sentences=1) == [abstract[: abstract.index(".") + 1]]


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Section 5.2 gives the cost of the tunnel.", False),
        ("The tunnel costs more each year (Fig. 3b).", False),
        ("The cost of the tunnel is listed in Table IV.", False),
        ("The next chapter gives the cost of the tunnel.", False),
        ("The chart that is shown below gives the tunnel's cost.", False),
        ("This is what makes the tunnel so dear.", False),
        ("Keywords: tunnel, cost, freight, rail, strait.", False),
        ("Section 12 of the Transport Act forbids a tunnel.", True),
        ("Section 230 shields the operator of a tunnel.", True),
        ("The water table is above the roof of the tunnel.", True),
        ("Sales figures in 2020 did not justify a tunnel.", True),
        ("This report finds that a tunnel is too dear.", True),
    ],
)
def test_a_line_that_needs_another_part_stays_out(read, line, kept):
    assert (line in lines(read(f"{FILLING}\n\n## Tunnel\n\n{line}"), words=200)) == kept


def test_a_german_report_has_its_own_words(read):
    result = "Die Nachtfähren haben die Wartezeit der Lastwagen in allen Häfen halbiert."
    report = (
        "# 1 Anlass\n\nAbbildung 2 zeigt die Wartezeit der Lastwagen in den Häfen der Küste.\n\n"
        "# 2 Zählung\n\nAn jedem Tor wurden die Lastwagen von einem Mitarbeiter gezählt.\n\n"
        f"# 3 Fazit\n\n{result}"
    )
    assert lines(read(report), sentences=1) == [result]
    assert "Abbildung" not in sumfw.summarize(read(report)).text
    assert [section.name for section in sumfw.brief(read(report)).sections] == ["summary"]


def test_a_document_of_only_cross_references_still_gets_a_summary(read):
    text = "\n\n".join(f"# Part {n}\n\nClause {n} replaces Section {n}.2 in full." for n in "123")
    assert lines(read(text), sentences=1)[0].startswith("Clause")


def test_a_question_is_answered_from_any_section(read):
    assert lines(read(PAPER), query="Does it hold in winter?", sentences=1)[0].endswith("too.")


@pytest.mark.parametrize("front", ["", "---\nauthor: Ana Lee\ndate: 2024-03-01\n---\n"])
def test_a_papers_brief_is_its_summary_alone(read, front):
    sections = sumfw.brief(read(front + PAPER)).sections
    assert [section.name for section in sections if section.points] == ["summary"]


@pytest.mark.parametrize("make", [sumfw.summarize, sumfw.brief])
@pytest.mark.parametrize(
    ("to", "cited"),
    [
        ("text", "paper.md, 4 Conclusion]"),
        ("markdown", "*(4 Conclusion)*"),
        ("html", '<bdi class="fact">4 Conclusion</bdi>'),
        ("json", '"heading": "4 Conclusion"'),
    ],
)
def test_each_output_cites_the_heading(read, make, to, cited):
    assert cited in make(read("---\nauthor: Ana Lee\n---\n" + PAPER)).render(to, cite=True)


def test_an_issues_template_gives_no_heading_to_cite(read):
    (paper,) = read(PAPER).documents
    post = sumfw.Document("p", paper.text, blocks=paper.blocks, votes=0)
    assert place_in(post, [sumfw.Span("p", paper.text.index(RESULT), 0)]) == []


def test_pages_survive_the_topic_format():
    document = sumfw.Document("d", f"{AIM} {RESULT}", page_starts=[0, 0, len(AIM)])
    topic = sumfw.Topic.from_dict(json.loads(json.dumps(sumfw.Topic("t", [document]).to_dict())))
    assert [line["page"] for line in sumfw.summarize(topic).to_dict()["sentences"]] == [2, 3]
    with pytest.raises(sumfw.InputError, match="page_starts"):
        sumfw.Document("d", AIM, page_starts=["one"])
