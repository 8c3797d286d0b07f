"""Which documents have a sentence of similar wording. That is not the same as agreement."""

from collections.abc import Iterable, Mapping
from functools import cache

from sumfw.analysis.corpus import Corpus, neighbours_of

# Where many sentences are alike, the echoes of all the lines would grow as the square of the text.
_LONG_SUMMARY, _ECHOES_IN_A_LONG_ONE = 200, 20

Echoes = dict[int, dict[int, int]]


def echoes(corpus: Corpus, lines: list[int]) -> Echoes:
    """For each line and each other document, a similar sentence with its negations and numbers."""
    negations, numbers = cache(corpus.negations), cache(corpus.numbers)
    found: Echoes = {line: {} for line in lines}
    for line, others in _similar(corpus, lines).items():
        own, known = corpus.document.item(line), found[line]
        for other in others:
            document = corpus.document.item(other)
            if document == own or document in known:
                continue
            if corpus.sentences[other] == corpus.sentences[line] or (
                negations(other) == negations(line) and numbers(other) == numbers(line)
            ):
                known[document] = other
    return found


def _similar(corpus: Corpus, lines: list[int]) -> Mapping[int, Iterable[int]]:
    if len(lines) > _LONG_SUMMARY:
        return neighbours_of(corpus).sample(lines, _ECHOES_IN_A_LONG_ONE)
    return {line: corpus.similar(line) for line in lines}
