"""A topic's sentences as vectors of terms."""

from functools import cached_property

import numpy as np
from scipy import sparse

from sumfw.analysis.sentences import fold_spaces
from sumfw.model.stages import Concepts, Representation
from sumfw.model.topic import Topic
from sumfw.text.arrays import ranges
from sumfw.text.language import Language
from sumfw.text.terms import Names, Tokens
from sumfw.vectors import Array, Matrix, unit_rows

_SIMILAR = 0.5 - 1e-9
# Up to this many cells, comparing all sentences at once is quicker than a few one by one.
_SMALL_MATRIX = 60_000
# Above this many values, a sentence is compared only with those that share its rarer terms.
_LARGE_MATRIX, _PASSED_OVER = 60_000, 0.35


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

    def similar(self, index: int) -> dict[int, float]:
        # Nothing is kept of a large topic: its pairs can grow with the square of its sentences.
        rows = self.tfidf().vectors
        others = np.arange(self._size) if rows.nnz <= _LARGE_MATRIX else self._near(index)
        if self._size * max(rows.shape) <= _SMALL_MATRIX:
            cosines = self._cosines[index]
        elif len(others) > 1:
            probe, cells = np.zeros(rows.shape[1]), slice(*rows.indptr[index : index + 2])
            probe[rows.indices[cells]] = rows.data[cells]
            cosines = (rows if len(others) == self._size else rows[others]) @ probe
        else:
            return {}
        close = cosines >= _SIMILAR
        found = dict(zip(others[close].tolist(), cosines[close].tolist(), strict=True))
        found.pop(index, None)
        return found

    def _near(self, index: int) -> Array:
        """The sentences that share enough of its rarer terms to be similar, itself among them.

        Its commonest terms are passed over for as long as they weigh too little to do it alone.
        """
        rows, columns = self.tfidf().vectors, self._columns
        cells = slice(*rows.indptr[index : index + 2])
        terms, weights = rows.indices[cells], rows.data[cells]
        sizes = columns.indptr[terms + 1] - columns.indptr[terms]
        order = np.argsort(-sizes)
        rare = order[np.square(weights[order]).cumsum() > _PASSED_OVER**2]
        places = ranges(columns.indptr[terms[rare]], sizes[rare])
        others, owner = np.unique(columns.indices[places], return_inverse=True)
        partial = np.bincount(owner, columns.data[places] * weights[rare].repeat(sizes[rare]))
        return np.asarray(others[partial >= _SIMILAR - _PASSED_OVER])

    @cached_property
    def _columns(self) -> Matrix:
        return self.tfidf().vectors.tocsc()

    @cached_property
    def _cosines(self) -> Array:
        rows = self.tfidf().vectors
        return np.asarray(rows @ rows.toarray().T).T

    @cached_property
    def _tokens(self) -> Tokens:
        others = (self._topic.query or "", *self._topic.comments)
        return Tokens(self._sentences + [fold_spaces(text) for text in others], self._language)

    @cached_property
    def _concepts(self) -> tuple[Matrix, Names]:
        matrix, _, names = self._tokens.count(self._size, *self._tokens.grams("adjacent"))
        return matrix, names
