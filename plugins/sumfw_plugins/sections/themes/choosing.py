"""Lets a judge choose each theme's name among the words that its texts offer."""

from dataclasses import replace
from functools import cache

from sumfw import Choice, Context
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.naming import Namer, typical
from sumfw_plugins.sections.themes.theme import Members, Name, Theme

_THEMES, _CANDIDATES, _QUOTES = 30, 6, 6


def as_judge_names(
    themes: list[Theme], judged: Judged, namer: Namer, context: Context
) -> list[Theme]:
    """The same themes, of which the largest may have other names. No two get the same."""
    largest = sorted(range(len(themes)), key=lambda n: -len(themes[n].documents))[:_THEMES]
    offers = cache(lambda number: _offers(themes[number], namer))
    choices = (Choice([o.words for o in offers(n)], _quotes(themes[n], judged)) for n in largest)
    named = list(themes)
    taken = {side.name.key for theme in themes for side in theme.sides.values()}
    for number, index in zip(largest, context.choose(choices) or (), strict=False):
        theme, name = themes[number], offers(number)[index]
        if name.key == theme.name.key or name.key not in taken:
            taken.add(name.key)
            named[number] = _renamed(theme, name)
    return named


def _members(theme: Theme) -> Members:
    return Members.joined([s.members for s in theme.sides.values() if s.name == theme.name])


def _offers(theme: Theme, namer: Namer) -> list[Name]:
    """A thing heads praise and blame alike, so only another thing can take its place."""
    others = (name for name in namer.offered(_members(theme)) if name.words != theme.name.words)
    fitting = [name for name in others if name.is_thing or not theme.name.is_thing]
    return [theme.name, *fitting][:_CANDIDATES]


def _quotes(theme: Theme, judged: Judged) -> list[str]:
    """From the most typical to the least, evenly spaced."""
    texts = list(dict.fromkeys(map(judged.text, typical(_members(theme)).tolist())))
    return texts[:: max(len(texts) // _QUOTES, 1)][:_QUOTES]


def _renamed(theme: Theme, name: Name) -> Theme:
    own = {way: replace(s, name=name) for way, s in theme.sides.items() if s.name == theme.name}
    return Theme(name, theme.sides | own)
