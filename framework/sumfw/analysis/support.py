"""Which documents have a sentence of similar wording. That is not the same as agreement."""

from sumfw.analysis.corpus import Corpus


def echoes(corpus: Corpus, index: int) -> dict[int, int]:
    """For each other document, a similar sentence of it with the same negation and numbers."""
    found: dict[int, int] = {}
    claims: dict[str, tuple[int, frozenset[str]]] = {}

    def claim(sentence: int) -> tuple[int, frozenset[str]]:
        if (text := corpus.sentences[sentence]) not in claims:
            claims[text] = corpus.negations(sentence), corpus.numbers(sentence)
        return claims[text]

    own = corpus.document.item(index)
    for other in corpus.similar(index):
        document = corpus.document.item(other)
        if document != own and document not in found and claim(other) == claim(index):
            found[document] = other
    return found
