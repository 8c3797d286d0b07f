"""How a thread ended.

A second line comes only if it names the change that the first does not. A short "agreed" or "that
works" comes with what it answers.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw_plugins.sections.threads.folding import LONG_LOG
from sumfw_plugins.sections.threads.odds import LIKELY, Signs, log_odds, merit
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS = 2
_FIRST, _FURTHER = log_odds(0.5), log_odds(0.7)  # The merit that a line needs
_FOCUS = 3.0  # The merit of a sentence that has just the words of the user's query
_GOES_ON = 0.2  # The chance from which the next sentence is more of the verdict
_INVITES = ("question", "proposal", "workaround", "outcome")
_SHORT_REPLY, _BARE = 4, 3  # Terms


@dataclass(frozen=True)
class Outcome:
    """How an issue ended: the fix, the decision or the refusal, from near its close."""

    reads = "turns"

    def suits(self, corpus: Corpus) -> bool:
        return is_issue(corpus)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        thread = Thread(corpus, saliency, context)
        chosen = verdicts(thread)[: context.points or _POINTS]
        points = [_point(thread, index, chosen) for index in chosen]
        fixes = list(thread.state.fixes) if thread.state else []
        linked = f"linked as its fix: {', '.join(fixes)}" if fixes else None
        note = "; ".join(filter(None, [_note(thread, bool(points)), linked]))
        return Findings("Outcome", points, note or None, {"fixes": fixes} if fixes else {})


def _note(thread: Thread, found: bool) -> str | None:
    notes = [] if found else [thread.unjudged() or thread.nothing()]
    if thread.state and thread.state.name == "open":
        now = thread.state == thread.corpus.topic.state
        notes.append("the thread is still open" if now else "the thread was still open then")
    return "; ".join(notes) or None


def verdicts(thread: Thread) -> list[int]:
    """The sentence that is the last word, and then any of other posts that add to it."""
    if thread.unjudged():
        return []
    merits = {
        index: merit("outcome", found) + _FOCUS * thread.focus[index]
        for index, found in candidates(thread).items()
    }
    chosen: list[int] = []
    for index in sorted(merits, key=lambda index: (-merits[index], -index)):
        if merits[index] < (_FURTHER if chosen else _FIRST):
            break
        if all(_adds(thread, index, other) for other in chosen):
            chosen.append(index)
    return chosen


def _adds(thread: Thread, index: int, chosen: int) -> bool:
    """Whether it names the change that a chosen line does not, with no failure between the two."""
    first, last = sorted(thread.rank[thread.post_of[i]] for i in (index, chosen))
    if first == last or any(map(thread.names_change, _passage(thread, chosen))):
        return False
    between = thread.order[first + 1 : last]
    return thread.names_change(index) and all(thread.most("refutes", p) < LIKELY for p in between)


def candidates(thread: Thread) -> dict[int, Signs]:
    """The sentences that may say how it ended, with their signs."""
    closed = bool(thread.state and thread.state.name != "open")
    found = {}
    for post, standing in _standings(thread):
        # Without a close to bear it out, a verdict must be plain, in power and unchallenged.
        if closed or (_may_decide(thread, post) and standing["later failure"] < LIKELY):
            for index in thread.sentences[post]:
                if _may_settle(thread, index, closed):
                    found[index] = standing | _signs(thread, index)
    return found


def _may_decide(thread: Thread, post: int) -> bool:
    role = thread.posts[post].role
    return role == "maintainer" or (not thread.state and bool(role or not thread.maintained))


def _may_settle(thread: Thread, index: int, closed: bool) -> bool:
    outcome, confirms = _settles(thread, index), thread.chance("confirms", index)
    if thread.asks(index) or thread.chance("refutes", index) > max(outcome, confirms, LIKELY):
        return False
    return bool(outcome or confirms) if closed else outcome >= LIKELY


def _settles(thread: Thread, index: int) -> float:
    """The chance that it states the outcome, as does an "agreed" with which someone closes."""
    state, post = thread.state, thread.post_of[index]
    closer = state and state.by and thread.speaker(post) == state.by.casefold()
    closes = closer and state and (thread.posts[post].date or "")[:10] == (state.date or "9")[:10]
    return max(thread.chance("outcome", index), thread.chance("agrees", index) * bool(closes))


def _standings(thread: Thread) -> Iterator[tuple[int, Signs]]:
    """The replies from the last, each with what speaks for it whatever it says."""
    replies = [post for post in thread.new if post != thread.opening]
    closed = (thread.state and thread.state.date) or "9"
    earlier = sum((thread.posts[post].date or "")[:16] <= closed[:16] for post in replies)
    at_close, verdict, failure = max(earlier - 1, 0), 0.0, 0.0
    for place, post in reversed(list(enumerate(replies))):
        standing = {
            "posts before the close": math.log1p(max(at_close - place, 0)),
            "posts after the close": math.log1p(max(place - at_close, 0)),
            "closing day": (thread.posts[post].date or "")[:10] == closed[:10],
            "post asks": any(map(thread.asks, thread.sentences[post])),
            "post promises": thread.most("task", post),
            "later verdict": verdict,
            "later failure": failure,
        }
        yield post, standing
        verdict = max(verdict, thread.most("outcome", post))
        failure = max(failure, thread.most("refutes", post))


def _signs(thread: Thread, index: int) -> Signs:
    corpus, asker = thread.corpus, thread.posts[thread.post_of[index]].role == "asker"
    return {
        "judge": log_odds(_settles(thread, index)),
        "confirms": thread.chance("confirms", index),
        "asker confirms": asker * thread.chance("confirms", index),
        "asker's remedy": asker * thread.chance("workaround", index),
        "names a change": thread.names_change(index),
        "report's words": thread.relevance[index],
        "place": math.log1p(corpus.position[index]),
        "bare": _is_bare(thread, index),
        "scrap": bool(corpus.broken[index]),
        "courtesy": bool(corpus.filler[index]),
        "shows code": index in corpus.code,
    }


def _point(thread: Thread, index: int, chosen: list[int]) -> Point:
    passage = _passage(thread, index)
    quotes = [thread.quote(passage, LONG_LOG)]
    asked = _answered(thread, passage)
    if asked is not None and thread.post_of[asked] not in {thread.post_of[i] for i in chosen}:
        quotes.append(thread.quote(thread.passage(asked), LONG_LOG, label="in reply to"))
    return thread.point(quotes, [index])


def _passage(thread: Thread, index: int) -> range:
    """A short post is quoted whole, and in a long one a bare "Closing." comes with its reason."""
    if whole := thread.whole(index):
        return whole
    corpus, bare = thread.corpus, _is_bare(thread, index)
    passage = thread.passage(index, onward=bare or thread.chance("outcome", index + 1) > _GOES_ON)
    reasoned = bare and corpus.position[index] and not corpus.filler[index - 1]
    return range(index - 1, passage.stop) if reasoned else passage


def _is_bare(thread: Thread, index: int) -> bool:
    return len(thread.terms(index)) <= _BARE and not thread.names_change(index)


def _answered(thread: Thread, passage: range) -> int | None:
    """The question, proposal, advice or fix to which a short "agreed" or "that works" replies."""
    post = thread.post_of[passage.start]
    short = sum(len(thread.terms(index)) for index in passage) <= _SHORT_REPLY
    if not short or max(thread.most("agrees", post), thread.most("confirms", post)) < LIKELY:
        return None
    others = (p for p in thread.before(post, 3) if thread.speaker(p) != thread.speaker(post))
    target = max(thread.addressed[post], default=next(others, None))
    if target is None or target not in thread.new:
        return None

    def invites(index: int) -> float:
        return max(thread.chance(tag, index) for tag in _INVITES)

    best = max(thread.sentences[target], key=invites)
    return best if invites(best) >= LIKELY else None
