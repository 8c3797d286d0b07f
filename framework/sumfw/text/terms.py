"""Tokens, stems and term counts. Each distinct word is looked at once; the rest is array work."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count, islice
from typing import NamedTuple, TypeVar, overload

import numpy as np
from scipy import sparse

from sumfw.text.arrays import pack, ranges, run_starts, tally
from sumfw.text.language import Language
from sumfw.text.tokens import tokens
from sumfw.vectors import Array, Matrix

T = TypeVar("T")
_PAST_ALL_TERMS = np.iinfo(np.int64).max


def intern(items: Iterable[T]) -> tuple[list[T], Array]:
    """The distinct items in order of appearance, and each item's index among them."""
    index: dict[T, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(index.__getitem__, items), np.int32)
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


class Stems:
    """The stems of texts' words. What stands between two spaces is worked out once."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._known: dict[str, list[str]] = {}

    def of(self, text: str) -> list[str]:
        chunks, language, known = text.split(), self._language, self._known
        if new := {chunk: words_of(chunk, language) for chunk in chunks if chunk not in known}:
            stems = iter(
                language.stem([fold(w, language) for words in new.values() for w in words])
            )
            known |= {chunk: list(islice(stems, len(words))) for chunk, words in new.items()}
        return [stem for chunk in chunks for stem in known[chunk]]


def _cut(chunks: list[str]) -> tuple[list[str], Array]:
    """The chunks' tokens end to end, and how many each has. Most are one plain word."""
    pieces: list[str] = []
    sizes, done = np.ones(len(chunks), np.int64), 0
    for index in [i for i, c in enumerate(chunks) if not (c.isalnum() and c.isascii())]:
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
    """The tokens of some rows of text, as parallel arrays: `row`, `form`, `stem` and `is_stop`.

    A `form` is an index into `forms`, which can have a spelling more than once.
    """

    def __init__(self, rows: list[str], language: Language) -> None:
        """Each of `rows` has its white space folded."""
        self.height = len(rows)
        # A chunk is what stands between spaces. Each distinct one is cut into its pieces once.
        # Without the commonest marks, fewer are distinct, and most are a plain word.
        split = (row.replace(", ", " ").removesuffix(".").split(" ") for row in rows)
        chunks, chunk = intern(chain.from_iterable(split))
        pieces, sizes = _cut(chunks)
        self.forms = _bare(pieces, language)
        size = sizes[chunk]
        self.form = ranges((sizes.cumsum() - sizes)[chunk], size)
        chunk_row = np.arange(len(rows), dtype=np.int32).repeat(
            [row.count(" ") + 1 for row in rows]
        )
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
        term, row, times = tally(self._terms(first, last), self.row[first], self.height)
        inside = row < known
        # A term's cells come by rising row, so its first tells whether a known row has it.
        opens = run_starts(term) & inside
        bounds = np.concatenate([opens[inside], [True]]).nonzero()[0].astype(np.int32)
        matrix = sparse.csc_array(
            (times[inside], row[inside].astype(np.int32), bounds), (known, len(bounds) - 1)
        )
        (later,), columns = (~inside).nonzero(), term[opens]
        column = columns.searchsorted(term[later])
        found = np.concatenate([columns, [_PAST_ALL_TERMS]])[column] == term[later]
        others = Cells(row[later][found] - known, column[found], times[later][found])
        return matrix.tocsr(), others, Names(self, columns, first, last)

    def _terms(self, first: Array, last: Array) -> Array:
        """A word is numbered by its stem, and a pair by a number that no word has."""
        return pack((first != last) * (self.stem[first] + 1), self.stem[last], self.width)

    def examples(self, terms: Array, first: Array, last: Array) -> tuple[Array, Array]:
        """The first and last token of one occurrence of each term, in the first row that has it."""
        all_terms = self._terms(first, last)
        order = pack(all_terms, self.row[first], self.height).argsort()
        places = order[all_terms[order].searchsorted(terms)]
        return first[places], last[places]

    def grams(self, bigrams: str | None) -> tuple[Array, Array]:
        """First and last tokens of the unigrams that are not stop words, and of bigrams.

        "content" pairs neighbours once stop words are gone; "adjacent" pairs neighbours in the
        text, unless both are stop words.
        """
        (content,) = (~self.is_stop).nonzero()
        if bigrams is None:
            return content, content
        if bigrams == "content":
            left, right = content[:-1], content[1:]
            (pairs,) = (self.row[left] == self.row[right]).nonzero()
            left, right = left[pairs], right[pairs]
        else:
            row, stop = self.row, self.is_stop
            (left,) = ((row[:-1] == row[1:]) & ~(stop[:-1] & stop[1:])).nonzero()
            right = left + 1
        return np.concatenate([content, left]), np.concatenate([content, right])

    @cached_property
    def usual_form(self) -> list[str]:
        """For each stem, the spelling that people used most."""
        spellings, spelling_of = intern(self.forms)
        spelling = spelling_of[self.form]
        uses = np.bincount(spelling[~self.is_stop], minlength=len(spellings))
        stem_of = np.zeros(len(spellings), np.int64)
        stem_of[spelling] = self.stem
        # On a tie, a capital is more likely the start of a sentence than a name.
        order = np.lexsort((np.array([word.islower() for word in spellings], bool), uses))
        usual = np.zeros(self.width, np.int64)
        usual[stem_of[order]] = order
        return [spellings[index] for index in usual.tolist()]


class Names(Sequence[str]):
    """Terms as people wrote them, not as stems. A name is made when it is read."""

    def __init__(self, source: Tokens, terms: Array, first: Array, last: Array) -> None:
        """`first` and `last` are the tokens of all that was counted."""
        self._source, self._terms, self._counted = source, terms, (first, last)
        self.is_unigram: Array = terms < source.width

    @cached_property
    def _examples(self) -> tuple[Array, Array]:
        return self._source.examples(self._terms, *self._counted)

    def __len__(self) -> int:
        return len(self._terms)

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        source = self._source
        if self.is_unigram[index]:
            return str(source.usual_form[self._terms[index]])
        first, last = (tokens[index] for tokens in self._examples)
        return " ".join(source.forms[form] for form in source.form[first : last + 1])
