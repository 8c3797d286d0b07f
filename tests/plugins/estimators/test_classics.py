import math
from itertools import permutations

import numpy as np
import pytest
from scipy.stats import entropy

import sumfw
from sumfw import Document
from support import corpus_of, estimate, example, random_topic


def test_luhn_takes_the_best_cluster_squared_over_its_length():
    # As in the paper's figure: four significant words in a bracket of seven give 16 / 7.
    corpus = corpus_of(
        "Yesterday ferry old pier ferry small wet pier closed.",
        "Ferry one two three four five pier ferry.",
        "Nothing matters here.",
    )
    assert estimate("luhn", corpus).scores == pytest.approx([16 / 7, 4 / 2, 0])
    assert estimate("luhn", corpus, gap=5).scores[1] == pytest.approx(9 / 8)


ARTICLE = Document(
    "d",
    "Ferries run. Gulls cry. Rain falls.\n\n"
    "Owls hunt. Sadly ferries rust. Ferries, ferries!\n\nKey results follow.",
    title="Gulls",
)


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ("cue", [1, 1, 1, 1, 0, 1, 2]),
        ("key", [0.5, 0, 0, 0, 0.5, 1, 0]),
        ("title", [0, 1, 0, 0, 0, 0, 0]),
        ("location", [1, 0.5, 1, 0.5, 0, 0.5, 1]),
    ],
)
def test_each_of_edmundsons_four_methods(only, expected):
    weights = {name: float(name == only) for name in ("cue", "key", "title", "location")}
    scores = estimate(
        "edmundson", corpus_of(ARTICLE), bonus="key result, vital", stigma="sadly", **weights
    ).scores
    assert scores == pytest.approx(expected)


def test_edmundson_takes_the_users_words_on_the_command_line(cli):
    flags = "run", "--example", "thread", "--method", "edmundson", "--sentences", 1
    assert "bran" in cli(*flags, "--set", "edmundson.bonus=bran,whole wheat,tighter").out


@pytest.mark.parametrize("dimensions", [3, 50], ids=["iterative", "whole"])
def test_lsa_is_the_length_in_the_space_of_the_large_singular_values(dimensions):
    corpus = sumfw.Corpus(example("news"))
    rows = corpus.tfidf().vectors.toarray()
    squares, vectors = (part[..., ::-1][..., :dimensions] for part in np.linalg.eigh(rows @ rows.T))
    kept = squares >= squares[0] / 4
    expected = np.sqrt(vectors[:, kept] ** 2 @ squares[kept])
    assert estimate("lsa", corpus, dimensions=dimensions).scores == pytest.approx(
        expected, abs=1e-6
    )


def test_the_estimator_and_the_representer_called_lsa_keep_their_own_options():
    options = {"lsa.rank": 4, "lsa.threshold": 0.9}
    signature = sumfw.summarize(example("news"), method="lsa+lsa+greedy", options=options).signature
    assert "repr:lsa(rank=4,ngrams=2)|est:lsa(threshold=0.9," in signature


@pytest.mark.parametrize("seed", range(3))
def test_kl_sum_adds_the_sentence_that_leaves_the_least_divergence(seed):
    corpus = sumfw.Corpus(random_topic(seed))
    counts, summary = corpus.counts().vectors.toarray(), 0.1
    waiting = set(np.flatnonzero(counts.sum(axis=1)))
    for chosen in np.argsort(-estimate("kl-sum", corpus).scores, kind="stable")[:4]:
        divergences = {i: entropy(counts.sum(axis=0), summary + counts[i]) for i in waiting}
        assert divergences[chosen] == pytest.approx(min(divergences.values()))
        summary, waiting = summary + counts[chosen], waiting - {chosen}


def test_textrank_solves_the_papers_equation_on_the_papers_graph():
    corpus = corpus_of(*sumfw.Corpus(example("news")).sentences, "Owls hunt mice.")
    counts, size = corpus.counts().vectors.toarray(), len(corpus)
    edges = np.zeros((size, size))
    for i, j in permutations(range(size), 2):
        shared = np.count_nonzero(counts[i] * counts[j])
        edges[i, j] = shared / (math.log(counts[i].sum()) + math.log(counts[j].sum()))
    walks = edges / np.maximum(edges.sum(axis=1, keepdims=True), 1e-12)
    expected = np.linalg.solve(np.eye(size) - 0.85 * walks.T, np.full(size, 0.15))
    assert estimate("textrank", corpus).scores == pytest.approx(expected / expected.max(), abs=1e-5)
