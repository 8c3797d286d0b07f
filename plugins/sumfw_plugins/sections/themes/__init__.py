"""What people praise and complain about, and how many."""

from dataclasses import dataclass

from sumfw import Corpus, Draft, Findings, Representation, Saliency, SectionContext, option

_MOST_POINTS = 12


@dataclass(frozen=True)
class Themes:
    """The things that reviews judge: who praises each, who complains, and a quote for each side."""

    weights: str = option("", "A file of other weights for sides, from fit_sides.py.", local=True)

    @property
    def digest(self) -> str:
        from sumfw_plugins.sections import _sides

        return _sides.digest(self.weights or _sides.SHIPPED)

    def suits(self, corpus: Corpus) -> bool:
        asked = corpus.pack.pattern("asks-for-sides").search(corpus.topic.query or "")
        return corpus.kind == "reviews" or (corpus.kind == "texts" and bool(asked))

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        from sumfw_plugins.sections import _sides
        from sumfw_plugins.sections.themes.report import findings

        draft, weights = Draft(corpus, saliency, context), self.weights or _sides.SHIPPED
        return findings(corpus, representation, draft, context.points or _MOST_POINTS, weights)
