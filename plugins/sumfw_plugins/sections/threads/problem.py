"""What a thread's opening post says is wrong, or wanted."""

from bisect import bisect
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
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS, _FEWEST_WORDS = 2, 4
_ENOUGH = 1.0
_SENTENCES_READ = 200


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
        report = _Report(thread, thread.opening)
        passages = report.best(context.points or _POINTS)
        points = [thread.point([thread.quote(passage)], passage) for passage in passages]
        if report.title and not any(map(report.tells, report.chosen)):
            # The text is a picture's caption or a list of versions, and the title says it all.
            shown = [
                p for p, at in zip(points, passages, strict=True) if any(map(report.bears, at))
            ]
            points = [_title(thread.posts[thread.opening]), *shown][: context.points or _POINTS]
        return Findings("Problem", points, None if points else "the opening post has no prose")


def _title(document: Document) -> Point:
    title = document.title or ""
    spans = [Span(document.id, 0, len(title))]
    return Point([Quote(" ".join(title.split()), spans, headline=True)], [])


class _Report:
    """Chooses among an opening post's sentences. Each is to add words of the title."""

    def __init__(self, thread: Thread, post: int) -> None:
        self._thread, corpus = thread, thread.corpus
        stop = set(corpus.stems(" ".join(corpus.pack.stop_words)))
        self.title = set(corpus.stems(thread.posts[post].title or "")) - stop
        self.chosen: list[int] = []
        said = [i for i in thread.sentences[post] if not corpus.filler[i]][:_SENTENCES_READ]
        self._shared = {i: self.title.intersection(corpus.stems(corpus.sentences[i])) for i in said}
        starts, weights = _headings(thread, post)
        self._scores = {
            index: self._complaint(index)
            + 1.0 / (1 + place / 2)
            + weights[bisect(starts, corpus.start[index])]
            + 6.0 * thread.focus[index]
            - 1.0 * self._is_scrap(index)
            - 1.5 * thread.says("preamble", index)
            for place, index in enumerate(said)
        }

    def best(self, most: int) -> list[range]:
        """Passages in their order in the post."""
        passages: list[range] = []
        left, unsaid = dict(self._scores), set(self.title)

        def gain(index: int) -> float:
            shared = self._shared[index]
            return left[index] + (len(shared) + len(shared & unsaid)) / max(len(self.title), 1)

        while left and len(passages) < most:
            index = max(left, key=gain)
            if passages and gain(index) < _ENOUGH:
                break
            passage = self._thread.passage(index)
            passage = range(index if passage.start in self.chosen else passage.start, passage.stop)
            passages.append(
                range(passage.start, index + 1) if passage[-1] in self.chosen else passage
            )
            self.chosen += passage
            for taken in passage:
                left.pop(taken, None)
                unsaid -= self._shared.get(taken, set())
        return sorted(passages, key=lambda passage: passage.start)

    def tells(self, index: int) -> bool:
        """Whether a sentence states a problem by itself, or is what the user asked for."""
        echoes = 2 * len(self._shared.get(index, ())) >= len(self.title)
        stated = self._complaint(index) or echoes or self._thread.asks(index)
        return bool(stated or self._thread.focus[index]) and not self._is_scrap(index)

    def bears(self, index: int) -> bool:
        """Whether a sentence has a word of the title, or shows code."""
        return bool(self._shared.get(index)) or index in self._thread.corpus.code

    def _complaint(self, index: int) -> float:
        thread = self._thread
        denies = bool(thread.corpus.negations(index))
        return max(1.0 * thread.says("fault", index), 0.8 * (denies or thread.says("wish", index)))

    def _is_scrap(self, index: int) -> bool:
        corpus = self._thread.corpus
        return bool(corpus.lengths[index] < _FEWEST_WORDS or corpus.broken[index])


def _headings(thread: Thread, post: int) -> tuple[list[int], list[float]]:
    """Where a form's headings start, and the weights of the text before and after each."""
    document, pattern = thread.posts[post], thread.corpus.pack.pattern
    starts, weights = [], [0.0]
    for kind, start, end in document.blocks:
        if kind == "heading":
            words = document.text[start:end]
            setup = pattern("thread-setup-heading").search(words)
            starts.append(start)
            weights.append(
                -0.5 if setup else 0.8 if pattern("thread-problem-heading").search(words) else 0.0
            )
    return starts, weights
