"""The text of a line that a selector chose."""

from collections.abc import Sequence

from sumfw.analysis.corpus import Corpus
from sumfw.model.stages import Phrase

Unit = int | Sequence[Phrase | str]


def line_of(unit: Unit, corpus: Corpus) -> str:
    """How a unit of a `Selection` reads in the summary."""
    if isinstance(unit, int):
        return corpus.sentences[unit]
    parts = (
        p if isinstance(p, str) else corpus.sentences[p.sentence][p.start : p.end] for p in unit
    )
    text = " ".join("".join(parts).split())
    # A phrase from the middle of a sentence now opens one. "eBay" and "sleep()" stay as they are.
    first = text.partition(" ")[0].rstrip(",").replace("-", "").replace("'", "")
    lifted = (
        isinstance(unit[0], Phrase) and unit[0].start > 0 and first.isalpha() and first.islower()
    )
    return text[0].upper() + text[1:] if lifted else text


def sentences_of(unit: Unit) -> list[int]:
    if isinstance(unit, int):
        return [unit]
    return list(dict.fromkeys(int(part.sentence) for part in unit if isinstance(part, Phrase)))


def is_quote(unit: Unit, corpus: Corpus) -> bool:
    """Whether the selector added nothing but punctuation and "and" to the sources' words."""
    if isinstance(unit, int):
        return True
    joints = (part for part in unit if isinstance(part, str))
    added = corpus.pack.pattern("joint").sub("", " ".join(joints))
    return not any(map(str.isalnum, added))
