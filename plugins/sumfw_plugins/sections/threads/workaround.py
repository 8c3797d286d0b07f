"""What a user can do about a thread's problem, and who says that it helps."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from sumfw import Corpus, Document, Findings, Point, Representation, Saliency, SectionContext
from sumfw_plugins.sections.threads.odds import LIKELY, Signs, log_odds, merit
from sumfw_plugins.sections.threads.problem import statements
from sumfw_plugins.sections.threads.thread import Thread, is_issue
from sumfw_plugins.sections.threads.witnesses import FAR, VERDICT, Remedy, hear, names_in

_POINTS = 3
_CANDIDATE, _OFFERED = log_odds(0.1), log_odds(0.5)  # The merit to be heard on, and to be shown
_FURTHER = log_odds(0.6)  # And to be shown beside a better one
_NEXT_STEP = log_odds(0.2)  # And to come along with the sentence before
# Merit for what the fitted threads hardly have: witnesses, reactions, and the very word
# in a heading or in the sentence.
_CONFIRMED, _CHEERED, _ACCEPTED, _HEADED, _NAMED, _FOCUS = 2.0, 0.8, 2.0, 4.0, 1.0, 3.0
_FEWEST_TERMS, _BARE, _NEW_TERMS = 2, 3, 6
_FULL_SENTENCE = 30  # Words
_LONG_THREAD, _LONG_POST = 12, 12  # Posts, and sentences. Few of those fitted on are longer.
_PLAIN = 0.8  # The chance from which a sentence plainly has a tag
_SAME = 0.5
_PATCH = re.compile(r"/(?:pull|commit|merge_requests)/\w")
_CHEERS = ("hooray", "heart", "rocket")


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
        if unjudged := thread.unjudged():
            return Findings("Workaround", note=unjudged)
        standing = [r for r in _remedies(thread) if len(r.refuted) <= len(r.confirmed)]
        standing.sort(key=lambda remedy: -_backed(thread, remedy))
        offered = [r for r in standing[:1] if _backed(thread, r) >= _OFFERED]
        offered += [r for r in standing[1:] if _backed(thread, r) >= _FURTHER]
        points = [_point(thread, remedy) for remedy in offered[: context.points or _POINTS]]
        return Findings("Workaround", points, None if points else thread.nothing())


def _remedies(thread: Thread) -> list[Remedy]:
    """The suggestions, each with what later posts say of it. A repeat is folded into the first."""
    merits = {
        index: merit("workaround", found)
        + _HEADED * (thread.under("workaround", index) == 1)
        + _NAMED * _is_named(thread, index)
        + _FOCUS * thread.focus[index]
        for index, found in candidates(thread).items()
    }
    remedies: dict[int, Remedy] = {}
    for post in thread.new:
        own, confirmed = _remedy(thread, post, merits), hear(thread, post, remedies)
        if own is None:
            continue
        echoed = (r for index, r in confirmed if index in own.passage and not _adds(thread, own, r))
        earlier = (remedies[p] for p in thread.before(post, FAR) if p in remedies)
        alike = (r for r in earlier if len(own.terms & r.terms) > _SAME * len(own.terms | r.terms))
        if twin := next(echoed, None) or next(alike, None):
            twin.merit = max(twin.merit, own.merit)
        else:
            remedies[post] = own
    return list(remedies.values())


def _adds(thread: Thread, own: Remedy, confirmed: Remedy) -> bool:
    return own.index in thread.corpus.code or len(own.terms - confirmed.terms) > _NEW_TERMS


def _remedy(thread: Thread, post: int, merits: dict[int, float]) -> Remedy | None:
    """A post's best suggestion that says enough to act on."""
    likely = [
        index for index in thread.sentences[post] if merits.get(index, -math.inf) >= _CANDIDATE
    ]
    for index in sorted(likely, key=lambda index: -merits[index]):
        passage = _passage(thread, index, merits.get(index + 1, -math.inf) >= _NEXT_STEP)
        terms = frozenset().union(*map(thread.terms, passage))
        shows = any(map(thread.has_code, passage))
        announces = thread.corpus.sentences[passage[-1]].endswith(":")
        # The word "workaround" tells nobody what to do.
        telling = len(terms) - _is_named(thread, index)
        if shows or (telling >= _FEWEST_TERMS and not announces):
            return Remedy(index, passage, merits[index], terms, names_in(thread, passage))
    return None


