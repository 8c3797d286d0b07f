"""What was asked or put off in a conversation, and never taken up."""

from collections.abc import Iterator
from dataclasses import dataclass

from sumfw import Corpus, Findings, Representation, Saliency, SectionContext
from sumfw_plugins.sections.decisions import has_turns, matters_of
from sumfw_plugins.sections.decisions.matters import PUT_OFF, Matter, findings
from sumfw_plugins.sections.decisions.minutes import are_minutes
from sumfw_plugins.sections.decisions.talk import Talk

_POINTS = 5
_UNANSWERED, _RECURS = "unanswered", "reported again"
_REAL_QUESTION, _FEWEST_TERMS = 0.6, 2
_TURNS_SEARCHED, _END = 50, 20


@dataclass(frozen=True)
class Open:
    """Questions that nobody answered, and matters that were put off and never settled."""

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
            return Findings("Open", note=unread)
        matters = matters_of(talk)
        left = [matter for matter in matters if matter.remark == PUT_OFF]
        if has_turns(corpus):
            shown = {index for matter in matters for index in matter.shown}
            left += (matter for matter in _unanswered(talk) if matter.sentence not in shown)
        state = corpus.topic.state
        if state and state.name != "open":
            left = _after_the_close(talk, left, state.date or "")
        return findings("Open", talk, left, context, _POINTS)


def _after_the_close(talk: Talk, left: list[Matter], closed: str) -> list[Matter]:
    """A close settles what came before it, but not a report that the fault is still there."""
    posts = talk.corpus.topic.documents
    later = {turn for turn in talk.turns if closed and (posts[turn].date or "") > closed}
    again = [
        Matter(index, _RECURS, talk.chance("refutes", index), (index,))
        for index in talk.order
        if talk.has("refutes", index) and talk.is_quotable(index)
    ]
    late = (m for m in (*left, *again) if talk.turn_of[m.sentence] in later)
    return list({talk.turn_of[matter.sentence]: matter for matter in late}.values())


def _unanswered(talk: Talk) -> Iterator[Matter]:
    """At most one question of a turn."""
    for turn in talk.turns:
        asked = (index for index in _ends(talk, turn) if _awaits_reply(talk, index))
        if (index := next((i for i in asked if not _is_answered(talk, i)), None)) is not None:
            yield Matter(index, _UNANSWERED, talk.chance("question", index), (index,))


def _ends(talk: Talk, turn: int) -> list[int]:
    """A turn's sentences; of a very long one only the first and the last, to bound the work."""
    own = talk.sentences[turn]
    return own if len(own) <= 2 * _END else own[:_END] + own[-_END:]


def _awaits_reply(talk: Talk, index: int) -> bool:
    """Whoever talks on after a question has answered or dropped it. A letter may ask anywhere."""
    corpus, own = talk.corpus, talk.sentences[talk.turn_of[index]]
    if talk.chance("question", index) < _REAL_QUESTION or not talk.asks(index):
        return False
    whole = talk.is_quotable(index) and not corpus.broken[index] and not corpus.dangling[index]
    is_letter = corpus.paragraph[own[-1]] > 0
    return whole and len(talk.terms(index)) >= _FEWEST_TERMS and (is_letter or index in own[-2:])


def _is_answered(talk: Talk, index: int) -> bool:
    """Whether anything that follows may be its answer: most share no word with their question."""
    turn, terms = talk.turn_of[index], talk.terms(index)
    for later in talk.after(turn, _TURNS_SEARCHED):
        told = (talk.terms(i) for i in _ends(talk, later) if not talk.asks(i))
        if any(len(terms & theirs) >= max(2, len(terms) / 3) for theirs in told):
            return True
    for other in talk.answering(turn, _TURNS_SEARCHED):
        if talk.speaker(other) != talk.speaker(turn) and _may_answer(talk, other, index):
            return True
    return False


def _may_answer(talk: Talk, turn: int, question: int) -> bool:
    """An "mm-hmm" or a "same here" answers nothing, but a "yes" does."""
    for index in _ends(talk, turn):
        if talk.says("me-too", index) or talk.has("defers", index):
            return False
        replies = talk.says("talk-answer", index) or talk.says("talk-yes", index)
        tells = not talk.corpus.filler[index] and not talk.asks(index)
        if (replies or tells) and talk.quotes(index, question) is not False:
            return True
    return False
