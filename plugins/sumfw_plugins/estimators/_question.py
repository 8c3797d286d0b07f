"""What a query wants of the texts, and whether they have it."""

import re
from functools import cached_property

import numpy as np
from scipy import sparse

from sumfw import Corpus, Representation
from sumfw.vectors import Array, unit_rows
from sumfw_plugins.estimators._matches import Matches
from sumfw_plugins.estimators._relevance import query_cosines

# "U.S. Army" and "St. Louis" are one sentence.
_SEVERAL_SENTENCES = re.compile(r"\w[^\w\n]*+\n\W*+\w|[?。？]\s*+\w|\w{4}[.!]\s++[^\Wa-z]")
_LONGEST_QUESTION = 300  # In characters, if it has several sentences.
# Texts on one subject have at least this mean cosine to each other, unless they are short.
_ALIKE, _WORDS_OF_A_REMARK = 0.08, 40
_WORDS_OF_AN_EXCERPT = 200
# A word says more if it is long, up to a point, and if a passage repeats it.
_LONG_WORD, _SAID_ONCE = 8, 0.7
# An answer's words can be in several passages, so those that are anywhere count for this much.
_SCATTERED = 0.3
# An answer has this share of the query's words or, of a long query, this many.
_LEAST_SHARE, _ENOUGH_WORDS = 0.38, 2.7
_NOT_ENGLISH = 0.7  # Compounds, endings and unspaced words make fewer stems match.
_SAME_MEANING = 0.5  # A sentence encoder's cosine
_FEWEST_TO_JUDGE = 2
_FEWEST_TO_JUDGE_BLIND = 3  # In a language whose instructions are not known.


