"""A corpus as clauses, each of which can take one side, and as one stream of their words."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array

_WORD = re.compile(r"\w+(?:'\w+)?|[,.!?:()]")
_EDGES = " \t\r\n,;:-"
_END = ""  # Closes each clause in the stream, so that no pair of words spans two.


class Clauses:
    """Parallel arrays over the clauses, and over the stream of their words.

    Attributes:
        sentence (Array): For each clause, its sentence's index.
        document (Array): For each clause, its document's index.
        start (Array): For each clause, its offset in that document's text.
        end (Array): For each clause, the offset just past it.
        vocabulary (list[str]): The distinct words and marks, in lower case.
        word (Array): The stream, as indices into the vocabulary.
        clause (Array): For each word of the stream, its clause's index.
    """

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        numbers: dict[str, int] = defaultdict(count().__next__)
        closing, stream, spans = numbers[_END], array("i"), array("i")
        contractions = corpus.pack.cues.get("contraction", ())
        for sentence, start, end, text in _cut(corpus):
            spans.extend((sentence, start, end))
            text = text.replace("’", "'")
            for short in contractions:
                text = text.replace(short, f" {short}")
            stream.extend(map(numbers.__getitem__, _WORD.findall(text)))
            stream.append(closing)
        self.sentence, self.start, self.end = np.asarray(spans).reshape(-1, 3).T
        self.document: Array = corpus.document[self.sentence]
        self.vocabulary, self._numbers = list(numbers), dict(numbers)
        self.word: Array = np.asarray(stream)
        ends = self.word == closing
        self.clause: Array = np.cumsum(ends, dtype=np.int32) - ends

    def __len__(self) -> int:
        return len(self.sentence)

    @cached_property
    def stems(self) -> list[str]:
        """The stem of each word of the vocabulary."""
        return self.corpus.pack.stem(self.vocabulary)

    @cached_property
    def whole(self) -> Array:
        """For each clause, whether it is all of its sentence."""
        return np.asarray(np.bincount(self.sentence)[self.sentence] == 1)

    def text(self, index: int) -> str:
        """A clause as it was written, with white space folded."""
        source = self.corpus.topic.documents[self.document[index]].text
        return " ".join(source[self.start[index] : self.end[index]].split())

    def listed(self, entries: Iterable[str]) -> Array:
        """For each word of the vocabulary, whether it is one of these."""
        mask = np.zeros(len(self.vocabulary), bool)
        mask[[self._numbers[entry] for entry in entries if entry in self._numbers]] = True
        return mask

    def cue(self, name: str) -> Array:
        """For each word of the stream, whether it is an entry of one of the pack's cues."""
        return np.asarray(self.listed(self.corpus.pack.cues.get(name, ()))[self.word])

    def phrases(self, entries: Iterable[str]) -> Array:
        """For each word of the stream, the length of the entry of several that it starts, or 0."""
        wanted = [entry.split() for entry in entries if " " in entry]
        known = [words for words in wanted if all(word in self._numbers for word in words)]
        (starts,) = self.listed(words[0] for words in known)[self.word].nonzero()
        firsts, lengths = self.word[starts], np.zeros(len(self.word), np.int8)
        for words in known:
            places = starts[firsts == self._numbers[words[0]]]
            for step, word in enumerate(words[1:], 1):
                places = places[self.word[places + step] == self._numbers[word]]
            lengths[places] = len(words)
        return lengths

    @cached_property
    def is_word(self) -> Array:
        """For each entry of the stream, whether it is a word, and not a mark or a clause's end."""
        return np.asarray(np.array([w[:1].isalnum() for w in self.vocabulary])[self.word])

    def total(self, values: Array) -> Array:
        """For each clause, the sum of a value over its words."""
        (places,) = values.nonzero()
        return np.bincount(self.clause[places], values[places], len(self))


def before(values: Array, steps: int = 1) -> Array:
    """For each word of the stream, the value of an earlier one; with negative steps, a later."""
    return np.roll(values, steps)


def _cut(corpus: Corpus) -> Iterator[tuple[int, int, int, str]]:
    """Each clause's sentence, its offsets, and its text in lower case."""
    # Searching lower-case text is several times as quick as ignoring case.
    turn = re.compile(corpus.pack.pattern("turn").pattern)
    concession = re.compile(rf"(?:{corpus.pack.pattern('concession').pattern})[^,]*(,)")
    columns = corpus.document.tolist(), corpus.start.tolist(), corpus.end.tolist()
    for sentence, (document, start, end) in enumerate(zip(*columns, strict=True)):
        # "İ" is the one letter that grows in lower case, which would shift the offsets.
        text = corpus.topic.documents[document].text[start:end].replace("İ", "I").lower()
        cuts = [found.span() for found in turn.finditer(text)]
        if opening := concession.match(text):
            cuts = sorted([*cuts, opening.span(1)])
        for first, past in _between(cuts, text) if cuts else [(0, len(text))]:
            yield sentence, start + first, start + past, text[first:past]


def _between(cuts: list[tuple[int, int]], text: str) -> list[tuple[int, int]]:
    edges, spans = [0, *(edge for cut in cuts for edge in cut), len(text)], []
    for first, past in zip(edges[::2], edges[1::2], strict=True):
        piece = text[first:past].lstrip(_EDGES)
        if any(map(str.isalnum, piece)):
            spans.append((past - len(piece), past - len(piece) + len(piece.rstrip(_EDGES))))
    return spans or [(0, len(text))]
