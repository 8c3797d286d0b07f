import random
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from sumfw import Saliency, component
from sumfw_plugins.selectors.exact.objective import term_salience, terms_of
from sumfw_plugins.selectors.exact.parts import whole
from support import context_for, corpus_of

WORDS = ["river", "bridge", "ferry", "crack", "barge", "school", "market", "rain", "tunnel"]


def select(corpus, scores, context, **options):
    selector = component("selector", "ilp", min_words=0, fill=False, gap=0, **options)
    return selector.select(corpus, corpus.tfidf(), Saliency(np.array(scores)), context).units


def objective(sentences, scores):
    """Eq. 22 and 23, for sentences without stop words."""
    words = [sentence.lower().rstrip(".").split() for sentence in sentences]
    grams = [[*own, *pairwise(own)] for own in words]
    tf = Counter(gram for own in grams for gram in own)
    held = [set(own) for own in grams]
    salience = [sum(map(tf.get, t)) / tf.total() * a for t, a in zip(held, scores, strict=True)]

    def penalty(i, j):
        return (salience[i] + salience[j]) * len(held[i] & held[j]) / len(held[i] | held[j])

    return lambda chosen: (
        sum(salience[i] for i in chosen) - sum(penalty(*pair) for pair in combinations(chosen, 2))
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("limit", "unit"), [(15, "words"), (3, "sentences"), (90, "chars")])
def test_the_choice_is_the_best_of_all_subsets(seed, limit, unit):
    rng = random.Random(seed)
    texts = [" ".join(rng.sample(WORDS, rng.randint(3, 6))).capitalize() + "." for _ in range(9)]
    scores = [rng.uniform(0.1, 1) for _ in texts]
    corpus, value = corpus_of(*texts), objective(texts, scores)

    def fits(chosen):
        text = "\n".join(texts[i] for i in chosen)
        size = {"words": len(text.split()), "sentences": len(chosen), "chars": len(text)}
        return size[unit] <= limit

    subsets = (subset for size in range(10) for subset in combinations(range(9), size))
    chosen = select(corpus, scores, context_for(corpus, limit, unit), prune=0)
    assert fits(chosen)
    assert value(chosen) == pytest.approx(max(map(value, filter(fits, subsets))))


def test_a_pruned_pair_pays_no_penalty():
    corpus = corpus_of("River bridge crack barge.", "River bridge crack rain.", "School bus ferry.")
    context = context_for(corpus, 2, "sentences")
    assert sorted(select(corpus, [1, 0.9, 0.8], context, prune=0)) == [0, 2]
    assert sorted(select(corpus, [1, 0.9, 0.8], context, prune=1)) == [0, 1]


def test_adjacent_counts_pairs_with_their_stop_words_and_words_at_a_fifth():
    corpus = corpus_of("The ferry sank.", "The ferry.")
    parts = [whole(index, sentence) for index, sentence in enumerate(corpus.sentences)]
    # "the ferry" twice, "ferry sank" once, and a fifth each of "ferry" twice and "sank" once.
    salience = term_salience(parts, terms_of(parts, corpus), corpus, np.array([1, 0.5]), True)
    assert salience == pytest.approx([3.6 / 3.6, 0.5 * 2.4 / 3.6])
