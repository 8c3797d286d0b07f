"""Which sentences do not read well by themselves. The words come from the language's pack."""

import re
from collections.abc import Callable
from functools import cached_property

import numpy as np

from sumfw.analysis.sentences import Sentences
from sumfw.model.words import count_words
from sumfw.text.language import Language
from sumfw.text.marks import ends_sentence, is_balanced
from sumfw.text.terms import fold, words_of
from sumfw.vectors import Array

_LINK = re.compile(r"(?:https?://|www\.)\S+")
_MARKUP = re.compile(r"\]\(https?:|^#{1,6} |^```|^\|.*\|$|^>")
_LONGEST_POINTER, _FEWEST_WORDS_BESIDE_A_LINK = 120, 6


class Verdicts:
    """A yes or a no for each sentence. Only those that are asked about are judged, and once."""

    def __init__(self, test: Callable[[int], object], size: int) -> None:
        self._test = test
        self._known: list[bool | None] = [None] * size

    def __getitem__(self, index: int) -> bool:
        verdict = self._known[index]
        if verdict is None:
            verdict = self._known[index] = bool(self._test(index))
        return verdict

    @cached_property
    def mask(self) -> Array:
        self._known = [bool(self._test(i)) if v is None else v for i, v in enumerate(self._known)]
        return np.array(self._known, bool)


class Readability:
    """`Corpus` describes `broken`, `filler` and `dangling`."""

    def __init__(self, sentences: Sentences, language: Language, talk: bool = False) -> None:
        tests, size = _Tests(sentences, language, talk), len(sentences.texts)
        self.broken = Verdicts(tests.is_broken, size)
        self.filler = Verdicts(tests.is_filler, size)
        self.dangling = Verdicts(tests.dangles, size)
        self.is_me_too = tests.is_me_too


class _Tests:
    def __init__(self, sentences: Sentences, language: Language, talk: bool) -> None:
        self._sentences, self._texts = sentences, sentences.texts
        self._language, self._talk = language, talk

    def is_me_too(self, index: int) -> bool:
        return bool(self._language.pattern("me-too").match(self._texts[index]))

    def is_filler(self, index: int) -> bool:
        sentence, pattern = self._texts[index], self._language.pattern
        if pattern("pleasantries").match(sentence) or self.is_me_too(index):
            return True
        # A yes or a no, with nothing but function words beside it: "Of course it does not."
        if pattern("reply").match(sentence) and self._says_only("reply", sentence):
            return True
        return self._talk and self._says_only("talk-idle", sentence)  # "Yeah, okay, so um"

    def dangles(self, index: int) -> bool:
        """In talk, "Okay, so that is dear" does, and "So we take the train" does not."""
        sentence = self._texts[index]
        opener = self._talk and self._language.pattern("talk-opener").match(sentence)
        return self._language.leans(sentence[opener.end() :] if opener else sentence)

    def is_broken(self, index: int) -> bool:
        """A lead-in, a scrap, a source credit, or a piece with an unpaired bracket or quote."""
        sentence = self._texts[index]
        if sentence[0] in ",;:)]" or self._language.pattern("credit").match(sentence):
            return True
        if not is_balanced(sentence) or _is_lone_link(sentence) or _is_scrap(sentence):
            return True
        if (sentence[0] in "#`|>" or "](" in sentence) and _MARKUP.search(sentence):
            return True
        return self._leads_in(sentence) and index not in self._sentences.code

    def _leads_in(self, sentence: str) -> bool:
        pattern = self._language.pattern
        if len(sentence) < _LONGEST_POINTER and pattern("pointer").fullmatch(sentence):
            return True
        return not _has_stop(sentence) and (
            sentence.rstrip("*_ ").endswith((":", "："))
            or bool(pattern("unfinished").fullmatch(sentence.rsplit(None, 1)[-1]))
        )

    def _says_only(self, cue: str, sentence: str) -> bool:
        language = self._language
        words = words_of(language.pattern(cue).sub(" ", sentence), language)
        return all(fold(word, language) in language.stop_words for word in words)


def _has_stop(sentence: str) -> bool:
    return sentence[-1] == "." or (not sentence[-1].isalnum() and ends_sentence(sentence))


def _is_scrap(sentence: str) -> bool:
    if _has_stop(sentence):
        return sentence.endswith(("...", "…")) and sentence.count(" ") < 3
    short = len(sentence) < 20 and sentence.count(" ") < 2 and sentence.isascii()
    return short or sentence[-1] in ",;-–—"


def _is_lone_link(sentence: str) -> bool:
    if "://" not in sentence and "www." not in sentence:
        return False
    rest = _LINK.sub("", sentence)
    few = rest != sentence and count_words(rest) < _FEWEST_WORDS_BESIDE_A_LINK
    return few or len(rest) < len(sentence) / 2
