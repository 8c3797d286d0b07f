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


class Readability:
    """Masks of the sentences, each computed once. `Corpus` describes them."""

    def __init__(self, sentences: Sentences, language: Language, talk: bool = False) -> None:
        self._sentences, self._language, self._talk = sentences, language, talk

    @cached_property
    def broken(self) -> Array:
        texts = self._sentences.texts
        mask = self._where(self._is_broken)
        for index in np.flatnonzero(mask).tolist():
            if index in self._sentences.code:
                mask[index] = self._is_broken(texts[index], introduces_code=True)
        return mask

    @cached_property
    def me_too(self) -> Array:
        return self._where(self._language.pattern("me-too").match)

    @cached_property
    def filler(self) -> Array:
        pleasantry = self._where(self._language.pattern("pleasantries").match)
        mask = np.asarray(pleasantry | self.me_too | self._where(self._is_bare_reply))
        return mask | self._where(self._is_idle) if self._talk else mask

    @cached_property
    def dangling(self) -> Array:
        return self._where(self._leans_in_talk if self._talk else self._language.leans)

    def _leans_in_talk(self, sentence: str) -> bool:
        """Past its opener, "Okay, so that is dear" leans, and "So we take the train" does not."""
        opener = self._language.pattern("talk-opener").match(sentence)
        return self._language.leans(sentence[opener.end() :] if opener else sentence)

    def _is_idle(self, sentence: str) -> bool:
        """Back-channel and hesitation: "Mm-hmm.", "Yeah, okay, so um"."""
        return self._has_only_function_words(self._language.pattern("talk-idle").sub(" ", sentence))

    def _is_bare_reply(self, sentence: str) -> bool:
        """A yes or a no, with nothing but function words beside it: "Of course it does not."."""
        reply = self._language.pattern("reply")
        if not reply.match(sentence):
            return False
        return self._has_only_function_words(reply.sub(" ", sentence))

    def _has_only_function_words(self, text: str) -> bool:
        words = words_of(text, self._language)
        return all(fold(word, self._language) in self._language.stop_words for word in words)

    def _where(self, test: Callable[[str], object]) -> Array:
        texts = self._sentences.texts
        return np.fromiter(map(bool, map(test, texts)), bool, len(texts))

    def _is_broken(self, sentence: str, introduces_code: bool = False) -> bool:
        """A lead-in, a scrap, a source credit, or a piece with an unpaired bracket or quote."""
        credit = self._language.pattern("credit").match(sentence)
        if sentence[0] in ",;:)]" or not is_balanced(sentence) or credit:
            return True
        if not sentence[-1].isalnum() and ends_sentence(sentence):
            unfinished = sentence.endswith(("...", "…")) and sentence.count(" ") < 3
        else:
            words = sentence.rsplit(None, 2)
            lead_in = sentence.rstrip("*_ ").endswith((":", "：")) or bool(
                self._language.pattern("unfinished").fullmatch(words[-1])
            )
            scrap = len(words) < 3 and len(sentence) < 20 and sentence.isascii()
            unfinished = scrap or sentence[-1] in ",;-–—" or (lead_in and not introduces_code)
        if "://" in sentence or "www." in sentence:
            unfinished = unfinished or _is_lone_link(sentence)
        if len(sentence) < _LONGEST_POINTER and not introduces_code:
            unfinished = unfinished or bool(self._language.pattern("pointer").fullmatch(sentence))
        return unfinished or (
            (sentence[0] in "#`|>" or "](" in sentence) and bool(_MARKUP.search(sentence))
        )


def _is_lone_link(sentence: str) -> bool:
    rest = _LINK.sub("", sentence)
    few = rest != sentence and count_words(rest) < _FEWEST_WORDS_BESIDE_A_LINK
    return few or len(rest) < len(sentence) / 2
