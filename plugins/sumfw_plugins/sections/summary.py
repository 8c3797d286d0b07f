"""The sentences of `sumfw run`, as a section."""

from dataclasses import dataclass

from sumfw import (
    Corpus,
    Evidence,
    Findings,
    Point,
    Quote,
    Representation,
    Saliency,
    SectionContext,
    Sentence,
)
from sumfw.kit import is_article
from sumfw_plugins.sections._story import day_of

_FEW, _SENTENCES_EACH = 10, 2


@dataclass(frozen=True)
class SummarySection:
    """The sentences of `run`: 250 words, or as many sentences as `--points` says."""

    def suits(self, corpus: Corpus) -> bool:
        documents = corpus.topic.documents
        if corpus.kind not in ("texts", "news"):
            return corpus.kind == "conversation"
        if len(documents) == 1:
            return True
        if corpus.kind == "news":  # Without days, there may be no timeline.
            return 2 * sum(bool(day_of(d)) for d in documents) < len(documents)
        # A few texts of several sentences each have too little in common to count.
        is_few = len(documents) <= _FEW and len(corpus) >= _SENTENCES_EACH * len(documents)
        return is_few or 2 * sum(map(is_article, documents)) >= len(documents)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        texts = {document.id: document.text for document in corpus.topic.documents}
        lines = context.summary().sentences[: context.points]
        return Findings("Summary", [_point(line, texts) for line in lines])


def _point(line: Sentence, texts: dict[str, str]) -> Point:
    # A shortened line has a capital and a stop of its own, which a quote may not.
    words = (word for name, start, end in line.spans for word in texts[name][start:end].split())
    quote = Quote(" ".join(words), line.spans, line.code, line.dates)
    documents = list(dict.fromkeys(span.document for span in line.spans))
    return Point([quote], documents, evidence=[Evidence(*span) for span in line.spans])
