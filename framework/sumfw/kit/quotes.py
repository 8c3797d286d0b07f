"""The quotes and the evidence of a brief, made of a corpus's sentences."""

import re
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.model.brief import Evidence, Quote
from sumfw.model.stages import Phrase
from sumfw.model.summary import Span


def quote(corpus: Corpus, first: int, last: int | None = None, **fields: Any) -> Quote:
    """A sentence, or those from `first` to `last` of one document, with their code and days.

    `fields` are further ones of the `Quote`.
    """
    indices = range(first, (first if last is None else last) + 1)
    known: dict[str, Any] = {
        "code": corpus.code_after(indices[-1]),
        "dates": tuple(dict(pair for index in indices for pair in corpus.dates(index)).items()),
    }
    return Quote(
        " ".join(corpus.sentences[index] for index in indices),
        tuple(Span(*evidence(corpus, index)[:3]) for index in indices),
        **known | fields,
    )


def evidence(corpus: Corpus, index: int, side: str | None = None) -> Evidence:
    """A sentence, as the reason for which its document was counted."""
    document = corpus.topic.documents[corpus.document.item(index)]
    return Evidence(document.id, corpus.start.item(index), corpus.end.item(index), side)


def span_of(corpus: Corpus, part: int | Phrase) -> Span:
    """Where a sentence, or a phrase of one, stands in its document."""
    index = part if isinstance(part, int) else part.sentence
    document = corpus.topic.documents[corpus.document.item(index)]
    start, end = corpus.start.item(index), corpus.end.item(index)
    if isinstance(part, int):
        return Span(document.id, start, end)
    if end - start == len(corpus.sentences[index]):
        return Span(document.id, start + part.start, start + part.end)
    # The phrase's offsets count in the folded sentence, where a run of space is one character.
    places = [match.start() for match in re.finditer(r"\s+|\S", document.text[start:end])]
    return Span(document.id, start + places[part.start], start + places[part.end - 1] + 1)
