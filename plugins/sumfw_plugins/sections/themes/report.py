"""From themes to the points of a brief."""

import numpy as np

from sumfw import (
    Corpus,
    Evidence,
    Findings,
    Point,
    Quote,
    Representation,
    Saliency,
    SectionContext,
    Span,
)
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections.themes.judged import Judged
from sumfw_plugins.sections.themes.theme import Mentions, Theme, choose
from sumfw_plugins.sections.themes.trends import trends


def findings(
    corpus: Corpus,
    representation: Representation,
    saliency: Saliency,
    context: SectionContext,
    weights: str,
) -> Findings:
    clauses = Clauses(corpus)
    themes = Judged(clauses, representation, weights).themes([])
    chosen = choose(themes, context.points or 10, len(corpus.topic.documents))
    groups = {(n, s): m.documents for n, t in enumerate(chosen) for s, m in t.sides.items()}
    moving = trends(corpus, groups)
    points = [
        _point(clauses, theme, {s: way for (n, s), way in moving.items() if n == number})
        for number, theme in enumerate(chosen)
    ]
    return Findings("Themes", points, None if points else "no opinions found")


def _point(clauses: Clauses, theme: Theme, trend: dict[str | None, str]) -> Point:
    documents = clauses.corpus.topic.documents
    evidence = [
        Evidence(*_span(clauses, index), side)
        for side, mentions in theme.sides.items()
        for index in mentions.clauses.tolist()
    ]
    return Point(
        [_quote(clauses, m, side) for side, m in theme.sides.items() if len(m.clauses)],
        [documents[index].id for index in theme.documents],
        theme.label,
        positive=[e.document for e in evidence if e.side == "positive"],
        negative=[e.document for e in evidence if e.side == "negative"],
        evidence=evidence,
        details={k: v for k, v in {"trend": trend, "overall": theme.overall}.items() if v},
    )


def _span(clauses: Clauses, index: int) -> Span:
    document = clauses.corpus.topic.documents[clauses.document.item(index)]
    return Span(document.id, clauses.start.item(index), clauses.end.item(index))


def _quote(clauses: Clauses, mentions: Mentions, side: str | None) -> Quote:
    words = clauses.corpus.lengths[clauses.sentence[mentions.clauses]]
    score = mentions.sureness - abs(np.log(words / 12)) / 8 + clauses.whole[mentions.clauses] / 10
    best = mentions.clauses.item(score.argmax())
    return Quote(clauses.text(best), [_span(clauses, best)], side=side)
