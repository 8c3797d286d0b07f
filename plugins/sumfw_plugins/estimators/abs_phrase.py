"""ABS-Phrase: Bing et al. 2015, "Abstractive MDS via Phrase Selection and Merging".

Departures: concepts are words and pairs, without entities, and phrases come from a dependency
parse.
"""

from dataclasses import dataclass, replace

import numpy as np

from sumfw import Context, Corpus, Representation, Saliency, option
from sumfw_plugins.estimators._concept_scores import saliency_of


@dataclass(frozen=True)
class AbsPhrase:
    """Concept frequency, with early paragraphs counting more (Bing 2015). It uses word counts."""

    boost: float = option(6.0, "What an occurrence in the first paragraph counts.", low=1)
    decay: float = option(0.5, "The factor for each later paragraph, down to 1.", low=0, high=1)
    unigram: float = option(0.2, "The weight of a word against a pair of words.", low=0)

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        concepts = corpus.concepts(self.unigram)
        occurrence = np.maximum(1, self.boost * self.decay**corpus.paragraph)
        weights = concepts.weights * (occurrence @ concepts.occurrences)
        return saliency_of(replace(concepts, weights=weights), corpus)
