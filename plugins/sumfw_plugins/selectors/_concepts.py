"""Concepts weighted by how many sources mention them, and how prominently."""

from copy import copy

import numpy as np

from sumfw import Concepts, Corpus
from sumfw.vectors import Array, Matrix


def shared_concepts(
    corpus: Corpus, scores: Array, unigram: float = 0.2, lone: float = 0.2
) -> Concepts:
    """A concept weighs the sum, over sources, of the best score of a sentence that holds it.

    A source is a document or, where there is only one, a paragraph. `unigram` is the factor on
    single words, and `lone` that on a concept of one source. Occurrences are 0 or 1.
    """
    concepts = corpus.concepts(unigram)
    held, size = concepts.occurrences, len(concepts.names)
    source = corpus.document if corpus.document[0] != corpus.document[-1] else corpus.paragraph
    concept, best = _best_by_source(held, source, scores)
    weights = np.bincount(concept, best, size) * concepts.weights
    weights[np.bincount(concept, minlength=size) == 1] *= lone
    present = copy(held)
    present.data = np.ones(len(held.data))
    return Concepts(concepts.names, present, weights)


def _best_by_source(held: Matrix, source: Array, scores: Array) -> tuple[Array, Array]:
    """For each pair of a concept and a source that has it: the concept, and its best score there.

    Read column by column, the cells of one such pair follow each other, and `reduceat` takes the
    maximum of each run: the scores [1, 3, 2] with runs that start at [0, 2] give [3, 2].
    """
    columns = held.tocsc()
    sentence = columns.indices
    concept = np.arange(held.shape[1]).repeat(columns.indptr[1:] - columns.indptr[:-1])
    origin = source[sentence]
    opens = np.ones(len(sentence), bool)
    opens[1:] = (concept[1:] != concept[:-1]) | (origin[1:] != origin[:-1])
    (starts,) = opens.nonzero()
    return concept[starts], np.maximum.reduceat(scores[sentence], starts)
