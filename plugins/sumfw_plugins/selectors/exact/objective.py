"""Salience, similarity and constraints over phrases: Eq. 22-29 of Li et al. 2017.

Salience Estimation via Variational Auto-Encoders for Multi-Document Summarization.

The objective is the total salience S, less (S_i + S_j) * Jaccard for each chosen pair. With
`gap=0`, `prune=0` and `fill=false`, the solver's answer is its exact optimum.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, groupby

import numpy as np

from sumfw import Budget, Concepts, Corpus
from sumfw.vectors import Array, Matrix, scaled
from sumfw_plugins.selectors.exact.parts import Part, Role
from sumfw_plugins.selectors.exact.program import Program

Held = list[frozenset[int]]
_WORD_AGAINST_PAIR = 0.2


def terms_of(parts: Sequence[Part], corpus: Corpus) -> Held:
    """The unigrams and bigrams of each part, as columns of `corpus.counts(2)`."""
    counts = corpus.counts(2)
    return _held(parts, corpus, counts.vectors, counts.terms or ())


def term_salience(
    parts: Sequence[Part], terms: Held, corpus: Corpus, scores: Array, adjacent: bool = False
) -> list[float]:
    """The share of the topic's term frequency that a part holds, times its sentence's score."""
    if adjacent:
        concepts = corpus.concepts(_WORD_AGAINST_PAIR)
        frequency = concepts.weights * concepts.occurrences.sum(axis=0)
        terms = _held(parts, corpus, concepts.occurrences, concepts.names)
    else:
        frequency = corpus.counts(2).vectors.sum(axis=0)
    share = np.array(_sums(terms, frequency)) / max(frequency.sum(), 1)
    return list((share * scaled(scores)[[part.sentence for part in parts]]).tolist())  # Eq. 22


def concept_salience(parts: Sequence[Part], corpus: Corpus, concepts: Concepts) -> list[float]:
    """The weight of the concepts that each part holds, as in Bing et al. 2015."""
    return _sums(_held(parts, corpus, concepts.occurrences, concepts.names), concepts.weights)


def phrase_program(
    parts: Sequence[Part],
    salience: Sequence[float],
    terms: Held,
    budget: Budget,
    prune: float,
    costs: Sequence[int] = (),
) -> Program:
    """Eq. 23 under the budget and the rules of grammar. An unsplit sentence counts as a VP.

    `parts` are in date order. `costs` replace their own.
    """
    penalties = {}
    rules = [(dict(enumerate(costs or [part.cost(budget) for part in parts])), budget.capacity)]
    for (i, one), (j, other) in combinations(enumerate(parts), 2):
        if one.overlaps(other):
            rules.append(({i: 1, j: 1}, 1))
        elif (one.role is Role.SUBJECT) == (other.role is Role.SUBJECT):
            shared = len(terms[i] & terms[j])
            if shared and (jaccard := shared / len(terms[i] | terms[j])) >= prune:
                penalties[i, j] = (salience[i] + salience[j]) * jaccard  # Eq. 23
    return Program(salience, [*rules, *_agreement(parts)], penalties)


def _agreement(parts: Sequence[Part]) -> Iterator[tuple[dict[int, int], int]]:
    """Each subject has a predicate of its own, and at no date do predicates outrun the room."""
    groups: dict[int | str, list[int]] = defaultdict(list)
    for item, part in enumerate(parts):
        if part.role is not Role.LINE:
            groups[part.group].append(item)
    for group in groups.values():
        balance: dict[int, int] = {}
        hosts: dict[int, int] = {}
        for _, run in groupby(group, key=lambda item: parts[item].sentence):
            items = list(run)
            subjects = [item for item in items if parts[item].role is Role.SUBJECT]
            predicates = [item for item in items if item not in subjects]
            yield dict.fromkeys(subjects, 1) | dict.fromkeys(predicates, -1), 0
            balance |= {s: -1 - parts[s].room for s in subjects} | dict.fromkeys(predicates, 1)
            yield dict(balance), 0
            # The balance implies these for integers. They tighten the relaxation.
            hosts |= dict.fromkeys(subjects, -1)
            yield from ((hosts | {predicate: 1}, 0) for predicate in predicates)


def _held(parts: Sequence[Part], corpus: Corpus, occurrences: Matrix, names: Sequence[str]) -> Held:
    """For each part, those columns of its sentence that have none of their words outside it."""
    stems = cache(lambda text: frozenset(corpus.stems(text)))
    held = []
    for part in parts:
        cells = slice(*occurrences.indptr[part.sentence : part.sentence + 2])
        columns = occurrences.indices[cells][occurrences.data[cells] != 0].tolist()
        if outside := stems(corpus.sentences[part.sentence]) - stems(part.text):
            columns = [column for column in columns if outside.isdisjoint(stems(names[column]))]
        held.append(frozenset(columns))
    return held


def _sums(held: Held, weights: Array) -> list[float]:
    return [float(weights[sorted(columns)].sum()) for columns in held]
