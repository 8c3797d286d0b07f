"""A topic's whole words, in a script whose terms are pairs of characters."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse

from sumfw.analysis.corpus import Corpus
from sumfw.model.words import is_unspaced
from sumfw.text.terms import fold, intern
from sumfw.text.tokens import ADDRESS, tokens
from sumfw.vectors import Array


class Segmented:
    """The distinct `words` that are no stop words, and their `counts` in each sentence."""

    def __init__(self, corpus: Corpus, segmenter: Callable[[str], list[str]]) -> None:
        pack = corpus.pack
        found = [
            (row, word)
            for row, sentence in enumerate(corpus.sentences)
            for piece in segmenter(ADDRESS.sub(" ", sentence))
            for word in ([piece] if is_unspaced(piece) else tokens(piece))
            if not word.isdigit() and fold(word, pack) not in pack.stop_words
        ]
        self.words, columns = intern([word for _, word in found])
        cells = np.array([row for row, _ in found], np.int32), columns
        self.counts = sparse.csr_array((np.ones(len(found)), cells), (len(corpus), len(self.words)))

    def by_terms(self, terms: Sequence[str], weights: Array) -> Array:
        """Rows of weights for terms as rows for words: a word weighs as its lightest term."""
        column = {term: index for index, term in enumerate(terms)}
        rows = np.zeros((len(weights), len(self.words)))
        for index, word in enumerate(self.words):
            if own := [column[term] for term in tokens(word) if term in column]:
                rows[:, index] = weights[:, own].min(axis=1)
        return rows
