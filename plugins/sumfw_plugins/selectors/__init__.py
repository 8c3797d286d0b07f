"""Selectors: from scores to the sentences that fill the budget."""

from sumfw_plugins.selectors.coverage import Coverage
from sumfw_plugins.selectors.exact.concept_ilp import ConceptIlp
from sumfw_plugins.selectors.exact.ilp import Ilp
from sumfw_plugins.selectors.greedy import Greedy
from sumfw_plugins.selectors.mmr import Mmr
from sumfw_plugins.selectors.passages import Passages
from sumfw_plugins.selectors.phrases import PhraseIlp

SELECTORS: dict[str, type] = {
    "greedy": Greedy,
    "mmr": Mmr,
    "coverage": Coverage,
    "passages": Passages,
    "concept-ilp": ConceptIlp,
    "ilp": Ilp,
    "phrase-ilp": PhraseIlp,
}
