"""How close each clause is to each code, and how far a code reaches."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sumfw import Code, Corpus, Document, Representation, Topic
from sumfw.vectors import Array, dense, unit_rows
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes import clusters
from sumfw_plugins.sections.themes.space import AT_ONCE, Space

_EXAMPLES, _NEAREST = 2.0, 5  # A clause is held against the name, plus twice its nearest examples.
_WIDEST, _NARROWEST = 0.19, 0.6  # The bounds of a reach, as cosines
_OF_SUPPORT = 0.3  # A code that some clauses say word for word need not reach as far.
TO_TELL_REACH = 3  # Fewer examples say nothing of how much a code's texts vary.
_NAMED = 0.15  # A clause that has the words of the name may be so much farther.
_DOUBT = 0.2  # A clause that surely raises no matter must be so much closer.
# A code whose three nearest clauses are no closer than the first of these is hardly in the file,
# and then counts only those that are as close as the second. Examples bring any clause closer.
_ABSENT, _PRESENT, _WITNESSES, _BY_EXAMPLES = 0.37, 0.44, 3, 0.03
_SHARED = 0.5  # The share taken out of a name of what the other names have: they are all abstract.
# A bare name moves towards the clauses nearest to it, so that it learns this file's words.
_ROUNDS, _FOLLOWERS, _FEWEST_FOLLOWERS, _FOLLOWING, _PULL = 3, 40, 5, 0.25, 1.2
_MOVES = 0.39  # It stays where it is unless its three nearest clauses are so close.
_OF_SAMPLE = 0.04  # In a small file, more followers than this share would be of other matters.
_STANDS_OUT = 0.3  # Without examples to tell, a reach is so far above the file's lowest quarter.


class Target(NamedTuple):
    """A code as vectors: that of its name and description, and a row for each example.

    `named` is the mask of the clauses that have all the words of one of its names.
    """

    name: Array
    examples: Array
    named: Array

    def closeness(self, vectors: Array, skip: Array | None = None) -> Array:
        """The cosine of each vector to the name joined with the examples that are nearest to it.

        So a code of several matters, as after a merge, is near to each of them.
        `skip` masks the examples that a vector may not use.
        """
        if not len(self.examples):
            return np.asarray(vectors @ self.name)
        cosines = vectors @ self.examples.T
        usable = cosines if skip is None else np.where(skip, -2, cosines)
        count = min(_NEAREST, len(self.examples) - (skip is not None))
        nearest = np.argpartition(-usable, count - 1, axis=1)[:, :count]
        weight, among = _EXAMPLES / count, self.examples @ self.examples.T
        along = vectors @ self.name + weight * np.take_along_axis(cosines, nearest, 1).sum(axis=1)
        squared_length = (
            self.name @ self.name
            + 2 * weight * (self.examples @ self.name)[nearest].sum(axis=1)
            + weight**2 * among[nearest[:, :, None], nearest[:, None, :]].sum(axis=(1, 2))
        )
        return np.asarray(along / np.sqrt(np.maximum(squared_length, 1e-9)))

    def reach(self, closeness: Array) -> float:
        """The closeness from which a clause counts: that of the least typical example to the rest.

        `closeness` is that of the file's clauses.
        """
        if (size := len(self.examples)) >= TO_TELL_REACH:
            least = self.closeness(self.examples, np.eye(size, dtype=bool)).min()
        else:
            least = _above_the_rest(closeness)
        support, lift = _support(closeness), _BY_EXAMPLES if size else 0
        cautious = np.interp(support - lift, (_ABSENT, _PRESENT), (_PRESENT + lift, 0))
        return float(max(least, _WIDEST, _OF_SUPPORT * support, cautious))


def _above_the_rest(closeness: Array) -> float:
    return float(np.quantile(closeness, 0.25)) + _STANDS_OUT if len(closeness) else 0


def _support(closeness: Array) -> float:
    return float(np.sort(closeness)[-_WITNESSES:].mean()) if len(closeness) else 0


class Matches(NamedTuple):
    """A row for each clause and a column for each code; `doubt` is each clause's handicap."""

    closeness: Array
    reach: Array
    doubt: Array
    named: Array

    @property
    def margins(self) -> Array:
        rival = self.closeness.max(axis=1, keepdims=True)
        return margins(self.closeness, rival, self.named, self.reach) - self.doubt[:, None]


def margins(closeness: Array, rival: Array, named: Array, reach: Array | float) -> Array:
    """How far within reach clauses are. Each goes to the nearest, and to those it names."""
    needed = np.minimum(reach - _NAMED * named, _NARROWEST)
    return np.where((closeness >= rival) | named, closeness - needed, -1)


