"""What was asked or left to do in a thread or a conversation, and never taken up."""

from collections.abc import Iterator
from dataclasses import dataclass

from sumfw import Corpus, Findings, Representation, Saliency, SectionContext
from sumfw.kit import repeat_key
from sumfw_plugins.sections.threads.outcome import verdicts
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS = 3
_FEWEST_TERMS, _MOST_WORDS = 3, 60
_POSTS_SEARCHED, _SHORT_POST, _END = 50, 3, 20
_UNANSWERED, _TO_DO, _RECURS = "unanswered", "to do", "reported again"


@dataclass(frozen=True)
class Open:
    """Questions that nobody answered and tasks that nobody reported done, in a thread or a talk."""

    reads = "turns"

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "conversation" or is_issue(corpus)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        thread = Thread(corpus, saliency, context)
        if unread := thread.unread():
            return Findings("Open", note=unread)
        found = dict(_loose_ends(thread))

        def merit(index: int) -> float:
            lateness = thread.rank[thread.post_of[index]] / len(thread.order)
            substance = min(len(thread.terms(index)), 8) / 8
            return lateness + substance + 3 * thread.relevance[index] + (found[index] == _RECURS)

        distinct = {repeat_key(corpus.sentences[i]): i for i in sorted(found, key=merit)}
        chosen = sorted(distinct.values(), key=merit, reverse=True)[: context.points or _POINTS]
        chosen.sort(key=lambda index: thread.rank[thread.post_of[index]])
        points = [
            thread.point([thread.quote(thread.passage(i))], [i], remarks=[found[i]]) for i in chosen
        ]
        return Findings("Open", points, None if points else thread.nothing())


def _loose_ends(thread: Thread) -> Iterator[tuple[int, str]]:
    """At most one for a post. What an issue's outcome came after is settled by it."""
    end = _end(thread)
    for post in thread.new:
        if post != thread.opening and thread.rank[post] >= end:
            kinds = (
                (i, _kind(thread, i, thread.rank[post] > end >= 0)) for i in _whole(thread, post)
            )
            if found := next(((index, kind) for index, kind in kinds if kind), None):
                yield found


def _end(thread: Thread) -> int:
    """The place of the post with which a closed thread ended; -1 if it goes on."""
    state = thread.state
    if not state or state.name == "open":
        return -1
    earlier = [p for p in thread.order if (thread.posts[p].date or "") <= (state.date or "")]
    ends = [*earlier[-1:], *(thread.post_of[index] for index in verdicts(thread)[:1])]
    return max((thread.rank[post] for post in ends), default=0)


def _ends(thread: Thread, post: int) -> list[int]:
    """A post's sentences; of a very long one only the first and the last, to bound the work."""
    own = thread.sentences[post]
    return own if len(own) <= 2 * _END else own[:_END] + own[-_END:]


def _whole(thread: Thread, post: int) -> Iterator[int]:
    corpus = thread.corpus
    for index in _ends(thread, post):
        fits = len(thread.terms(index)) >= _FEWEST_TERMS and corpus.lengths[index] <= _MOST_WORDS
        if fits and not corpus.filler[index] and not corpus.broken[index]:
            yield index


def _kind(thread: Thread, index: int, after_the_end: bool) -> str | None:
    talk = thread.corpus.kind == "conversation"
    if thread.asks(index):
        real = _awaits_reply(thread, index) if talk else thread.says("asks", index)
        return _UNANSWERED if real and not _is_answered(thread, index) else None
    if talk:  # A task that someone took on is a decision, and "we have to decide" is an agenda.
        left = thread.cue("talk-defers", index)
        return _TO_DO if left and not (_is_done(thread, index) or _is_met(thread, index)) else None
    if thread.says("to-do", index):
        return None if thread.says("unsure", index) or _is_done(thread, index) else _TO_DO
    if after_the_end and thread.says("refutes", index):
        return None if thread.says("unsure", index) or _is_answered(thread, index) else _RECURS
    return None


def _awaits_reply(thread: Thread, index: int) -> bool:
    """Whoever talks on after a question has answered or dropped it. A letter may ask anywhere."""
    corpus, own = thread.corpus, thread.sentences[thread.post_of[index]]
    letter = corpus.paragraph[own[-1]] > 0
    return bool(thread.cue("talk-asks", index)) and (letter or index in own[-2:])


def _is_answered(thread: Thread, index: int) -> bool:
    """Whether someone else takes it up: in a reply, in the next post, or in its words."""
    post, terms = thread.post_of[index], thread.terms(index)
    later = thread.after(post, _POSTS_SEARCHED)
    others = [p for p in later if thread.speaker(p) != thread.speaker(post)]
    if thread.corpus.kind == "conversation":  # An "mm-hmm" does not take the floor.
        others = [p for p in others if _has_substance(thread, _ends(thread, p))]
    for other in others:
        said = [i for i in _ends(thread, other) if not thread.asks(i)]
        if not said or thread.says("defers", said[0]):
            continue
        addressed = thread.addressed[other]
        follows = other == others[0] and not addressed and _has_substance(thread, said)
        if any(_echoes(terms, thread.terms(i)) for i in said):
            return True
        if (post in addressed or follows) and _takes_up(thread, index, said):
            return True
    return False


def _takes_up(thread: Thread, index: int, said: list[int]) -> bool:
    """A reply to a short post is about its question. One to a long post may pass it over."""
    own = thread.sentences[thread.post_of[index]]
    if len(own) <= _SHORT_POST or (thread.corpus.kind == "conversation" and index in own[-2:]):
        return True
    return any(thread.says("assent", i) or thread.terms(i) & thread.terms(index) for i in said)


def _has_substance(thread: Thread, said: list[int]) -> bool:
    """A "same here" answers nothing, but a "yes" does."""
    if thread.corpus.pack.pattern("me-too").match(thread.corpus.sentences[said[0]]):
        return False
    return any(not thread.corpus.filler[i] or thread.says("assent", i) for i in said)


def _is_done(thread: Thread, index: int) -> bool:
    """Whether a later post reports it done, or its author comes back to it."""
    post, terms = thread.post_of[index], thread.terms(index)
    for other in thread.after(post, _POSTS_SEARCHED):
        own = thread.speaker(other) == thread.speaker(post)
        for later in _ends(thread, other):
            theirs = thread.terms(later)
            related = terms & theirs or (own and len(theirs) < _FEWEST_TERMS)
            if (related and thread.says("done", later)) or (own and _echoes(terms, theirs)):
                return True
    return False


def _is_met(thread: Thread, index: int) -> bool:
    """Whether a later turn settles the matter, or someone takes it on."""
    for place, post in enumerate(thread.after(thread.post_of[index], _POSTS_SEARCHED)):
        for later in _ends(thread, post):
            related = not place or thread.terms(index) & thread.terms(later)
            if related and any(thread.cue(f"talk-{c}", later) for c in ("decides", "promises")):
                return True
    return False


def _echoes(ours: frozenset[int], theirs: frozenset[int]) -> bool:
    return len(ours & theirs) >= max(2, len(ours) / 3)
