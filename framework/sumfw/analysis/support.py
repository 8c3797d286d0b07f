"""Which documents have a sentence of similar wording. That is not the same as agreement."""

from sumfw.analysis import claims
from sumfw.analysis.corpus import Corpus


def supporters(corpus: Corpus, index: int) -> set[int]:
    """A sentence's document, and those with a similar one of the same negation and numbers."""

    def claim(sentence: int) -> tuple[int, frozenset[str]]:
        return corpus.negations(sentence), claims.numbers(corpus.sentences[sentence], corpus.pack)

    documents = {corpus.document.item(index)}
    for other in corpus.similar(index):
        document = corpus.document.item(other)
        if document not in documents and claim(other) == claim(index):
            documents.add(document)
    return documents
