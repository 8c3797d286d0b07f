"""From judged clauses to themes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from sumfw import Representation
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes import clusters
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.sides import by_amount, by_side, sides_of
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Members, Name, Side, Theme

_RAISES = 0.5  # The chance of a particular matter from which a clause takes part
_VERDICTS = 0.2  # The mean chance of a general verdict from which a cluster is of such
_MAY_RAISE, _DOUBT = 0.15, 0.2  # A less sure one can still count, if it is up to so much closer.
_CLOSE = 0.45  # The cosine to a theme's centre from which a clause counts under it
_NAMED = 0.25  # And that for a clause which judges the very thing that names the theme
_USING = 0.15  # The share of a lesser side that must use the theme's name

Key = frozenset[str]
Rename = Callable[[list[Members]], list[Name | None]]


def themes_by_meaning(
    judged: Judged,
    namer: Namer,
    representation: Representation,
    embed: Callable[[list[str]], Array],
) -> list[Theme]:
    raised = np.flatnonzero(judged.matter >= _RAISES)
    if not len(raised):
        return []
    sample = clusters.sample_of(judged, raised)
    space, mentions = Space(judged.corpus, representation, sample), _mentions(judged, namer)
    centres = clusters.centres_of(space[sample])
    if not len(centres):
        return []
    possible = np.flatnonzero(judged.matter >= _MAY_RAISE)
    which, cosine = clusters.nearest(space, possible, centres)
    every = Members(possible, cosine, sides_of(judged)[possible])
    close = cosine >= _CLOSE + _DOUBT * (1 - judged.matter[possible])
    groups = [every.only((which == n) & close) for n in range(len(centres))]
    general = judged.chance["general"]
    groups = [g for g in groups if general[g.clauses].sum() < _VERDICTS * len(g.clauses)]
    named = [
        (name, _with_mentions(members, mentions.get(name.key), space) if name.is_thing else members)
        for name, members in _merged(groups, namer.best(groups, space, embed))
    ]
    rename = partial(namer.best, space=space, embed=embed)
    parted = [(name, by_amount(judged, members, namer.key)) for name, members in named]
    return _sided(judged, namer, list(_opposed(parted, partial(rename, things=False))), rename)


def themes_by_words(judged: Judged, namer: Namer) -> list[Theme]:
    """Where there are no vectors, each thing is a theme."""
    named = []
    for key, members in _mentions(judged, namer).items():
        if own := [name for name in namer.offered(members) if name.key == key]:
            named.append((own[0], members))
    return _sided(judged, namer, named, lambda parts: [None] * len(parts))


def _merged(groups: list[Members], names: list[Name | None]) -> Iterator[tuple[Name, Members]]:
    """Groups of one name are one theme, and one that has no name is none."""
    alike: dict[Key, list[tuple[Name, Members]]] = defaultdict(list)
    for name, members in zip(names, groups, strict=True):
        if name:
            alike[name.key].append((name, members))
    for parts in alike.values():
        name, _ = max(parts, key=lambda part: len(part[1].clauses))
        yield name, Members.joined([members for _, members in parts])


def _mentions(judged: Judged, namer: Namer) -> dict[Key, Members]:
    """The clauses that judge each thing. Of several things in a clause, each has its own side."""
    found = defaultdict(list)
    sides, matter = sides_of(judged), judged.matter
    for clause, things in judged.things.items():
        mixed = len({thing.side for thing in things}) > 1
        for thing in things if matter[clause] >= _RAISES else ():
            if name := namer.name_of(thing):
                own = thing.score if thing.side == "positive" else -thing.score
                found[name.key].append((clause, thing.score, own if mixed else sides[clause]))
    return {key: Members(*map(np.array, zip(*rows, strict=True))) for key, rows in found.items()}


def _with_mentions(members: Members, mentions: Members | None, space: Space) -> Members:
    if mentions is None:
        return members
    centre = space[members.clauses].sum(axis=0)
    mentions = mentions._replace(
        closeness=space[mentions.clauses] @ centre / np.linalg.norm(centre)
    )
    mentions = mentions.only(mentions.closeness >= _NAMED)
    unnamed = ~np.isin(members.clauses, mentions.clauses)
    return Members.joined([mentions, members.only(unnamed)])


def _opposed(
    parted: list[tuple[Name, list[Members]]], rename: Rename
) -> Iterator[tuple[Name, Members]]:
    """Those who want the opposite of the others are a theme, if they have a name of their own."""
    names = rename([parts[1] for _, parts in parted if len(parts) > 1])
    taken = {name.words for name, _ in parted}
    for name, (most, *fewer) in parted:
        yield name, most
        if fewer and (own := names.pop(0)) and own.words not in taken:
            taken.add(own.words)
            yield own, fewer[0]


def _sided(
    judged: Judged, namer: Namer, named: list[tuple[Name, Members]], rename: Rename
) -> list[Theme]:
    """The lesser side shares its theme's name if that is a thing and it uses the word.

    "Keeps crashing" cannot head praise, so there it needs a name that no other theme has.
    """
    drafts = [(name, by_side(judged, members)) for name, members in named]
    lesser = [(name, members) for name, sides in drafts for members in list(sides.values())[1:]]
    others = iter(rename([members for name, members in lesser if not name.is_thing]))
    themes, taken = [], {name.key for name, _ in drafts}
    for name, sides in drafts:
        kept: dict[str | None, Side] = {}
        for side, members in sides.items():
            heading: Name | None = name
            if kept and name.is_thing:
                heading = name if namer.share_with(name, members) >= _USING else None
            elif kept and (heading := next(others)) and heading.key in taken:
                heading = None
            if heading:
                kept[side] = Side(heading, members, np.unique(judged.document[members.clauses]))
        themes.append(Theme(name, kept))
    return themes
