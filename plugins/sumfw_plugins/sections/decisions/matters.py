"""What still stands when a conversation ends: the last word on each matter.

A matter goes if someone objects at once, if a later line takes it back in some of its words, or if
a later decision has half of its words.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sumfw import Findings, SectionContext
from sumfw_plugins.sections.decisions.talk import LIKELY, Talk

DECIDED, AGREED, WILL_DO, PUT_OFF = "decided", "agreed", "will do", "to do"
REMARKS = {"decision": DECIDED, "task": WILL_DO, "defers": PUT_OFF}
_ASKED = 0.35  # The yes that a question needs makes up for the doubt.
_ENOUGH_TERMS = 2  # With fewer, a sentence does not name its matter: "Good, let's do that."
_PERHAPS = 0.35  # Enough to take a line out: one too few costs less than one that is stale.
# How far back "that" reaches, and how far a change of plan that names nothing of the old, in turns
_NEAR, _RECENT = 3, 8
_MATTERS_SEARCHED = 100
_QUERY_WEIGHT = 3


class Matter(NamedTuple):
    """`sentence` states it, and `shown` has that one with those that a reader needs beside it."""

    sentence: int
    remark: str
    chance: float
    shown: tuple[int, ...]
    label: str | None = None


def findings(
    title: str, talk: Talk, matters: list[Matter], context: SectionContext, most: int
) -> Findings:
    """The likeliest matters, or those nearest to the query: in order of time, with tasks last."""
    place = {index: number for number, index in enumerate(talk.order)}
    ranked = sorted(matters, key=lambda m: -m.chance - _QUERY_WEIGHT * talk.relevance[m.sentence])
    chosen = ranked[: context.points or most]
    chosen.sort(key=lambda matter: (matter.remark == WILL_DO, place[matter.sentence]))
    points = [talk.point(matter.shown, matter.remark, matter.label) for matter in chosen]
    cut = f"{len(chosen)} of {len(ranked)}; ask for more points" if ranked[len(chosen) :] else None
    return Findings(title, points, cut if points else talk.nothing())


class Ledger:
    """Follows a talk from its start. `standing` has what nobody took back or said again later."""

    def __init__(self, talk: Talk) -> None:
        self._talk = talk
        self.standing: list[Matter] = []
        self._raised: int | None = None  # The last sentence that a "no" or a "that" could mean
        self._used: set[int] = set()
        for index in talk.order:
            self._hear(index)

    def _hear(self, index: int) -> None:
        talk = self._talk
        if index in self._used:
            return
        if talk.chance("reverses", index) >= _PERHAPS:
            self._take_back(index)
        if talk.chance("decision", index) >= _PERHAPS:
            waiting = (matter for matter in self._recent() if matter.remark == PUT_OFF)
            self._drop(m for m in waiting if talk.terms(index) & self._terms(m))
        matter = self._matter(index) if talk.is_quotable(index) else None
        if matter and (matter := self._named(matter)):
            self._used.update(matter.shown)
            self._add(matter)
        if matter or talk.has("proposal", index) or talk.has("question", index):
            self._raised = index

    def _matter(self, index: int) -> Matter | None:
        talk = self._talk
        if tag := talk.states(index):
            return Matter(index, REMARKS[tag], talk.chance(tag, index), (index,))
        tag = self._wish(index)
        if tag is None or (reply := talk.acceptance(index)) is None:
            return None
        requests = tag == "task"
        # A promise that follows the yes is part of it.
        promises = requests and reply + 1 in talk.sentences[talk.turn_of[reply]][:3]
        shown = (index, reply, *[reply + 1] * (promises and talk.has("task", reply + 1)))
        return Matter(index, WILL_DO if requests else AGREED, talk.chance(tag, index), shown)

    def _wish(self, index: int) -> str | None:
        """Its tag, if a yes would settle it: "Can you book it?", "So we take the blue one?"."""
        talk = self._talk
        tags = ("task", "decision") if talk.yes_is_cheap else ("task", "decision", "proposal")
        tag = max(tags, key=lambda name: talk.chance(name, index))
        return tag if talk.chance(tag, index) >= (_ASKED if talk.asks(index) else LIKELY) else None

    def _named(self, matter: Matter) -> Matter | None:
        """With what was just asked or proposed, if it does not name its own subject."""
        talk, index, raised = self._talk, matter.sentence, self._raised
        if len(talk.terms(index)) >= _ENOUGH_TERMS:
            return matter
        if talk.terms(index) and (matter.remark == PUT_OFF or len(matter.shown) > 1):
            return matter
        if len(matter.shown) > 1 or talk.yes_is_cheap:  # There, people talk across each other.
            return None
        if raised is None or talk.distance(raised, index) > _NEAR or raised in self._used:
            return None
        if not talk.is_quotable(raised) or len(talk.terms(raised)) < _ENOUGH_TERMS:
            return None
        return matter._replace(shown=(raised, *matter.shown))

    def _add(self, matter: Matter) -> None:
        earlier = [old for old in self._recent() if self._replaces(matter, old)]
        self._drop(earlier)
        self.standing.append(matter)

    def _replaces(self, new: Matter, old: Matter) -> bool:
        talk, ours, theirs = self._talk, self._terms(new), self._terms(old)
        shared = len(ours & theirs)
        same = shared > 0 and 2 * shared >= min(len(ours), len(theirs))
        near = talk.distance(old.shown[-1], new.sentence) <= _NEAR
        if old.remark == PUT_OFF:
            taken_on = new.remark == WILL_DO and talk.distance(old.sentence, new.sentence) == 1
            return same or taken_on or (near and shared > 0)
        if WILL_DO in (new.remark, old.remark):  # Two who make the same promise have made two.
            owners = {talk.speaker(talk.turn_of[matter.shown[-1]]) for matter in (new, old)}
            answers = near and talk.distance(old.sentence, new.sentence) == 1
            return new.remark == old.remark and same and (len(owners) == 1 or answers)
        return same or (near and shared > 0 and old.remark == AGREED)

    def _take_back(self, index: int) -> None:
        """Drop what it names, else what was raised just before it."""
        talk, terms, raised = self._talk, self._talk.terms(index), self._raised
        decides = talk.has("decision", index)
        recent = [m for m in self._recent() if m.remark != PUT_OFF]
        if decides:
            recent = [matter for matter in recent if matter.remark != WILL_DO]
        shared = [len(terms & self._terms(matter)) for matter in recent]
        if most := max(shared, default=0):
            self._drop(m for m, count in zip(recent, shared, strict=True) if count == most)
        elif decides:
            self._drop(m for m in recent[-1:] if talk.distance(m.shown[-1], index) <= _RECENT)
        elif raised is not None and talk.distance(raised, index) <= _NEAR:
            self._drop(matter for matter in recent if raised in matter.shown)

    def _recent(self) -> list[Matter]:
        return self.standing[-_MATTERS_SEARCHED:]

    def _drop(self, matters: Iterable[Matter]) -> None:
        dropped = set(matters)
        self.standing[-_MATTERS_SEARCHED:] = [m for m in self._recent() if m not in dropped]

    def _terms(self, matter: Matter) -> frozenset[str]:
        stating = (index for index in matter.shown if not self._talk.has("agrees", index))
        return self._talk.terms(matter.sentence).union(*map(self._talk.terms, stating))
