"""Where the words of a query stand: in sentences, in passages, and in what is above them."""

import string
from functools import cached_property

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array, dense
from sumfw_plugins.estimators._passages import passages_of

_MOST_QUERY_TERMS = 64
_TITLE_WEIGHT = 2
# All of a long document is under its title, which so says less of a section than a heading does.
_TITLE_OF_A_SECTION = 0.5


class Matches:
    """Counts, with a column for each stem of the query that is `asked`."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.asked = corpus, _asked(corpus)
        self.passages = passages_of(corpus)
        self._column = {stem: column for column, stem in enumerate(self.asked)}

    def count(self, text: str) -> Array:
        """The row of any text."""
        return self._row(self.corpus.stems(text))

    def _row(self, stems: list[str]) -> Array:
        columns = [self._column[stem] for stem in stems if stem in self._column]
        return np.bincount(np.array(columns, int), minlength=len(self.asked))

    @cached_property
    def in_sentences(self) -> Array:
        """With the code that a sentence introduces, as if that had each word once."""
        corpus, terms = self.corpus, self.corpus.counts()
        counts = np.zeros((len(corpus), len(self.asked)))
        if terms.query is not None and terms.terms is not None:
            shared = np.flatnonzero(terms.query).tolist()
            known = {column: corpus.stems(terms.terms[column])[0] for column in shared}
            columns = [column for column, stem in known.items() if stem in self._column]
            counts[:, [self._column[known[c]] for c in columns]] = dense(terms.vectors[:, columns])
        for index, code in corpus.code.items():
            counts[index] = np.maximum(counts[index], self.count(code) > 0)
        return counts

    @cached_property
    def _titles(self) -> list[list[str]]:
        return [self.corpus.stems(d.title) if d.title else [] for d in self.corpus.topic.documents]

    @cached_property
    def in_titles(self) -> Array:
        """A row for each document."""
        return np.array(list(map(self._row, self._titles)), float)

    @cached_property
    def in_headings(self) -> Array:
        """A row for each passage."""
        counts = np.zeros((len(self.passages.document), len(self.asked)))
        for number, headings in enumerate(self.passages.headings):
            for heading, weight in headings.items():
                counts[number] = np.maximum(counts[number], weight * (self.count(heading) > 0))
        return counts

    @cached_property
    def above(self) -> Array:
        """For each passage, in its title and its headings."""
        document = self.passages.document
        weights = np.where(np.bincount(document)[document] > 1, _TITLE_OF_A_SECTION, 1)
        return np.asarray(weights[:, None] * self.in_titles[document] + self.in_headings)

    @cached_property
    def in_passages(self) -> Array:
        """In each passage's sentences and, with more weight, above it."""
        counts = _TITLE_WEIGHT * self.above
        np.add.at(counts, self.passages.of_sentence, self.in_sentences)
        return counts

    @cached_property
    def title_lengths(self) -> Array:
        """For each passage, the number of words in its document's title."""
        return np.asarray(np.array(list(map(len, self._titles)))[self.passages.document])

    @cached_property
    def passage_lengths(self) -> Array:
        size = len(self.passages.document)
        words = np.bincount(self.passages.of_sentence, self.corpus.lengths, size)
        return np.asarray(words + _TITLE_WEIGHT * self.title_lengths)

    @cached_property
    def in_blocks(self) -> Array:
        """For each passage, 1 for what its tables and code have, which may be no sentences."""
        passages, counts = self.passages, np.zeros_like(self.above)
        for number, document in enumerate(self.corpus.topic.documents):
            for kind, start, end in document.blocks:
                if kind in ("table", "code", "heading"):
                    first, past = passages.document.searchsorted([number, number + 1])
                    place = first + passages.start[first:past].searchsorted(start, "right") - 1
                    counts[place] += self.count(document.text[start:end])
        return np.minimum(counts, 1)


def _asked(corpus: Corpus) -> list[str]:
    """The stems of the query, less its stop words. Of a whole post, its opening."""
    words = (corpus.topic.query or "").replace("’", "'").split()
    stops, marks = corpus.pack.stop_words, string.punctuation + "¿¡"
    kept = " ".join(word for word in words if word.lower().strip(marks) not in stops)
    return list(dict.fromkeys(corpus.stems(kept)))[:_MOST_QUERY_TERMS]
