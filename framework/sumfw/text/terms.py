"""Tokens, stems and term counts. Each distinct word is looked at once; the rest is array work."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple, TypeVar, overload

import numpy as np
from scipy import sparse

from sumfw.text.arrays import pack, ranges, run_starts, tally
from sumfw.text.language import Language
from sumfw.text.tokens import tokens
from sumfw.vectors import Array, Matrix

T = TypeVar("T")
_PAST_ALL_TERMS = np.iinfo(np.int64).max


def intern(items: list[T]) -> tuple[list[T], Array]:
    """The distinct items in order of appearance, and each item's index among them."""
    index: dict[T, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(index.__getitem__, items), np.int32, len(items))
    return list(index), numbers


def fold(token: str, language: Language) -> str:
    return language.lower(token).replace("’", "'")


def words_of(text: str, language: Language) -> list[str]:
    """Any text's tokens, as `Tokens` has them."""
    return _bare([token for chunk in text.split() for token in tokens(chunk)], language)


def _bare(words: list[str], language: Language) -> list[str]:
    """The words without an article or a particle that is written onto them, as in "l'école"."""
    if "clitic" not in language.cues:
        return words
    clitic = language.pattern("clitic")
    return [clitic.sub("", word) or word for word in words]


def _cut(chunks: list[str]) -> tuple[list[str], Array]:
    """The chunks' tokens end to end, and how many each has. Most are one plain word."""
    pieces: list[str] = []
    sizes, done = np.ones(len(chunks), np.int64), 0
    for index in [i for i, c in enumerate(chunks) if not (c.isalpha() and c.isascii())]:
        found = tokens(chunks[index])
        pieces += chunks[done:index]
        pieces += found
        done = index + 1
        if len(found) != 1:
            sizes[index] = len(found)
    return pieces + chunks[done:], sizes


class Cells(NamedTuple):
    """The cells of a sparse matrix that are not 0."""

    row: Array
    column: Array
    value: Array


class Tokens:
    """The tokens of some rows of text, as parallel arrays: `row`, `form`, `stem` and `is_stop`."""

    def __init__(self, rows: list[str], language: Language) -> None:
        """Each of `rows` has its white space folded."""
        self.height = len(rows)
        # A chunk is what stands between spaces. Each distinct one is cut into its pieces once.
        # Without the commonest marks, fewer are distinct, and most are a plain word.
        text = " ".join(rows).replace(", ", " ").replace(". ", " ")
        chunks, chunk = intern(text.split(" "))
        pieces, sizes = _cut(chunks)
        self.forms, piece_form = intern(_bare(pieces, language))
        size = sizes[chunk]
        self.form = piece_form[ranges((sizes.cumsum() - sizes)[chunk], size)]
        chunk_row = np.arange(len(rows)).repeat([row.count(" ") + 1 for row in rows])
        self.row = chunk_row.repeat(size)

        folded = fold("\n".join(self.forms), language).split("\n")
        stems, form_stem = intern(language.stem(folded))
        self.width = len(stems)
        self.stem = form_stem[self.form].astype(np.int64)
        stops = np.fromiter(map(language.stop_words.__contains__, folded), bool, len(folded))
        self.is_stop = stops[self.form]

    def count(self, known: int, first: Array, last: Array) -> tuple[Matrix, Cells, "Names"]:
        """Count the terms that run from token `first[i]` to token `last[i]`, in each row.

        A term is the stems of those two tokens. Only terms in the first `known` rows get a column.
        Those rows come as a matrix, and the few after them as cells.
        """
        # A word is numbered by its stem, and a pair by a number that no word has.
        terms = pack((first != last) * (self.stem[first] + 1), self.stem[last], self.width)
        term, row, times, example = tally(terms, self.row[first], self.height)
        inside = row < known
        # A term's cells come by rising row, so its first tells whether a known row has it.
        opens = run_starts(term) & inside
        bounds = np.append(opens[inside], True).nonzero()[0].astype(np.int32)
        matrix = sparse.csc_array(
            (times[inside], row[inside].astype(np.int32), bounds), (known, len(bounds) - 1)
        )
        (later,) = (~inside).nonzero()
        columns = np.append(term[opens], _PAST_ALL_TERMS)
        column = columns.searchsorted(term[later])
        found = columns[column] == term[later]
        others = Cells(row[later][found] - known, column[found], times[later][found])
        return matrix.tocsr(), others, Names(self, first[example[opens]], last[example[opens]])

    def grams(self, bigrams: str | None) -> tuple[Array, Array]:
        """First and last tokens of the unigrams that are not stop words, and of bigrams.

        "content" pairs neighbours once stop words are gone; "adjacent" pairs neighbours in the
        text, unless both are stop words.
        """
        (content,) = (~self.is_stop).nonzero()
        if bigrams is None:
            return content, content
        among = content if bigrams == "content" else np.arange(len(self.row))
        left, right = among[:-1], among[1:]
        keep = (self.row[left] == self.row[right]) & ~(self.is_stop[left] & self.is_stop[right])
        return np.concatenate([content, left[keep]]), np.concatenate([content, right[keep]])

    @cached_property
    def usual_form(self) -> Array:
        """For each stem, the spelling that people used most."""
        content = ~self.is_stop
        uses = np.bincount(self.form[content], minlength=len(self.forms))
        stem_of = np.zeros(len(self.forms), np.int64)
        stem_of[self.form] = self.stem
        # On a tie, a capital is more likely the start of a sentence than a name.
        order = np.lexsort((np.array([form.islower() for form in self.forms], bool), uses))
        usual = np.zeros(self.width, np.int64)
        usual[stem_of[order]] = order
        return usual


class Names(Sequence[str]):
    """Terms as people wrote them, not as stems. A name is made when it is read."""

    def __init__(self, source: Tokens, first: Array, last: Array) -> None:
        self._source, self._first, self._last = source, first, last
        self.is_unigram: Array = first == last

    def __len__(self) -> int:
        return len(self._first)

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        source, first, last = self._source, self._first[index], self._last[index]
        if first == last:
            return str(source.forms[source.usual_form[source.stem[first]]])
        return " ".join(source.forms[form] for form in source.form[first : last + 1])
