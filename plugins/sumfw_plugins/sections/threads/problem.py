"""What a thread's opening post says is wrong, or wanted."""

import math
from dataclasses import dataclass

from sumfw import (
    Corpus,
    Document,
    Findings,
    Point,
    Quote,
    Representation,
    Saliency,
    SectionContext,
    Span,
)
from sumfw_plugins.sections.threads.folding import LONG_LOG
from sumfw_plugins.sections.threads.odds import Signs, log_odds, merit
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS, _FEWEST_WORDS = 2, 4
_FIRST, _FURTHER = log_odds(0.3), log_odds(0.6)  # The merit that a line needs
_STATES = ("problem", "complaint", "request", "question")
_FOCUS = 12.0  # The merit of a sentence that has just the words of the user's query


@dataclass(frozen=True)
class Problem:
    """What an issue's opening post says is wrong or wanted, with the error that it shows."""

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
        if thread.opening is None:
            where = "it is the query" if corpus.topic.query else "no post is marked as the asker's"
            return Findings("Problem", note=f"there is no opening post to quote: {where}")
        unjudged = thread.unjudged()
        passages = [] if unjudged else statements(thread, context.points or _POINTS)
        points = [thread.point([thread.quote(at, LONG_LOG)], at) for at in passages]
        if not points and thread.posts[thread.opening].title:
            # The text is a picture's caption or a list of versions, and the title says it all.
            points = [_title(thread.posts[thread.opening])]
        return Findings("Problem", points, None if points else unjudged or "none found")


def _title(document: Document) -> Point:
    title = document.title or ""
    spans = [Span(document.id, 0, len(title))]
    return Point([Quote(" ".join(title.split()), spans, headline=True)], [])


def statements(thread: Thread, most: int) -> list[range]:
    """The passages that state the problem, in their order in the post."""
    merits = {
        index: merit("problem", found) + _FOCUS * thread.focus[index]
        for index, found in candidates(thread).items()
    }
    passages: list[range] = []
    taken: set[int] = set()
    for index in sorted(merits, key=lambda index: -merits[index]):
        if len(passages) == most or merits[index] < (_FURTHER if passages else _FIRST):
            break
        if index not in taken and not any(thread.repeats(index, other) for other in taken):
            untaken = [i for i in thread.passage(index) if i not in taken]
            passages.append(range(untaken[0], untaken[-1] + 1))
            taken.update(untaken)
    return sorted(passages, key=lambda passage: passage.start)


def candidates(thread: Thread) -> dict[int, Signs]:
    """The sentences of the opening post that may state the problem, with their signs."""
    if thread.opening is None:
        return {}
    corpus, post = thread.corpus, thread.opening
    stop = set(corpus.stems(" ".join(corpus.pack.stop_words)))
    title = set(corpus.stems(thread.posts[post].title or "")) - stop
    said = [i for i in thread.sentences[post] if not corpus.filler[i]]
    return {
        index: {
            "judge": log_odds(thread.chance("problem", index)),
            "best in its post": thread.chance("problem", index) == thread.most("problem", post),
            "place": math.log1p(place),
            "title's words": _share(title, corpus.stems(corpus.sentences[index])),
            "denial": bool(corpus.negations(index)),
            "scrap": bool(corpus.lengths[index] < _FEWEST_WORDS or corpus.broken[index]),
            "problem heading": thread.under("problem", index) == 1,
            "setup heading": bool(thread.under("setup", index)),
            "complaint": thread.chance("complaint", index),
            "request": thread.chance("request", index),
        }
        for place, index in enumerate(said)
        if any(thread.chance(tag, index) for tag in _STATES) or thread.focus[index]
    }


def _share(wanted: set[str], stems: list[str]) -> float:
    return len(wanted.intersection(stems)) / max(len(wanted), 1)
