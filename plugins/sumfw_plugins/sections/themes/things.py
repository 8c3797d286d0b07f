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
    heads, keys, stems = np.zeros_like(named), [], set[str]()
    for rank, thing in enumerate(things):
        if rank >= len(named) and stems.isdisjoint(thing.name.key):
            continue
        needed = _needed(thing.name.key, namer.key(thing.name.words.split()[-1]), keys)
        vector = space.centre(thing.members.clauses)
        if rank < len(named):
            vector = unit_rows(vector + named[rank])
        margins = heads[: len(groups)] @ vector - np.array(needed)
        if (margins >= 0).any():
            groups[margins.argmax()].append(thing)
        elif rank < len(named):
            heads[len(groups)] = vector
            groups.append([thing])
            keys.append(thing.name.key)
            stems |= thing.name.key
    return list(map(_as_one, groups))


def _rank(thing: Thing) -> tuple[int, str]:
    weight = _ONE_WORD if len(thing.name.key) == 1 else 1
    return -weight * len(thing.members.clauses), thing.name.words


def _needed(key: Key, last_word: Key, others: list[Key]) -> list[float]:
    """For each of the others, the cosine from which a wording is the same thing."""
    return [
        _VARIANT - _LAST_WORD * (other == last_word) if key <= other or other <= key else _SYNONYM
        for other in others
    ]


def _as_one(group: list[Thing]) -> Thing:
    commonest = max(group, key=lambda thing: len(thing.members.clauses))
    members = Members.joined([thing.members for thing in group])
    return Thing(commonest.name, members, [thing.name.key for thing in group])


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