def _passage(thread: Thread, index: int, has_next_step: bool) -> range:
    """With what follows, if it only announces a workaround or the code stands in the next line."""
    passage = thread.passage(index, has_next_step or len(thread.terms(index)) <= _BARE)
    last = passage[-1]
    if any(map(thread.has_code, passage)) or not thread.adjoins(last):
        return passage
    unfinished = thread.corpus.sentences[last][-1].isalpha() and not thread.corpus.filler[last + 1]
    leads_to_code = thread.has_code(last + 1) and (unfinished or has_next_step)
    return range(passage.start, passage.stop + 1) if leads_to_code else passage


def candidates(thread: Thread) -> dict[int, Signs]:
    """The sentences that may say what helps, with their signs."""
    problem = {index for passage in statements(thread, 1) for index in passage}
    return {
        index: standing | _signs(thread, index)
        for post, standing in _standings(thread)
        for index in thread.sentences[post]
        if index not in problem and _may_help(thread, index)
    }


def _may_help(thread: Thread, index: int) -> bool:
    """Not a question, a failure, a step that shows the fault, the fault, or a wish or plan."""
    chance = thread.chance("workaround", index)
    fails = thread.chance("refutes", index) >= VERDICT and chance < _PLAIN
    if not chance or fails or thread.asks(index):
        return False
    if thread.under("workaround", index) == 1:
        return True
    named = _is_named(thread, index)
    if thread.under("steps", index) and not named:
        return False
    rivals = ["problem", "refutes", "proposal", "question"]
    # Only in the report is an order meant for the maintainers.
    if thread.post_of[index] == thread.opening and chance < _PLAIN and not named:
        rivals.append("request")
    complains = thread.chance("complaint", index) >= _PLAIN and chance < LIKELY
    return not complains and all(thread.chance(tag, index) < max(chance, LIKELY) for tag in rivals)


def _is_named(thread: Thread, index: int) -> bool:
    """Whether it has the word that would head a form's field for workarounds."""
    return thread.says("workaround-heading", index)


def _standings(thread: Thread) -> Iterator[tuple[int, Signs]]:
    """The posts that are not voted down, each with what speaks for it whatever it says."""
    replies = [post for post in thread.order if post != thread.opening]
    askers = [post for post in replies if thread.posts[post].role == "asker"]
    # Once a change is in view, orders are mostly the steps that test it.
    changes = [p for p in replies if _PATCH.search(thread.posts[p].text)]
    first_change = thread.rank[changes[0]] if changes else math.inf
    report = thread.order[0]
    for post in thread.new:
        if (thread.posts[post].votes or 0) < 0:
            continue
        standing = {
            "report complains": thread.most("complaint", report),
            "report wishes": thread.most("request", report),
            "thread's length": math.log(min(len(thread.order), _LONG_THREAD)),
            "change in view": thread.rank[post] >= first_change,
            "asker": thread.posts[post].role == "asker",
            "asker's last word": [post] == askers[-1:],
            "post's length": math.log(min(len(thread.sentences[post]), _LONG_POST)),
            "post confirms": thread.most("confirms", post),
            "post settles": thread.most("outcome", post),
        }
        yield post, standing


def _signs(thread: Thread, index: int) -> Signs:
    corpus = thread.corpus
    before = thread.chance("workaround", index - 1) if corpus.position[index] else 0.0
    return {
        "judge": log_odds(thread.chance("workaround", index)),
        "calls itself one": _is_named(thread, index),
        "sentence before": before,
        "shows code": thread.has_code(index),
        "words": math.log(min(corpus.lengths[index], _FULL_SENTENCE)),
    }


def _backed(thread: Thread, remedy: Remedy) -> float:
    """Its merit with what others think of it."""
    document = thread.posts[thread.post_of[remedy.index]]
    # Thumbs on a report mean "me too".
    liked = 0 if thread.post_of[remedy.index] == thread.opening else _reactions(document)
    return (
        remedy.merit
        + _CONFIRMED * math.log1p(len(remedy.confirmed))
        + _CHEERED * math.log1p(liked)
        + _ACCEPTED * bool(document.accepted)
    )


def _reactions(document: Document) -> int:
    reactions = document.extra.get("reactions")
    counts = [reactions.get(name) for name in _CHEERS] if isinstance(reactions, dict) else []
    return (document.votes or 0) + sum(n for n in counts if isinstance(n, int) and n > 0)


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
