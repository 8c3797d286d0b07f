"""The distinct answers to a question."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from sumfw import Corpus, Findings, Point, Representation, Saliency, SectionContext
from sumfw.kit import counted
from sumfw_plugins.sections.threads.thread import Thread, is_issue

_POINTS = 5
_SAME, _SHORT = 0.5, 12
_LEADING = 3  # How far into an answer another's approach must stand, to be its own too.
_NAME = re.compile(r"[^\W\d]\w+")


@dataclass
class Approach:
    """The sentence that states it, and one from each further post that gives it.

    `similar` is `Corpus.similar` of that sentence. It searches the whole thread, so it is kept.
    """

    index: int
    passage: range
    similar: dict[int, float]
    echoes: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Answers:
    """A question's distinct answers, each with its votes, its code, its backers and any warning."""

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "thread" and not is_issue(corpus)

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        thread = Thread(corpus, saliency, context)
        answers, comments = _answers(thread, bool(context.since))
        top = max(float(saliency.scores.max()), 1e-12)
        weights = (saliency.scores / top).tolist()
        approaches: list[Approach] = []
        left_out = 0
        for post in answers:
            if (index := _statement(thread, post, weights)) is None:
                continue
            if same := _same(thread, index, approaches):
                same[0].echoes.append(same[1])
            elif len(approaches) < (context.points or _POINTS):
                short = corpus.lengths[index] < _SHORT
                passage = thread.passage(index, onward=short)
                approaches.append(Approach(index, passage, corpus.similar(index)))
            else:
                left_out += 1
        points = [_point(thread, approach, comments) for approach in approaches]
        more = f"{counted(left_out, 'more answer')} not shown" if left_out else None
        return Findings("Answers", points, more if points else thread.nothing())


def _answers(thread: Thread, cut: bool) -> tuple[list[int], dict[str, list[int]]]:
    """The posts that answer the question, the best first, and the comments on each by its id.

    In a thread whose older posts are `cut`, a comment's answer may be missing.
    """
    posts = thread.posts
    ids = {posts[post].id for post in thread.new if post != thread.opening}
    answers, comments = [], defaultdict(list)
    for post in thread.new:
        document = posts[post]
        if (document.votes or 0) < 0 and not document.accepted:
            continue
        if (document.parent in ids or (cut and document.parent)) and not document.accepted:
            comments[document.parent or ""].append(post)
        elif post != thread.opening and (not thread.corpus.asking[post] or _solves(thread, post)):
            answers.append(post)
    answers.sort(key=lambda post: (not posts[post].accepted, -(posts[post].votes or 0)))
    return answers, comments


def _solves(thread: Thread, post: int) -> bool:
    """Whether the asker came back with an answer."""
    return any(
        (thread.says("success", i) or thread.says("advice", i)) and not thread.says("refutes", i)
        for i in thread.sentences[post]
    )


def _statement(thread: Thread, post: int, weights: list[float]) -> int | None:
    """The sentence that best says what a post's answer is."""
    corpus = thread.corpus
    said = [i for i in thread.sentences[post] if not corpus.filler[i] and not thread.asks(i)]
    said = [i for i in said if not corpus.broken[i] or corpus.sentences[i].endswith(":")]
    scores = {
        index: 1.0 / (1 + place)
        - 0.03 * min(place, 10)
        + 0.6 * weights[index]
        + 0.8 * thread.relevance[index]
        + 0.1 * min(len(thread.news([index])), 6)
        + 0.3 * thread.says("advice", index)
        + 0.6 * (index in corpus.code)
        - 0.8 * (not thread.sound[index])
        - 0.8 * thread.says("vague", index)
        for place, index in enumerate(said)
    }
    return max(scores, key=lambda index: scores[index], default=None)


def _same(thread: Thread, index: int, approaches: list[Approach]) -> tuple[Approach, int] | None:
    """The approach that this statement's post gives too, and the sentence in which it does."""
    own = dict.fromkeys([index, *thread.sentences[thread.post_of[index]][:_LEADING]])
    pairs = ((approach, sentence) for approach in approaches for sentence in own)
    return next((pair for pair in pairs if _agree(thread, *pair)), None)


def _agree(thread: Thread, approach: Approach, second: int) -> bool:
    corpus, first = thread.corpus, approach.index
    if first in corpus.code and second in corpus.code:
        ours, theirs = (set(_NAME.findall(corpus.code[index])) for index in (first, second))
        return len(ours & theirs) > 0.7 * len(ours | theirs)
    if approach.similar.get(second, 0) < _SAME:
        return False
    # Every answer has the question's words, so those do not show that two agree.
    ours_new, theirs_new = thread.news([first]), thread.news([second])
    shared = len(ours_new & theirs_new)
    if shared < min(2, len(ours_new | theirs_new)):
        return False
    numbers = corpus.numbers(first), corpus.numbers(second)
    differ = all(numbers) and not numbers[0] & numbers[1]
    return not differ and bool(corpus.negations(first)) == bool(corpus.negations(second))


def _point(thread: Thread, approach: Approach, comments: dict[str, list[int]]) -> Point:
    given = [approach.index, *approach.echoes]
    documents = [thread.posts[thread.post_of[index]] for index in given]
    quotes = [thread.quote(approach.passage)]
    replies = [post for document in documents for post in comments.get(document.id, ())]
    replies.sort(key=lambda post: -(thread.posts[post].votes or 0))
    sentences = (index for post in replies for index in thread.sentences[post])
    warnings = (i for i in sentences if thread.says("warns", i) and not thread.asks(i))
    if (warning := next(warnings, None)) is not None:
        quotes.append(thread.quote(thread.passage(warning, onward=True), label="warning"))
    votes = [document.votes for document in documents if document.votes is not None]
    remarks = [counted(sum(votes), "vote")] * bool(votes)
    remarks += [counted(len(given), "answer")] * bool(approach.echoes)
    return thread.point(
        quotes, given, remarks=remarks, details={"votes": sum(votes)} if votes else {}
    )
