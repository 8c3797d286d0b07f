"""Finds decisions by their wording, and by the replies that they get."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sumfw_plugins.sections.threads.thread import WORD, Thread

_MOST_WORDS, _FEWEST_WORDS = 45, 3
# How far a reaction is looked for: in so many turns, and in so many sentences of each.
_TURNS, _SENTENCES = 4, 2
_WORDS_QUOTED, _QUOTED_CHARACTERS = 5, 2000
_WHOLE_WORD = re.compile(r"\w[\w']*")
_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)


class Decision(NamedTuple):
    """The sentence that states it, what kind it is, and the sentences that accept it."""

    sentence: int
    remark: str
    reply: range = range(0)


class Talk(Thread):
    """A conversation, whose posts are its turns."""

    def unread(self) -> str | None:
        if "talk-proposes" not in self.corpus.pack.cues:
            return f"not looked for: there are no cues for {self.corpus.pack.name.title()}"
        return super().unread()

    def decisions(self) -> Iterator[Decision]:
        """In order of time. A promise that answers a request is part of that one."""
        replies: set[int] = set()
        for index in (index for post in self.order for index in self.sentences[post]):
            decision = None if index in replies else self._decision(index)
            if decision and not self._is_opposed(index):
                replies.update(decision.reply)
                yield decision

    def _decision(self, index: int) -> Decision | None:
        corpus = self.corpus
        if corpus.filler[index] or corpus.broken[index] or corpus.lengths[index] > _MOST_WORDS:
            return None
        if not self.asks(index):
            for cue, remark in (("decides", "decided"), ("promises", "will do")):
                if self._states(cue, index) and not self._cue("hedges", index):
                    return Decision(index, remark)
        for cue, remark in (("requests", "will do"), ("proposes", "agreed")):
            if self._states(cue, index) and (reply := self._acceptance(index)) is not None:
                promise = self.adjoins(reply) and self._cue("promises", reply + 1)
                return Decision(index, remark, range(reply, reply + 1 + bool(promise)))
        return None

    def _cue(self, name: str, index: int) -> re.Match[str] | None:
        return self.cue(f"talk-{name}", index)

    def _states(self, cue: str, index: int) -> bool:
        """Whether a sentence has the cue, names its matter, and is not about the talk itself."""
        found, pack = self._cue(cue, index), self.corpus.pack
        if not found:
            return False
        steers = pack.pattern("talk-procedure").search(found.string, found.start())
        if steers and steers.start() <= found.end() + 1:
            return False
        rest = pack.pattern("talk-idle").sub(" ", found.string[found.end() :].lower())
        return any(word[1:] and word not in pack.stop_words for word in _WHOLE_WORD.findall(rest))

    def _acceptance(self, index: int) -> int | None:
        """The sentence with which someone else says yes to this one, and to no other."""
        if self._cue("choice", index) and self.asks(index):
            return None
        post = self.post_of[index]
        # A bare "okay" is also what a listener says, so it takes a question or a "let's".
        direct = self.asks(index) or self._cue("urges", index)
        for reply in self._reactions(post):
            accepts = self._cue("accepts", reply) or (direct and self._cue("yes", reply))
            other = self.speaker(self.post_of[reply]) != self.speaker(post)
            if accepts and other and not self.asks(reply) and self._is_about(reply, index):
                return None if self._has_reservation(reply) else reply
        return None

    def _has_reservation(self, reply: int) -> bool:
        opening = self.sentences[self.post_of[reply]][: _SENTENCES + 1]
        return any(self._cue("reserves", index) for index in opening if index >= reply)

    def _is_about(self, reply: int, index: int) -> bool:
        """By what the reply quotes; else nothing that it could mean may have been said since."""
        post, turn = self.post_of[index], self.post_of[reply]
        above = self.posts[turn].text[: self.corpus.start[reply]][-_QUOTED_CHARACTERS:]
        if quoted := _QUOTED_LINE.findall(above):
            words = " ".join(WORD.findall(self.corpus.sentences[index])[-_WORDS_QUOTED:])
            return " ".join(WORD.findall(" ".join(quoted))).endswith(words)
        later = [i for i in self._said[post][-2:] if i > index]
        if len(later) > 1 or any(self.asks(i) or self._cue("proposes", i) for i in later):
            return False
        between = (
            [] if self.posts[turn].parent else self.order[self.rank[post] + 1 : self.rank[turn]]
        )
        earlier = any(i < reply for i in self._said[turn][:1])
        return not earlier and not any(self._said[other] for other in between)

    def _is_opposed(self, index: int) -> bool:
        post = self.post_of[index]
        own = [i for i in range(index + 1, index + 1 + _SENTENCES) if i <= self.sentences[post][-1]]
        for later in (*own, *self._reactions(post)):
            if self._cue("objects", later):
                return True
            if self._cue("proposes", later) and not self._cue("accepts", later):
                break  # A further "no" is to that one.
        return False

    def _reactions(self, post: int) -> list[int]:
        """The openings of the turns that reply to this one, or follow and reply to no other."""
        following = [p for p in self.after(post, _TURNS) if self._may_answer(p, post)]
        turns = dict.fromkeys([*self._replies[self.posts[post].id][:_TURNS], *following])
        return [index for turn in turns for index in self.sentences[turn][:_SENTENCES]]

    def _may_answer(self, turn: int, post: int) -> bool:
        """In a chat's thread every reply has the first message as its parent."""
        parent = self.posts[turn].parent
        return parent in (None, self.posts[post].id, self.posts[post].parent)

    @cached_property
    def _replies(self) -> dict[str | None, list[int]]:
        replies = defaultdict(list)
        for post in self.order:
            replies[self.posts[post].parent].append(post)
        return replies

    @cached_property
    def _said(self) -> dict[int, list[int]]:
        """Each turn's sentences that are neither filler nor a scrap, such as a signature."""
        empty = self.corpus.filler | (self.corpus.lengths < _FEWEST_WORDS)
        return {post: [i for i in self.sentences[post] if not empty[i]] for post in self.order}
