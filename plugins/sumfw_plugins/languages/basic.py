"""The languages that have stop words, Snowball's stemmer if there is one, and little else."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import Stemmer

from sumfw import Language
from sumfw_plugins.languages.english import ENGLISH
from sumfw_plugins.languages.english_layout import NOT_PROSE

_TABLE = """
af:afrikaans am:amharic ar:arabic bg:bulgarian bn:bengali ca:catalan cs:czech da:danish de:german
el:greek es:spanish et:estonian eu:basque fa:persian fi:finnish fr:french ga:irish
gu:gujarati he:hebrew hi:hindi hr:croatian hu:hungarian hy:armenian id:indonesian is:icelandic
it:italian ja:japanese kn:kannada ko:korean lt:lithuanian lv:latvian mk:macedonian ml:malayalam
mr:marathi ms:malay nb:norwegian ne:nepali nl:dutch pl:polish pt:portuguese ro:romanian ru:russian
sk:slovak sl:slovenian sq:albanian sr:serbian sv:swedish ta:tamil te:telugu th:thai tl:tagalog
tr:turkish uk:ukrainian ur:urdu vi:vietnamese zh:chinese
"""
_NEGATIONS = {
    "it": r"\b(?:non|mai|niente|nessun\w*|senza)\b",
    "nl": r"\b(?:niet|niets|nooit|geen|zonder)\b",
    "pl": r"\b(?:nie|nigdy|bez)\b",
    "ru": r"\b(?:не|нет|без|нельзя)\b",
    "uk": r"\b(?:не|немає|без)\b",
    "ar": r"\b[وف]?(?:لا|لم|لن|ليس|ليست|غير|دون)\b",
    "hi": r"(?<!\S)(?:नहीं|न|मत|बिना)(?![^\s।,])",
}
# Threads and articles in any language have English sign-offs, credits and verdicts.
_BORROWED = ("me-too", "credit", "verdict", "unfinished", "after-time", "before-code")
# These write "3rd" as "3.", so a number's stop before a word in lower case ends no sentence.
_DOTTED_ORDINALS = "cs da de et eu fi hr hu is lv nb pl sk sl sr tr".split()
_ORDINAL = {"inner-stop": [r"\d\.(?=\s+(?-i:[a-zß-öø-ÿа-яčćďğıľłňőřśşšťůűźżžāēģīķļņū]))"]}
_STEMMERS = frozenset(Stemmer.algorithms())


@cache
def _stop_word_lists() -> dict[str, str]:
    return dict(json.loads((files(__package__) / "stop_words.json").read_bytes())["stop_words"])


@dataclass
class _StopWords(Collection[str]):
    """A list from stop_words.json, which is read when the language is first used."""

    code: str

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(_stop_word_lists()[self.code].split("|"))

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


BASIC = {
    code: Language(
        name,
        stop_words=_StopWords(code),
        stemmer=name if name in _STEMMERS else None,
        abbreviations=ENGLISH.abbreviations,
        pleasantries=ENGLISH.pleasantries,
        negations=[_NEGATIONS[code]] if code in _NEGATIONS else (),
        cues={cue: ENGLISH.cues[cue] for cue in (*_BORROWED, *NOT_PROSE)}
        | (_ORDINAL if code in _DOTTED_ORDINALS else {}),
    )
    for code, name in (entry.split(":") for entry in _TABLE.split())
}


def extended(
    code: str,
    *,
    abbreviations: str = "",
    pleasantries: Sequence[str] = (),
    cues: Mapping[str, Sequence[str]],
    **fields: Any,
) -> Language:
    """A basic pack with more words. The lists that it borrows from English are added to."""
    basic = BASIC[code]
    shared = {name: [*basic.cues[name], *cues[name]] for name in cues.keys() & basic.cues.keys()}
    return replace(
        basic,
        abbreviations=(*basic.abbreviations, *abbreviations.split()),
        pleasantries=(*basic.pleasantries, *pleasantries),
        cues={**basic.cues, **cues, **shared},
        **fields,
    )
