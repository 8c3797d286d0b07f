"""From a selector's choice to a summary whose lines point to their sources."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.ordering import reading_order
from sumfw.analysis.support import supporters
from sumfw.analysis.top_terms import top_terms
from sumfw.model.keywords import Keywords
from sumfw.model.stages import Phrase, Saliency, Selection
from sumfw.model.summary import Sentence, Span, Summary
from sumfw.model.topic import Topic
from sumfw.plugin.lines import line_of


@dataclass(frozen=True)
class _Workings:
    corpus: Corpus
    saliency: Saliency

    @property
    def topic(self) -> Topic:
        return self.corpus.topic

    @property
    def kind(self) -> str:
        return self.corpus.kind

    @property
    def language(self) -> str:
        return self.corpus.language

    @property
    def details(self) -> Mapping[str, Any]:
        return self.saliency.details

    def candidates(self) -> list[tuple[Span, float]]:
        scores = self.saliency.scores.tolist()
        return [(_span(self.corpus, index), score) for index, score in enumerate(scores)]

    def keywords(self, top: int, warnings: tuple[str, ...], signature: str) -> Keywords:
        return top_terms(self.corpus, self.saliency, top, warnings, signature)


def _span(corpus: Corpus, part: int | Phrase) -> Span:
    index = part if isinstance(part, int) else part.sentence
    document = corpus.topic.documents[corpus.document.item(index)]
    start, end = corpus.start.item(index), corpus.end.item(index)
    if isinstance(part, Phrase):
        # The phrase's offsets count in the folded sentence, where a run of space is one character.
        places = [match.start() for match in re.finditer(r"\s+|\S", document.text[start:end])]
        start, end = start + places[part.start], start + places[part.end - 1] + 1
    return Span(document.id, start, end)


def assemble(
    corpus: Corpus,
    saliency: Saliency,
    selection: Selection,
    warnings: Sequence[str],
    signature: str,
) -> Summary:
    documents = corpus.topic.documents
    units = [(unit, _sentences_of(unit)) for unit in selection.units]
    if not selection.ordered:
        place = {document: rank for rank, document in enumerate(reading_order(documents))}
        units.sort(key=lambda pair: (place[corpus.document.item(pair[1][-1])], pair[1][-1]))
    sentences = []
    for unit, indices in units:
        parts = [unit] if isinstance(unit, int) else [p for p in unit if isinstance(p, Phrase)]
        similar = sorted(set().union(*(supporters(corpus, index) for index in indices)))
        sentences.append(
            Sentence(
                line_of(unit, corpus),
                max(map(saliency.scores.item, indices)),
                tuple(documents[number].id for number in similar),
                tuple(_span(corpus, part) for part in parts),
                corpus.code_after(unit) if isinstance(unit, int) else None,
            )
        )
    workings = _Workings(corpus, saliency)
    return Summary(corpus.topic.id, tuple(sentences), tuple(warnings), signature, workings)


def _sentences_of(unit: int | Sequence[Phrase | str]) -> list[int]:
    if isinstance(unit, int):
        return [unit]
    return list(dict.fromkeys(int(part.sentence) for part in unit if isinstance(part, Phrase)))
