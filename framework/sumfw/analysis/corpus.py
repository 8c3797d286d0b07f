"""A topic after analysis: the one object that a plugin is handed."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from sumfw.analysis import claims
from sumfw.analysis.neighbours import Neighbours
from sumfw.analysis.ordering import kind_of
from sumfw.analysis.readability import Readability
from sumfw.analysis.sentences import Sentences
from sumfw.analysis.structure import Structure
from sumfw.analysis.terms import TermViews
from sumfw.model.stages import Concepts, Phrase, Representation
from sumfw.model.topic import Topic
from sumfw.text.clauses import ClauseCutter
from sumfw.text.detection import languages_of
from sumfw.text.language import catalogue
from sumfw.text.own_words import OwnWords
from sumfw.text.parser import load_parser
from sumfw.text.terms import Stems
from sumfw.text.times import relative_days, written_days
from sumfw.vectors import Array

_LONGEST_PARSE = 2000
_MOST_TERMS_SHARE, _WORDS_TO_JUDGE = 0.9, 60


class Corpus:
    """A topic's sentences and their terms. Views are computed on first use; change none of them.

    With `every_line`, table rows, headings, quotes and lines of code are sentences too; with
    `tables`, only table rows.
    `stop_words` and `abbreviations` are added to the language's own.

    Attributes:
        topic (Topic): What was analysed, without its references.
        language (str): The code of the language in which it is read: the topic's, else the one
            that most of the text is in.
        languages (dict[str, float]): The languages that were detected, with their shares of the
            text, largest first. It is empty if the topic names its language.
        pack (Language): That language's word lists.
        sentences (list[str]): The sentences, with white space folded.
        document (Array): For each sentence, the index of its document.
        start (Array): For each sentence, its offset in that document's text.
        end (Array): For each sentence, the offset just past it.
        paragraph (Array): For each sentence, its paragraph's number in the document, from 0.
        position (Array): For each sentence, its own number in the document, from 0.
        lengths (Array): For each sentence, its count of words.
        heads (Array): For a table row, the index of its header; for a list item or a line of code,
            that of what introduces it. It is -1 for the others.
        listing (Array): For a line of code, the index of the first line of its block, else -1.
    """

    def __init__(
        self,
        topic: Topic,
        *,
        every_line: bool = False,
        tables: bool = False,
        stop_words: Iterable[str] = (),
        abbreviations: Iterable[str] = (),
    ) -> None:
        self.topic = replace(topic, references=()) if topic.references else topic
        self._own = own = OwnWords(tuple(stop_words), tuple(abbreviations))
        found = self._read_as(topic.language or "en", own, every_line, tables)
        self.languages = {} if topic.language else languages_of(found.texts)
        if (detected := next(iter(self.languages), "en")) != "en":
            found = self._read_as(detected, own, every_line, tables)
        self._sentences = found
        self.sentences, self.lengths = found.texts, found.lengths
        self.document, self.start, self.end = found.document, found.start, found.end
        self.paragraph, self.position = found.paragraph, found.position
        self.heads, self.listing = found.heads, found.listing
        self._terms = TermViews(found.texts, self.topic, self.pack)
        self._stems = Stems(self.pack)
        kind = topic.kind or kind_of(topic.documents)
        self._readability = Readability(found, self.pack, talk=kind == "conversation")
        self._structure = Structure(found, self._readability, kind)
        self._parses: dict[int, Any] = {}

    def _read_as(self, language: str, own: OwnWords, every_line: bool, tables: bool) -> Sentences:
        self.language, pack = catalogue.find(language)
        self.pack = own.added_to(pack)
        return Sentences(self.topic, self.language, self.pack, every_line, tables)

    def alike(self, topic: Topic) -> "Corpus":
        """Another topic, read in this one's language and with its added words."""
        own, topic = self._own, replace(topic, language=self.language)
        return Corpus(topic, stop_words=own.stop_words, abbreviations=own.abbreviations)

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def kind(self) -> str:
        """The topic's own `kind`, else the one that its metadata shows."""
        return self._structure.kind

    @cached_property
    def date_order(self) -> list[int]:
        """The documents' indices from the oldest to the newest, then the undated."""
        return self._structure.date_order

    @cached_property
    def best_answer(self) -> int:
        """The index of the accepted document, else the top-voted answer, else the first."""
        return self._structure.best_answer

    @cached_property
    def asking(self) -> Array:
        """For each document, whether it is the asker's or says "same here", and is not accepted."""
        return self._structure.asking

    @cached_property
    def broken(self) -> Array:
        """For each sentence, whether it is a lead-in, a scrap, a credit or has an unpaired mark."""
        return self._readability.broken.mask

    @cached_property
    def filler(self) -> Array:
        """For each sentence, whether it is thanks, a greeting, an offer to help or a bare reply."""
        return self._readability.filler.mask

    @cached_property
    def dangling(self) -> Array:
        """For each sentence, whether it opens with a word that points back, such as "This"."""
        return self._readability.dangling.mask

    @cached_property
    def foreign(self) -> bool:
        """Whether the text is treated as English, and does not look like it."""
        words, opening = self.lengths.sum(), self.sentences[:20]
        unspaced = 2 * sum(s.count(" ") + 1 for s in opening) <= self.lengths[:20].sum()
        # English prose is about half function words; other languages have few of the same.
        terms = self.counts().vectors.data.sum()
        bare = words >= _WORDS_TO_JUDGE and terms >= _MOST_TERMS_SHARE * words
        return bool(self.language == "en" and (unspaced or bare))

    @cached_property
    def clauses(self) -> list[Phrase]:
        """The parts of the sentences that can each take a side, in order. Each has at least one."""
        cut = ClauseCutter(self.pack).cut
        return [Phrase(n, *span) for n, text in enumerate(self.sentences) for span in cut(text)]

    @cached_property
    def code(self) -> dict[int, str]:
        """The code blocks that directly follow a sentence, by that sentence's index."""
        return self._sentences.code

    def counts(self, ngrams: int = 1) -> Representation:
        """Counts of stemmed words without stop words; with `ngrams=2`, of their bigrams too."""
        return self._terms.counts(ngrams)

    def tfidf(self, ngrams: int = 1) -> Representation:
        """`counts` times a smoothed inverse sentence frequency, in rows of unit length."""
        return self._terms.tfidf(ngrams)

    def concepts(self, unigram_weight: float = 1.0) -> Concepts:
        """Words that are not stop words, and pairs of adjacent words that are not both stop words.

        A pair has the weight 1. `occurrences` holds counts.
        """
        return self._terms.concepts(unigram_weight)

    def similar(self, index: int) -> dict[int, float]:
        """The other sentences whose unigram tf-idf cosine to this one is 0.5 or more, with it."""
        return self._terms.neighbours.of(index)

    def stems(self, text: str) -> list[str]:
        """The stems of any text's words, stop words included, in order."""
        return self._stems.of(text)

    def numbers(self, index: int) -> frozenset[str]:
        """A sentence's numbers, such that "three" and "3" are equal, and "1,000" and "1000"."""
        return claims.numbers(self.sentences[index], self.pack)

    def negations(self, index: int) -> int:
        """How many negations a sentence holds. Vectors cannot tell a claim from its denial."""
        return claims.negations(self.sentences[index], self.pack)

    def code_after(self, index: int) -> str | None:
        """The code block that directly follows a sentence, if one does."""
        return self.code.get(int(index))

    def dates(self, index: int) -> list[tuple[str, str]]:
        """A sentence's words such as "today" and "on Thursday", each with the day that it meant.

        The days count from its document's date. Words that could mean several days are left out.
        """
        written = self._day_of(index)
        days = relative_days(self.sentences[index], written, self.pack) if written else ()
        return list({words: day.isoformat() for words, day in days}.items())

    def written_dates(self, index: int) -> list[tuple[str, str]]:
        """A sentence's dates such as "5 March" and "Mar. 5, 2024", each with its day.

        A missing year is taken from its document's date; without one, the date is left out.
        """
        days = written_days(self.sentences[index], self._day_of(index), self.pack)
        return list({words: day.isoformat() for words, day in days}.items())

    def _day_of(self, index: int) -> date | None:
        written = self.topic.documents[self.document.item(index)].date or ""
        return date.fromisoformat(written[:10]) if len(written) >= len("2024-03-01") else None

    def parse(self, indices: Iterable[int]) -> list[Any]:
        """spaCy's parse of each of these sentences. Parsing is slow: ask only for what you use."""
        wanted = [int(index) for index in indices]
        new = [index for index in dict.fromkeys(wanted) if index not in self._parses]
        texts = (self.sentences[index][:_LONGEST_PARSE] for index in new)
        self._parses.update(zip(new, load_parser().pipe(texts, batch_size=32), strict=True))
        return [self._parses[index] for index in wanted]


def neighbours_of(corpus: Corpus) -> Neighbours:
    """For the core's own use: what is behind `similar`."""
    return corpus._terms.neighbours


def readability_of(corpus: Corpus) -> Readability:
    """For the core's own use: the verdicts behind the masks, a sentence at a time."""
    return corpus._readability
