"""What people complain about, ask for and praise, and how many."""

from dataclasses import dataclass

from sumfw import Corpus, Findings, Representation, Saliency, SectionContext, option

_MOST_POINTS = 12


@dataclass(frozen=True)
class Themes:
    """The matters that people raise: who complains, asks or praises, and a quote for each side."""

    new: bool = option(True, "With codes, also find themes among the texts that no code covers.")

    reads = "feedback"

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "reviews" or (
            corpus.kind == "texts" and len(corpus.topic.documents) > 1
        )

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        from sumfw_plugins.sections.themes.report import findings

        return findings(corpus, context, context.points or _MOST_POINTS, self.new)
