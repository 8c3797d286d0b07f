"""Stop words and abbreviations that a user adds to those of the language."""

import hashlib
from dataclasses import dataclass, replace
from functools import lru_cache

from sumfw.text.language import Language
from sumfw.text.terms import fold, words_of


@dataclass(frozen=True)
class OwnWords:
    stop_words: tuple[str, ...] = ()
    abbreviations: tuple[str, ...] = ()

    @property
    def signed(self) -> list[str]:
        """Its part of a signature."""
        lists = {"stop-words": self.stop_words, "abbreviations": self.abbreviations}
        return [f"{name}:{_digest(words)}" for name, words in lists.items() if words]

    def added_to(self, pack: Language) -> Language:
        return _extended(pack, self) if self.stop_words or self.abbreviations else pack


def _digest(words: tuple[str, ...]) -> str:
    return hashlib.sha256("\n".join(words).encode(errors="replace")).hexdigest()[:12]


@lru_cache(maxsize=16)  # A pack keeps its compiled patterns, which a batch needs for each topic.
def _extended(pack: Language, own: OwnWords) -> Language:
    # An entry is cut as the text is, so "COVID-19" and a long Chinese word find their terms.
    pieces = (token for word in own.stop_words for token in words_of(word, pack))
    stop_words = {*pack.stop_words, *(fold(word, pack) for word in (*own.stop_words, *pieces))}
    short = [word.removesuffix(".") + "." for word in own.abbreviations]
    opening = [word[0].upper() + word[1:] for word in short]
    return replace(
        pack,
        stop_words=frozenset(stop_words),
        abbreviations=(*pack.abbreviations, *short, *opening),
    )
