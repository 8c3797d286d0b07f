"""A judge's labels, gathered under the corpus's clauses."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy

import numpy as np

from sumfw import Corpus, Label
from sumfw.vectors import Array

_OF_CLAUSES = "complaint praise request mention general blank other more less unjudged".split()
_SIGNS = {"positive": 1, "negative": -1, None: 0}


class Judged:
    """Arrays with an entry for each of `corpus.clauses`.

    Attributes:
        sentence (Array): Its sentence's index.
        document (Array): Its document's index.
        chance (dict[str, Array]): For each tag of a clause, the judge's score, or 0.
        verdict (Array): From -1 for a sure bad general verdict to 1 for a sure good one.
        read (Array): Whether the judge said anything of it.
        things (dict[int, list[Label]]): The things in it, by its index.
        gists (dict[int, list[Label]]): Likewise, the words that name its matter.
    """

    def __init__(self, corpus: Corpus, labels: Iterable[Label]) -> None:
        self.corpus, clauses = corpus, corpus.clauses
        self.sentence: Array = np.array([clause.sentence for clause in clauses])
        self.document: Array = corpus.document[self.sentence]
        self.chance = {tag: np.zeros(len(clauses)) for tag in _OF_CLAUSES}
        self.verdict: Array = np.zeros(len(clauses))
        self.read: Array = np.zeros(len(clauses), bool)
        self.things: dict[int, list[Label]] = defaultdict(list)
        self.gists: dict[int, list[Label]] = defaultdict(list)
        firsts = np.searchsorted(self.sentence, np.arange(len(corpus) + 1)).tolist()
        for label in labels:
            for index in range(firsts[label.sentence], firsts[label.sentence + 1]):
                if label.start < clauses[index].end and clauses[index].start < label.end:
                    self._add(index, label)

    def _add(self, index: int, label: Label) -> None:
        self.read[index] = True
        if label.tag in self.chance:
            self.chance[label.tag][index] = min(self.chance[label.tag][index] + label.score, 1)
        if label.tag == "general":
            self.verdict[index] += _SIGNS[label.side] * label.score
        elif label.tag in ("thing", "gist"):
            _, start, end = self.corpus.clauses[index]
            if label.start < start or end < label.end:
                label = label._replace(start=max(label.start, start), end=min(label.end, end))
            (self.things if label.tag == "thing" else self.gists)[index].append(label)

    def with_verdicts(self, clauses: list[int]) -> "Judged":
        """A copy in which these clauses' praise and complaint are general verdicts."""
        changed = copy(self)
        changed.chance = {tag: chances.copy() for tag, chances in self.chance.items()}
        changed.verdict = self.verdict.copy()
        for tag, sign in (("praise", 1), ("complaint", -1)):
            changed.chance["general"][clauses] += self.chance[tag][clauses]
            changed.verdict[clauses] += sign * self.chance[tag][clauses]
            changed.chance[tag][clauses] = 0
        return changed

    def text(self, index: int) -> str:
        sentence, start, end = self.corpus.clauses[index]
        return self.corpus.sentences[sentence][start:end]

    def words(self, label: Label) -> str:
        return self.corpus.sentences[label.sentence][label.start : label.end]

    def follows(self, label: Label, cue: str) -> bool:
        """Whether the word before it is one of the language pack's cue."""
        before = self.corpus.sentences[label.sentence][: label.start].rsplit(None, 1)
        return bool(before and self.corpus.pack.pattern(cue).fullmatch(before[-1]))

    def of_sentences(self, values: Array) -> Array:
        """For each sentence, the mean of its clauses' values."""
        return np.asarray(
            np.bincount(self.sentence, values) / np.bincount(self.sentence), np.float32
        )

    @property
    def blame(self) -> Array:
        """The chance that it complains or asks for a change."""
        return self.chance["complaint"] + self.chance["request"]

    @property
    def matter(self) -> Array:
        """The chance that it raises a particular matter."""
        return self.blame + self.chance["praise"] + self.chance["mention"]

    @property
    def amount(self) -> Array:
        """From -1 if it surely wants less of something to 1 if it surely wants more."""
        return self.chance["more"] - self.chance["less"]
