"""What `ilp`, `concept-ilp` and `phrase-ilp` have in common."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import sumfw
from sumfw_plugins.selectors.exact.program import Program, solve
from support import context_for, corpus_of, example, needs, random_topic


@pytest.fixture(params=["ilp", "concept-ilp", "phrase-ilp"])
def name(request):
    if request.param == "phrase-ilp":
        needs("parser")
    return request.param


def select(name, corpus, saliency, context, **options):
    selector = sumfw.component("selector", name, **options)
    return selector.select(corpus, corpus.tfidf(), saliency, context).units


@pytest.mark.parametrize(("unit", "limit"), [("words", 30), ("sentences", 3), ("chars", 160)])
def test_the_budget_holds_and_no_line_repeats(name, unit, limit):
    for topic in (example("news"), example("thread"), random_topic(1)):
        text = sumfw.summarize(topic, selector=name, **{unit: limit}).text
        lines = text.splitlines()
        size = {"words": len(text.split()), "sentences": len(lines), "chars": len(text)}
        assert 0 < size[unit] <= limit
        assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("text", ["The bridge is closed.", "It is what it is.", "Thanks!", "(x"])
def test_a_lone_sentence_is_its_own_summary(name, text):
    assert sumfw.summarize([text, text], selector=name).text == text


def test_the_same_input_gives_the_same_bytes(name):
    first, second = (sumfw.summarize(example("news"), words=60, selector=name) for _ in range(2))
    assert first.render("json") == second.render("json")


def test_reversed_scores_change_the_choice(name):
    corpus = sumfw.Corpus(example("news"))
    scores, context = np.linspace(0, 1, len(corpus)), context_for(corpus, 50)
    rising, falling = (
        select(name, corpus, sumfw.Saliency(s), context) for s in (scores, scores[::-1])
    )
    assert sorted(map(str, rising)) != sorted(map(str, falling))


def test_scores_of_zero_still_give_a_summary_of_eligible_sentences(name):
    corpus = corpus_of("The bridge was closed to cars.", "The ferry runs twice an hour.")
    saliency = sumfw.Saliency(np.zeros(2), eligible=np.array([False, True]))
    assert list(select(name, corpus, saliency, context_for(corpus))) == [1]


def test_the_top_up_goes_beyond_the_candidates(name):
    def count(fill):
        selector = f"{name}(candidates=1,fill={fill})"
        return len(sumfw.summarize(example("news"), sentences=4, selector=selector).sentences)

    assert (count("false"), count("true")) == (1, 4)


@pytest.mark.parametrize("limit", ["nodes=0", "seconds=0"])
def test_a_solver_limit_gives_a_valid_summary_and_a_warning(name, limit):
    summary = sumfw.summarize(example("news"), words=70, selector=f"{name}(gap=0,{limit})")
    assert 50 < len(summary.text.split()) <= 70
    assert ["not proven optimal" in warning for warning in summary.warnings] == [True]
    assert not sumfw.summarize(example("news"), words=70, selector=name).warnings


def test_a_search_that_is_cut_short_keeps_its_best_answer():
    rng = random.Random(0)
    gains = [rng.uniform(1, 2) for _ in range(26)]
    penalties = {(i, j): rng.uniform(0, 0.4) for i in range(26) for j in range(i)}
    program = Program(gains, [(dict.fromkeys(range(26), 1), 8)], penalties)
    items, proven = solve(program, gap=0, nodes=1, seconds=60)
    assert not proven
    assert 0 < len(items) <= 8


ONE_OF_TWO = Program([1.0, 2.0], [({0: 1, 1: 1}, 1)])


def test_an_option_that_the_solver_refuses_is_named():
    with pytest.raises(sumfw.PluginError, match="HiGHS refuses the option mip_max_nodes=-1"):
        solve(ONE_OF_TWO, gap=0, nodes=-1, seconds=60)


def test_a_failure_of_the_solver_is_not_called_a_limit():
    with pytest.raises(sumfw.PluginError, match="HiGHS failed: Infeasible"):
        solve(Program([1.0], [({0: 1}, -1)]), gap=0, nodes=10, seconds=60)


@pytest.mark.parametrize("host_first", [True, False])
def test_the_host_program_may_run_the_solver_with_another_count_of_threads(host_first):
    import highspy

    def host():
        highs = highspy.Highs()
        highs.silent()
        highs.setOptionValue("threads", 2)
        highs.addVar(0, 1)
        return highs.run() == highspy.HighsStatus.kOk

    def ours():
        return solve(ONE_OF_TWO, gap=0, nodes=10, seconds=60) == ([1], True)

    steps = (host, ours) if host_first else (ours, host)
    with ThreadPoolExecutor(1) as program:  # A thread in which HiGHS has not yet run.
        assert list(program.map(lambda step: step(), steps)) == [True, True]
