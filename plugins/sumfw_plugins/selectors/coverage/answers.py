"""For a narrow question: the best answers that read well, and nothing just to fill the budget."""

import numpy as np

from sumfw import Corpus, Draft
from sumfw.kit import headings_of
from sumfw.vectors import Array, ranking

# The least share of the first answer's score that a further one has. A row is harder to read.
_RELEVANT, _RELEVANT_ROW = 0.55, 0.85
_LONGEST_CHAIN = 3
_WORDS_OF_A_LABEL, _WORDS_OF_A_HEADING = 2, 5  # With a stop, and without


def take_answers(draft: Draft, corpus: Corpus, scores: Array) -> None:
    draft.overrule(alone=_under_headings(corpus), unsound=np.zeros(len(corpus), bool))
    order, headers, best = ranking(scores), set(corpus.heads.tolist()), 0.0
    for index in order.tolist():
        score, header = scores.item(index), corpus.heads.item(index)
        if score < _RELEVANT * best:
            break
        if index in headers or not draft.allows(index):
            continue
        if header < 0 and _is_label(corpus, index):
            continue
        if header < 0:
            taken = _take_sentence(draft, index)
        else:
            taken = score >= _RELEVANT_ROW * best and _take_row(draft, index, header)
        best = best or score * taken
    for pool in () if draft.chosen else draft.pools():
        if any(map(draft.add, order[pool[order]].tolist())):
            return


def _under_headings(corpus: Corpus) -> Array:
    """The first sentence of each section. Its "This" does not mean what the last one ended with."""
    first = np.zeros(len(corpus), bool)
    for number, document in enumerate(corpus.topic.documents):
        if starts := [heading.start for heading in headings_of(document)]:
            begin, end = corpus.document.searchsorted([number, number + 1])
            places = begin + corpus.start[begin:end].searchsorted(starts)
            first[places[places < end]] = True
    return first


def _is_label(corpus: Corpus, index: int) -> bool:
    most = _WORDS_OF_A_HEADING if corpus.sentences[index][-1].isalnum() else _WORDS_OF_A_LABEL
    return corpus.lengths.item(index) <= most and index not in corpus.code


def _take_sentence(draft: Draft, index: int) -> bool:
    """A "He" can need a sentence that opens with "He" too."""
    chain = [index]
    while draft.allows(chain[-1]) and draft.leaning[chain[-1]] and len(chain) < _LONGEST_CHAIN:
        chain.append(draft.props.item(chain[-1]))
    if len(chain) < _LONGEST_CHAIN:
        return draft.add(index)
    return draft.costs[chain].sum() <= draft.left and draft.add(chain[1]) and draft.add(index)


def _take_row(draft: Draft, row: int, header: int) -> bool:
    """With its header, unless that or its like is there."""
    if draft.leaning[row] or draft.repeats(row):
        return False
    if draft.open[header] and not draft.repeats(header):
        if draft.costs[header] + draft.costs[row] > draft.left:
            return False
        draft.add(header)
    return draft.add(row)
