"""The things that people judge, each with the other words for it."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array, unit_rows
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.naming import Namer, usual
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Key, Members, Name

_JUDGES = 0.5  # The chance of a matter or a verdict from which a clause judges its things
_MOST_WORDINGS = 300  # Only the commonest can head a group, which bounds the time.
_ONE_WORD = 3  # A single word heads its phrases, unless they are so many times as common.
# The cosine from which two wordings are one thing, if one holds the other, and if not.
_VARIANT, _SYNONYM = 0.45, 0.72
_LAST_WORD = 0.15  # It takes so much less to join one's last word: "kitchen staff" are staff.
_USES = 0.15  # The weight, beside its cosine, on the logarithm of how often a name is used
_MOST_RATED = 15
# The texts that must judge a rated thing: a share of them all, or a few, or in a tiny file fewer.
_FEWEST_OF_ALL, _FEWEST, _OF_TINY = 0.025, 3, 0.1
_ASKED = 0.3  # The share of bare mentions and questions above which a thing is a setting
_MANY, _PRAISED = 8, 0.15  # So is one that so many texts judge, and a smaller share praise.


class Thing(NamedTuple):
    """`members` has the clauses that judge it, and `keys` those of all its wordings."""

    name: Name
    members: Members
    keys: list[Key]


def wordings(judged: Judged, namer: Namer, sides: Array) -> list[Thing]:
    """A thing for each set of stems. Of several things in a clause, each has its own side."""
    rows, names = defaultdict(list), defaultdict(list)
    judges = judged.matter + judged.chance["general"] >= _JUDGES
    sides = sides + judged.verdict
    for clause, labels in judged.things.items():
        mixed = len({label.side for label in labels}) > 1
        for label in labels if judges[clause] else ():
            if name := namer.name_of(label):
                own = label.score if label.side == "positive" else -label.score
                rows[name.key].append((clause, label.score, own if mixed else sides[clause]))
                names[name.key].append(name)
    return [
        Thing(usual(names[key]), Members(*map(np.array, zip(*found, strict=True))), [key])
        for key, found in rows.items()
    ]


def merged(
    things: list[Thing], namer: Namer, space: Space, embed: Callable[[list[str]], Array]
) -> list[Thing]:
    """Each wording joins the likest commoner one: "lcd screen" and "display" join "screen"."""
    if not things:
        return []
    things = sorted(things, key=_rank)
    named = space.placed(embed([thing.name.words for thing in things[:_MOST_WORDINGS]]))
    groups: list[list[Thing]] = []
    heads, stems = np.zeros_like(named), set[str]()
    for rank, thing in enumerate(things):
        if rank >= len(named) and stems.isdisjoint(thing.name.key):
            continue
        last_word = namer.key(thing.name.words.split()[-1])
        needed = np.array([_needed(thing, last_word, group[0]) for group in groups])
        vector = space.centre(thing.members.clauses)
        if rank < len(named):
            vector = unit_rows(vector + named[rank])
        margins = heads[: len(groups)] @ vector - needed
        if (margins >= 0).any():
            groups[margins.argmax()].append(thing)
        elif rank < len(named):
            heads[len(groups)] = vector
            groups.append([thing])
            stems |= thing.name.key
    vectors = {thing.name: vector for thing, vector in zip(things, named, strict=False)}
    return [_as_one(group, vectors, space) for group in groups]


def _rank(thing: Thing) -> tuple[int, str]:
    weight = _ONE_WORD if len(thing.name.key) == 1 else 1
    return -weight * len(thing.members.clauses), thing.name.words


def _needed(thing: Thing, last_word: Key, head: Thing) -> float:
    """The cosine from which a wording is the same thing as the head of a group."""
    if not (thing.name.key <= head.name.key or head.name.key <= thing.name.key):
        return _SYNONYM
    commoner = len(head.members.clauses) > len(thing.members.clauses)
    return _VARIANT - _LAST_WORD * (commoner and head.name.key == last_word)


def _as_one(group: list[Thing], vectors: dict[Name, Array], space: Space) -> Thing:
    """Under a common wording that is like its clauses: "waiting time", sooner than "time"."""
    members, best = Members.joined([thing.members for thing in group]), group[0]
    if len(group) > 1:
        centre = space.centre(members.clauses)
        best = max(
            (thing for thing in group if thing.name in vectors),
            key=lambda t: vectors[t.name] @ centre + _USES * np.log(len(t.members.clauses)),
        )
    return Thing(best.name, members, [thing.name.key for thing in group])


def rated(judged: Judged, things: list[Thing]) -> list[Thing]:
    """The commonest that people weigh up, such as the food or the screen. Each is a theme."""
    total = len(judged.corpus.topic.documents)
    fewest = max(_FEWEST_OF_ALL * total, min(_FEWEST, _OF_TINY * total))
    ranked = sorted(things, key=lambda thing: (-_texts(judged, thing), thing.name.words))
    enough = (thing for thing in ranked if _texts(judged, thing) >= fewest)
    return [thing for thing in enough if not is_setting(judged, thing)][:_MOST_RATED]


def is_setting(judged: Judged, thing: Thing) -> bool:
    """Whether people only ask or complain about it. A bank's "card" is where matters arise."""
    clauses = thing.members.clauses
    unpraised = (
        _texts(judged, thing) >= _MANY and judged.chance["praise"][clauses].mean() < _PRAISED
    )
    return bool(unpraised or judged.chance["mention"][clauses].mean() > _ASKED)


def _texts(judged: Judged, thing: Thing) -> int:
    return len(np.unique(judged.document[thing.members.clauses]))
