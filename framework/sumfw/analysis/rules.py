"""The reading rules: which sentences may be a line, alone or after the one that they need."""

import math
from collections.abc import Collection
from functools import cached_property

import numpy as np

from sumfw.analysis import turns
from sumfw.analysis.corpus import Corpus
from sumfw.analysis.repeats import repeat_key
from sumfw.vectors import Array

RULES = frozenset(("whole", "antecedents", "votes", "repeats", "query"))
_SAME_CLAIM = 0.8


class Rules:
    """The rules with these `names`, for one corpus. A mask of one that is off is all false."""

    def __init__(self, corpus: Corpus, names: Collection[str] = RULES) -> None:
        self._corpus, self.names = corpus, frozenset(names)
        # The choices that a `Draft` made under these rules, which need no second look.
        self.kept: set[tuple[int, ...]] = set()
        self._denials: dict[str, float] = {}  # By a claim's text, the most votes of its denial.

    @cached_property
    def filler(self) -> Array:
        return np.asarray(self._corpus.filler & ("whole" in self.names))

    @cached_property
    def downvoted(self) -> Array:
        """In a post that is voted down, and neither accepted nor official."""
        posts = self._corpus.topic.documents
        mask = [(d.votes or 0) < 0 and not d.accepted and d.role != "maintainer" for d in posts]
        return np.asarray(np.array(mask)[self._corpus.document] & ("votes" in self.names))

    @cached_property
    def leaning(self) -> Array:
        """Needs an earlier sentence, which `props` names."""
        corpus = self._corpus
        mask = np.asarray(corpus.dangling & (corpus.position > 0) & ("antecedents" in self.names))
        for index, prop in self._across_turns.items():
            mask[index] = prop != turns.UNKNOWN
        return mask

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

    @cached_property
    def flawed(self) -> Array:
        """A broken piece, a pleasantry or downvoted."""
        broken = self._corpus.broken & ("whole" in self.names)
        return np.asarray(broken | self.filler | self.downvoted)

    @cached_property
    def sound(self) -> Array:
        """Not flawed, and leaning on nothing that is."""
        corpus, sound = self._corpus, ~self.flawed
        if "antecedents" in self.names and corpus.kind != "reviews":  # Theirs is the product.
            # An opening "This" points to another post, or to a headline.
            replies = corpus.kind in ("thread", "conversation")
            pointing = np.array([replies or bool(d.title) for d in corpus.topic.documents])
            openings = corpus.dangling & (corpus.position == 0) & pointing[corpus.document]
            # The best answer is heard all the same, and so is a lone text.
            best = corpus.document == corpus.best_answer
            spared = best.all() or not (best & sound & ~corpus.dangling).any()
            sound &= ~openings | (best & spared) | self.leaning
        for index, prop in self._across_turns.items():
            sound[index] &= prop != turns.UNKNOWN
        leaning = np.flatnonzero(self.leaning)
        if self._across_turns:  # A prop is earlier in time, but a file may have the newest first.
            time = np.argsort(corpus.date_order)[corpus.document[leaning]]
            leaning = leaning[np.argsort(time, kind="stable")]
        for index, prop in zip(leaning.tolist(), self.props[leaning].tolist(), strict=True):
            sound[index] &= sound[prop]
        return sound

    def outvoted(self, index: int) -> bool:
        """Whether a post with more votes has this sentence's words, but the opposite sense."""
        corpus, votes = self._corpus, self._votes
        if votes is None or votes[index] >= self._most_votes:
            return False
        text = corpus.sentences[index]
        if text not in self._denials:
            denied = bool(corpus.negations(index))
            close = (
                other for other, cosine in corpus.similar(index).items() if cosine >= _SAME_CLAIM
            )
            opposed = (votes[other] for other in close if bool(corpus.negations(other)) != denied)
            self._denials[text] = max(opposed, default=-math.inf)
        return self._denials[text] > votes[index]

    @cached_property
    def only_match(self) -> int | None:
        """The one sentence that has a word of the query, if there is just one."""
        counts = self._corpus.counts()
        if "query" not in self.names or counts.query is None:
            return None
        matches = np.flatnonzero(
            (counts.vectors @ counts.query > 0) & ~self.filler & ~self.downvoted
        )
        keys = (repeat_key(self._corpus.sentences[index]) for index in matches)
        first = next(keys, None)
        return int(matches[0]) if first and all(key == first for key in keys) else None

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
