"""Which themes a query asks about."""

import re
from collections.abc import Sequence

from sumfw import Corpus
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.theme import Theme

_SHARE, _MEMBERS = 0.5, 100  # Of a theme's clauses, that must have a word of the query


def asked_stems(corpus: Corpus) -> set[str]:
    """The query's stems, but for those that only ask: "What do customers complain about?"."""
    pack, query = corpus.pack, corpus.topic.query
    idle = [*pack.stop_words, *pack.cues.get("asking", ())]
    return set(corpus.stems(query)).difference(pack.stem(idle)) if query else set()


def listed_in(corpus: Corpus) -> dict[str, set[str]]:
    """The things that the query lists, as in "the lid, handle or price", with their stems."""
    query, asked, found = corpus.topic.query or "", asked_stems(corpus), {}
    joints = corpus.pack.pattern("listing").pattern
    for part in re.split(rf"[,;/&，、]|\b(?:{joints})\b", query, flags=re.IGNORECASE):
        words = [w for w in re.finditer(r"[\w'’-]+", part) if asked & set(corpus.stems(w[0]))]
        if words:
            thing = part[words[0].start() : words[-1].end()]
            found[thing] = asked.intersection(corpus.stems(thing))
    return found


def narrowed(judged: Judged, themes: Sequence[Theme], stems: set[str]) -> list[Theme]:
    """The themes that have a word of the query in their name, or in many of their clauses."""

    def is_asked(theme: Theme) -> bool:
        clauses = [c for side in theme.sides.values() for c in side.members.clauses.tolist()]
        texts = sorted(map(judged.text, clauses), key=len)[:_MEMBERS]
        having = sum(not stems.isdisjoint(judged.corpus.stems(text)) for text in texts)
        return bool(stems & theme.name.key) or having >= _SHARE * len(texts)

    return list(filter(is_asked, themes)) if stems else []
