"""The default selector: greedy coverage of the concepts that the sources share."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

import numpy as np

from sumfw import Context, Corpus, Draft, Representation, Saliency, Selection, option
from sumfw.vectors import Array, scaled
from sumfw_plugins.selectors._concepts import shared_concepts
from sumfw_plugins.selectors.coverage import talk
from sumfw_plugins.selectors.coverage.answers import take_answers
from sumfw_plugins.selectors.coverage.outline import outline_of
from sumfw_plugins.selectors.coverage.search import Cover
from sumfw_plugins.selectors.coverage.voices import voices

_NO_ANTECEDENT = 0.6
# A question names the concepts that its answers share, so it would cover them best.
_ASKING = 0.4
# By its last character: a question answers nothing, and a line without a stop is often a heading.
_BY_ENDING = dict.fromkeys("?？؟", 0.3)
_NO_STOP = 0.7


@dataclass(frozen=True)
class Coverage:
    """Covers what many sources say, and hears the best answer, the last word and both sides."""

    looks_in_tables: ClassVar = True

    unigram: float = option(0.2, "The weight of a word against a pair of words.", low=0)
    lone: float = option(0.2, "The factor on a concept that one source alone has.", low=0, high=1)
    decay: float = option(0.3, "What is left of a concept once it is covered.", low=0, high=1)
    length_power: float = option(0.8, "Gain is divided by length to this power.", low=0, high=2)
    sentence_power: float = option(0.3, "The same, under a budget of sentences.", low=0, high=2)
    personal: float = option(0.6, 'The factor on a sentence with "I" or "we".', low=0, high=1)
    min_words: int = option(6, "Shorter sentences wait until no others are left.", low=0)
    similarity: float = option(0.8, "Skip what has a higher cosine to a chosen one.", low=0, high=1)
    metadata: bool = option(True, "Use votes, acceptance, roles, ratings and dates.")

    @property
    def waives(self) -> list[str]:
        return [] if self.metadata else ["votes"]

    def select(
        self, corpus: Corpus, representation: Representation, saliency: Saliency, context: Context
    ) -> Selection:
        draft = Draft(
            corpus,
            saliency,
            context,
            min_words=self.min_words,
            similarity=self.similarity,
            lazy=True,
        )
        if saliency.lookup:
            take_answers(draft, corpus, scaled(saliency.scores))
            return draft.selection()
        eligible, scores = draft.open.copy(), scaled(saliency.scores)
        factor, wording = self._factor(corpus, scores, context), self
        if outline := outline_of(corpus):
            scores, factor = scores * outline.worth, factor * outline.worth
            draft.overrule(alone=outline.alone, unsound=outline.needy)
            wording = replace(self, personal=1.0)  # A paper's "we" is no anecdote.
        concepts = shared_concepts(corpus, scores, self.unigram, self.lone)
        if corpus.kind == "conversation":
            concepts, factor = talk.without_idle(concepts, corpus), factor * talk.worth(corpus)
        discount = partial(wording._discount, corpus, context)
        cover = Cover(draft, concepts, factor, discount, self.decay)
        heard = voices(corpus, lambda index: eligible[index] and draft.allows(index))
        for voice in outline.voices() if outline else heard if self.metadata else ():
            if not voice[draft.chosen].any():
                pool = voice & eligible & draft.sound
                if not cover.take(pool & (corpus.lengths >= self.min_words), most=1):
                    cover.take(pool & draft.sound, most=1)
        for pool in draft.pools():
            cover.take(pool)
        return draft.selection()

    def _factor(self, corpus: Corpus, scores: Array, context: Context) -> Array:
        """What a sentence's concepts are multiplied by: less for length, and for the asker."""
        power = self.sentence_power if context.budget.unit == "sentences" else self.length_power
        factor = (1 + 1e-6 * scores) / corpus.lengths**power
        if self.metadata:
            factor[corpus.asking[corpus.document]] *= _ASKING
        return np.asarray(factor)

    def _discount(self, corpus: Corpus, context: Context, index: int) -> float:
        """A further factor, of 1 at most, for the wording of a weak kind of sentence."""
        sentence = corpus.sentences[index]
        factor = _BY_ENDING.get(sentence[-1], _NO_STOP if sentence[-1].isalnum() else 1)
        if corpus.pack.pattern("first-person").search(f" {sentence}"):
            factor *= self.personal
        if corpus.position.item(index) == 0 and "antecedents" in context.rules:
            talking = corpus.kind == "conversation"
            if corpus.dangling[index] if talking else corpus.pack.leans(sentence):
                factor *= _NO_ANTECEDENT
        return factor
