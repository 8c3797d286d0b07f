"""The things that reviews talk about, told from other words by their neighbours."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sumfw.vectors import Array
from sumfw_plugins.sections._sides.clauses import Clauses, before
from sumfw_plugins.sections.themes.naming import Names

_MOST = 200  # Candidates that are looked at closely
_SURE_LIKENESS = 0.7  # Signs of a noun for each use, from which a word is surely one
_LEAST_LIKENESS = 0.35


class Thing(NamedTuple):
    """`places` are its mentions in the stream of words. `likeness` is 1 for a sure noun."""

    label: str
    places: Array
    likeness: float = 1.0
    overall: bool = False


def find_things(clauses: Clauses, names: Names) -> list[Thing]:
    """The likeliest things. The product itself, under all its names, is one and is `overall`."""
    (places,) = (names.key >= 0).nonzero()
    keys, size = names.key[places], len(names.numbers)
    uses = np.bincount(keys, minlength=size)
    signs = 1.0 * names.opening[places] + names.rated[places] + 3 * names.closing[places]
    # What is "very" or "too" something is no noun.
    graded = np.bincount(names.stem[before(clauses.cue("degree"))], minlength=size)
    evidence = np.bincount(keys, signs, size) - 3 * graded
    likeness = np.minimum(evidence / (uses + 2) / _SURE_LIKENESS, 1)
    likely = np.flatnonzero(likeness >= _LEAST_LIKENESS)
    likely = likely[np.argsort(-evidence[likely], kind="stable")[:_MOST]]
    product = _product_keys(clauses, names, uses)
    ordered, ends = places[np.argsort(keys, kind="stable")], np.cumsum(uses)
    mentions = {key: ordered[ends[key] - uses[key] : ends[key]] for key in [*likely, *product]}
    things = [
        Thing(names.label(mentions[key]), mentions[key], likeness.item(key))
        for key in likely
        if key not in product
    ]
    things = _with_implied(clauses, names, things)
    if product:
        every = np.concatenate([mentions[key] for key in product])
        things.append(Thing(names.label(mentions[product[0]]), every, overall=True))
    return things


def _product_keys(clauses: Clauses, names: Names, uses: Array) -> list[int]:
    """What is often called "this ...", and the product's own name; the most used first."""
    pack, this = clauses.corpus.pack, before(clauses.cue("before-product"))
    this |= before(this & names.pair)
    pointed = np.bincount(names.key[this & (names.key >= 0)], minlength=len(uses))
    usual = (pointed >= max(2, 0.25 * pointed.max())) & (pointed >= 0.12 * uses)
    for key in np.flatnonzero(pointed >= np.maximum(2, 0.02 * pointed.max())):
        usual[key] |= _is_name(clauses, np.flatnonzero(names.key == key))
    # Two words of the topic's id side by side, as in "Echo Dot", spell the product's name.
    stems = pack.stem(re.findall(r"[^\W_]+", clauses.corpus.topic.id.lower()))
    titled = names.content & np.isin(names.stem, _keys(names, stems))
    spelled = titled & (before(titled) | before(titled, -1))
    usual |= np.bincount(names.stem[spelled], minlength=len(uses)) >= np.maximum(2, 0.3 * uses)
    usual[_keys(names, pack.stem(list(pack.cues.get("product", ()))))] = True
    return sorted(np.flatnonzero(usual & (uses > 0)).tolist(), key=lambda key: -uses[key])


def _keys(names: Names, stems: list[str]) -> list[int]:
    return [names.numbers[stem] for stem in stems if stem in names.numbers]


def _is_name(clauses: Clauses, places: Array) -> bool:
    """Whether a word mostly has a capital within a sentence, going by its first mentions."""
    sample = [(clauses.text(clauses.clause[p]), clauses.word[p]) for p in places[:50]]
    capitals = sum(f" {clauses.vocabulary[word].capitalize()}" in text for text, word in sample)
    return 2 * capitals > len(sample)


def _with_implied(clauses: Clauses, names: Names, things: list[Thing]) -> list[Thing]:
    """Where no thing is named, "stopped working" is about reliability, and "pricey" the price."""
    named = np.zeros(len(clauses), bool)
    for thing in things:
        subjects = thing.places[names.closing[thing.places] | (thing.likeness > 0.5)]
        named[clauses.clause[subjects]] = True
    by_label = {thing.label: thing for thing in things}
    for label, places in _implied(clauses):
        places = places[~named[clauses.clause[places]]]
        if label in by_label:
            places = np.concatenate([by_label[label].places, places])
        if len(places):
            by_label[label] = Thing(label, places)
    return list(by_label.values())


def _implied(clauses: Clauses) -> Iterator[tuple[str, Array]]:
    for line in clauses.corpus.pack.cues.get("implied", ()):
        label, *entries = line.split(",")
        found = clauses.listed(entries)[clauses.word] | (clauses.phrases(entries) > 0)
        yield label, np.flatnonzero(found)
