"""A language's word lists, and the look-up of a language by what users call it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import Stemmer

from sumfw.model.errors import UsageError
from sumfw.model.words import is_unspaced

LISTS = ("pleasantries", "dangling", "negations")
_PLAIN = re.compile(r"\w(?:[\w '’-]*\w)?")
_NOTHING = r"\A(?!)"
_ALIASES = {"no": "nb"}


@dataclass(frozen=True, eq=False)
class Language:
    """A language pack. A rule whose list is empty does not apply.

    An entry of `pleasantries`, `dangling`, `negations` or a cue is a word, a phrase or a regular
    expression. Case is ignored.

    Attributes:
        name: Its English name in lower case, which `--language` takes beside the code.
        stop_words: Function words, in lower case. They are not read until the language is used.
        stemmer: A Snowball algorithm's name, or a function from lower-case words to their stems.
        abbreviations: What ends in a stop and never ends a sentence, such as "Dr.".
        pleasantries: How thanks, greetings and sign-offs open.
        dangling: How a sentence opens that needs the one before it.
        negations: Words that deny.
        numerals: Spelled numbers, in lower case, with their values.
        cues: Further lists, by the name under which a rule or a plugin asks for them.
        lower: What puts a text in lower case, for a language with rules of its own.
        segmenter: For a script without spaces, a function from a text to the words that can be
            keywords. It raises `UsageError` if it needs a package that is not installed.
    """

    name: str
    stop_words: Collection[str] = ()
    stemmer: str | Callable[[list[str]], list[str]] | None = None
    abbreviations: Sequence[str] = ()
    pleasantries: Sequence[str] = ()
    dangling: Sequence[str] = ()
    negations: Sequence[str] = ()
    numerals: Mapping[str, int] = field(default_factory=dict)
    cues: Mapping[str, Sequence[str]] = field(default_factory=dict)
    lower: Callable[[str], str] = str.lower
    segmenter: Callable[[str], list[str]] | None = None

    def stem(self, words: list[str]) -> list[str]:
        """The stems of lower-case words; the words themselves if the language has no stemmer."""
        if isinstance(self.stemmer, str):
            # A stemmer is not safe to share between threads, and costs little to make.
            return list(Stemmer.Stemmer(self.stemmer, 0).stemWords(words))
        return self.stemmer(words) if self.stemmer else words

    def pattern(self, name: str) -> re.Pattern[str]:
        """What matches any entry of "pleasantries", "dangling", "negations" or a cue."""
        if name not in self._patterns:
            entries = getattr(self, name) if name in LISTS else self.cues.get(name, ())
            self._patterns[name] = re.compile(_any_of(entries), re.IGNORECASE)
        return self._patterns[name]

    def leans(self, sentence: str) -> bool:
        """Whether a sentence opens with a pronoun or a connective that needs the one before it."""
        opens = self.pattern("dangling").match(sentence)
        return bool(opens) and not self.pattern("self-contained").match(sentence)

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        return {}


def _any_of(entries: Sequence[str]) -> str:
    """A plain word or phrase matches only whole, where its script marks the ends of words."""
    words = [entry for entry in entries if _PLAIN.fullmatch(entry) and not is_unspaced(entry)]
    whole = [rf"\b(?:{'|'.join(words)})\b".replace("'", "['’]")] if words else []
    return "|".join([*whole, *(entry for entry in entries if entry not in words)]) or _NOTHING


class _Catalogue:
    """The installed packs. They are plugins, so the registry says where they come from."""

    def __init__(self) -> None:
        self.source: Callable[[], Mapping[str, Language]] = dict

    def find(self, spelled: str) -> tuple[str, Language]:
        """The code and the pack for "de", "de-AT" or "German"."""
        packs, wanted = self.source(), spelled.strip().lower().replace("_", "-")
        for name in (wanted, wanted.partition("-")[0]):
            if (code := name if name in packs else _ALIASES.get(name, "")) in packs:
                return code, packs[code]
            for code, pack in packs.items():
                if pack.name == name:
                    return code, pack
        known = ", ".join(f"{code} ({pack.name})" for code, pack in packs.items())
        raise UsageError(f"unknown language {spelled!r}. Known: {known}")


catalogue = _Catalogue()
