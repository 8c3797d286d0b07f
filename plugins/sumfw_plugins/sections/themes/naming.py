"""The few words, out of its own texts, that say what a theme is about."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from sumfw import Label
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Members, Name

_FEW = 5
MOST_WORDS, _MOST_LETTERS = 4, 40
# The most typical members offer names, and the commonest of those are tried.
_MEMBERS, _CANDIDATES = 200, 10
# A name's worth is its cosine to the theme, plus these weights on:
_COVERAGE = 0.4  # The share of the members that have its words
_USES = 0.1  # The logarithm of how many offer it
_THING, _TWO_SIDED = 0.15, 0.3  # Being a thing; and more so by the lesser side's share
_BARE = 0.08  # Less this, for one word that is no thing, such as "lasted"
_WHOLE = 0.1  # Less this, if it also names the product
# A thing is the product itself if this share of its mentions are verdicts or follow "this".
_IN_VERDICTS, _FEWEST_VERDICTS = 0.12, 2.0
_AS_MATTER = 0.45  # It takes so many more for each mention that names a clause's matter.
_PROPER = 0.3  # A capital inside a sentence, as a maker's name has, counts for so much of one.
_CAPITAL_NOUNS = ("de", "lb")  # In these languages every noun has one.


class Namer:
    """Names groups of clauses. `key` gives the stems of any text's content words.

    `whole` has the stems that name the product itself.
    """

    def __init__(self, judged: Judged) -> None:
        self._judged, self._pack = judged, judged.corpus.pack
        self._idle = frozenset(self._pack.stem(list(self._pack.stop_words)))
        edge = self._pack.pattern("no-edge").pattern
        self._edge = re.compile(rf"^(?:{edge}) | (?:{edge})$", re.IGNORECASE)
        self.key, self._name = cache(self._key), cache(self._name_for)
        self.whole, self._verbs = self._words_for_the_whole(), self._words_for_actions()

    def _key(self, text: str) -> frozenset[str]:
        return frozenset(self._judged.corpus.stems(text)) - self._idle

    def _words_for_the_whole(self) -> frozenset[str]:
        """The stems by which people call the product or its maker: "great app", "this kettle"."""
        judged = self._judged
        signs, as_matter = defaultdict(list), defaultdict(list)
        for clause, things in judged.things.items():
            gists = judged.gists.get(clause, ())
            for thing in things:
                proper = thing.start > 0 and judged.words(thing).istitle()
                proper &= judged.corpus.language not in _CAPITAL_NOUNS
                pointed = self._judged.follows(thing, "before-product")
                sign = max(judged.chance["general"][clause], pointed, _PROPER * proper)
                in_gist = any(g.start < thing.end and thing.start < g.end for g in gists)
                for stem in self.key(judged.words(thing)):
                    signs[stem].append(sign)
                    as_matter[stem].append(in_gist)
        return frozenset(
            stem
            for stem, own in signs.items()
            if sum(own) >= _FEWEST_VERDICTS
            if sum(own) >= _IN_VERDICTS * len(own) + _AS_MATTER * sum(as_matter[stem])
        )

    def _words_for_actions(self) -> frozenset[str]:
        """Words that the judge takes for things, and that mostly end gists like "easy to use"."""
        judged, before = self._judged, self._pack.pattern("before-verb").fullmatch
        things = (thing for found in judged.things.values() for thing in found)
        nouns = Counter(
            judged.words(t).lower() for t in things if not judged.follows(t, "before-verb")
        )
        ends = (
            judged.words(g).lower().split()[-2:] for found in judged.gists.values() for g in found
        )
        verbs = Counter(words[1] for words in ends if len(words) == 2 and before(words[0]))
        return frozenset(verbs - nouns)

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
        return self._name(self._judged.words(label), label.tag == "thing")

    def _name_for(self, marked: str, is_thing: bool) -> Name | None:
        words = marked.strip(" .,:;!?\"'()-")
        while (cut := self._edge.sub("", words)) != words:
            words = cut
        key = self.key(words) - self.whole
        too_long = words.count(" ") >= MOST_WORDS or len(words) > _MOST_LETTERS
        if words.lower() in self._verbs:
            return None
        adverb = not is_thing and self._pack.pattern("adverb").fullmatch(words)
        stutters = len(set(words.lower().split())) <= words.count(" ")
        if not key or too_long or adverb or stutters or not any(map(str.isalpha, "".join(key))):
            return None
        return Name(words, key, is_thing)

    def offered(self, members: Members) -> Counter[Name]:
        """The commonest names in the most typical of these, each in its commonest spelling."""
        judged, spellings = self._judged, defaultdict(list)
        for clause in typical(members).tolist():
            labels = [*judged.things.get(clause, ()), *judged.gists.get(clause, ())]
            for name in filter(None, map(self.name_of, labels)):
                spellings[name.words.lower()].append(name)
        found: Counter[Name] = Counter()
        for names in sorted(spellings.values(), key=len, reverse=True):
            name = usual(names)
            # Of one word, only the commonest form: "clean", and not also "cleaning".
            if " " in name.words or not any(
                n.key == name.key and " " not in n.words for n in found
            ):
                found[name] = len(names)
            if len(found) == _CANDIDATES:
                break
        return found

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
            clauses = typical(members)
            centre = space.centre(clauses)
            keys = [self.key(self._judged.text(clause)) for clause in clauses.tolist()]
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
        texts = list(map(self._judged.text, typical(members).tolist()))
        needed = len(name.key) if len(texts) < _FEW else 1
        return sum(len(name.key & self.key(text)) >= needed for text in texts) / len(texts)


def typical(members: Members) -> Array:
    """The clauses that offer names, the most typical first."""
    return np.asarray(members.clauses[np.argsort(-members.closeness, kind="stable")[:_MEMBERS]])


def _plainest(ranked: list[Name]) -> Name | None:
    """The first; or its thing, if it is a whole statement such as "battery is awful"."""
    if ranked and ranked[0].words.count(" ") >= 2:
        return next((n for n in ranked if n.is_thing and n.key <= ranked[0].key), ranked[0])
    return ranked[0] if ranked else None


def usual(names: list[Name]) -> Name:
    """The commonest, in lower case unless all write it with more capitals, as in "PIN"."""
    uses = Counter(name.words.lower() for name in names)
    words = max((uses[name.words.lower()], name.words) for name in names)[1]
    if words[1:].islower() or (words.isupper() and len(words) > 4):
        words = words.lower()
    things = sum(name.is_thing for name in names)
    return Name(words, names[0].key, 3 * things >= len(names))
