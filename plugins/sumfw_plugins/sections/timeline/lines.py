"""The line that tells a day's news, and the articles that report the same."""

import re
from dataclasses import replace

import numpy as np

from sumfw import Corpus, Draft, Point, Quote, Saliency, SectionContext, Span
from sumfw.kit import counted, evidence, fold_spaces, quote
from sumfw.vectors import Array, centroid, cosines, ranking, scaled
from sumfw_plugins.sections._story import asked_for, day_of, matching
from sumfw_plugins.sections.timeline.days import Day

_FEWEST_WORDS, _MOST_WORDS = 8, 50
_LONG_LEAD, _SHORTEST_HEADLINE = 25, 4
# In a line's fit: the weight of words that only one group has, of saliency, and of a first place.
_EITHER, _SALIENT, _LEAD = 0.15, 3.0, 0.5
_LATE = 0.3  # What a line loses if it was printed days after the event.
_SAME_EVENT, _REPEAT = 0.2, 0.6  # Cosines of two sentences.
# "OSLO, Norway (AP) - " and "NEW YORK — "
_DATELINE = re.compile(
    r"(?:.{0,150}?\b[A-Z]{3}[^()\n]{0,60}\([A-Z][\w ]{1,20}\)"
    r"|[A-Z]{3}[A-Z ./]{0,30}(?:, [\w. ]{2,20})?)"
    r" (?:--?|[–—]) (?=[A-Z\d\"“])"
)


class Lines:
    """Gives each day its point. A line that repeats one given before is passed over."""

    def __init__(self, corpus: Corpus, saliency: Saliency, context: SectionContext) -> None:
        self._corpus, self._vectors = corpus, corpus.tfidf().vectors
        draft = Draft(corpus, saliency, context)
        self._leaning = draft.leaning & (corpus.position > 0)  # A quote has one source.
        self._usable = draft.sound & draft.open & ~(draft.leaning & np.roll(draft.leaning, 1))
        fitting = (corpus.lengths >= _FEWEST_WORDS) & (corpus.lengths <= _MOST_WORDS)
        self._readable = fitting & ~corpus.dangling
        self._saliency = scaled(saliency.scores)
        self._asked, self._matching = asked_for(corpus), matching(corpus)
        self._given: list[int] = []

    def point(self, day: Day) -> Point | None:
        """None if no sentence tells of the day but in passing, or in words already given."""
        line = next((i for i in self._candidates(day) if not self._repeats(i)), None)
        if line is None:
            return None
        self._given.append(line)
        corpus, article = self._corpus, self._corpus.document.item(line)
        witnesses = [evidence(corpus, index) for index in self._witnesses(day, line)]
        stated = line in day.named or article in day.dated
        tally = [counted(len(witnesses), "article")] * (len(witnesses) > 1)
        headline = self._headline(line) if line in day.openings else None
        return Point(
            [headline or self._quote(line)],
            [witness.document for witness in witnesses],
            date=day.date,
            evidence=witnesses,
            remarks=() if stated else [*tally, "as printed"],
            details={"dated_by": "text" if stated else "publication"},
        )

    def _candidates(self, day: Day) -> list[int]:
        """The day's sentences, from the one that best joins its news to what is recalled of it."""
        indices = np.unique(np.array(day.named + day.openings, int))
        indices = indices[self._usable[indices]]
        for preferred in (self._readable, self._matching):
            if preferred[indices].any():
                indices = indices[preferred[indices]]
        if not indices.size:
            return []
        corpus = self._corpus
        a, b = self._mean(day.named + day.asides), self._mean(day.openings)
        fit = scaled(cosines(self._vectors[indices], np.sqrt(a * b) + _EITHER * (a + b)))
        fit *= np.sqrt(corpus.lengths[indices].clip(1, _MOST_WORDS))
        fit *= 1 + _SALIENT * self._saliency[indices]
        fit *= 1 + _LEAD * (corpus.position[indices] == 0)
        late = [day_of(corpus.topic.documents[n]) in day.recalled for n in corpus.document[indices]]
        fit *= 1 - _LATE * np.array(late)
        return list(indices[ranking(fit)].tolist())

    def _mean(self, indices: list[int]) -> Array:
        return centroid(self._vectors[indices]) if indices else np.zeros(self._vectors.shape[1])

    def _cosines(self, indices: list[int], line: int) -> Array:
        return cosines(self._vectors[indices], self._mean([line]))

    def _repeats(self, line: int) -> bool:
        given, numbers = self._given, self._corpus.numbers
        alike = np.flatnonzero(self._cosines(given, line) >= _REPEAT) if given else ()
        denies = self._corpus.negations
        return any(
            numbers(line) <= numbers(given[n]) and denies(line) == denies(given[n]) for n in alike
        )

    def _witnesses(self, day: Day, line: int) -> list[int]:
        """The line, and of each other article the sentence on this day that is most like it."""
        indices = day.named + day.asides + day.openings
        alike = self._cosines(indices, line)
        best = {self._corpus.document.item(line): line}
        for n in ranking(alike)[: np.count_nonzero(alike >= _SAME_EVENT)]:
            best.setdefault(self._corpus.document.item(indices[n]), indices[n])
        return list(best.values())

    def _quote(self, line: int) -> Quote:
        """The sentence, after the one that it leans on, and without a dateline."""
        whole = quote(self._corpus, line - int(self._leaning[line]), line)
        (name, start, end), *rest = whole.spans
        text = self._corpus.topic.documents[self._corpus.document.item(line)].text
        if not (dateline := _DATELINE.match(text, start, end)):
            return whole
        spans = [Span(name, dateline.end(), end), *rest]
        words = (word for span in spans for word in text[span.start : span.end].split())
        return replace(whole, text=" ".join(words), spans=spans)

    def _headline(self, line: int) -> Quote | None:
        """The article's headline, where the line is long and the headline says the same."""
        corpus = self._corpus
        article = corpus.topic.documents[corpus.document.item(line)]
        title = article.title or ""
        if self._readable[line] and corpus.lengths[line] <= _LONG_LEAD:
            return None
        words = [word for word in title.split() if word.lower() not in corpus.pack.stop_words]
        stems = set(corpus.stems(" ".join(words)))
        shared = stems.intersection(corpus.stems(corpus.sentences[line]))
        if len(stems) < _SHORTEST_HEADLINE or 3 * len(shared) < len(stems) or title.endswith("?"):
            return None
        if self._matching[line] and self._asked.isdisjoint(stems):
            return None
        return Quote(fold_spaces(title).strip(), [Span(article.id, 0, len(title))], headline=True)
