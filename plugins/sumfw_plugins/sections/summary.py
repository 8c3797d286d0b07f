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


@dataclass(frozen=True)
class SummarySection:
    """The sentences of `run`: 250 words, or as many sentences as `--points` says."""

    def suits(self, corpus: Corpus) -> bool:
        lone = corpus.kind in ("texts", "news") and len(corpus.topic.documents) == 1
        return lone or corpus.kind == "conversation"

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
