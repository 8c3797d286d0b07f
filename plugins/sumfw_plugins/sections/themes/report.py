"""From a corpus to the section's findings."""

import numpy as np

from sumfw import Corpus, Draft, Evidence, Findings, Point, Representation
from sumfw_plugins.sections._sides import has_words, leanings
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections.themes.counted import counted_themes
from sumfw_plugins.sections.themes.judged import judged_themes
from sumfw_plugins.sections.themes.query import asked_stems
from sumfw_plugins.sections.themes.quoting import Quoter, span_of
from sumfw_plugins.sections.themes.theme import Theme, choose
from sumfw_plugins.sections.themes.trends import trends


def findings(
    corpus: Corpus, representation: Representation, draft: Draft, most: int, weights: str
) -> Findings:
    clauses, notes = Clauses(corpus), []
    if has_words(corpus):
        themes, asked = judged_themes(clauses, representation, weights)
    else:
        themes, asked = counted_themes(clauses)
        notes.append(_without_words(corpus))
    chosen = choose(themes, most, len(corpus.topic.documents))
    if not chosen:
        notes.append(f"no opinions on {'what the query names' if asked else 'any named thing'}")
    elif not asked and asked_stems(corpus):
        notes.append("the query names no single theme, so the main ones are shown")
    groups = {(n, s): m.documents for n, t in enumerate(chosen) for s, m in t.sides.items() if s}
    moving, quoter = trends(corpus, groups), Quoter(clauses, representation, draft)
    points = [
        _point(clauses, theme, quoter, {s: way for (n, s), way in moving.items() if n == number})
        for number, theme in enumerate(chosen)
    ]
    return Findings("Themes", points, "; ".join(notes) or None)


def _without_words(corpus: Corpus) -> str:
    unrated = np.isnan(leanings(corpus)).all()
    sides = "sides are left out" if unrated else "a side is that of the whole review's rating"
    return f"no word lists for this language: themes are its commonest words, and {sides}"


def _point(clauses: Clauses, theme: Theme, quoter: Quoter, trend: dict[str, str]) -> Point:
    documents = clauses.corpus.topic.documents
    names = {side: [documents[d].id for d in m.documents] for side, m in theme.sides.items()}
    return Point(
        [quoter.quote(m, side) for side, m in theme.sides.items() if len(m.clauses)],
        [documents[index].id for index in theme.documents],
        theme.label,
        positive=names.get("positive"),
        negative=names.get("negative"),
        evidence=[
            Evidence(*span_of(clauses, index), side)
            for side, mentions in theme.sides.items()
            for index in mentions.clauses.tolist()
        ],
        remarks=["overall"] * theme.overall,
        details={k: v for k, v in {"trend": trend, "overall": theme.overall}.items() if v},
    )
