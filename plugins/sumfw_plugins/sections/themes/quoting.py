"""The one clause that speaks for a side of a theme."""

import numpy as np

from sumfw import Phrase
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.theme import Side

_CANDIDATES = 60
_SHORTEST, _LONGEST = 5, 14  # In words: what says enough, and is read at a glance


class Quoter:
    """Prefers a clause that is typical, sure of its side, stands alone and is not yet quoted."""

    def __init__(self, judged: Judged) -> None:
        self._judged, self._corpus = judged, judged.corpus
        self._used: set[str] = set()

    def quote(self, side: Side) -> Phrase:
        members = side.members.only(np.argsort(-side.members.closeness)[:_CANDIDATES])
        rows = zip(*(column.tolist() for column in members), strict=True)
        _, text, clause = max(
            (
                closeness + abs(taken) / 2 - self._faults(clause, side),
                self._judged.text(clause),
                clause,
            )
            for clause, closeness, taken in rows
        )
        self._used.add(text)
        return self.bare(clause)

    def bare(self, clause: int) -> Phrase:
        """A clause without the "and" or "but" that ties it to the one before."""
        phrase, text = self._corpus.clauses[clause], self._judged.text(clause)
        tie = self._corpus.pack.pattern("tie").match(text) if phrase.start else None
        return phrase._replace(start=phrase.start + tie.end()) if tie else phrase

    def _faults(self, clause: int, side: Side) -> float:
        text, corpus = self._judged.text(clause), self._corpus
        words = text.count(" ") + 1
        length = np.log(max(_SHORTEST / words, words / _LONGEST, 1)) / 3
        part = text != corpus.sentences[self._judged.sentence[clause]]
        unpaired = text.count("(") != text.count(")") or text.count('"') % 2
        unnamed = not side.name.key.issubset(corpus.stems(text))
        several = len(self._judged.things.get(clause, ())) > 1
        small = part + several + 2 * unnamed + corpus.pack.leans(text) / 2
        return float(length + (unpaired or text in self._used) / 2 + small / 8)
