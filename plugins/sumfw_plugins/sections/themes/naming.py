"""The few words, out of its own texts, that say what a theme is about."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from sumfw import Label
from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Members, Name

_FEW = 5
_MOST_WORDS, _MOST_LETTERS = 4, 40
_MEMBERS, _CANDIDATES = (
    200,
    10,
)  # The most typical members offer names, and the commonest are tried.
# A name's worth is its cosine to the theme, plus these weights on:
_COVERAGE = 0.4  # The share of the members that have its words
_USES = 0.1  # The logarithm of how many offer it
_THING, _TWO_SIDED = 0.15, 0.3  # Being a thing; and more so by the lesser side's share
_BARE = 0.08  # Less this, for one word that is no thing, such as "lasted"
_WHOLE = 0.1  # Less this, if it also names the product
# A thing is the product itself if this share of its mentions are verdicts or follow "this".
_IN_VERDICTS, _FEWEST_VERDICTS = 0.3, 2.0
_EVERYWHERE = 0.25  # Half as many do for one that this share of the texts judge.


class Namer:
    """Names groups of clauses. `key` gives the stems of any text's content words.

    `whole` has the stems that name the product itself.
    """

    def __init__(self, judged: Judged) -> None:
        self._judged, self._pack = judged, judged.corpus.pack
        self._idle = frozenset(self._pack.stem(list(self._pack.stop_words)))
        edge = self._pack.pattern("no-edge").pattern
        self._edge = re.compile(rf"^(?:{edge}) | (?:{edge})$", re.IGNORECASE)
        self.key = cache(self._key)
        self.whole = self._words_for_the_whole()

    def _key(self, text: str) -> frozenset[str]:
        return frozenset(self._judged.corpus.stems(text)) - self._idle

    def _words_for_the_whole(self) -> frozenset[str]:
        """The stems by which people call the product or its maker: "great app", "this kettle"."""
        judged, pointing = self._judged, self._pack.pattern("before-product").fullmatch
        signs, documents = defaultdict(list), defaultdict(set)
        for clause, things in judged.things.items():
            for thing in things:
                before = judged.corpus.sentences[thing.sentence][: thing.start].rsplit(None, 1)
                pointed = bool(before and pointing(before[-1]))
                for stem in self.key(judged.words(thing)):
                    signs[stem].append(max(judged.chance["general"][clause], pointed))
                    documents[stem].add(judged.document[clause])
        whole = set()
        for stem, own in signs.items():
            everywhere = len(documents[stem]) >= _EVERYWHERE * len(judged.corpus.topic.documents)
            share = _IN_VERDICTS / 2 if everywhere else _IN_VERDICTS
            if sum(own) >= max(_FEWEST_VERDICTS, share * len(own)):
                whole.add(stem)
        return frozenset(whole)

    def of_the_whole(self) -> list[int]:
        """The clauses that judge the product, and have no words for a matter but its name."""
        judged = self._judged
        return [
            clause
            for clause, things in judged.things.items()
            if all(self.key(judged.words(thing)) <= self.whole for thing in things)
            if not any(map(self.name_of, judged.gists.get(clause, ())))
        ]

    def name_of(self, label: Label) -> Name | None:
        """None for words that name no matter."""
        words = self._judged.words(label).strip(" .,:;!?\"'()-")
        while (cut := self._edge.sub("", words)) != words:
            words = cut
        key = self.key(words) - self.whole
        too_long = words.count(" ") >= _MOST_WORDS or len(words) > _MOST_LETTERS
        is_thing = label.tag == "thing"
        adverb = not is_thing and self._pack.pattern("adverb").fullmatch(words)
        stutters = len(set(words.lower().split())) <= words.count(" ")
        if not key or too_long or adverb or stutters or not any(map(str.isalpha, "".join(key))):
            return None
        return Name(words, key, is_thing)

    def offered(self, members: Members) -> Counter[Name]:
        """The commonest names in the most typical of these, each in its commonest spelling."""
        judged, spellings = self._judged, defaultdict(list)
        for clause in self._typical(members).tolist():
            labels = [*judged.things.get(clause, ()), *judged.gists.get(clause, ())]
            for name in filter(None, map(self.name_of, labels)):
                spellings[name.words.lower()].append(name)
        commonest = sorted(spellings.values(), key=len, reverse=True)[:_CANDIDATES]
        return Counter({_usual(names): len(names) for names in commonest})

    def best(
        self,
        groups: Sequence[Members],
        space: Space,
        embed: Callable[[list[str]], Array],
        things: bool = True,
    ) -> list[Name | None]:
        """A name for each group, which may be a bare thing or not; None if its texts offer none."""
        offers = [
            {
                name: uses
                for name, uses in self.offered(group).items()
                if things or not name.is_thing
            }
            for group in groups
        ]
        words = sorted({name.words for offer in offers for name in offer})
        vectors = dict(zip(words, space.placed(embed(words)), strict=True)) if words else {}
        chosen: list[Name | None] = []
        for members, offer in zip(groups, offers, strict=True):
            typical = self._typical(members)
            centre = unit_rows(space[typical].sum(axis=0))
            keys = [self.key(self._judged.text(clause)) for clause in typical.tolist()]
            lesser = min((members.side > 0).mean(), (members.side < 0).mean())
            worth = {
                name: float(vectors[name.words] @ centre)
                + _COVERAGE * sum(name.key <= key for key in keys) / len(keys)
                + _USES * np.log(uses)
                + (_THING + _TWO_SIDED * lesser) * name.is_thing
                - _BARE * (not name.is_thing and " " not in name.words)
                - _WHOLE * (self.key(name.words) != name.key)
                for name, uses in offer.items()
            }
            chosen.append(_plainest(sorted(worth, key=worth.__getitem__, reverse=True)))
        return chosen

    def share_with(self, name: Name, members: Members) -> float:
        """The share of the most typical of these that have a word of the name; of a few, all."""
        texts = list(map(self._judged.text, self._typical(members).tolist()))
        needed = len(name.key) if len(texts) < _FEW else 1
        return sum(len(name.key & self.key(text)) >= needed for text in texts) / len(texts)

    def _typical(self, members: Members) -> Array:
        return np.asarray(members.clauses[np.argsort(-members.closeness, kind="stable")[:_MEMBERS]])


def _plainest(ranked: list[Name]) -> Name | None:
    """The first; or its thing, if it is a whole statement such as "battery is awful"."""
    if ranked and ranked[0].words.count(" ") >= 2:
        return next((n for n in ranked if n.is_thing and n.key <= ranked[0].key), ranked[0])
    return ranked[0] if ranked else None


def _usual(names: list[Name]) -> Name:
    """In lower case, unless all write it with capitals beyond its first letter, as in "PIN"."""
    words = max(name.words for name in names)
    if words[1:].islower() or (words.isupper() and len(words) > 4):
        words = words.lower()
    things = sum(name.is_thing for name in names)
    return Name(words, names[0].key, 3 * things >= len(names))
