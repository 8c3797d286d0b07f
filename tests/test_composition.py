"""Representers, estimators and selectors in every pair, on seeded nonsense and hard topics."""

import functools
import json
from itertools import product

import numpy as np
import pytest

import sumfw
from benchmarks.common import BUDGETS as BUDGETS_BY_SET
from sumfw.model.words import count_words
from sumfw.plugin import registry
from sumfw.plugin.kinds import STAGES
from support import corpus_of, data_file, estimate, example, needs, random_topic

NAMES = {kind: list(registry.installed().entries(kind)) for kind in registry.KINDS}
NEEDS = {"doc2vec": "gensim", "multilingual": "sentence_transformers", "phrase-ilp": "parser"}
NEEDS |= dict.fromkeys(("vae", "vaes-a", "vaes-zero"), "torch")
TINY_NETWORK = {"steps": 3, "hidden": 8, "latent": 4}
QUICK = dict.fromkeys(("vae", "vaes-a", "vaes-zero"), TINY_NETWORK)
QUICK |= {"doc2vec": {"epochs": 3}, "mds-sparse": {"steps": 10}}
BUDGETS = [{"words": 30}, {"sentences": 3}, {"chars": 200}, {"ratio": 0.3}]
HARD = [["The bridge closed on Monday."], ["It is so. So it is. Is it?"]]


def stage(kind, name):
    needs(*([NEEDS[name]] if name in NEEDS else []))
    return sumfw.component(kind, name, **QUICK.get(name, {}))


def check(summary, whole, budget):
    lines = [sentence.text for sentence in summary.sentences]
    ((unit, limit),) = budget.items()
    used = {"words": count_words(summary.text), "chars": len(summary.text)}.get(unit, len(lines))
    if unit == "ratio":
        limit = max(1, int(limit * len(summary.candidates)))
    assert 0 < used <= limit
    assert len(set(lines)) == len(lines)
    assert all(0 <= score < np.inf for _, score in summary.candidates)
    texts = {document.id: document.text for document in summary.topic.documents}
    for sentence in summary.sentences:
        parts = [" ".join(texts[name][a:b].split()) for name, a, b in sentence.spans]
        assert all(part.lower() in sentence.text.lower() for part in parts)
        assert not whole or parts == [sentence.text]


# Each representer meets each estimator, and the selectors take turns.
TRIPLES = [
    (representer, estimator, NAMES["selector"][(row + column) % len(NAMES["selector"])])
    for row, representer in enumerate(NAMES["representer"])
    for column, estimator in enumerate(NAMES["estimator"])
]


@pytest.mark.parametrize(("one", "other"), [(0, 1), (0, 2), (1, 2)])
def test_the_triples_hold_every_pair(one, other):
    found = {(triple[one], triple[other]) for triple in TRIPLES}
    assert found == set(product(NAMES[STAGES[one]], NAMES[STAGES[other]]))


@pytest.mark.parametrize(("seed", "names"), list(enumerate(TRIPLES)), ids=map("+".join, TRIPLES))
def test_every_pair_of_stages_keeps_the_contract(seed, names):
    stages = {kind: stage(kind, name) for kind, name in zip(STAGES, names, strict=True)}
    budget = BUDGETS[(seed + seed // len(BUDGETS)) % len(BUDGETS)]
    summarize = functools.partial(sumfw.summarize, **stages, **budget)
    once, again = (summarize(random_topic(seed)) for _ in range(2))
    assert json.dumps(once.to_dict(True)) == json.dumps(again.to_dict(True))
    for summary in (once, *map(summarize, HARD)):
        check(summary, "phrase-ilp" not in names, budget)


@pytest.mark.parametrize("name", NAMES["estimator"])
def test_opposed_vectors_give_finite_scores(name):
    stage("estimator", name)
    corpus = corpus_of("Red apples.", "Green pears.", "Blue plums.", query="apples")
    vectors = sumfw.Representation(np.array([[1, 0], [-1, 0.1], [0, 1]]), np.array([-1.0, -1]))
    scores = estimate(name, corpus, vectors, **QUICK.get(name, {})).scores
    assert np.isfinite(scores).all()
    assert scores.min() >= 0


@pytest.mark.parametrize("name", ["spqas", "lexrank", "focus", "dsdr", "ra-mds", "manifold"])
def test_other_vectors_change_the_ranking(name):
    corpus = sumfw.Corpus(example("news"))
    shuffled = corpus.tfidf().vectors[np.random.default_rng(0).permutation(len(corpus))]
    own, other = (estimate(name, corpus, v).scores for v in (None, sumfw.Representation(shuffled)))
    assert set(np.argsort(-own)[:5]) != set(np.argsort(-other)[:5])


class Slope:
    def __init__(self, step):
        self.step = step

    def estimate(self, corpus, representation, context):
        return sumfw.Saliency(np.geomspace(1, 0.001, len(corpus))[:: self.step])


@pytest.mark.parametrize("name", NAMES["selector"])
def test_reversed_scores_change_every_selector(name):
    starts = []
    for step in (1, -1):
        selector = stage("selector", name)
        summary = sumfw.summarize(
            example("news"), None, 80, estimator=Slope(step), selector=selector
        )
        order = list(dict.fromkeys(span.document for span, _ in summary.candidates))
        starts.append(np.mean([order.index(s.spans[0].document) for s in summary.sentences]))
    assert starts[0] < starts[1]


@pytest.mark.parametrize("count", [2, 3, 40])
@pytest.mark.parametrize("selector", NAMES["selector"])
def test_a_count_of_sentences_is_met_as_far_as_there_are_any(selector, count):
    text = "The dam held. Crews left at dusk. It rained all through the night. Schools reopen."
    summary = sumfw.summarize(text, sentences=count, selector=stage("selector", selector))
    assert len(summary.sentences) == min(count, 4)


@pytest.mark.parametrize("selector", NAMES["selector"])
def test_a_repeated_sentence_appears_once_and_the_budget_is_refilled(selector):
    texts = ["The old bridge closed on Monday morning."] * 3
    texts += ["Ferries now leave the harbour every hour.", "Schools will open one hour later."]
    summary = sumfw.summarize(texts, sentences=3, selector=stage("selector", selector))
    assert sorted(summary.text.split("\n")) == sorted(set(texts))


@pytest.mark.parametrize("method", ["default", "lexrank", "tfidf+spqas+greedy"])
@pytest.mark.parametrize(
    "texts",
    [
        ["It is so.", "So it is.", "Is it so?"],
        ["Cats chase mice.", "Rain falls hard.", "Bells ring out."],
    ],
)
def test_ties_go_by_position(method, texts):
    assert sumfw.summarize(texts, sentences=1, method=method).text == texts[0]


@pytest.mark.parametrize("method", ["default", "tfidf+spqas+greedy"])
@pytest.mark.parametrize("name", [*BUDGETS_BY_SET, "wikinews_large", "beer_threads"])
def test_every_real_topic_runs_within_budget_with_exact_spans(name, method):
    budget = BUDGETS_BY_SET.get(name, {"words": 120})
    topics = list(sumfw.read(data_file(f"{name}.jsonl")))
    assert topics
    for topic in topics:
        check(sumfw.summarize(topic, method=method, **budget), True, budget)
