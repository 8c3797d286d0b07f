"""What a conversation settled, and who took on what."""

from dataclasses import dataclass

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw.kit import repeat_key
from sumfw_plugins.sections.decisions.talk import Decision, Talk

_POINTS = 8
_ENOUGH_TERMS = 6


@dataclass(frozen=True)
class Decisions:
    """What was declared settled, what was proposed and accepted, and who promised what."""

    reads = "turns"

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "conversation"

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        talk = Talk(corpus, saliency, context)
        if unread := talk.unread():
            return Findings("Decisions", note=unread)

        def when(decision: Decision) -> tuple[int, int]:
            return talk.rank[talk.post_of[decision.sentence]], decision.sentence

        def merit(decision: Decision) -> float:
            substance = min(len(talk.terms(decision.sentence)), _ENOUGH_TERMS) / _ENOUGH_TERMS
            lateness = when(decision)[0] / len(talk.order)  # The later word stands.
            return substance + lateness + 3 * talk.relevance[decision.sentence]

        def key(decision: Decision) -> tuple[str, object]:
            """Two people who make the same promise have made two."""
            speaker = talk.speaker(talk.post_of[decision.sentence])
            return repeat_key(corpus.sentences[decision.sentence]), speaker

        distinct = {key(decision): decision for decision in sorted(talk.decisions(), key=merit)}
        ranked = sorted(distinct.values(), key=merit, reverse=True)
        chosen = sorted(ranked[: context.points or _POINTS], key=when)
        points = [_point(talk, decision) for decision in chosen]
        cut = (
            f"{len(chosen)} of {len(ranked)}; --points gives more"
            if ranked[len(chosen) :]
            else None
        )
        return Findings("Decisions", points, cut if points else talk.nothing())


def _point(talk: Talk, decision: Decision) -> Point:
    index, remark, reply = decision
    passages = [talk.passage(index)] + [reply] * bool(reply)
    return talk.point(
        [talk.quote(passage) for passage in passages], [index, *reply], remarks=[remark]
    )