class Matcher:
    """`represent` gives another corpus's vectors, and `key` the stems of a text's content words."""

    def __init__(
        self,
        judged: Judged,
        representation: Representation,
        represent: Callable[[Corpus], Representation],
        key: Callable[[str], frozenset[str]],
    ) -> None:
        self.judged, self._represent, self._key = judged, represent, key
        self._texts = [judged.text(clause).lower() for clause in self._clauses.tolist()]
        raised = np.flatnonzero(judged.matter >= 0.5)
        self._sample = clusters.sample_of(judged, raised if len(raised) else self._clauses)
        self.space = Space(judged.corpus, representation, self._sample)
        self.doubt: Array = (_DOUBT * (1 - judged.matter)).astype(np.float32)

    @property
    def _clauses(self) -> Array:
        return np.arange(len(self.judged.document))

    def chunks(self) -> Iterator[tuple[Array, Array]]:
        """All the clauses, some at a time, with their vectors."""
        for clauses in np.split(self._clauses, range(AT_ONCE, len(self._clauses), AT_ONCE)):
            yield clauses, self.space[clauses]

    def targets(self, codes: Sequence[Code]) -> list[Target]:
        """Each example stands for its clause that is closest to the others and to the name."""
        texts = (t for c in codes for t in (_spaced(c.name), c.description, *c.examples))
        read = self._read(sorted(set(texts) - {""}))
        targets, wordings = [], ((_spaced(code.name), code.description) for code in codes)
        names = [sum(unit_rows(read[text].sum(axis=0)) for text in own if text) for own in wordings]
        names = unit_rows(np.array(names))
        for code, name in zip(codes, names, strict=True):
            if not code.examples:
                name = unit_rows(name - _SHARED * (names.sum(axis=0) - name) / len(codes))
            target = Target(name, np.zeros((0, len(name)), np.float32), self._named(code))
            for _ in range(2 if code.examples else 0):
                own = (read[text] for text in code.examples)
                best = [vectors[target.closeness(vectors).argmax()] for vectors in own]
                target = target._replace(examples=np.array(best))
            targets.append(target)
        return targets

    def match(self, targets: Sequence[Target]) -> Matches:
        closeness = self._closeness(targets)
        reach = [t.reach(own - self.doubt) for t, own in zip(targets, closeness.T, strict=True)]
        supports = [_support(own - self.doubt) for own in closeness.T]
        bare = [n for n, t in enumerate(targets) if not len(t.examples) and supports[n] > _MOVES]
        if bare:
            closeness[:, bare] = self._closeness(self._moved(targets, bare))
        for number in bare:
            reach[number] = max(reach[number], _above_the_rest(closeness[:, number] - self.doubt))
        named = np.column_stack([target.named for target in targets])
        return Matches(closeness, np.array(reach, np.float32), self.doubt, named)

    def _named(self, code: Code) -> Array:
        """The parts of a description are further names, such as those from before a merge."""
        names = [code.name, *filter(str.strip, code.description.split(";"))]
        return np.asarray(np.any(list(map(self._naming, names)), axis=0))

    def _naming(self, name: str) -> Array:
        words = [word for word in re.findall(r"[^\W_]+", name.lower()) if self._key(word)]
        stems, found = self._key(" ".join(words)), np.zeros(len(self._texts), bool)
        # Stemming is slow, so it is spared the clauses in which its words cannot be.
        alike = list(range(len(found))) if stems else []
        for word in words:
            start = min(self._key(word))[:-1]  # "batteri" is the stem of "battery".
            start = start if word.startswith(start) else ""
            alike = [clause for clause in alike if start in self._texts[clause]]
        found[alike] = [stems <= self._key(self._texts[clause]) for clause in alike]
        return found

    def _closeness(self, targets: Sequence[Target]) -> Array:
        parts = (np.column_stack([t.closeness(v) for t in targets]) for _, v in self.chunks())
        return np.concatenate(list(parts), dtype=np.float32)

    def _moved(self, targets: Sequence[Target], bare: list[int]) -> list[Target]:
        vectors, moved = self.space[self._sample], list(targets)
        most = np.clip(round(_OF_SAMPLE * len(vectors)), _FEWEST_FOLLOWERS, _FOLLOWERS)
        for _ in range(_ROUNDS):
            closeness = np.column_stack([target.closeness(vectors) for target in moved])
            nearest = closeness.argmax(axis=1)
            for number in bare:
                own = np.flatnonzero((nearest == number) & (closeness[:, number] >= _FOLLOWING))
                own = own[np.argsort(-closeness[own, number], kind="stable")[:most]]
                pull = _PULL * vectors[own].sum(axis=0) / max(len(own), _FEWEST_FOLLOWERS)
                moved[number] = targets[number]._replace(
                    name=unit_rows(targets[number].name + pull)
                )
        return [moved[number] for number in bare]

    def _read(self, texts: list[str]) -> dict[str, Array]:
        """Each text's clauses as vectors. One without words has a row of zeros."""
        # The last keeps the corpus from being empty.
        documents = [Document(str(n), text) for n, text in enumerate([*texts, "a b c"])]
        corpus = self.judged.corpus.alike(Topic("codes", documents, kind="texts"))
        found, sentences = self._represent(corpus), [clause.sentence for clause in corpus.clauses]
        vectors = found.vectors[sentences] if found.clauses is None else found.clauses
        placed = self.space.placed(dense(vectors).astype(np.float32))
        parts = np.split(
            placed, np.searchsorted(corpus.document[sentences], range(1, len(texts) + 1))
        )
        nothing = np.zeros((1, placed.shape[1]), np.float32)
        return {text: own if len(own) else nothing for text, own in zip(texts, parts, strict=False)}


def _spaced(name: str) -> str:
    return name.replace("_", " ").strip() or name
