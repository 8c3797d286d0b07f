"""The reading rules: which sentences may be a line, alone or after the one that they need."""

import math
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import filterfalse

import numpy as np

from sumfw.analysis import turns
from sumfw.analysis.corpus import Corpus, readability_of
from sumfw.analysis.repeats import repeat_key
from sumfw.vectors import Array

RULES = frozenset(("whole", "antecedents", "votes", "repeats", "query"))
_SAME_CLAIM = 0.8


class Rules:
    """The rules with these `names`, for one corpus. One that is off finds no fault.

    A short summary needs a verdict on few sentences, so each is judged when it is asked about.
    """

    def __init__(self, corpus: Corpus, names: Collection[str] = RULES) -> None:
        self._corpus, self.names = corpus, frozenset(names)
        self._reads, self._whole = readability_of(corpus), "whole" in self.names
        self._sound: list[bool | None] = [None] * len(corpus)
        # The choices that a `Draft` made under these rules, which need no second look.
        self.kept: set[tuple[int, ...]] = set()
        self._denials: dict[str, float] = {}  # By a claim's text, the most votes of its denial.
        self._alone: Collection[int] = ()
        self._unsound: Collection[int] = ()

    def overrule(self, alone: Collection[int], unsound: Collection[int]) -> None:
        """A selector's own verdicts, which hold for the rest of its run."""
        self._alone, self._unsound = frozenset(alone), frozenset(unsound)
        self._sound = [None] * len(self._corpus)

    def is_filler(self, index: int) -> bool:
        return self._whole and self._reads.filler[index]

    def is_flawed(self, index: int) -> bool:
        """A broken piece, a pleasantry or downvoted."""
        broken = self._whole and (index in self._unsound or self._reads.broken[index])
        return broken or self.is_filler(index) or bool(self.downvoted.item(index))

    def leans(self, index: int) -> bool:
        """Whether it needs an earlier sentence, which `props` names."""
        if index in self._across_turns:
            return self._across_turns[index] != turns.UNKNOWN
        follows = "antecedents" in self.names and self._corpus.position.item(index) > 0
        return follows and self._reads.dangling[index] and index not in self._alone

    def is_sound(self, index: int) -> bool:
        """Not flawed, and leaning on nothing that is."""
        chain, verdict = [], self._sound[index]
        while verdict is None:
            chain.append(index)
            if self.is_flawed(index):
                verdict = False
            elif self.leans(index):
                index = self.props.item(index)
                verdict = self._sound[index]
            else:
                verdict = index not in self._across_turns and not self._points_outside(index)
        for link in chain:
            self._sound[link] = verdict
        return verdict

    def where(self, test: Callable[[int], bool]) -> Array:
        """One of the tests above as a mask."""
        return np.fromiter(map(test, range(len(self._corpus))), bool, len(self._corpus))

    @cached_property
    def downvoted(self) -> Array:
        """In a post that is voted down, and neither accepted nor official."""
        posts = self._corpus.topic.documents
        mask = [(d.votes or 0) < 0 and not d.accepted and d.role != "maintainer" for d in posts]
        return np.asarray(np.array(mask)[self._corpus.document] & ("votes" in self.names))

    @cached_property
    def props(self) -> Array:
        """The sentence that each would lean on: the one before it, or one of an earlier turn."""
        props = np.arange(-1, len(self._corpus) - 1)
        for index, prop in self._across_turns.items():
            props[index] = prop
        return props

    def leaning_on(self, index: int) -> list[int]:
        """The sentences whose prop this one is."""
        follows = index + 1 < len(self._corpus) and index + 1 not in self._across_turns
        return [index + 1] * follows + self._replies.get(index, [])

    @cached_property
    def _across_turns(self) -> dict[int, int]:
        applies = self._corpus.kind == "conversation" and "antecedents" in self.names
        return dict(turns.props(self._corpus)) if applies else {}

    @cached_property
    def _replies(self) -> dict[int, list[int]]:
        replies: dict[int, list[int]] = {}
        for index, prop in self._across_turns.items():
            replies.setdefault(prop, []).append(index)
        return replies

    def _points_outside(self, index: int) -> bool:
        """Whether it opens a text with a "This" that stands for another post, or for a headline."""
        corpus = self._corpus
        if corpus.position.item(index) or "antecedents" not in self.names or index in self._alone:
            return False
        if corpus.kind == "reviews" or not self._reads.dangling[index]:  # Theirs is the product.
            return False
        number = corpus.document.item(index)
        if (
            corpus.kind not in ("thread", "conversation")
            and not corpus.topic.documents[number].title
        ):
            return False
        return number != corpus.best_answer or not self._spares_best_answer

    @cached_property
    def _spares_best_answer(self) -> bool:
        """It is heard even if no line of it stands alone, and so is a lone text."""
        best = np.flatnonzero(self._corpus.document == self._corpus.best_answer).tolist()
        return len(best) == len(self._corpus) or all(
            self._reads.dangling[index] or self.is_flawed(index) for index in best
        )

    def outvoted(self, index: int) -> bool:
        """Whether a post with more votes has this sentence's words, but the opposite sense."""
        corpus, votes = self._corpus, self._votes
        if votes is None or votes[index] >= self._most_votes:
            return False
        text = corpus.sentences[index]
        if text not in self._denials:
            opposed = (
                votes[other]
                for other, cosine in corpus.similar(index).items()
                if cosine >= _SAME_CLAIM
                and bool(corpus.negations(other)) != bool(corpus.negations(index))
            )
            self._denials[text] = max(opposed, default=-math.inf)
        return self._denials[text] > votes[index]

    @cached_property
    def only_match(self) -> int | None:
        """The one sentence that has a word of the query, if there is just one."""
        counts = self._corpus.counts()
        if "query" not in self.names or counts.query is None:
            return None
        found = np.flatnonzero((counts.vectors @ counts.query > 0) & ~self.downvoted).tolist()
        matches, texts = filterfalse(self.is_filler, found), self._corpus.sentences
        first = next(matches, None)
        if first is None or not (key := repeat_key(texts[first])):
            return None
        return int(first) if all(repeat_key(texts[other]) == key for other in matches) else None

    @cached_property
    def _votes(self) -> list[int] | None:
        corpus = self._corpus
        if "votes" not in self.names or corpus.kind != "thread":
            return None
        return list(
            np.array([d.votes or 0 for d in corpus.topic.documents])[corpus.document].tolist()
        )

    @cached_property
    def _most_votes(self) -> int:
        return max(self._votes or [0])
