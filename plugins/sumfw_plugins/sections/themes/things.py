"""The things that reviews talk about, told from other words by their neighbours."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._sides.clauses import Clauses, before

_MOST = 200  # Candidates that are looked at closely
_LEAST_LIKENESS = 0.2
_PAIR_SHARE = 0.35  # Of a word's uses, for it to be known by a pair that it is part of


class Thing(NamedTuple):
    """`places` are its mentions in the stream of words. `likeness` is 1 for a sure noun."""

    label: str
    places: Array
    likeness: float
    overall: bool = False


class Things:
    """Each stem is a candidate. Plurals, synonyms and compounds are brought under one of them."""

    def __init__(self, clauses: Clauses, valence: Array) -> None:
        self._clauses, self._pack = clauses, clauses.corpus.pack
        self._content = self._content_words()[clauses.word]
        self._numbers = {stem: number for number, stem in enumerate(dict.fromkeys(clauses.stems))}
        stems = np.array([self._numbers[stem] for stem in clauses.stems], np.int32)
        self._stem = stems[clauses.word]
        opinion = clauses.cue("praise") | clauses.cue("blame")
        self._opening = before(clauses.cue("before-thing") | clauses.cue("before-product"))
        self._opening |= before(opinion & (valence != 0)) & ~before(self._content, -1)
        self._closing = before(clauses.cue("after-thing"), -1)
        self._closing |= before(opinion, -1) & self._opening
        self._key = np.where(self._content, self._stem, -1)
        self._pair = np.zeros(len(self._key), bool)  # The first word of a compound
        self._join_compounds()
        self._join_synonyms()

    def found(self, wanted: Sequence[str] = ()) -> list[Thing]:
        """The likeliest things, and those with a stem in `wanted`, however unlikely."""
        (places,) = (self._key >= 0).nonzero()
        keys, size = self._key[places], len(self._numbers)
        cued = self._opening[places] + 3.0 * self._closing[places]
        uses, evidence = np.bincount(keys, minlength=size), np.bincount(keys, cued, size)
        likeness = np.minimum(evidence / (uses + 2), 1)
        ranked = np.argsort(-evidence * (likeness >= _LEAST_LIKENESS), kind="stable")[:_MOST]
        chosen = [key for key in ranked.tolist() if likeness[key] >= _LEAST_LIKENESS]
        asked = np.isin(self._stem[places], [self._numbers.get(stem, -1) for stem in wanted])
        chosen = list(dict.fromkeys(chosen + np.unique(keys[asked]).tolist()))
        product = self._product_names(places, uses)
        groups = [[key] for key in chosen if key not in product] + [product] * bool(product)
        order = np.argsort(keys, kind="stable")
        mentions = np.split(places[order], np.cumsum(uses)[:-1]) if size else []
        return [
            Thing(
                self._label(mentions[group[0]]),
                np.sort(np.concatenate([mentions[key] for key in group])),
                float(likeness[group].max()),
                overall=group is product,
            )
            for group in groups
        ]

    def _content_words(self) -> Array:
        clauses, cues = self._clauses, self._pack.cues
        barred = {word for cue in ("praise", "blame", "vague") for word in cues.get(cue, ())}
        barred.update(self._pack.stop_words, self._pack.numerals)
        return np.array(
            [len(w) > 1 and w[0].isalpha() and w not in barred for w in clauses.vocabulary]
        )

    def _join_compounds(self) -> None:
        """ "Battery life" is about the battery, "battery cover" about the cover."""
        content, stem, size = self._content, self._stem, len(self._numbers)
        (places,) = (content & before(content, -1)).nonzero()
        first, second = stem[places], stem[places + 1]
        _, pair, counts = np.unique(
            first.astype(np.int64) * size + second, return_inverse=True, return_counts=True
        )
        # A second word that is seldom a noun by itself is a verb: "the lid closes".
        ends_noun = content & (self._closing | (self._opening & ~before(content, -1)))
        uses = np.bincount(stem[content], minlength=size)
        noun = np.bincount(stem[ends_noun], minlength=size) >= 0.1 * uses
        describes = self._clauses.cue("property")[places + 1]
        closed = self._closing[places + 1]
        joined = describes | closed | ((counts[pair] > 1) & noun[second])
        places, describes, pair = places[joined], describes[joined], pair[joined]
        # A word that mostly stands in one pair means that pair by itself too: "the remote".
        share = counts[pair] / uses[stem[places]]
        known_by = (share >= _PAIR_SHARE) & (counts[pair] >= 0.5 * uses[stem[places + 1]])
        self._join(places, to_first=describes | (known_by & (counts[pair] > 1)))

    def _join(self, places: Array, to_first: Array) -> None:
        """Make one mention of each pair, under its first word's key or its second's."""
        self._opening[places + 1] |= self._opening[places]
        self._closing[places] |= self._closing[places + 1]
        self._key[places + to_first] = -1
        self._pair[places] = True

    def _join_synonyms(self) -> None:
        clauses = self._clauses
        for line in self._pack.cues.get("alike", ()):
            entries = line.split(",")
            stems = set(self._pack.stem(entries))
            spelled = (
                w for w, s in zip(clauses.vocabulary, clauses.stems, strict=True) if s in stems
            )
            singles = clauses.listed(spelled)[clauses.word] & (self._key >= 0)
            singles |= clauses.listed(entries)[clauses.word] & ~self._content
            pairs = clauses.pairs(entries)
            self._join(pairs, to_first=np.zeros(len(pairs), bool))
            singles[pairs], singles[pairs + 1] = False, True
            if singles.any():
                self._key[singles] = np.bincount(self._stem[singles]).argmax()

    def _product_names(self, places: Array, uses: Array) -> list[int]:
        """The keys of what is called "this ...", the most used first."""
        this = before(self._clauses.cue("before-product"))
        this |= before(this & self._pair)
        pointed = np.bincount(self._key[places[this[places]]], minlength=len(uses))
        usual = (pointed >= max(2, 0.25 * pointed.max())) & (pointed >= 0.12 * uses)
        general = self._pack.stem(list(self._pack.cues.get("product", ())))
        usual[[self._numbers[stem] for stem in general if stem in self._numbers]] = True
        return sorted(np.flatnonzero(usual & (uses > 0)).tolist(), key=lambda key: -uses[key])

    def _label(self, places: Array) -> str:
        """The commonest pair if it is common enough, else the commonest word."""
        word, vocabulary = self._clauses.word, self._clauses.vocabulary
        starts = np.concatenate([places - 1, places])
        starts = starts[self._pair[starts]]
        pairs = Counter(zip(word[starts].tolist(), word[starts + 1].tolist(), strict=True))
        for pair, count in pairs.most_common(1):
            if count >= _PAIR_SHARE * len(places) and (count > 1 or len(places) == 1):
                return " ".join(vocabulary[number] for number in pair)
        nouns = places[self._content[places]]
        return vocabulary[np.bincount(word[nouns if len(nouns) else places]).argmax()]
