"""How a thread ended."""

from dataclasses import dataclass

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS = 2
_ENOUGH, _SHARE_OF_BEST = 2.0, 0.55
_ANYTHING, _VERDICT, _PLAIN_VERDICT = -0.5, 0.7, 1.4  # Steps on the scale of `_wording`.
_SHORT_REPLY = 4  # Terms.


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
        chosen = [] if thread.unread() else verdicts(thread)[: context.points or _POINTS]
        points = [_point(thread, index, chosen) for index in chosen]
        fixes = list(thread.state.fixes) if thread.state else []
        linked = f"linked as its fix: {', '.join(fixes)}" if fixes else None
        note = "; ".join(filter(None, [_note(thread, bool(points)), linked]))
        return Findings("Outcome", points, note or None, {"fixes": fixes} if fixes else {})


def _note(thread: Thread, found: bool) -> str | None:
    notes = [] if found else [thread.unread() or thread.nothing()]
    if thread.state and thread.state.name == "open":
        now = thread.state == thread.corpus.topic.state
        notes.append("the thread is still open" if now else "the thread was still open then")
    return "; ".join(notes) or None


def verdicts(thread: Thread) -> list[int]:
    """The sentences that tell how it ended, one for a post, the best first."""
    replies = [post for post in thread.new if post != thread.opening]
    maintained = any(document.role == "maintainer" for document in thread.posts)
    scores: dict[int, float] = {}
    for post, standing in _standings(thread, replies).items():
        if (needed := _wording_needed(thread, post, maintained)) is None:
            continue
        wording = {index: _wording(thread, index) for index in thread.sentences[post]}
        best = max(wording, key=lambda index: wording[index])
        if wording[best] >= needed:
            scores[best] = standing + wording[best]
    least = max(_ENOUGH, _SHARE_OF_BEST * max(scores.values(), default=0))
    return sorted((i for i in scores if scores[i] >= least), key=lambda index: -scores[index])


def _wording_needed(thread: Thread, post: int, maintained: bool) -> float | None:
    """How plainly a post must state a verdict; None if its author cannot give one."""
    state, role = thread.state, thread.posts[post].role
    if state and state.name != "open":
        return _ANYTHING if _closes(thread, post) else _VERDICT
    entitled = role == "maintainer" or (not state and (role or not maintained))
    return _PLAIN_VERDICT if entitled else None


def _closes(thread: Thread, post: int) -> bool:
    """Whether a post is of the closing day, and the closer's or, if none is known, at the end."""
    state, document = thread.state, thread.posts[post]
    if not (state and state.date and document.date and document.date[:10] == state.date[:10]):
        return False
    return thread.speaker(post) == state.by.casefold() if state.by else post in thread.order[-2:]


def _standings(thread: Thread, replies: list[int]) -> dict[int, float]:
    """What speaks for a post whatever it says: nearness to the close, and who wrote it."""
    state = thread.state
    closed = (state and state.date) or "9"
    earlier = sum((thread.posts[post].date or "")[:16] <= closed[:16] for post in replies)
    closer = state and state.by and state.by.casefold()
    # Talk that goes on after the close may end in a better word, so the very end counts too.
    return {
        post: max(1.8 / (1 + abs(place - max(earlier - 1, 0)) / 2), 1.0 / (len(replies) - place))
        + 0.5 * (thread.speaker(post) == closer)
        + 0.5 * _closes(thread, post)
        + 0.3 * bool(thread.posts[post].role)
        for place, post in enumerate(replies)
    }


def _wording(thread: Thread, index: int) -> float:
    def says(cue: str) -> bool:
        return thread.says(cue, index)

    reporter = thread.posts[thread.post_of[index]].role == "asker"
    verdict = max(
        1.6 * says("settled"),
        1.5 * says("declined"),
        1.2 * says("closing"),
        (1.4 if reporter else 0.9) * (says("confirms") or (reporter and says("success"))),
        0.8 * says("cause"),
        0.8 * thread.names_change(index),
    )
    if verdict and says("unsure"):
        verdict /= 2
    if thread.asks(index) or (says("refutes") and not says("declined")):
        return -1.0
    return float(
        verdict
        + 3.0 * thread.focus[index]
        + 0.01 * min(len(thread.terms(index)), 10)
        - 0.7 * (thread.corpus.filler[index] and not verdict and not says("assent"))
    )


def _point(thread: Thread, index: int, chosen: list[int]) -> Point:
    passage = thread.whole(index) or _with_reason(thread, index)
    quotes = [thread.quote(passage)]
    asked = _answered(thread, passage)
    if asked is not None and thread.post_of[asked] not in {thread.post_of[i] for i in chosen}:
        quotes.append(thread.quote(thread.passage(asked), label="in reply to"))
    bare = _wording(thread, index) < _VERDICT
    return thread.point(quotes, [index], remarks=["at the close"] * bare)


def _with_reason(thread: Thread, index: int) -> range:
    """A bare "Closing." follows its reason."""
    corpus, passage = thread.corpus, thread.passage(index, onward=True)
    bare = len(thread.terms(index)) < 3 and corpus.position[index] and not corpus.filler[index - 1]
    return range(index - 1, passage.stop) if bare else passage


def _answered(thread: Thread, passage: range) -> int | None:
    """The question or proposal to which a short yes, no or "that works" replies."""
    post = thread.post_of[passage.start]
    short = sum(len(thread.terms(index)) for index in passage) <= _SHORT_REPLY
    if not short or not any(thread.says(c, i) for c in ("assent", "confirms") for i in passage):
        return None
    others = (p for p in thread.before(post, 3) if thread.speaker(p) != thread.speaker(post))
    target = max(thread.addressed[post], default=next(others, None))
    if target is None or target not in thread.new:
        return None

    def invites(index: int) -> tuple[bool, int]:
        offers = thread.says("proposal", index) or thread.says("advice", index)
        return thread.asks(index) or offers, len(thread.terms(index))

    said = [index for index in thread.sentences[target] if not thread.corpus.filler[index]]
    return max(said, key=invites, default=None)
