"""Which clauses raise one matter: first by the thing that they judge, then by their meaning."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes import clusters, things
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.phrasing import Phraser
from sumfw_plugins.sections.themes.sides import sides_of
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Key, Members, Name
from sumfw_plugins.sections.themes.things import Thing

_VERDICTS = 0.2  # The mean chance of a general verdict from which a cluster is of such
_MAY_RAISE, _DOUBT = 0.15, 0.2  # A less sure clause can still count, if it is up to so much closer.
# The cosine to a theme's centre from which a clause counts, if it is of its cluster, and if not.
_CLOSE, _JOINS = 0.45, 0.55
_OF_THING = 0.3  # The share of a cluster that must judge a thing, if that only has its name's stem
_VARIANT = 0.5  # The cosine of two centres from which matters of related names are one
_PARTED = 10  # The wordings from which a cluster is searched for parts
_LARGE = 30  # The clauses from which a cluster is trusted to be one matter, or to have parts
# A thing is part of a cluster, or of a thing, that has this share of it and is so much larger.
_IN_CLUSTER, _IN_THING, _LARGER = 0.6, 0.85, 2

Matter = tuple[Name, Members]


class Matters:
    """A matter is a name with its clauses, before they are parted into sides."""

    def __init__(
        self, judged: Judged, namer: Namer, space: Space, embed: Callable[[list[str]], Array]
    ) -> None:
        self._judged, self._namer, self._space, self._embed = judged, namer, space, embed
        self._sides, self._doubt = sides_of(judged), _DOUBT * (1 - judged.matter)
        self._phraser = Phraser(judged, namer, space, embed)
        self._possible = judged.matter >= _MAY_RAISE
        every = things.merged(things.wordings(judged, namer, self._sides), namer, space, embed)
        self._things = {key: thing for thing in every for key in thing.keys}
        self._rated = {thing.name.key: thing for thing in things.rated(judged, every)}
        self._rates = np.zeros(len(self._sides), bool)
        for thing in self._rated.values():
            self._rates[thing.members.clauses] = True

    def found(self, sample: Array) -> list[Matter]:
        """A cluster that a rated thing names is parted among the things. The others stay.

        So "The room was clean" can count under both "room" and "clean".
        """
        matters, given, free = [], {}, self._possible & ~self._rates
        for name, members in self._clustered(sample):
            thing = self._thing_of(name, members)
            if thing and thing.name.key in self._rated:
                unrated = members.only(~self._rates[members.clauses])
                # Where most do not name it, as with price, the thing is one of many wordings.
                if len(unrated.clauses) < max(_LARGE, len(members.clauses) / 2):
                    given[thing.name.key] = unrated.clauses
                    continue
                members = unrated
            free[members.clauses] = False
            matters += self._of_cluster(name, members, thing, sample)
        return self._without_variants(self._once([*matters, *self._beside(matters, given, free)]))

    def _beside(self, matters: list[Matter], given: dict[Key, Array], free: Array) -> list[Matter]:
        """The rated things that are not already among these matters, or part of another."""
        taken = {thing.name.key for matter in matters if (thing := self._thing_of(*matter))}
        apart = [
            thing
            for key, thing in self._rated.items()
            if key not in taken and not _is_within(thing, matters, _IN_CLUSTER)
        ]
        own = self._of_things(apart, given, free)
        return [m for t, m in zip(apart, own, strict=True) if not _is_within(t, own, _IN_THING)]

    def _clustered(self, sample: Array) -> list[Matter]:
        centres = clusters.centres_of(self._space[sample])
        general = self._judged.chance["general"]
        groups = [
            group
            for group in self._near(np.flatnonzero(self._possible), centres, _CLOSE)
            if general[group.clauses].sum() < _VERDICTS * len(group.clauses)
        ]
        names = self._namer.best(groups, self._space, self._embed)
        return self._once((name, group) for name, group in zip(names, groups, strict=True) if name)

    def _once(self, matters: Iterable[Matter]) -> list[Matter]:
        """Matters are one if their names are, or are words for one thing. The largest names it."""
        alike: dict[Key, list[Matter]] = defaultdict(list)
        for name, members in sorted(matters, key=lambda matter: -len(matter[1].clauses)):
            thing = self._thing_of(name, members)
            alike[thing.name.key if thing else name.key].append((name, members))
        return [(own[0][0], Members.joined([m for _, m in own])) for own in alike.values()]

    def _without_variants(self, matters: list[Matter]) -> list[Matter]:
        """Like matters are one if one's name holds the other's: "pictures", "picture quality"."""
        kept: list[Matter] = []
        for name, members in matters:
            for number, (other, theirs) in enumerate(kept):
                related = name.key < other.key or other.key < name.key
                if related and self._likeness(members, theirs) >= _VARIANT:
                    kept[number] = other, Members.joined([theirs, members])
                    break
            else:
                kept.append((name, members))
        return kept

    def _likeness(self, one: Members, other: Members) -> float:
        return float(self._space.centre(one.clauses) @ self._space.centre(other.clauses))

    def _near(self, clauses: Array, centres: Array, least: float) -> list[Members]:
        """For each centre, those of the clauses that are nearest to it, and near enough."""
        if not len(centres):
            return []
        which, cosine = clusters.nearest(self._space, clauses, centres)
        every = Members(clauses, cosine, self._sides[clauses])
        close = cosine >= least + self._doubt[clauses]
        return [every.only(close & (which == number)) for number in range(len(centres))]

    def _thing_of(self, name: Name, members: Members) -> Thing | None:
        """The thing that a cluster's name stands for. "Helpful" does not stand for "help"."""
        thing = self._things.get(name.key)
        if not thing or name.is_thing:
            return thing
        judging = np.isin(members.clauses, thing.members.clauses)
        return thing if judging.mean() >= _OF_THING else None

    def _of_cluster(
        self, name: Name, members: Members, thing: Thing | None, sample: Array
    ) -> list[Matter]:
        if not thing:
            return [(name, members)]
        members = self._with(thing, members)
        if " " in name.words or not things.is_setting(self._judged, thing):
            return [(name, members)]
        return self._of_setting(name, members, sample)

    def _of_setting(self, word: Name, members: Members, sample: Array) -> list[Matter]:
        """A word such as "card" may stand for several matters. They part if each has a phrase."""
        known = clusters.distinct(self._judged, sample[np.isin(sample, members.clauses)])
        phrase = self._phraser.of_all(word, members)
        if len(known) < _PARTED or len(centres := clusters.parts_of(self._space[known])) < 2:
            return [(phrase, members)]
        parts = [p for p in self._near(members.clauses, centres, _CLOSE) if len(p.clauses)]
        named = [(n, part) for part in parts if (n := self._phraser.of_part(word, part))]
        if len(known) >= _LARGE and len({name.key for name, _ in named}) == len(centres):
            return named
        added = phrase._replace(key=phrase.key - word.key)
        if not added.key or all(self._namer.share_with(added, part) for part in parts):
            return [(phrase, members)]
        # "Card never arrived" may not head a part that is about stolen cards.
        named = [(self._phraser.of_all(word, part), part) for part in parts]
        return [(word, members)] if any(name == word for name, _ in named) else named

    def _of_things(self, rated: list[Thing], given: dict[Key, Array], free: Array) -> list[Matter]:
        """Each with the `free` clauses near it, and those `given` to it: "Too heavy" is weight."""
        centres = np.array([self._space.centre(thing.members.clauses) for thing in rated])
        clustered, free = [], free.copy()
        for thing, centre in zip(rated, centres, strict=True):
            clauses = given.get(thing.name.key, np.zeros(0, int))
            clustered += self._near(clauses, centre[None], _CLOSE)
            free[clustered[-1].clauses] = False
        others = self._near(np.flatnonzero(free), centres, _JOINS)
        return [
            (thing.name, self._with(thing, Members.joined(parts)))
            for thing, *parts in zip(rated, clustered, others, strict=True)
        ]

    def _with(self, thing: Thing, members: Members) -> Members:
        """These, and the clauses that judge the thing."""
        centre = self._space.centre(np.union1d(members.clauses, thing.members.clauses))
        _, cosine = clusters.nearest(self._space, thing.members.clauses, centre[None])
        judging = thing.members._replace(closeness=cosine)
        return Members.joined([judging, members.only(~np.isin(members.clauses, judging.clauses))])


def _is_within(thing: Thing, matters: list[Matter], share: float) -> bool:
    """Whether it is only a word in which a larger matter is raised, as "hinge" may be of "lid"."""
    own = thing.members.clauses
    larger = (m.clauses for name, m in matters if name != thing.name)
    return any(len(c) > _LARGER * len(own) and np.isin(own, c).mean() >= share for c in larger)
