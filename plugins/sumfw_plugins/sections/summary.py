"""The sentences of `sumfw run`, as a section."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sumfw import (
    Corpus,
    Draft,
    Evidence,
    Findings,
    Point,
    Quote,
    Representation,
    Saliency,
    SectionContext,
    Sentence,
)
from sumfw.kit import is_article, span_of
from sumfw_plugins.sections._few import FEW, are_few_documents
from sumfw_plugins.sections._story import day_of

_SENTENCES_EACH = 2
_CHATTER = 0.5


@dataclass(frozen=True)
class SummarySection:
    """The sentences of `run`, less chatter: 250 words, or as many as `--points` says."""

    def suits(self, corpus: Corpus) -> bool:
        documents = corpus.topic.documents
        if corpus.kind not in ("texts", "news"):
            return corpus.kind == "conversation"
        if len(documents) == 1 or are_few_documents(corpus):
            return True
        if corpus.kind == "news":  # Without days, there may be no timeline.
            return 2 * sum(bool(day_of(d)) for d in documents) < len(documents)
        # A few texts of several sentences each have too little in common to count.
        is_few = len(documents) <= FEW and len(corpus) >= _SENTENCES_EACH * len(documents)
        return is_few or 2 * sum(map(is_article, documents)) >= len(documents)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        texts = {document.id: document.text for document in corpus.topic.documents}
        lines: Sequence[Sentence] = context.summary().sentences
        if corpus.kind == "conversation":
            lines = _without_chatter(lines, corpus, Draft(corpus, saliency, context), context)
        return Findings("Summary", [_point(line, texts) for line in lines[: context.points]])


def _without_chatter(
    lines: Sequence[Sentence], corpus: Corpus, draft: Draft, context: SectionContext
) -> Sequence[Sentence]:
    """A reply goes with the remark that it leans on. A talk that is all chatter keeps its lines."""
    labels = (label for label in context.labels() if label.tag == "chatter")
    idle = {label.sentence for label in labels if label.score >= _CHATTER}
    idle |= {i for i in np.flatnonzero(draft.leaning).tolist() if draft.props[i] in idle}
    places = defaultdict(list)
    for document, start, end in (span_of(corpus, index) for index in idle):
        places[document].append(range(start, end))

    def is_chatter(line: Sentence) -> bool:
        return all(any(span.start in p for p in places[span.document]) for span in line.spans)

    return [line for line in lines if not (line.spans and is_chatter(line))] or lines


def _point(line: Sentence, texts: dict[str, str]) -> Point:
    # A shortened line has a capital and a stop of its own, which a quote may not.
    words = (word for name, start, end in line.spans for word in texts[name][start:end].split())
    quote = Quote(" ".join(words), line.spans, line.code, line.dates)
    documents = list(dict.fromkeys(span.document for span in line.spans))
    return Point([quote], documents, evidence=[Evidence(*span) for span in line.spans])
