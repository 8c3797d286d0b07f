"""From a selector's choice to a summary whose lines point to their sources."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.ordering import reading_order
from sumfw.analysis.support import Echoes, echoes
from sumfw.analysis.top_terms import top_terms
from sumfw.kit.quotes import span_of
from sumfw.model.budget import Budget
from sumfw.model.keywords import Keywords
from sumfw.model.stages import Phrase, Saliency, Selection
from sumfw.model.summary import Sentence, Span, Summary
from sumfw.model.topic import Topic
from sumfw.plugin.context import Context
from sumfw.plugin.lines import Unit, is_quote, line_of, sentences_of


@dataclass(frozen=True)
class _Workings:
    corpus: Corpus
    saliency: Saliency
    budget: Budget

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
        return [(span_of(self.corpus, index), score) for index, score in enumerate(scores)]

    def keywords(self, top: int, warnings: tuple[str, ...], signature: str) -> Keywords:
        return top_terms(self.corpus, self.saliency, top, warnings, signature)


def _in_reading_order(selection: Selection, corpus: Corpus) -> list[Unit]:
    if selection.ordered:
        return list(selection.units)
    order = reading_order(corpus.topic.documents, corpus.kind)
    place = {document: rank for rank, document in enumerate(order)}

    def key(unit: Unit) -> tuple[int, int]:
        last = sentences_of(unit)[-1]
        return place[corpus.document.item(last)], last

    return sorted(selection.units, key=key)


def within_tokens(selection: Selection, corpus: Corpus, context: Context) -> Selection:
    """Less its last choices, for as long as the whole has more tokens than its lines had apart."""
    budget = context.budget
    while budget.count and not budget.holds(
        "\n".join(line_of(unit, corpus) for unit in _in_reading_order(selection, corpus))
    ):
        selection = replace(selection, units=selection.units[:-1])
    return selection


def assemble(
    corpus: Corpus,
    saliency: Saliency,
    selection: Selection,
    context: Context,
    signature: str,
) -> Summary:
    units = _in_reading_order(selection, corpus)
    code = _code(corpus, units, context.budget)
    echoed = echoes(corpus, [index for unit in units for index in sentences_of(unit)])
    sentences = [
        _sentence(corpus, saliency, echoed, unit, block)
        for unit, block in zip(units, code, strict=True)
    ]
    workings = _Workings(corpus, saliency, context.budget)
    return Summary(corpus.topic.id, tuple(sentences), context.warnings, signature, workings)


def _sentence(
    corpus: Corpus, saliency: Saliency, echoed: Echoes, unit: Unit, code: str | None
) -> Sentence:
    indices, text = sentences_of(unit), line_of(unit, corpus)
    parts = [unit] if isinstance(unit, int) else [p for p in unit if isinstance(p, Phrase)]
    own = {corpus.document.item(index) for index in indices}
    similar = {d: s for index in indices for d, s in echoed[index].items() if d not in own}
    return Sentence(
        text,
        max(map(saliency.scores.item, indices)),
        tuple(corpus.topic.documents[number].id for number in sorted(own | similar.keys())),
        tuple(span_of(corpus, part) for part in parts),
        code,
        tuple(span_of(corpus, similar[number]) for number in sorted(similar)),
        tuple(pair for index in indices for pair in corpus.dates(index) if pair[0] in text),
        is_quote(unit, corpus),
    )


def _code(corpus: Corpus, units: Sequence[Unit], budget: Budget) -> list[str | None]:
    """Each line's code block, cut to what the lines leave of the budget. Short ones go first."""
    blocks = [corpus.code_after(unit) if isinstance(unit, int) else None for unit in units]
    waiting = sorted((len(block), place) for place, block in enumerate(blocks) if block)
    if waiting and budget.unit != "sentences":
        left = budget.capacity - sum(budget.cost(line_of(unit, corpus)) for unit in units)
        for _, place in waiting:
            blocks[place] = kept = budget.cut(blocks[place] or "", left) or None
            left -= budget.cost(kept) if kept else 0
        while budget.count and waiting and not budget.holds(_with_code(corpus, units, blocks)):
            blocks[waiting.pop()[1]] = None
    return blocks


def _with_code(corpus: Corpus, units: Sequence[Unit], blocks: Sequence[str | None]) -> str:
    lines = (line_of(unit, corpus) for unit in units)
    return "\n".join(filter(None, chain.from_iterable(zip(lines, blocks, strict=True))))
