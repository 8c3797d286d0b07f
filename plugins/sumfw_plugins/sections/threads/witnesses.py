"""Which piece of advice a "that worked" or a "no luck" is about.

It is the suggestion whose identifier it repeats; else that of the post which it replies to, quotes
or whose author it names; else the one that shares its words or stands just before it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from sumfw_plugins.sections.threads.odds import LIKELY
from sumfw_plugins.sections.threads.thread import WORD, Thread

FAR = 50  # How many posts back a verdict may point if it names its advice
_NEAR = 2  # And a bare one
_BARE, _OPENING = 4, 3  # The terms of a bare verdict, and how far into its post it may stand
VERDICT = 0.3  # The chance from which a reply to advice is taken as a verdict on it
_NAME = re.compile(r"^--\w|[^\W_]_[^\W_]|^[a-z]+[A-Z][a-z]")


@dataclass
class Remedy:
    """A post's best suggestion, and the sentences in which others judge it, by speaker."""

    index: int
    passage: range
    merit: float
    terms: frozenset[int]
    names: frozenset[str]
    confirmed: dict[str | int, int] = field(default_factory=dict)
    refuted: dict[str | int, int] = field(default_factory=dict)


def hear(thread: Thread, post: int, remedies: dict[int, Remedy]) -> list[tuple[int, Remedy]]:
    """Add a post's verdicts to the `remedies` of earlier posts. Gives those that it confirms."""
    speaker, confirmed = thread.speaker(post), []
    for index, works in _verdicts(thread, post):
        if (target := _target(thread, remedies, index, works)) is None:
            continue
        remedy = remedies[target]
        # A person's last word counts, and nobody is a witness for their own suggestion.
        remedy.confirmed.pop(speaker, None)
        remedy.refuted.pop(speaker, None)
        if not works:
            remedy.refuted[speaker] = index
        elif speaker != thread.speaker(target):
            remedy.confirmed[speaker] = index
            confirmed.append((index, remedy))
    return confirmed


def names_in(thread: Thread, passage: range) -> frozenset[str]:
    """Its flags and identifiers, such as `--no-cache` and `page_size`, less the report's."""
    words = (w for index in passage for w in WORD.findall(thread.corpus.sentences[index]))
    return frozenset(w for w in words if _NAME.search(w)) - thread.asked_words


def _verdicts(thread: Thread, post: int) -> Iterator[tuple[int, bool]]:
    """The sentences that say whether something worked."""
    failed = False
    for index in thread.sentences[post]:
        confirms, refutes = thread.chance("confirms", index), thread.chance("refutes", index)
        if thread.asks(index):
            continue
        if refutes >= max(confirms, VERDICT):
            failed = True
            yield index, False
        # What works beside a failure is something else, and beside a verdict it is the fix.
        elif confirms >= VERDICT and not failed and thread.most("outcome", post) < LIKELY:
            yield index, True


def _target(thread: Thread, remedies: dict[int, Remedy], index: int, works: bool) -> int | None:
    """The suggestion that a verdict is about: by a name in its code, an address, words or place."""
    post, passage = thread.post_of[index], thread.passage(index)
    earlier = [p for p in thread.before(post, FAR) if p in remedies]
    terms, names = thread.news(passage), names_in(thread, passage)
    shared = {p: len(terms & remedies[p].terms) for p in earlier}
    opens = thread.corpus.position[index] < _OPENING
    if called := [p for p in earlier if names & remedies[p].names]:
        return called[0]
    if addressed := thread.addressed[post]:
        return next((p for p in earlier if p in addressed and (shared[p] or opens)), None)
    closest = max(earlier, key=lambda p: shared[p], default=None)
    if closest is not None and shared[closest] >= max(2, len(terms) / 3):
        return closest
    # The asker who goes on to tell of a failure means the advice just given, in whatever words.
    still_stuck = not works and thread.posts[post].role == "asker"
    bare = opens and len(thread.news([index])) <= _BARE
    near = thread.before(post, _NEAR) if bare or still_stuck else []
    # With no word in common, a reply to the report is about the fault and not about its advice.
    return next((p for p in near if p in remedies and p != thread.opening), None)
