"""Found themes as codes, with examples that make each count the same texts again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress, product

import numpy as np

from sumfw import Code
from sumfw.kit import free_name, taken_names
from sumfw.vectors import Array
from sumfw_plugins.sections.themes.codes.matching import TO_TELL_REACH, Matcher, Target, margins
from sumfw_plugins.sections.themes.quoting import Quoter
from sumfw_plugins.sections.themes.theme import Members, Theme

_POOL, _FIRST, _MOST = 24, 8, 14  # Examples: to choose from, to start with, and at most
_SPREADS = (0.7, 0.2, 0.35, 0.5, 0.85, 1)  # The most typical share of the pool that a start spans
# A theme of so few wordings also offers their sentences, and of so few every choice is tried.
_FEW = 7
_LONGEST = 300  # In characters, unless a theme has nothing shorter
_NEAR = 0.15  # A clause that is farther from all of a theme's examples cannot come to count.
# In a long file only the nearest are tried: so many, or so many for each of the theme's texts.
_TRIED, _TRIED_FOR_EACH = 3000, 5
_PASSES, _STEPS, _GAIN = 2, 10, 0.004
_CLOSE_ENOUGH = 0.03  # A smaller error in the count is not worth other texts being counted.


def as_codes(
    matcher: Matcher,
    themes: Sequence[Theme],
    codes: Sequence[Code],
    among: Array,
    progress: Callable[[str, int, int], None],
) -> list[Code]:
    """The themes were found `among` the documents that the user's `codes` do not cover."""
    if not themes:
        return []
    taken = taken_names(matcher.judged.corpus.topic.documents)
    pools = [Code(free_name(t.name.words, taken), "", _pool(matcher, t)) for t in themes]
    every = matcher.targets([*pools, *codes])
    choices = [_Choice(matcher, t, own, among) for t, own in zip(themes, every, strict=False)]
    closeness = matcher.match([*(c.target() for c in choices), *every[len(pools) :]]).closeness
    for done, (_, (number, choice)) in enumerate(product(range(_PASSES), enumerate(choices)), 1):
        closeness[:, number] = -1
        choice.improve(rival=closeness[choice.clauses].max(axis=1))
        closeness[choice.clauses, number] = choice.closeness()
        progress("choosing examples", done, _PASSES * len(choices))
    return [
        replace(code, examples=list(compress(code.examples, choice.chosen)))
        for code, choice in zip(pools, choices, strict=True)
    ]


def _pool(matcher: Matcher, theme: Theme) -> list[str]:
    """Clauses from the most typical to the least, evenly spaced."""
    corpus = matcher.judged.corpus
    members = Members.joined([side.members for side in theme.sides.values()])
    vectors, quoter = matcher.space[members.clauses], Quoter(matcher.judged)
    phrases = map(quoter.bare, members.clauses.tolist())
    texts = [corpus.sentences[sentence][start:end].strip() for sentence, start, end in phrases]
    ranked = sorted(zip((-vectors @ vectors.sum(axis=0)).round(3).tolist(), texts, strict=True))
    distinct = list({text.lower(): text for _, text in ranked}.values())
    if len(distinct) <= _FEW:
        # Two examples that are nearly one let a code reach less far.
        sentences = matcher.judged.sentence[members.clauses].tolist()
        whole = sorted(corpus.sentences[sentence].strip() for sentence in sentences)
        distinct = list({text.lower(): text for text in (*distinct, *whole)}.values())
    short = [text for text in distinct if len(text) <= _LONGEST] or distinct
    places = np.linspace(0, len(short) - 1, min(_POOL, len(short))).round().astype(int)
    return [short[place] for place in places.tolist()]


def _starts(size: int) -> Array:
    """A mask over the pool for each choice to start from."""
    if size <= _FEW:
        return np.array(list(product([True, False], repeat=size))[:-1])
    starts = np.zeros((len(_SPREADS), size), bool)
    for start, spread in zip(starts, _SPREADS, strict=True):
        start[np.linspace(0, spread * (size - 1), _FIRST).round().astype(int)] = True
    return starts


class _Choice:
    """Which of a theme's pool of examples to save. `clauses` are those that could come to count."""

    def __init__(self, matcher: Matcher, theme: Theme, pool: Target, among: Array) -> None:
        document, self._pool = matcher.judged.document, pool
        anchors = np.vstack([pool.name, pool.examples]).T
        near = [(vectors @ anchors).max(axis=1) >= _NEAR for _, vectors in matcher.chunks()]
        self.clauses = np.flatnonzero((np.concatenate(near) | pool.named) & among[document])
        if len(self.clauses) > (most := max(_TRIED, _TRIED_FOR_EACH * len(theme.documents))):
            closeness = pool.closeness(matcher.space[self.clauses])
            margin = margins(closeness, closeness, pool.named[self.clauses], 0)
            margin -= matcher.doubt[self.clauses]
            self.clauses = self.clauses[margin >= np.sort(margin)[-most]]
        self._vectors, self._doubt = matcher.space[self.clauses], matcher.doubt[self.clauses]
        self._document, self._wanted = document[self.clauses], theme.documents
        self._starts = _starts(len(pool.examples))
        self.chosen = self._starts[0]

    def target(self, chosen: Array | None = None) -> Target:
        examples = self._pool.examples[self.chosen if chosen is None else chosen]
        return self._pool._replace(examples=examples)

    def closeness(self) -> Array:
        return self.target().closeness(self._vectors)

    def improve(self, rival: Array) -> None:
        """Add or drop one example at a time. `rival` is each clause's closeness to other codes."""
        self.chosen = min(self.chosen, *self._starts, key=lambda own: self._fault(own, rival))
        fault = self._fault(self.chosen, rival)
        for _ in range(_STEPS):
            trials = np.eye(len(self.chosen), dtype=bool) ^ self.chosen
            faults = [self._fault(trial, rival) for trial in trials]
            if min(faults) > fault - _GAIN:
                return
            fault, self.chosen = min(faults), trials[int(np.argmin(faults))]

    def _fault(self, chosen: Array, rival: Array) -> float:
        """The error of the count, plus the share of the texts that would differ."""
        if not min(TO_TELL_REACH, len(chosen)) <= chosen.sum() <= _MOST:
            return np.inf
        target = self.target(chosen)
        closeness = target.closeness(self._vectors)
        reach = target.reach(closeness - self._doubt)
        within = margins(closeness, rival, target.named[self.clauses], reach) >= self._doubt
        found = np.unique(self._document[within])
        shared, wanted = np.isin(found, self._wanted).sum(), len(self._wanted)
        error = max(abs(len(found) - wanted) / wanted, _CLOSE_ENOUGH)
        return float(3 * error + 1 - 2 * shared / (len(found) + wanted))
