"""A topic's sentences as vectors of terms."""

from functools import cached_property

import numpy as np
from scipy import sparse

from sumfw.analysis.neighbours import Neighbours
from sumfw.analysis.sentences import fold_spaces
from sumfw.model.stages import Concepts, Representation
from sumfw.model.topic import Topic
from sumfw.text.language import Language
from sumfw.text.terms import Names, Tokens
from sumfw.vectors import Matrix, unit_rows


class TermViews:
    """Each view is computed once. `Corpus` describes them."""

    def __init__(self, sentences: list[str], topic: Topic, language: Language) -> None:
        self._sentences, self._topic, self._language = sentences, topic, language
        self._size = len(sentences)
        self._counts: dict[int, Representation] = {}
        self._tfidf: dict[int, Representation] = {}

    def counts(self, ngrams: int = 1) -> Representation:
        if ngrams not in self._counts:
            grams = self._tokens.grams("content" if ngrams > 1 else None)
            matrix, (row, column, value), names = self._tokens.count(self._size, *grams)
            query, comments = None, None
            if self._topic.query:
                query = np.zeros(len(names))
                query[column[row == 0]] = value[row == 0]
            if self._topic.comments:
                shape = 1 + len(self._topic.comments), len(names)
                comments = sparse.csr_array((value, (row, column)), shape)[1:]
            self._counts[ngrams] = Representation(matrix, query, comments, names)
        return self._counts[ngrams]

    def tfidf(self, ngrams: int = 1) -> Representation:
        if ngrams not in self._tfidf:
            counts = self.counts(ngrams)
            frequency = np.bincount(counts.vectors.indices, minlength=counts.vectors.shape[1])
            idf = np.log((1 + self._size) / (1 + frequency)) + 1
            self._tfidf[ngrams] = counts.map(lambda rows: unit_rows(rows, idf))
        return self._tfidf[ngrams]

    def concepts(self, unigram_weight: float = 1.0) -> Concepts:
        matrix, names = self._concepts
        return Concepts(names, matrix, np.where(names.is_unigram, unigram_weight, 1.0))

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self.tfidf().vectors)

    @cached_property
    def _tokens(self) -> Tokens:
        others = (self._topic.query or "", *self._topic.comments)
        return Tokens(self._sentences + [fold_spaces(text) for text in others], self._language)

    @cached_property
    def _concepts(self) -> tuple[Matrix, Names]:
        matrix, _, names = self._tokens.count(self._size, *self._tokens.grams("adjacent"))
        return matrix, names
