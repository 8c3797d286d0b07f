import numpy as np

import sumfw
from support import corpus_of


def select(name, texts, scores, limit, unit="sentences", vectors=None, rules=None, **options):
    corpus = corpus_of(*texts)
    selection = sumfw.component("selector", name, **options).select(
        corpus,
        corpus.tfidf() if vectors is None else sumfw.Representation(np.array(vectors)),
        sumfw.Saliency(np.array(scores, float)),
        sumfw.Context(corpus, sumfw.Budget(unit, limit), rules=rules),
    )
    return list(selection.units)


def test_greedy_skips_what_does_not_fit_and_goes_on():
    texts = [
        "Ferries leave on the hour.",
        "The old bridge has been shut since May.",
        "Schools open late this week.",
    ]
    assert select("greedy", texts, [3, 2, 1], 10, "words") == [0, 2]


def test_greedy_skips_a_near_repeat_but_not_a_denial():
    texts = [
        "The float test is reliable for starters.",
        "The float test is very reliable for young starters.",
        "The float test is not reliable for starters.",
    ]
    assert select("greedy", texts, [3, 2, 1], 2) == [0, 2]
    assert select("greedy", texts, [3, 2, 1], 2, rules=(), similarity=1) == [0, 1]


def test_fragments_wait_and_broken_pieces_come_only_in_need():
    texts = ["There are three ways to do it:", "Rest it.", "Knead the dough for ten minutes."]
    assert select("greedy", texts, [3, 2, 1], 3) == [2, 1]
    assert select("greedy", texts[:1], [1], 3) == [0]


def test_mmr_trades_score_against_the_closest_chosen_sentence():
    # After the first: .7 x .9 - .3 x .8 = .39 for the second, and .7 x .6 - 0 = .42 for the third.
    texts = [f"This is sentence number {n}." for n in range(3)]
    vectors = [[1, 0], [0.8, 0.6], [0, 1]]
    assert select("mmr", texts, [1, 0.9, 0.6], 2, vectors=vectors) == [0, 2]
    assert select("mmr", texts, [1, 0.9, 0.6], 2, vectors=vectors, weight=0.8) == [0, 1]
