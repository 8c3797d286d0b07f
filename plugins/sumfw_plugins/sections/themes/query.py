"""Which things a query asks about."""

import numpy as np

from sumfw import Corpus
from sumfw_plugins.sections._sides.clauses import Clauses, before
from sumfw_plugins.sections.themes.naming import Names
from sumfw_plugins.sections.themes.things import Thing

_KEYWORDS = 2  # A query of no more words is what to look for, whatever they are.


def asked_stems(corpus: Corpus) -> set[str]:
    """The query's stems, but for those that only ask: "What do customers complain about?"."""
    pack, query = corpus.pack, corpus.topic.query or ""
    lists = ["asking", "product"] + ["praise", "blame", "vague"] * (len(query.split()) > _KEYWORDS)
    idle = [*pack.stop_words, *(word for name in lists for word in pack.cues.get(name, ()))]
    return set(corpus.stems(query)).difference(pack.stem(idle)) if query else set()


def narrowed(clauses: Clauses, names: Names, things: list[Thing]) -> list[Thing]:
    """The things that the query names, by any of their words, but for the product itself."""
    corpus = clauses.corpus
    if not (stems := asked_stems(corpus)):
        return []
    for line in corpus.pack.cues.get("alike", ()):
        if stems & (alike := set(corpus.pack.stem(line.split(",")))):
            stems |= alike
    # The "quality" of "sound quality" does not ask for "build quality".
    stems = stems.difference(corpus.pack.stem(list(corpus.pack.cues.get("property", ())))) or stems
    said = np.isin(names.stem, [names.numbers[stem] for stem in stems if stem in names.numbers])
    touched = said | before(said & names.pair) | (before(said, -1) & names.pair)
    named = [
        thing
        for thing in things
        if stems.intersection(corpus.stems(thing.label)) or touched[thing.places].mean() > 0.5
    ]
    if not named and said.any() and len((corpus.topic.query or "").split()) <= _KEYWORDS:
        return [Thing(names.label(np.flatnonzero(said)), np.flatnonzero(said))]
    return [thing for thing in named if not thing.overall]
