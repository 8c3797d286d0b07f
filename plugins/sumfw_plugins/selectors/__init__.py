"""Selectors: from scores to the sentences that fill the budget."""

SELECTORS = {
    "greedy": f"{__name__}.greedy:Greedy",
    "mmr": f"{__name__}.mmr:Mmr",
    "coverage": f"{__name__}.coverage:Coverage",
    "passages": f"{__name__}.passages:Passages",
    "concept-ilp": f"{__name__}.exact.concept_ilp:ConceptIlp",
    "ilp": f"{__name__}.exact.ilp:Ilp",
    "phrase-ilp": f"{__name__}.phrases:PhraseIlp",
}
