import random
from itertools import combinations, product

import pytest

import sumfw
from sumfw.kit import line_of
from sumfw.model.budget import Budget
from sumfw_plugins.selectors.exact.objective import phrase_program
from sumfw_plugins.selectors.exact.parts import Part, Role, lines
from sumfw_plugins.selectors.exact.program import solve
from support import corpus_of, example, needs

CLOSED = "Anna Berg closed the old bridge to all heavy lorries and buses."
HIRED = "Berg hired a free passenger ferry for commuters from the east bank."
ASIDE = "The old bridge,  which was built in 1962,\ncarries about 18,000 vehicles a day."


def summarize(documents, selector="phrase-ilp", **more):
    needs("parser")
    return sumfw.summarize(documents, selector=selector, **more)


def dated(*texts):
    """The documents from the newest to the oldest, for texts from the oldest to the newest."""
    return [sumfw.Document(f"d{n}", t, date=f"2025-03-0{n}") for n, t in enumerate(texts, 1)][::-1]


def random_parts(rng, merge):
    """Three sentences with a subject, a predicate and its two halves, and one unsplit sentence."""
    shapes = [(Role.SUBJECT, 0, 2), *((Role.PREDICATE, *s) for s in ((2, 8), (2, 4), (5, 8)))]
    texts = [[f"w{n}{place}" for place in range(8)] for n in range(4)]
    parts = []
    for n, words in enumerate(texts):
        room = rng.random() < 0.7
        for role, a, b in shapes if n < 3 else [(Role.LINE, 0, 8)]:
            group = "name" if merge and n < 3 else n
            text = " ".join(words[a:b])
            parts.append(Part(role, n, ((4 * a, 4 * b - 1),), text, group, room))
    return parts, corpus_of(*map(" ".join, texts))


def summaries(parts):
    """Every set of lines that the grammar allows, as the items of each line."""

    def of(role):
        return [item for item, part in enumerate(parts) if part.role is role]

    def lines_of(subject):
        own = [p for p in of(Role.PREDICATE) if parts[p].sentence == parts[subject].sentence]
        fits = [p for p in of(Role.PREDICATE) if parts[p].group == parts[subject].group]
        pairs = [(subject, p, q) for p in own for q in fits if q > p and parts[subject].room]
        return [(), *((subject, p) for p in own), *pairs]

    for choice in product(*map(lines_of, of(Role.SUBJECT)), [(), tuple(of(Role.LINE))]):
        words = [word for line in choice for item in line for word in parts[item].text.split()]
        if len(set(words)) == len(words):
            yield [line for line in choice if line]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("merge", [False, True])
@pytest.mark.parametrize(
    "budget", [Budget("words", 17), Budget("sentences", 2), Budget("chars", 70)]
)
def test_the_choice_is_the_best_of_all_grammatical_summaries(seed, merge, budget):
    rng = random.Random(seed)
    parts, corpus = random_parts(rng, merge)
    salience = [rng.random() for _ in parts]
    terms = [frozenset(rng.sample(range(14), 3)) for _ in parts]

    def value(items):
        alike = (
            (salience[i] + salience[j]) * len(terms[i] & terms[j]) / len(terms[i] | terms[j])
            for i, j in combinations(items, 2)
            if (parts[i].role is Role.SUBJECT) == (parts[j].role is Role.SUBJECT)
        )
        return sum(salience[item] for item in items) - sum(alike)

    def text(line):
        first, *rest = (parts[item].text for item in line)
        return f"{first} {', and '.join(rest)}." if rest else first

    allowed = {
        tuple(sorted(map(text, summary))): [item for line in summary for item in line]
        for summary in summaries(parts)
        if sum(budget.cost(text(line)) for line in summary) <= budget.capacity
    }
    items, proven = solve(phrase_program(parts, salience, terms, budget, 0), 0, 10**6, 60)
    written = [line_of(line, corpus) for line in lines([parts[item] for item in items], corpus)]
    assert proven
    assert tuple(sorted(written)) in allowed
    assert value(items) == pytest.approx(max(map(value, allowed.values())))


def test_each_phrase_has_its_exact_span():
    (sentence,) = summarize(ASIDE).sentences
    assert sentence.text == "The old bridge carries about 18,000 vehicles a day."
    assert [ASIDE[span.start : span.end] for span in sentence.spans] == [
        "The old bridge",
        "carries about 18,000 vehicles a day",
    ]


def test_a_sentence_that_lost_nothing_has_one_span():
    (sentence,) = summarize(CLOSED).sentences
    assert sentence.spans == (("d1", 0, len(CLOSED)),)


def test_a_sentence_over_the_budget_is_taken_if_it_fits_once_shortened():
    summary = summarize([ASIDE, "Rain fell."], words=9)
    assert summary.text == "The old bridge carries about 18,000 vehicles a day."


@pytest.mark.parametrize("salience", ["sentence", "concepts"])
def test_merging_joins_predicates_in_date_order(salience):
    selector = f"phrase-ilp(merge=true,salience={salience})"
    (sentence,) = summarize(dated(CLOSED, HIRED), selector, sentences=1).sentences
    assert sentence.text == f"{CLOSED[:-1]}, and {HIRED.removeprefix('Berg ')}"
    assert [span.document for span in sentence.spans] == ["d1", "d1", "d2"]


def test_merging_is_off_by_default():
    assert summarize(dated(CLOSED, HIRED), sentences=1).text in (CLOSED, HIRED)


@pytest.mark.parametrize(
    "texts",
    [
        (CLOSED, HIRED.replace("Berg", "Peter Berg")),
        (CLOSED.replace("Anna Berg", "The mayor"), HIRED.replace("Berg", "The mayor")),
        ("Anna Berg said that the council closed the old bridge to lorries.", HIRED),
        (CLOSED, f"According to the police, {HIRED}"),
        (CLOSED, "Berg criticized the county council for this decision in a long letter."),
        (CLOSED.replace(" and buses", ", and the police did not agree"), HIRED),
    ],
    ids=[
        "another person",
        "no name",
        "after a reported clause",
        "with a source of its own",
        "pointing back",
        "after a second subject",
    ],
)
def test_what_could_mislead_is_not_merged(texts):
    assert summarize(dated(*texts), "phrase-ilp(merge=true)", sentences=1).text in texts


def test_the_top_up_takes_no_pronoun_subject():
    pronoun = "She expects divers to inspect the pier of the old bridge."
    assert summarize([CLOSED, pronoun]).text == CLOSED


def test_another_language_is_kept_whole_with_a_warning():
    text = "Die Brücke (Baujahr 1962) wurde am Montag nach einem Unfall für alle Autos gesperrt."
    summary = summarize(text, language="de")
    assert summary.text == text
    assert ["kept whole" in warning for warning in summary.warnings] == [True]


def test_a_missing_model_is_one_line_with_the_command(cli, monkeypatch):
    monkeypatch.setenv("SUMFW_SPACY_MODEL", "no_such_model")
    outcome = cli("run", "--example", "news", "--sel", "phrase-ilp")
    assert outcome.code == 2
    assert outcome.err.count("\n") == 1
    assert "python -m spacy download en_core_web_sm" in outcome.err


@pytest.mark.parametrize("to", ["markdown", "html"])
def test_a_shortened_sentence_is_shown_in_one_piece(to):
    page = summarize(example("news"), words=100).render(to)
    assert "Tarnwick Bridge was closed after a gravel barge struck its central pier" in page
