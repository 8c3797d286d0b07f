"""What a user can do about a thread's problem, and who says that it helps."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from sumfw import Corpus, Document, Findings, Point, Representation, Saliency, SectionContext
from sumfw_plugins.sections.threads.thread import WORD, Thread, is_issue

_POINTS = 3
_CANDIDATE, _OFFERED = 1.0, 1.7
_BARE, _LONG_SENTENCE = 4, 45  # In terms, and in words.
_NEAR, _FAR = 2, 50  # How many posts back a bare "that worked" may point, and one that names it.
_SAME, _LONG_POST = 0.5, 12
_NAME = re.compile(r"^--\w|[^\W_]_[^\W_]|^[a-z]+[A-Z][a-z]")
_CHEERS = ("hooray", "heart", "rocket")


@dataclass
class Remedy:
    """A post's best suggestion, and the sentences in which others judge it, by speaker."""

    index: int
    passage: range
    score: float
    terms: frozenset[int]
    names: frozenset[str]
    confirmed: dict[str | int, int] = field(default_factory=dict)
    refuted: dict[str | int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Workaround:
    """What helps against an issue, with its code and who confirms it. Refuted ones are left out."""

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
        if unread := thread.unread():
            return Findings("Workaround", note=unread)
        remedies = _judged(thread)
        standing = [r for r in remedies if len(r.refuted) <= len(r.confirmed)]
        standing.sort(key=lambda remedy: -_merit(thread, remedy))
        offered = [remedy for remedy in standing if _merit(thread, remedy) >= _OFFERED]
        points = [_point(thread, remedy) for remedy in offered[: context.points or _POINTS]]
        return Findings("Workaround", points, None if points else thread.nothing())


def _judged(thread: Thread) -> list[Remedy]:
    """The suggestions, each with what later posts say of it. A repeat is folded into the first."""
    remedies: dict[int, Remedy] = {}
    for post in thread.new:
        own, speaker = _remedy(thread, post), thread.speaker(post)
        for index, works in _verdicts(thread, post):
            if (target := _target(thread, remedies, index)) is None:
                continue
            remedy = remedies[target]
            # A person's last word counts, and nobody is a witness for their own suggestion.
            remedy.confirmed.pop(speaker, None)
            remedy.refuted.pop(speaker, None)
            if not works:
                remedy.refuted[speaker] = index
            elif speaker != thread.speaker(target):
                remedy.confirmed[speaker] = index
                if own and index in own.passage and not _adds(thread, own, remedy):
                    own = None
        earlier = (remedies[p] for p in thread.before(post, _FAR) if p in remedies)
        if own and (twin := next((r for r in earlier if _alike(own.terms, r.terms)), None)):
            twin.score = max(twin.score, own.score)
        elif own:
            remedies[post] = own
    return list(remedies.values())


def _remedy(thread: Thread, post: int) -> Remedy | None:
    document = thread.posts[post]
    if (document.votes or 0) < 0:
        return None
    scores = {index: _score(thread, index) for index in thread.sentences[post]}
    best = max(scores, key=lambda index: scores[index])
    if scores[best] < _CANDIDATE:
        return None
    # "I found a workaround." only announces one, and a step may have a next.
    onward = len(thread.terms(best)) < 5 or scores.get(best + 1, 0) >= _CANDIDATE
    passage = thread.passage(best, onward)
    terms = frozenset().union(*map(thread.terms, passage))
    code = any(map(thread.has_code, passage))
    if len(terms) < 3 and not code:
        return None
    # Talk of a workaround is none, unless it says what to do.
    doable = code or any(thread.says("action", index) for index in passage)
    score = scores[best] + (0.3 if doable else -0.5)
    score -= 1.0 * any(thread.says("diagnosis", index) for index in passage)
    return Remedy(best, passage, score, terms, _names(thread, passage))


def _score(thread: Thread, index: int) -> float:
    def says(cue: str) -> bool:
        return thread.says(cue, index)

    named, success, absent, advice = map(says, ("workaround", "success", "absent", "advice"))
    if not (named or success or absent or advice) or says("refutes") or thread.corpus.filler[index]:
        return 0.0
    post = thread.post_of[index]
    # Orders in a report are the steps that show the fault, and in a long post often a plan.
    steps = post == thread.opening or len(thread.sentences[post]) > _LONG_POST
    return (
        (2.0 * named + max(1.5 * success, 1.6 * absent)) * (not thread.asks(index))
        + (0.3 if steps else 1.4) * advice
        + 0.5 * thread.has_code(index)
        + 3.0 * thread.focus[index]
        - 0.8 * bool(thread.corpus.lengths[index] > _LONG_SENTENCE and not named)
        - 0.8 * (says("proposal") and not named)
        - 0.8 * ((says("settled") or thread.names_change(index)) and not advice)
        - 0.5 * (says("fault") and not (named or success or absent))
    )


def _verdicts(thread: Thread, post: int) -> Iterator[tuple[int, bool]]:
    """The sentences that say whether something worked."""
    for index in thread.sentences[post]:
        fails = thread.says("refutes", index)
        if not (fails or thread.says("confirms", index)):
            continue
        if thread.asks(index) or thread.says("unsure", index):
            continue
        # A failure may also be the problem once more.
        about_advice = thread.says("tried", index) or thread.addressed[post]
        if not fails or about_advice or _is_bare(thread, index):
            yield index, not fails


def _is_bare(thread: Thread, index: int) -> bool:
    """Whether a sentence opens its post and brings no subject of its own: "That worked!"."""
    return bool(thread.corpus.position[index] < 3 and len(thread.news([index])) <= _BARE)


def _target(thread: Thread, remedies: dict[int, Remedy], index: int) -> int | None:
    """The suggestion that a verdict is about: by a name in its code, an address, words or place."""
    post, passage = thread.post_of[index], thread.passage(index)
    earlier = [p for p in thread.before(post, _FAR) if p in remedies]
    terms, names = thread.news(passage), _names(thread, passage)
    shared = {p: len(terms & remedies[p].terms) for p in earlier}
    if called := [p for p in earlier if names & remedies[p].names]:
        return called[0]
    if addressed := thread.addressed[post]:
        opens = thread.corpus.position[index] < 2
        return next((p for p in earlier if p in addressed and (shared[p] or opens)), None)
    closest = max(earlier, key=lambda p: shared[p], default=None)
    if closest is not None and shared[closest] >= max(2, len(terms) / 3):
        return closest
    near = thread.before(post, _NEAR) if _is_bare(thread, index) else []
    return next((p for p in near if p in remedies), None)


def _names(thread: Thread, passage: range) -> frozenset[str]:
    """Its flags and identifiers, such as `--no-cache` and `page_size`, less the report's."""
    words = (w for index in passage for w in WORD.findall(thread.corpus.sentences[index]))
    return frozenset(w for w in words if _NAME.search(w)) - thread.asked_words


def _adds(thread: Thread, own: Remedy, confirmed: Remedy) -> bool:
    return own.index in thread.corpus.code or len(own.terms - confirmed.terms) > 6


def _alike(ours: frozenset[int], theirs: frozenset[int]) -> bool:
    return len(ours & theirs) > _SAME * len(ours | theirs)


def _merit(thread: Thread, remedy: Remedy) -> float:
    document = thread.posts[thread.post_of[remedy.index]]
    return (
        remedy.score
        + 1.5 * math.log1p(len(remedy.confirmed))
        + 0.5 * math.log1p((document.votes or 0) + _cheers(document))
        + 0.2 * (document.role == "maintainer")
        + 1.0 * bool(document.accepted)
    )


def _cheers(document: Document) -> int:
    reactions = document.extra.get("reactions")
    counts = [reactions.get(name) for name in _CHEERS] if isinstance(reactions, dict) else []
    return sum(count for count in counts if isinstance(count, int) and count > 0)


def _point(thread: Thread, remedy: Remedy) -> Point:
    confirm, deny = list(remedy.confirmed.values()), list(remedy.refuted.values())
    tallies = {"confirm": confirm, "disagree": deny}
    remarks = [f"{len(s)} {verb}{'s' * (len(s) == 1)}" for verb, s in tallies.items() if s]
    sides = {"confirmed_by": confirm, "disputed_by": deny}
    details = {key: [thread.posts[thread.post_of[i]].id for i in s] for key, s in sides.items()}
    counted = [remedy.index, *confirm, *deny]
    return thread.point(
        [thread.quote(remedy.passage)], counted, remarks=remarks or ["unconfirmed"], details=details
    )
