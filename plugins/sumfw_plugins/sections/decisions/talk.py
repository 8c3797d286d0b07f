"""A conversation: its turns in order, what the judge found in them, and who answers what."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from sumfw import Corpus, Evidence, Point, Quote, SectionContext
from sumfw.kit import evidence, quote
from sumfw_plugins.sections._relevance import relevance_of

LIKELY = 0.5
_LISTED = 0.7  # A decision or a task is printed as a fact, so it takes more.
_READ_SHARE = 0.5  # Of the sentences, that the judge must have read
_MOST_WORDS, _FEWEST_WORDS = 60, 3
# How far a reaction is looked for: in so many turns, and in so many sentences of each.
_TURNS, _SENTENCES = 4, 2
_IDLE_TURNS, _IDLE_SHARE = 10, 0.12
_WORDS_QUOTED, _QUOTED_CHARACTERS, _LONGEST_READ = 5, 2000, 600
_WORD = re.compile(r"\w+(?:['’]\w+)?")
_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)


class Talk:
    """Turns are named by their documents' indices, and sentences by theirs.

    Attributes:
        turns: Those that have prose, from the oldest.
        rank: Each one's place among them.
        sentences: Each one's sentences, less those that it quotes.
        order: All these sentences, in order of time.
    """

    def __init__(self, corpus: Corpus, context: SectionContext) -> None:
        self.corpus, self._context, self._documents = corpus, context, corpus.topic.documents
        self.turn_of: list[int] = corpus.document.tolist()
        self.sentences: dict[int, list[int]] = defaultdict(list)
        for index, turn in enumerate(self.turn_of):
            if not corpus.sentences[index].startswith(">"):
                self.sentences[turn].append(index)
        self.turns = list(filter(self.sentences.get, corpus.date_order))
        self.rank = {turn: place for place, turn in enumerate(self.turns)}
        self.order = [index for turn in self.turns for index in self.sentences[turn]]
        self._terms: dict[int, frozenset[str]] = {}
        self._chances: dict[tuple[str, int], float] = {}
        for label in context.labels():
            key = label.tag, label.sentence
            self._chances[key] = max(label.score, self._chances.get(key, 0))

    def unread(self) -> str | None:
        """Why nothing can be found here, if that is so."""
        corpus = self.corpus
        read = {index for tag, index in self._chances if tag != "unjudged"}
        if len(read) >= _READ_SHARE * len(corpus):
            return None
        if corpus.language != "en":
            return f"not looked for: the judge does not read {corpus.pack.name.title()}"
        # A judge that gives no "other" leaves most sentences without a label.
        return "not looked for: the text does not look English" if corpus.foreign else None

    def nothing(self) -> str:
        """The note of a section without points."""
        return f"none found since {self._context.since}" if self._context.since else "none found"

    def chance(self, tag: str, index: int) -> float:
        return self._chances.get((tag, index), 0)

    def has(self, tag: str, index: int) -> bool:
        return self.chance(tag, index) >= LIKELY

    def states(self, index: int) -> str | None:
        """Its tag, if it decides, takes on a task or puts something off by itself."""
        tag = max(("decision", "task", "defers"), key=lambda name: self.chance(name, index))
        return tag if self.chance(tag, index) >= _LISTED and not self.asks(index) else None

    def says(self, cue: str, index: int) -> bool:
        """Whether a sentence opens with one of the language's cues."""
        return bool(self.corpus.pack.pattern(cue).match(self.corpus.sentences[index]))

    def asks(self, index: int) -> bool:
        """In a chat, many leave out the question mark."""
        sentence = self.corpus.sentences[index]
        if sentence[-1].isalnum():
            return self.has("question", index)
        return sentence.rstrip("!)\"'”*_ ").endswith(("?", "？", "؟"))

    def is_quotable(self, index: int) -> bool:
        """Filler is not, but "Thanks, I'll send my comments on Monday" is."""
        says_more = not self.corpus.filler[index] or len(self.terms(index)) >= _FEWEST_WORDS
        leads_in = self.corpus.sentences[index].endswith(":")
        return bool(says_more and not leads_in and self.corpus.lengths[index] <= _MOST_WORDS)

    def terms(self, index: int) -> frozenset[str]:
        """The stems that name a sentence's matter: no function words, and no "we decided"."""
        if index not in self._terms:
            pack, text = self.corpus.pack, self.corpus.sentences[index][:_LONGEST_READ]
            for cue in ("talk-plan", "talk-idle"):
                text = pack.pattern(cue).sub(" ", text)
            words = (word.replace("’", "'") for word in _WORD.findall(text.lower()))
            named = (w.partition("'")[0] for w in words if not w.endswith("'t"))
            kept = (w for w in named if (w[1:] or w.isdigit()) and w not in pack.stop_words)
            self._terms[index] = frozenset(self.corpus.stems(" ".join(kept)))
        return self._terms[index]

    def speaker(self, turn: int) -> str | int:
        """Each turn without an author is taken to be another person's."""
        return (self._documents[turn].author or "").casefold() or turn

    def distance(self, earlier: int, later: int) -> int:
        """Between two sentences, in turns."""
        return self.rank[self.turn_of[later]] - self.rank[self.turn_of[earlier]]

    def after(self, turn: int, most: int) -> list[int]:
        return self.turns[self.rank[turn] + 1 : self.rank[turn] + 1 + most]

    def answering(self, turn: int, most: int) -> list[int]:
        """The turns that reply to this one, then those that follow it and reply to no other."""
        own = self._documents[turn]
        # In a chat's thread every reply has the first message as its parent.
        free = (None, own.id, *[own.parent] * (not own.title))
        following = [t for t in self.after(turn, most) if self._documents[t].parent in free]
        return list(dict.fromkeys([*self._replies[own.id][:most], *following]))

    def acceptance(self, index: int) -> int | None:
        """The sentence with which someone else says yes to this one, and to no other."""
        turn, sentence = self.turn_of[index], self.corpus.sentences[index]
        if self.asks(index) and self.corpus.pack.pattern("talk-choice").search(sentence):
            return None
        for other in self.answering(turn, _TURNS):
            opening = self.sentences[other][:_SENTENCES]
            if self.speaker(other) == self.speaker(turn):
                continue
            if any(self.has("reverses", reply) for reply in opening):
                return None
            for reply in opening:
                if self._accepts(reply, index) and self._is_about(reply, index):
                    return reply
        return None

    def _accepts(self, reply: int, index: int) -> bool:
        """A bare "okay" is also what a listener says, so it takes a question."""
        if self.asks(reply):
            return False
        if self.says("talk-yes", reply) and self.corpus.lengths[reply] == 1:
            return self.asks(index)
        return self.has("agrees", reply) or (self.asks(index) and self.says("talk-yes", reply))

    def _is_about(self, reply: int, index: int) -> bool:
        """By what the reply quotes; else nothing that it could mean may have been said since."""
        turn, other = self.turn_of[index], self.turn_of[reply]
        if (quoted := self.quotes(reply, index)) is not None:
            return quoted
        later = [i for i in self.said[turn][-3:] if i > index]
        if len(later) > 2 or any(self.asks(i) or self.has("proposal", i) for i in later):
            return False
        between = self.turns[self.rank[turn] + 1 : self.rank[other]]
        is_next = self._documents[other].parent or not any(self.said[t] for t in between)
        return bool(is_next) and not any(i < reply for i in self.said[other][:1])

    def quotes(self, reply: int, index: int) -> bool | None:
        """Whether the quotation above a reply ends with this sentence; None if there is none."""
        start = self.corpus.start.item(reply)
        above = self._documents[self.turn_of[reply]].text[
            max(start - _QUOTED_CHARACTERS, 0) : start
        ]
        if not (quoted := _QUOTED_LINE.findall(above)):
            return None
        words = " ".join(_WORD.findall(self.corpus.sentences[index])[-_WORDS_QUOTED:])
        return " ".join(_WORD.findall(" ".join(quoted))).endswith(words)

    @cached_property
    def _replies(self) -> dict[str | None, list[int]]:
        replies = defaultdict(list)
        for turn in self.turns:
            replies[self._documents[turn].parent].append(turn)
        return replies

    @cached_property
    def said(self) -> dict[int, list[int]]:
        """Each turn's sentences that are neither filler nor a scrap, such as a signature."""
        empty = self.corpus.filler | (self.corpus.lengths < _FEWEST_WORDS)
        return {turn: [i for i in self.sentences[turn] if not empty[i]] for turn in self.turns}

    @cached_property
    def yes_is_cheap(self) -> bool:
        """Where turn after turn is only "yeah" or "mm-hmm", a "good idea" settles nothing."""
        filler = self.corpus.filler
        idle = sum(all(filler[i] for i in self.sentences[turn]) for turn in self.turns)
        return idle >= max(_IDLE_TURNS, _IDLE_SHARE * len(self.turns))

    @cached_property
    def relevance(self) -> list[float]:
        """Each sentence's cosine to the query."""
        return relevance_of(self.corpus)

    def point(self, sentences: Sequence[int], remark: str, label: str | None = None) -> Point:
        """It quotes these sentences, and counts their turns."""
        proof: dict[int, Evidence] = {}
        for index in sentences:
            proof.setdefault(self.turn_of[index], evidence(self.corpus, index))
        documents = [item.document for item in proof.values()]
        quotes = self._quotes(sentences)
        return Point(quotes, documents, label, evidence=list(proof.values()), remarks=[remark])

    def _quotes(self, sentences: Sequence[int]) -> list[Quote]:
        """Neighbours in one turn make one quote."""
        runs: list[list[int]] = []
        for index in sentences:
            if runs and runs[-1][-1] == index - 1 and not self.distance(index - 1, index):
                runs[-1].append(index)
            else:
                runs.append([index])
        return [quote(self.corpus, run[0], run[-1]) for run in runs]
