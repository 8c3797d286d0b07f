"""Which words could name a thing, with plurals, compounds and synonyms under one key."""

from collections import Counter

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._sides.clauses import Clauses, before

_PAIR_SHARE = 0.35  # Of a word's uses, for it to be known by a pair that it is part of


class Names:
    """Arrays over the stream of words. A compound is one mention, at one of its two words.

    Attributes:
        numbers (dict[str, int]): Each stem's number.
        stem (Array): The number of the word's stem.
        content (Array): Whether it could be a noun: no function word, no praise and no blame.
        key (Array): The number under which it counts as a mention, or -1.
        opening (Array): Whether a noun is due here: after "the", "my" or "great".
        rated (Array): Whether it ends a phrase such as "great screen".
        closing (Array): Whether it is spoken of: before "is", or in "the ... broke".
        pair (Array): Whether it is the first word of a compound.
    """

    def __init__(self, clauses: Clauses) -> None:
        self._clauses, self._pack = clauses, clauses.corpus.pack
        content = self._content_words()[clauses.word] & ~before(clauses.cue("excess"))
        self.content = content
        self.numbers = {stem: number for number, stem in enumerate(dict.fromkeys(clauses.stems))}
        self.stem: Array = np.array([self.numbers[s] for s in clauses.stems], np.int32)[
            clauses.word
        ]
        self.key: Array = np.where(content, self.stem, -1)
        opinion = clauses.cue("praise") | clauses.cue("blame")
        determined = before(clauses.cue("before-thing") | clauses.cue("before-product"))
        self.opening: Array = determined | before(opinion)
        self.rated: Array = before(opinion) & ~before(clauses.is_word, -1)
        self.closing: Array = before(clauses.cue("after-thing"), -1)
        self.pair: Array = np.zeros(len(content), bool)
        self._join_compounds()
        # "The lid broke", and "Zipper broke" at the start of a clause.
        first = before(clauses.clause) != clauses.clause
        self.closing |= before(opinion, -1) & (self.opening | first)
        self.closing |= self.pair & before(self.closing, -1)
        self._join_synonyms()

    def label(self, places: Array) -> str:
        """The commonest compound among these mentions if it is common, else the commonest word."""
        word, vocabulary = self._clauses.word, self._clauses.vocabulary
        starts = np.concatenate([places - 1, places])
        starts = starts[self.pair[starts]]
        pairs = Counter(zip(word[starts].tolist(), word[starts + 1].tolist(), strict=True))
        for pair, count in pairs.most_common(1):
            if count >= _PAIR_SHARE * len(places) and (count > 1 or len(places) == 1):
                return " ".join(vocabulary[number] for number in pair)
        return vocabulary[np.bincount(word[places]).argmax()]

    def _content_words(self) -> Array:
        cues = self._pack.cues
        barred = {word for cue in ("praise", "blame", "vague") for word in cues.get(cue, ())}
        barred.update(self._pack.stop_words, self._pack.numerals)
        words, past = self._clauses.vocabulary, self._pack.pattern("past-ending").search
        # "Tasted" has the stem of "taste", and "speed" has its own.
        barred.update(
            w for w, s in zip(words, self._clauses.stems, strict=True) if w != s and past(w)
        )
        return np.array([len(w) > 1 and w[0].isalpha() and w not in barred for w in words])

    def _join_compounds(self) -> None:
        """A "battery cover" is a cover, but "battery life" is about the battery."""
        clauses, stem, size = self._clauses, self.stem, len(self.numbers)
        properties = clauses.cue("property")
        (places,) = (self.content & before(self.content | properties, -1)).nonzero()
        first, second = stem[places], stem[places + 1]
        keys = first.astype(np.int64) * size + second
        _, pair, counts = np.unique(keys, return_inverse=True, return_counts=True)
        repeats, uses = counts[pair], np.bincount(stem[self.content], minlength=size)
        # A verb would be inflected after a singular ("the lid closes"), and "the keys stick".
        ending = self._pack.pattern("inflected").search
        inflected = clauses.listed(filter(ending, clauses.vocabulary))[clauses.word]
        due = self.opening[places] | clauses.cue("article")[places - 1]
        plain = due & ~inflected[places] & ~inflected[places + 1]
        alone = self.content & (self.closing | self.opening)
        noun = np.bincount(stem[alone], minlength=size) >= 0.2 * uses
        describes = properties[places + 1]
        joined = describes | self.closing[places + 1] | (noun[second] & (due | (repeats > 1)))
        joined |= plain & (repeats > 1)
        # A word that mostly stands in one pair means that pair by itself too: "the remote".
        known = (repeats > 1) & (repeats >= _PAIR_SHARE * uses[first])
        known &= (repeats >= 0.5 * uses[second]) & (uses[first] > uses[second])
        self._join(places[joined], (describes | known)[joined])

    def _join(self, places: Array, to_first: Array) -> None:
        """Make one mention of each pair, at its first word or at its second."""
        self.opening[places + 1] |= self.opening[places]
        self.key[places + to_first] = -1
        self.pair[places] = True

    def _join_synonyms(self) -> None:
        for line in self._pack.cues.get("alike", ()):
            entries = line.split(",")
            stems = [self.numbers[s] for s in self._pack.stem(entries) if s in self.numbers]
            found = np.isin(self.key, stems) if stems else np.zeros(len(self.key), bool)
            (pairs,) = self._clauses.phrases(entries).nonzero()
            self._join(pairs, to_first=np.zeros(len(pairs), bool))
            found[pairs], found[pairs + 1], self.opening[pairs + 1] = False, True, True
            if found.any():
                # A key of its own, or "set up" would draw in every "up".
                self.key[found] = self.numbers.setdefault(line, len(self.numbers))
