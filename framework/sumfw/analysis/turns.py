"""What a sentence of a conversation needs from an earlier turn."""

from collections.abc import Iterator

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.text.marks import ends_sentence

# A sentence with fewer words is seldom whole: "On Friday, I think."
_SHORT = 6
UNKNOWN = -1


def props(corpus: Corpus) -> Iterator[tuple[int, int]]:
    """Each turn's opening that cannot stand alone, with the sentence that it needs, or `UNKNOWN`.

    A reply needs its question, and a speaker who goes on needs their own last words. A turn that is
    only back-channel comes between neither.
    """
    documents, said = corpus.topic.documents, _said(corpus)
    numbers = {documents[number].id: number for number in said}
    previous, heard = None, set()
    for number in filter(said.get, corpus.date_order):
        turn, opening = documents[number], said[number][0]
        earlier = numbers.get(turn.parent) if turn.parent else previous
        if earlier is not None and earlier in heard:
            if turn.author and turn.author == documents[earlier].author:
                prop = _own_words(corpus, opening, said[earlier][-1])
            else:
                prop = _question(corpus, opening, said[earlier])
            if prop is not None:
                yield opening, prop
        previous = number
        heard.add(number)


def _said(corpus: Corpus) -> dict[int, list[int]]:
    """Each turn's sentences that are no filler."""
    said: dict[int, list[int]] = {}
    for index in np.flatnonzero(~corpus.filler).tolist():
        said.setdefault(corpus.document.item(index), []).append(index)
    return said


def _own_words(corpus: Corpus, index: int, before: int) -> int | None:
    short = min(corpus.lengths[index], corpus.lengths[before]) < _SHORT
    cut = short and not ends_sentence(corpus.sentences[before])
    return before if cut or corpus.dangling[index] else None


def _question(corpus: Corpus, index: int, before: list[int]) -> int | None:
    sentence = corpus.sentences[index]
    questions = [other for other in before if _asks(corpus, other)]
    if _asks(corpus, index):
        return None
    if not questions:  # "No, that is too early" is about a statement, if there was just one.
        reacts = corpus.dangling[index] or corpus.pack.pattern("talk-no").match(sentence)
        return before[0] if reacts and len(before) == 1 else None
    answers = corpus.pack.pattern("talk-answer").match(sentence)
    closing = questions[-1] == before[-1]
    if not (answers or corpus.dangling[index] or (closing and corpus.lengths[index] < _SHORT)):
        return None
    # Of several questions in the midst of a long turn, any could be the one.
    return questions[-1] if closing or len(questions) == 1 else UNKNOWN


def _asks(corpus: Corpus, index: int) -> bool:
    """In a chat, many leave out the question mark."""
    sentence = corpus.sentences[index]
    if sentence[-1].isalnum():
        return bool(corpus.pack.pattern("thread-question").match(sentence))
    return sentence.rstrip("!)\"'” ").endswith(("?", "？", "؟"))