class Question:
    """The query of a corpus. Its `matches` are counted only if something depends on them."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._text = corpus, (corpus.topic.query or "").strip()

    @cached_property
    def matches(self) -> Matches:
        return Matches(self._corpus)

    def is_narrow(self) -> bool:
        """Whether it asks for what a few places say, and not for what all the texts are about.

        In threads and reviews it never does. Elsewhere one sentence that asks who, when or how
        many does. So does a short query of one document, of documents with headings or of search
        results, unless it is just their title. Of other texts, it must ask for a detail.
        """
        corpus = self._corpus
        if corpus.kind in ("thread", "reviews") or not self._may_be_narrow():
            return False
        if not self._held.any():
            return False
        if self._is_short and corpus.pack.pattern("fact-question").match(self._text):
            return True
        if corpus.kind == "conversation":  # Its own subject line is a query too.
            return self._opens_as_question and self._is_a_detail()
        if self.matches.passages.sectioned or len(corpus.topic.documents) == 1:
            return not self._is_their_title()
        if not self._is_short or (corpus.kind == "news" and not self._is_question):
            return False
        if self._is_question and self._are_search_results():
            return not self._is_their_title()
        return self._is_a_detail()

    def doubt(self, vectors: Representation | None = None) -> str | None:
        """A warning, if the texts lack its words and, by an encoder's vectors, its meaning."""
        query = self._corpus.counts().query
        shares_a_word = query is None or query.any()
        if shares_a_word and not self._can_be_judged():
            return None
        meaning = query_cosines(vectors) if vectors and vectors.space else None
        if self._is_instruction or (meaning is not None and meaning.max() >= _SAME_MEANING):
            return None
        if self._can_be_judged() and not self._is_answered():
            if self._held.any():
                return (
                    "the texts do not seem to answer the query: no passage has enough of its words"
                )
            return "the texts do not seem to answer the query, which shares no word with them"
        if shares_a_word or self._held.any():
            return None
        return "the query shares no word with the documents, so the summary may be generic"

    @cached_property
    def _is_short(self) -> bool:
        return not _SEVERAL_SENTENCES.search(self._text)

    @cached_property
    def _opens_as_question(self) -> bool:
        return bool(self._corpus.pack.pattern("question").match(self._text))

    @cached_property
    def _is_question(self) -> bool:
        return self._opens_as_question or self._text.endswith(("?", "？", "؟"))

    @cached_property
    def _is_instruction(self) -> bool:
        pattern = self._corpus.pack.pattern("instruction")
        return len(self._text) <= _LONGEST_QUESTION and bool(pattern.search(self._text))

    def _may_be_narrow(self) -> bool:
        return self._is_short or len(self._text) <= _LONGEST_QUESTION

    @cached_property
    def _subject(self) -> Array:
        """The mask of the query's stems that name what it is about."""
        corpus, matches = self._corpus, self.matches
        idle = list(corpus.pack.cues.get("query-frame", ()))
        if self._is_instruction:
            idle += [*corpus.pack.cues.get("asking", ())]
            idle += [m[0] for m in corpus.pack.pattern("instruction").finditer(self._text)]
        return np.asarray(matches.count(" ".join(idle)) == 0)

    @cached_property
    def _held(self) -> Array:
        """For each passage, how often it has each stem of the subject."""
        matches = self.matches
        return np.asarray(np.maximum(matches.in_passages, matches.in_blocks)[:, self._subject])

    def _are_search_results(self) -> bool:
        corpus = self._corpus
        titled = corpus.kind == "texts" and all(d.title for d in corpus.topic.documents)
        return titled and bool(np.median(self.matches.passage_lengths) <= _WORDS_OF_AN_EXCERPT)

    def _is_their_title(self) -> bool:
        """Whether most titles say what it says, and it says what they do."""
        held = self.matches.in_titles[:, self._subject] > 0
        titled = 2 * held.all(axis=1).sum() > len(held)
        if len(held) > 1 or not titled:
            return bool(titled)
        words = len(self._corpus.stems(self._corpus.topic.documents[0].title or ""))
        return bool(2 * held.sum() >= words)

    def _is_a_detail(self) -> bool:
        """Whether the texts are on many subjects, or a few of them have what it asks."""
        lengths, held = self.matches.passage_lengths, self._held > 0
        are_remarks = np.median(lengths) <= _WORDS_OF_A_REMARK
        if are_remarks and not self._is_question:
            return False
        alike = _ALIKE if self._is_question else _ALIKE / 2
        if not are_remarks and _likeness(self._corpus) < alike:
            return self._is_answered()
        is_widespread = 2 * (lengths @ held).max() >= lengths.sum()
        return not is_widespread and bool(2 * held.sum(axis=1).max() > held.shape[1])

    def _can_be_judged(self) -> bool:
        """A post is no question, and a thread's own title is answered in whatever words."""
        corpus = self._corpus
        is_talk = corpus.kind in ("thread", "conversation")
        if not self._is_short or (is_talk and not self._opens_as_question):
            return False
        if "instruction" in corpus.pack.cues:
            return bool(self._subject.sum() >= _FEWEST_TO_JUDGE)
        return self._is_question and bool(self._subject.sum() >= _FEWEST_TO_JUDGE_BLIND)

    def _is_answered(self) -> bool:
        if self._corpus.kind == "thread":  # Replies seldom repeat the question that they answer.
            return bool(self._held.any())
        lengths = np.array([len(stem) for stem in self.matches.asked])[self._subject]
        weights = np.minimum(lengths, _LONG_WORD) / np.minimum(lengths, _LONG_WORD).sum()
        held = self._held
        together = (np.where(held > 1, 1, _SAID_ONCE * (held > 0)) @ weights).max()
        share = (1 - _SCATTERED) * together + _SCATTERED * (held.any(axis=0) @ weights)
        least = min(_LEAST_SHARE, _ENOUGH_WORDS / len(weights))
        if self._corpus.language != "en":
            least *= _NOT_ENGLISH
        return bool(share >= least)


def _likeness(corpus: Corpus) -> float:
    """The mean cosine of two documents, from the length of the sum of all."""
    members = (np.ones(len(corpus)), (corpus.document, np.arange(len(corpus))))
    rows = unit_rows(sparse.csr_array(members) @ corpus.tfidf().vectors)
    total, count = rows.sum(axis=0), len(np.unique(corpus.document))
    return float((total @ total - count) / max(1, count * (count - 1)))
