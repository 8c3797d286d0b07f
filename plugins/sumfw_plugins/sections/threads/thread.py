"""A corpus as a thread: its posts in order, who answers whom, and how to quote them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from sumfw import Corpus, Draft, Point, Quote, Saliency, SectionContext, State
from sumfw.kit import evidence, quote
from sumfw_plugins.sections._relevance import relevance_of
from sumfw_plugins.sections.threads import layout
from sumfw_plugins.sections.threads.folding import LONG_CODE, folded

WORD = re.compile(r"[\w-]+")
_MENTION = re.compile(r"(?<![\w/])(?:@|/?u/)([\w-]+)")
_COMMENT_LINK = re.compile(r"#issuecomment-(\d+)")
_CHANGE = re.compile(
    r"#\d+\b|/(?:pull|commit|merge_requests)/\w|(?<!\S)(?=\d{0,39}[a-f])(?=[a-f]{0,39}\d)[\da-f]{7,40}\b"
)
_TRACKED = ("completed", "not planned")
_LONGEST_READ = 600  # Of a sentence's characters. What is longer is a log that was not marked.
_LONGEST_QUOTE, _SHORT_POST = 70, 45  # Words
_NEW_TERMS = 2
_QUOTED_CHARACTERS, _FEWEST_QUOTED, _MOST_QUOTATIONS, _POSTS_SEARCHED = 40, 12, 10, 50


def opening_of(corpus: Corpus) -> int | None:
    """The post that states the problem. A Q&A thread has none: its question is the query."""
    topic, first = corpus.topic, corpus.topic.documents[0]
    if first.role == "asker":
        # On a forum the asker may also be the first to reply.
        replies = topic.query and not first.title and (first.parent or first.votes is not None)
        return None if replies else 0
    unmarked = all(d.role is None and d.votes is None for d in topic.documents)
    return 0 if unmarked and not topic.query and corpus.kind == "thread" else None


def is_issue(corpus: Corpus) -> bool:
    """Whether a topic is a report that is worked on, and not a question with rival answers."""
    topic = corpus.topic
    if corpus.kind != "thread":
        return False
    # A report that is only a title has no post. Only a tracker says "open", or who closed it.
    state = topic.state
    tracked = state and (state.name != "closed" or state.by or state.reason in _TRACKED)
    unasked = not topic.query and any(d.role == "maintainer" for d in topic.documents)
    return bool(opening_of(corpus) is not None or tracked or unasked)


class Thread:
    """Posts are named by their documents' indices, and sentences by theirs.

    Attributes:
        order: The posts that have prose, from the oldest; as given if any lacks a date.
        rank: Each of these posts' place in that order.
        sentences: Each post's sentences.
        opening: The post that states the problem.
        new: The posts in order, less an opening that is older than `--since`.
        maintained: Whether any post is known to be a maintainer's.
        state: Where the thread stood at the end of the period that was asked for.
    """

    def __init__(self, corpus: Corpus, saliency: Saliency, context: SectionContext) -> None:
        self.corpus, self.posts, self._context = corpus, corpus.topic.documents, context
        draft = Draft(corpus, saliency, context)
        self.sound, self._leaning = draft.sound, draft.leaning & (corpus.position > 0)
        self._texts = [text[:_LONGEST_READ].replace("’", "'") for text in corpus.sentences]
        self._terms: dict[int, frozenset[int]] = {}
        self.post_of: list[int] = corpus.document.tolist()
        self.sentences: dict[int, list[int]] = defaultdict(list)
        for index, post in enumerate(self.post_of):
            self.sentences[post].append(index)
        self._struck = frozenset(layout.struck(corpus))
        self.opening = opening_of(corpus)
        dated = all(post.date for post in self.posts)
        order = corpus.date_order if dated else range(len(self.posts))
        self.order = sorted(filter(self.sentences.get, order), key=lambda p: p != self.opening)
        self.rank = {post: place for place, post in enumerate(self.order)}
        self.new = [p for p in self.order if p != self.opening or not self._is_old(p)]
        self.maintained = any(post.role == "maintainer" for post in self.posts)
        self.state = _state_at(corpus.topic.state, context.until)

    def chance(self, tag: str, index: int) -> float:
        """The judge's score for a tag in a sentence; 0 if it gave none, or the words are struck."""
        return self._chances.get((tag, index), 0.0)

    def most(self, tag: str, post: int) -> float:
        """The highest `chance` of a tag in a post."""
        return self._most.get((tag, post), 0.0)

    @cached_property
    def _chances(self) -> dict[tuple[str, int], float]:
        labels = sorted(self._context.labels(), key=lambda label: label.score)
        return {(x.tag, x.sentence): x.score for x in labels if x.sentence not in self._struck}

    @cached_property
    def _most(self) -> dict[tuple[str, int], float]:
        rising = sorted(self._chances.items(), key=lambda item: item[1])
        return {(tag, self.post_of[index]): chance for (tag, index), chance in rising}

    def under(self, cue: str, index: int) -> int:
        """A sentence's number, from 1, under a heading that has a cue for headings; else 0."""
        title, number = self._headings[index]
        pattern = self.corpus.pack.pattern(f"thread-{cue}-heading")
        return number if pattern.search(title[:_LONGEST_READ]) else 0

    @cached_property
    def _headings(self) -> list[tuple[str, int]]:
        return list(layout.headings(self.corpus))

    def says(self, cue: str, index: int) -> bool:
        """Whether a sentence has one of the language's cues for threads."""
        return bool(self.corpus.pack.pattern(f"thread-{cue}").search(self._texts[index]))

    def asks(self, index: int) -> bool:
        marked = self.corpus.sentences[index].rstrip("!)\"'”*_ ").endswith(("?", "？"))
        return marked or self.says("question", index)

    def names_change(self, index: int) -> bool:
        """Whether a sentence refers to a pull request, another issue or a commit."""
        return bool(_CHANGE.search(self._texts[index]))

    def has_code(self, index: int) -> bool:
        return index in self.corpus.code or "`" in self._texts[index]

    def terms(self, index: int) -> frozenset[int]:
        """A sentence's stems, less stop words."""
        if index not in self._terms:
            rows = self.corpus.counts().vectors
            columns = rows.indices[rows.indptr[index] : rows.indptr[index + 1]]
            self._terms[index] = frozenset(columns.tolist())
        return self._terms[index]

    def repeats(self, index: int, other: int) -> bool:
        """Whether a sentence has hardly a term that another lacks."""
        return len(self.terms(index) - self.terms(other)) < _NEW_TERMS

    def news(self, sentences: Iterable[int]) -> frozenset[int]:
        """The terms of these sentences that the question or the report does not have."""
        return frozenset().union(*map(self.terms, sentences)) - self._asked

    @cached_property
    def asked_words(self) -> frozenset[str]:
        """The words of the question or the report, as they are spelled."""
        return frozenset(WORD.findall(self.corpus.topic.query or ""))

    @cached_property
    def _asked(self) -> frozenset[int]:
        query = self.corpus.counts().query
        return frozenset(() if query is None else query.nonzero()[0].tolist())

    def speaker(self, post: int) -> str | int:
        """Who wrote a post. Each post without an author is taken to be another person's."""
        return (self.posts[post].author or "").casefold() or post

    @cached_property
    def relevance(self) -> list[float]:
        """Each sentence's cosine to the query, which for an issue is its report."""
        return relevance_of(self.corpus)

    @cached_property
    def focus(self) -> list[float]:
        """`relevance` if the user gave a query in place of the report's title; else zeros."""
        title = None if self.opening is None else self.posts[self.opening].title
        own = self.opening is None or (title and (self.corpus.topic.query or "").startswith(title))
        return [0.0] * len(self.corpus) if own else self.relevance

    @cached_property
    def addressed(self) -> dict[int, set[int]]:
        """For each post, the earlier ones that it replies to, quotes, or whose author it names."""
        ids = {self.posts[post].id: post for post in self.order}
        latest: dict[str | int, int] = {}
        found = {}
        for post in self.order:
            document = self.posts[post]
            names = (name.casefold() for name in _MENTION.findall(document.text))
            linked = [document.parent or "", *_COMMENT_LINK.findall(document.text)]
            targets = [*map(ids.get, linked), *map(latest.get, names), *self._quoted(post)]
            found[post] = {target for target in targets if target is not None} - {post}
            latest[self.speaker(post)] = post
        return found

    def before(self, post: int, most: int) -> list[int]:
        """The posts before this one, the nearest first."""
        return self.order[max(0, self.rank[post] - most) : self.rank[post]][::-1]

    def passage(self, index: int, onward: bool = False) -> range:
        """A sentence with those that it needs: one that it leans on, or that it announces.

        With `onward`, the next one in its paragraph comes too.
        """
        corpus, first, last = self.corpus, index, index
        leans = self._leaning[index] and index - 1 not in self._struck
        if leans and not corpus.filler[index - 1] and self._fit(index - 1, index):
            first -= 1
        while self._goes_on(last, onward and last == index) and self._fit(first, last + 1):
            last += 1
        return range(first, last + 1)

    def whole(self, index: int) -> range | None:
        """A sentence's post, if it is short and all prose, less the courtesies at its ends."""
        own = self.sentences[self.post_of[index]]
        if self.corpus.lengths[own[0] : own[-1] + 1].sum() > _SHORT_POST:
            return None
        said = [i for i in own if i == index or not self.corpus.filler[i]]
        passage = range(said[0], said[-1] + 1)
        return passage if all(map(self.adjoins, passage[:-1])) else None

    def quote(self, passage: range, lines: int = LONG_CODE, **fields: Any) -> Quote:
        """With the code that it introduces, folded to so many `lines`."""
        code = next(filter(None, map(self.corpus.code_after, reversed(passage))), None)
        return quote(
            self.corpus, passage[0], passage[-1], code=code and folded(code, lines), **fields
        )

    def point(self, quotes: Sequence[Quote], counted: Iterable[int], **fields: Any) -> Point:
        """A point that counts the posts of these sentences, each for its first."""
        reasons: dict[int, int] = {}
        for index in counted:
            reasons.setdefault(self.post_of[index], index)
        proof = [evidence(self.corpus, index) for index in reasons.values()]
        return Point(quotes, [item.document for item in proof], evidence=proof, **fields)

    def unjudged(self) -> str | None:
        """Why the judge's tags can find nothing here, if that is so."""
        if self._context.labels():
            return None
        if self.corpus.language != "en":
            return f"not looked for: the judge does not read {self.corpus.pack.name.title()}"
        return "not looked for: the text does not look English" if self.corpus.foreign else None

    def nothing(self, note: str = "none found") -> str:
        """The note of a section without points."""
        if self._context.since:
            return f"{note} since {self._context.since}"
        alone = len(self.posts) == 1 and self.opening is not None and not self._context.until
        return f"{note}: there is only the opening post" if alone else note

    def _is_old(self, post: int) -> bool:
        since, date = self._context.since, self.posts[post].date
        return bool(since and date and date[: len(since)] < since)

    def _quoted(self, post: int) -> Iterable[int | None]:
        document = self.posts[post]
        quotations = [block for block in document.blocks if block.kind == "quote"]
        for _, start, end in quotations[:_MOST_QUOTATIONS]:
            words = document.text[start:end].strip("> \n").partition("\n")[0][:_QUOTED_CHARACTERS]
            if len(words) >= _FEWEST_QUOTED:
                earlier = reversed(self.before(post, _POSTS_SEARCHED))
                yield next((p for p in earlier if words in self.posts[p].text), None)

    def adjoins(self, index: int) -> bool:
        """Whether the next sentence follows in the same post, with no code or quotation between.

        Struck words adjoin nothing.
        """
        corpus, following = self.corpus, index + 1
        if following == len(corpus) or self.post_of[following] != self.post_of[index]:
            return False
        if not self._struck.isdisjoint((index, following)):
            return False
        between = self.posts[self.post_of[index]].text[corpus.end[index] : corpus.start[following]]
        return not any(map(str.isalpha, between)) and index not in corpus.code

    def _goes_on(self, index: int, onward: bool) -> bool:
        corpus, following = self.corpus, index + 1
        if not self.adjoins(index) or corpus.filler[following] or self.asks(following):
            return False
        shows_code = following in corpus.code
        if corpus.sentences[following].endswith(":") and not shows_code:
            return False  # It announces a picture, or a list that is too long to bring.
        near = corpus.paragraph[following] == corpus.paragraph[index]
        return bool(corpus.sentences[index].endswith(":") or (near and (onward or shows_code)))

    def _fit(self, first: int, last: int) -> bool:
        return bool(self.corpus.lengths[first : last + 1].sum() <= _LONGEST_QUOTE)


def _state_at(state: State | None, until: str | None) -> State | None:
    later = state and state.date and until and state.date[: len(until)] > until
    return State("open") if later else state
