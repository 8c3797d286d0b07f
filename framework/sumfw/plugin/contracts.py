"""Calls a stage, checks what it returns, and names the plugin that broke the contract."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

from scipy import sparse

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.repeats import repeat_key
from sumfw.model.brief import Brief, Findings
from sumfw.model.errors import InputError
from sumfw.model.stages import Phrase, Representation, Saliency, Score, Selection
from sumfw.model.summary import Style, Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin import registry, shapes
from sumfw.plugin.blame import Breach, blame
from sumfw.plugin.context import Context, SectionContext
from sumfw.plugin.lines import is_quote, line_of
from sumfw.plugin.points import check_point, check_rest
from sumfw.plugin.source import Source

_ROUNDING = 1e-9


def estimate(estimator: Any, corpus: Corpus, vectors: Representation, context: Context) -> Saliency:
    with blame("estimator", estimator):
        result: Saliency = estimator.estimate(corpus, vectors, context)
        shapes.expect(result, Saliency)
        result = replace(
            result, scores=shapes.non_negative(result.scores, "scores", (len(corpus),))
        )
        if result.eligible is not None:
            eligible = shapes.finite(result.eligible, "an eligible mask", (len(corpus),))
            result = replace(result, eligible=eligible.astype(bool))
        if concepts := result.concepts:
            size = len(concepts.names)
            held = sparse.csr_array(
                shapes.rows_of(concepts.occurrences, "occurrences", len(corpus), size)
            )
            weights = shapes.non_negative(concepts.weights, "concept weights", (size,))
            result = replace(result, concepts=replace(concepts, occurrences=held, weights=weights))
        if aspects := result.aspects:
            shapes.non_negative(
                aspects.weights, "aspect weights", (len(aspects.weights), len(aspects.terms))
            )
        shapes.check_details(result.details)
        return result


def select(
    selector: Any, corpus: Corpus, vectors: Representation, saliency: Saliency, context: Context
) -> Selection:
    with blame("selector", selector):
        result = selector.select(corpus, vectors, saliency, context)
        shapes.expect(result, Selection)
        units = [_unit(unit, corpus, saliency) for unit in result.units]
        texts = [line_of(unit, corpus) for unit in units]
        budget = context.budget
        if not units:
            raise Breach("chose nothing, though a sentence fits")
        # Code can need one line in two places.
        keys = (
            unit if isinstance(unit, int) and corpus.listing[unit] >= 0 else repeat_key(text)
            for unit, text in zip(units, texts, strict=True)
        )
        if len(set(keys)) < len(texts):
            raise Breach("chose the same sentence twice")
        if sum(map(budget.cost, texts)) > budget.capacity:
            raise Breach(f"went over the budget of {budget.limit} {budget.unit}")
        if not all(is_quote(unit, corpus) for unit in units):
            entry = registry.installed().entry_of("selector", selector)
            context.warn(f"{entry} put in words of its own, so a line is marked as not a quote")
        return Selection(units, result.ordered)


def suits(section: Any, corpus: Corpus) -> bool:
    with blame("section", section):
        return hasattr(section, "suits") and bool(section.suits(corpus))


def find(
    section: Any,
    corpus: Corpus,
    vectors: Representation,
    saliency: Saliency,
    context: SectionContext,
) -> Findings:
    with blame("section", section):
        result: Findings = section.find(corpus, vectors, saliency, context)
        shapes.expect(result, Findings)
        own = sum(not (p.details.get("code") or p.details.get("asked")) for p in result.points)
        if context.points is not None and own > context.points:
            raise Breach(f"gave {own} points, of at most {context.points}")
        shapes.check_details(result.details)
        documents = {document.id: document for document in corpus.topic.documents}
        for point in result.points:
            check_point(point, documents)
        check_rest(result, documents)
        name = registry.installed().entry_of("section", section).name
        return replace(result, points=tuple(result.points), name=name)


def score(metric: Any, summary: str, references: Sequence[str]) -> dict[str, Score]:
    with blame("metric", metric):
        result = metric.score(summary, references)
        if not isinstance(result, Mapping) or not result:
            raise Breach(f"returned {result!r:.60}, not a dict of sumfw.Score by name")
        scores = {
            name: Score(*shapes.non_negative(s, "scores", (3,)).tolist())
            for name, s in result.items()
        }
        if max(map(max, scores.values())) > 1 + _ROUNDING:
            raise Breach("returned scores above 1")
        return scores


def write(writer: Any, result: Summary | Brief, style: Style) -> str | bytes:
    with blame("writer", writer):
        if not isinstance(text := writer.write(result, style), str | bytes):
            raise Breach(f"returned {type(text).__name__}, not a string")
        return text


def read(reader: Any, source: Source) -> Iterator[Document | Topic | InputError]:
    """What the reader yields, with what it told `source.warn` and `source.mark_part` put in."""
    with blame("reader", reader):
        for item in reader.read(source):
            if not isinstance(item, Document | Topic | InputError):
                raise Breach(f"yielded {type(item).__name__}, not a Document or a Topic")
            if not isinstance(item, Document):
                part, warnings, source.part, source.warnings = (
                    source.part,
                    source.warnings,
                    None,
                    [],
                )
                if isinstance(item, Topic) and (part or warnings):
                    item = replace(
                        item, warnings=(*item.warnings, *warnings), part=part or item.part
                    )
            yield item


def recognizes(reader: Any, source: Source) -> bool:
    with blame("reader", reader):
        try:
            return hasattr(reader, "recognizes") and bool(reader.recognizes(source))
        except InputError:
            return False


def _unit(unit: Any, corpus: Corpus, saliency: Saliency) -> int | Sequence[Phrase | str]:
    whole = isinstance(unit, Integral)
    parts = tuple(unit) if isinstance(unit, Iterable) else ()
    phrases = [Phrase(int(unit), 0, 1)] if whole else [p for p in parts if isinstance(p, Phrase)]
    if not phrases:
        raise Breach(f"chose {unit!r:.60}, which is neither a sentence's index nor phrases")
    for sentence, start, end in phrases:
        if not (
            0 <= sentence < len(corpus) and 0 <= start < end <= len(corpus.sentences[sentence])
        ):
            raise Breach(f"chose {unit!r:.60}, which lies outside the corpus")
        if saliency.eligible is not None and not saliency.eligible[sentence]:
            raise Breach(f"chose sentence {sentence}, which is not eligible")
    return int(unit) if whole else parts
