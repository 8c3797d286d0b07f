"""What a conversation settled, and who took on what.

The judge tags each sentence. A decision that recalls an earlier meeting, or has an "if" or a
"maybe", is none. A proposal is agreed by someone else's reply, which follows at once, has it as its
parent or quotes it. A bare "okay" accepts only a question, and amid much back-channel a "good idea"
accepts nothing. A task's owner is who promises or says yes, or whom the line names or addresses.
"""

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
