"""From judged clauses to themes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from sumfw import Representation
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.clusters import nearest, sample_of
from sumfw_plugins.sections.themes.matters import Matters
from sumfw_plugins.sections.themes.naming import Namer
from sumfw_plugins.sections.themes.sides import amounts_of, by_amount, by_side, sides_of
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Members, Name, Side, Theme
from sumfw_plugins.sections.themes.things import wordings

_RAISES = 0.5  # The chance of a particular matter from which a clause takes part
_USING = 0.15  # The share of a lesser side that must use the theme's name
_FEWEST_APART = 3  # The clauses from which a lesser side may have a name of its own
_CONTRAST = 0.3  # The weight of being unlike the other side

Rename = Callable[[list[Members]], list[Name | None]]


def themes_by_meaning(
    judged: Judged,
    namer: Namer,
    representation: Representation,
    embed: Callable[[list[str]], Array],
    sample_size: int,
) -> list[Theme]:
    raised = np.flatnonzero(judged.matter >= _RAISES)
    if not len(raised):
        return []
    sample = sample_of(judged, raised, sample_size)
    space = Space(judged.corpus, representation, sample)
    named = Matters(judged, namer, space, embed).found(sample)
    rename = partial(namer.best, space=space, embed=embed)
    parted = [(name, by_amount(judged, members, namer.key)) for name, members in named]
    named = list(_opposed(judged, parted, partial(rename, things=False)))
    return [_contrasted(theme, space) for theme in _sided(judged, namer, named, rename)]


def themes_by_words(judged: Judged, namer: Namer) -> list[Theme]:
    """Where there are no vectors, each thing is a theme."""
    named = [(thing.name, thing.members) for thing in wordings(judged, namer, sides_of(judged))]
    return _sided(judged, namer, named, lambda parts: [None] * len(parts))


def _contrasted(theme: Theme, space: Space) -> Theme:
    """Of two sides, each one's most typical clauses are those like it and unlike the other."""
    if len(theme.sides) < 2:
        return theme
    centres = [space.centre(side.members.clauses) for side in theme.sides.values()]
    sides = {}
    for (which, side), own, other in zip(theme.sides.items(), centres, centres[::-1], strict=True):
        _, closeness = nearest(space, side.members.clauses, (own - _CONTRAST * other)[None])
        sides[which] = replace(side, members=side.members._replace(closeness=closeness))
    return Theme(theme.name, sides)


def _opposed(
    judged: Judged, parted: list[tuple[Name, list[Members]]], rename: Rename
) -> Iterator[tuple[Name, Members]]:
    """Those who want the opposite of the others are a theme, if they have a name of their own.

    The others' name then says their way too, if most of them want it.
    """
    names = iter(rename([part for _, parts in parted if len(parts) > 1 for part in parts]))
    taken = {name.words for name, _ in parted}
    for name, (most, *fewer) in parted:
        if fewer:
            their, own = next(names), next(names)
            if own and own != their and own.words not in taken:
                taken.add(own.words)
                yield own, fewer[0]
            if their and their.words not in taken and abs(amounts_of(judged, most).mean()) > 0.5:
                taken.add(their.words)
                name = their
        yield name, most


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
            elif kept and (heading := next(others)):
                new = heading.key not in taken and len(members.clauses) >= _FEWEST_APART
                taken.add(heading.key)
                heading = heading if new else None
            if heading:
                kept[side] = Side(heading, members, np.unique(judged.document[members.clauses]))
        themes.append(Theme(name, kept))
    return themes
