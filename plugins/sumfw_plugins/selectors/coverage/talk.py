"""What is worth less, and what more, when people talk."""

import re

import numpy as np

from sumfw import Concepts, Corpus
from sumfw.vectors import Array

_PLAN, _STUMBLE = 1.5, 0.7
_REPEATED = re.compile(r"\b(\w++(?: \w++)?)\W++\1\b", re.IGNORECASE)


def without_idle(concepts: Concepts, corpus: Corpus) -> Concepts:
    """Everyone says "I think" and "sort of", so they would be what the speakers share most."""
    words = [*corpus.pack.cues.get("talk-idle", ()), *corpus.pack.stop_words]
    idle = set(corpus.stems(" ".join(filter(str.isalpha, words))))
    says = [not idle.issuperset(name.split()) for name in concepts.names]
    return Concepts(concepts.names, concepts.occurrences, concepts.weights * says)


def worth(corpus: Corpus) -> Array:
    """More for what is to be done, and less for each stumble: "we could, we could"."""
    plan = corpus.pack.pattern("talk-plan")
    plans = np.array([bool(plan.search(sentence)) for sentence in corpus.sentences])
    stumbles = np.array([len(_REPEATED.findall(sentence)) for sentence in corpus.sentences])
    return np.asarray(_PLAN**plans * _STUMBLE**stumbles * (1 + _nearness_to_an_end(corpus)))


def _nearness_to_an_end(corpus: Corpus) -> Array:
    """From 0 halfway to 1 at both ends: talk opens with its aim, and closes with its result."""
    order = np.argsort(np.argsort(corpus.date_order)[corpus.document], kind="stable")
    elapsed = np.empty(len(corpus))
    elapsed[order] = corpus.lengths[order].cumsum() / corpus.lengths.sum()
    return (2 * elapsed - 1) ** 2
