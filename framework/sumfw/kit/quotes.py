"""The quotes and the evidence of a brief, made of a corpus's sentences."""

from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.model.brief import Evidence, Quote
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
