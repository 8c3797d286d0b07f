"""Which documents have a sentence of similar wording. That is not the same as agreement."""

from sumfw.analysis.corpus import Corpus, neighbours_of

# Where many sentences are alike, the echoes of all the lines would grow as the square of the text.
_LONG_SUMMARY, _ECHOES_IN_A_LONG_ONE = 200, 20


class Echoes:
    """Those of the lines of one summary. A long summary gets a sample."""

    def __init__(self, corpus: Corpus, lines: int) -> None:
        self._corpus = corpus
        self._most = _ECHOES_IN_A_LONG_ONE if lines > _LONG_SUMMARY else None
        self._claims: dict[str, tuple[int, frozenset[str]]] = {}

    def of(self, index: int) -> dict[int, int]:
        """For each other document, a similar sentence of it with the same negation and numbers."""
        found: dict[int, int] = {}
        document_of = self._corpus.document.item
        for other in neighbours_of(self._corpus).of(index, self._most):
            is_new = (document := document_of(other)) != document_of(
                index
            ) and document not in found
            if is_new and self._claim(other) == self._claim(index):
                found[document] = other
        return found

    def _claim(self, index: int) -> tuple[int, frozenset[str]]:
        corpus = self._corpus
        if (text := corpus.sentences[index]) not in self._claims:
            self._claims[text] = corpus.negations(index), corpus.numbers(index)
        return self._claims[text]
