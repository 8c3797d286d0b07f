"""The statements that several texts make in different words.

This is the key point analysis of Bar-Haim et al. (2020). Sentences are compared by their vectors
and their words, less what all texts share, and each is blended with its nearest neighbours. Points
are chosen greedily in a sample, each to speak for the most sentences that none did before and to be
unlike the earlier points. A sentence counts under its nearest point if it is close enough, and does
not deny it, judge its thing the other way, or want less where it wants more. A query whose words
few texts use puts the points with those words first.
"""

from dataclasses import dataclass

from sumfw import (
    Corpus,
    Draft,
    Findings,
    Point,
    Representation,
    Saliency,
    SectionContext,
    kit,
    option,
)
from sumfw.vectors import Array
from sumfw_plugins.sections._vectors import BUILT_IN, has_meaning

_TITLE = "Key points"


@dataclass(frozen=True)
class Points:
    """What several texts say in different words: its clearest wording, and who says it."""

    reads = "feedback"

    similarity: float = option(
        0.115, "How close a sentence must be to count. More counts fewer.", low=0, high=1
    )
    sample: int = option(
        1500, "Points are sought in this many sentences, and counted in all.", low=10, high=3000
    )

    def suits(self, corpus: Corpus) -> bool:
        """Where `themes` may have no judge and no vectors, shared words still make points."""
        several = len(corpus.topic.documents) > 1
        return corpus.kind == "texts" and several and not has_meaning(corpus)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        from sumfw_plugins.sections.points.search import search

        total = len(corpus.topic.documents)
        if total == 1:
            return _findings([], total, "a point takes two texts")
        if not context.representer and has_meaning(corpus):
            representation = context.represent(BUILT_IN)
        draft = Draft(corpus, saliency, context)
        groups = search(corpus, representation, draft, context, self.similarity, self.sample)
        points = [_point(corpus, *group) for group in groups]
        return _findings(points, total, "no two texts were found to say the same")


def _point(corpus: Corpus, wording: int, members: Array) -> Point:
    evidence = [kit.evidence(corpus, index) for index in members.tolist()]
    documents = [found.document for found in evidence]
    return Point([kit.quote(corpus, wording)], documents, evidence=evidence)


def _findings(points: list[Point], total: int, why_none: str) -> Findings:
    left = total - len({name for point in points for name in point.documents})
    note = f"no point covers {left} of the {total} texts ({left / total:.0%})"
    if not left:
        note = "every text is counted under a point"
    return Findings(_TITLE, points, note if points else why_none, {"uncovered": left / total})
