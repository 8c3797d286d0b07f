"""What people complain about, ask for and praise, and how many.

1. Sentences and titles are cut into clauses. The judge tags each, marks the words that name its
   matter, and gives its vector (`finding`).
2. Wordings of one thing are merged, and the things that many texts judge are themes. One that many
   only ask or complain about, such as a bank's "card", is left to the next step (`things`).
3. A sample of the clauses is clustered, and every clause counts under its nearest cluster if it is
   close enough. A cluster that one of those things names goes to it (`clusters`, `matters`).
4. A theme is named by marked words that are near to it and that many of its texts use. Words that
   often stand in general verdicts name the product itself, which is no theme (`naming`).
5. A rating decides the side that the words leave open. A side that few take, and none surely, is
   left out, and who wants more of a thing is parted from who wants less (`sides`).
"""

from dataclasses import dataclass

from sumfw import Corpus, Findings, Representation, Saliency, SectionContext, option
from sumfw_plugins.sections._few import are_few_documents

_MOST_POINTS = 12


@dataclass(frozen=True)
class Themes:
    """The matters that people raise: who complains, asks or praises, and a quote for each side."""

    new: bool = option(True, "With codes, also find themes among the texts that no code covers.")

    reads = "feedback"

    def suits(self, corpus: Corpus) -> bool:
        if corpus.kind == "texts":
            return len(corpus.topic.documents) > 1 and not are_few_documents(corpus)
        return corpus.kind == "reviews"

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        from sumfw_plugins.sections.themes.report import findings

        return findings(corpus, context, context.points or _MOST_POINTS, self.new)
