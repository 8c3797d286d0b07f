"""What a language pack must hold, and the texts that it must get through."""

import re
from collections.abc import Iterator
from functools import partial

from sumfw.analysis.readability import Readability
from sumfw.analysis.sentences import Sentences
from sumfw.analysis.terms import TermViews
from sumfw.model.topic import Topic
from sumfw.plugin.blame import Breach
from sumfw.plugin.registry import cause
from sumfw.testing._inputs import TOPICS
from sumfw.testing._subjects import Subject, Trial
from sumfw.text.language import LISTS, Language

_WORDS = ["ferries", "brücken", "橋", "2.5", ""]


def language_trials(subject: Subject) -> Iterator[Trial]:
    yield Trial("its word lists", _check_lists, {})
    yield Trial("a few words to stem", _check_stemmer, {})
    for given, topic in TOPICS.items():
        yield Trial(given, partial(_analyse, topic, subject.entry.name), {})


def _check_lists(language: Language) -> None:
    lists = {name: getattr(language, name) for name in ("stop_words", "abbreviations", *LISTS)}
    for name, entries in (lists | dict(language.cues)).items():
        if isinstance(entries, str) or not all(isinstance(entry, str) for entry in entries):
            raise Breach(f"has {name} that are not a list of strings")
    if wrong := sorted(word for word in language.stop_words if word != word.lower()):
        raise Breach(f"has the stop word {wrong[0]!r}, which is not in lower case")
    for name in (*LISTS, *language.cues):
        try:
            if language.pattern(name).match(""):
                raise Breach(f"has an entry among its {name} that matches any text")
        except re.error as error:
            raise Breach(f"has an entry among its {name} that is no pattern ({error})") from None


def _check_stemmer(language: Language) -> list[str]:
    try:
        stems = language.stem(list(_WORDS))
    except Exception as error:
        raise Breach(f"has a stemmer that failed: {cause(error)}") from error
    if len(stems) != len(_WORDS) or not all(isinstance(stem, str) for stem in stems):
        raise Breach("has a stemmer that does not give one string for each word")
    return stems


def _analyse(topic: Topic, code: str, language: Language) -> object:
    sentences = Sentences(topic, code, language)
    flaws, terms = Readability(sentences, language), TermViews(sentences.texts, topic, language)
    masks = flaws.broken.mask, flaws.filler.mask, flaws.dangling.mask
    return sentences.texts, masks, terms.counts()
