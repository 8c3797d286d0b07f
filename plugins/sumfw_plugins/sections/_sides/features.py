"""What the weights read in a clause: words of praise and blame, and whether they are denied."""

from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from scipy import sparse

from sumfw.vectors import Array, Matrix
from sumfw_plugins.sections._sides.clauses import Clauses, before

_REACH = 4  # Of a negation, in words
_STRONGEST = 4  # VADER rates words from -4 to 4.


class Features:
    """`cues` and `terms` have a row for each clause."""

    def __init__(self, clauses: Clauses) -> None:
        self._clauses, self._pack = clauses, clauses.corpus.pack

    @cached_property
    def cues(self) -> Array:
        """How much praise and blame there is by each list, plain and denied; and the like."""
        clauses, listed, denied = self._clauses, self._listed, self._denied
        rated = np.where(listed, 0, self._rated[clauses.word])
        columns = [
            np.sqrt(clauses.total(np.maximum(sign * values, 0) * scope))
            for values in (listed, rated)
            for scope in (~denied, denied)
            for sign in (1, -1)
        ]
        marks = (clauses.listed(mark)[clauses.word] for mark in "!?")
        flags = (self._negations, clauses.cue("supposing"), *marks)
        columns += [clauses.total(flag) > 0 for flag in flags]
        columns.append(np.log(np.bincount(clauses.clause)) / 2)
        return np.column_stack(columns)

    @cached_property
    def terms(self) -> tuple[Matrix, list[str]]:
        """Each stem's presence, in rows of about unit length, and the names. "-" marks a denial."""
        clauses = self._clauses
        names = [*clauses.stems, *(f"-{stem}" for stem in clauses.stems)]
        columns = clauses.word + np.int32(len(clauses.stems)) * self._denied
        sizes = np.bincount(clauses.clause)
        values = (sizes.astype(np.float32) ** -0.5)[clauses.clause]
        rows = values, columns, np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
        return sparse.csr_array(rows, (len(clauses), len(names))), names

    @cached_property
    def valence(self) -> Array:
        """For each word of the stream, 1 if it is listed as praise, -1 as blame, else 0."""
        return np.where(self._denied, -self._listed, self._listed)

    @cached_property
    def worded(self) -> Array:
        """For each clause, whether it has a negation or a word that either list gives a side."""
        clauses = self._clauses
        rated = (self._rated != 0)[clauses.word]
        return clauses.total((self._listed != 0) | rated | self._negations) > 0

    @cached_property
    def _listed(self) -> Array:
        clauses = self._clauses
        values = clauses.cue("praise").astype(np.int8) - clauses.cue("blame")
        for name, sign in (("praise", 1), ("blame", -1)):
            lengths = clauses.phrases(self._pack.cues[name])
            values[before(lengths > 0) | before(lengths > 2, 2)] = 0
            values[lengths > 0] = sign
        values[self._missed & (values > 0)] = -1
        values[self._unsurpassed & (values < 0)] = 1
        excess = clauses.cue("excess") & before(clauses.is_word, -1)
        values[excess], values[before(excess)] = -1, 0
        return values

    @cached_property
    def _missed(self) -> Array:
        """The two words after "would be" or "would have been", which say what is not so."""
        lengths = self._clauses.phrases(self._pack.cues.get("unreal", ()))
        after = before(lengths == 2, 2) | before(lengths == 3, 3)
        return np.asarray(after | before(after & self._clauses.is_word))

    @cached_property
    def _undone(self) -> Array:
        """The words that undo a negation before them."""
        undoing = self._pack.cues.get("no-negation", ())
        return np.asarray(self._clauses.cue("no-negation") | (self._clauses.phrases(undoing) > 0))

    @cached_property
    def _unsurpassed(self) -> Array:
        """Where "be better" follows "could not"."""
        return np.asarray(self._undone & before(self._deniers) & ~self._clauses.cue("no-negation"))

    @cached_property
    def _rated(self) -> Array:
        lexicon, neutral = _vader(), set(self._pack.cues.get("no-side", ()))
        words = self._clauses.vocabulary
        ratings = [0 if word in neutral else lexicon.get(word, 0) for word in words]
        return np.array(ratings, np.float32) / _STRONGEST

    @cached_property
    def _deniers(self) -> Array:
        clauses, denies = self._clauses, self._pack.pattern("negations").search
        found = clauses.listed(filter(denies, clauses.vocabulary))[clauses.word]
        return np.asarray(found | clauses.cue("weak-negation"))

    @cached_property
    def _negations(self) -> Array:
        return np.asarray(self._deniers & ~before(self._undone, -1))

    @cached_property
    def _denied(self) -> Array:
        """The words that follow a negation closely, with no mark or conjunction between."""
        passes = self._clauses.is_word & ~self._clauses.cue("joint")
        denied, front = np.zeros(len(passes), bool), self._negations
        for _ in range(_REACH):
            front = before(front) & passes
            denied |= front
        return denied


@cache
def _vader() -> dict[str, float]:
    """The lexicon of Hutto and Gilbert (2014). Its own rules take too long on many reviews."""
    lines = (files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8").splitlines()
    return {word: float(rating) for word, rating, *_ in (line.split("\t") for line in lines)}
