"""What a conversation settled, and who took on what."""

from dataclasses import dataclass

from sumfw import Corpus, Findings, Representation, Saliency, SectionContext
from sumfw_plugins.sections.decisions.matters import PUT_OFF, Ledger, Matter, findings
from sumfw_plugins.sections.decisions.minutes import are_minutes, minuted
from sumfw_plugins.sections.decisions.talk import Talk

_POINTS = 20


@dataclass(frozen=True)
class Decisions:
    """The last decision on each matter and who will do what, in a conversation or its minutes."""

    reads = "turns"

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "conversation" or are_minutes(corpus)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        talk = Talk(corpus, context)
        if unread := talk.unread():
            return Findings("Decisions", note=unread)
        settled = [matter for matter in matters_of(talk) if matter.remark != PUT_OFF]
        return findings("Decisions", talk, settled, context, _POINTS)


def has_turns(corpus: Corpus) -> bool:
    return corpus.kind in ("conversation", "thread")


def matters_of(talk: Talk) -> list[Matter]:
    return Ledger(talk).standing if has_turns(talk.corpus) else list(minuted(talk))
