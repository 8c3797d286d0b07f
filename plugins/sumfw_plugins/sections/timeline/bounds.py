"""Where a story starts and ends, and which of the days that it mentions are only background."""

from collections import Counter
from datetime import date

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array
from sumfw_plugins.sections._story import OPENING, asked_for
from sumfw_plugins.sections.timeline.days import Day

_SHARED = 0.25  # The share of the articles that open with a word of the subject.
_PRELUDE = 3 * 365  # Days. A story may start so long before its coverage, or as long as that lasts.
_ORIGIN = 1 / 3  # The share of the articles that recall an earlier day, if all goes back to it.
_HISTORY = 3  # With so many earlier days for each later one, the articles look back on a history.
_LAST_ARTICLES = 0.025  # Their share. In a large story, the very last is often a footnote.
_LAST_DAYS = 5
_ECHO = 1  # For so many days, the papers report a day's news again.


class Subject:
    """What the articles are about, by the query and the words that their openings share."""

    def __init__(self, corpus: Corpus, story: Array) -> None:
        openings: dict[int, set[str]] = {}
        for index in np.flatnonzero(story & (corpus.position < OPENING)).tolist():
            article = corpus.document.item(index)
            text = f"{corpus.topic.documents[article].title or ''} {corpus.sentences[index]}"
            openings.setdefault(article, set()).update(corpus.stems(text))
        pack = corpus.pack
        idle = set(corpus.stems(" ".join([*pack.stop_words, *pack.cues.get("months", ())])))
        uses = Counter(s for stems in openings.values() for s in stems - idle if not s.isdigit())
        most = max(uses.values(), default=0)
        least = min(most, max(2, _SHARED * len(openings)))
        self._corpus, self._articles = corpus, len(openings)
        self._words = asked_for(corpus) | {stem for stem in uses if uses[stem] >= least}
        self._name = asked_for(corpus) or {stem for stem in uses if uses[stem] == most}

    def touches(self, day: Day) -> bool:
        """False if one article mentions it, below its opening and with no word of the subject."""
        if day.news or len(day.written | day.implied) > 1:
            return True
        return self._in_opening(day) or self._has(day, self._words)

    def in_span(self, days: list[Day]) -> list[Day]:
        """Less the days long before the coverage, unless the story goes back to them."""
        times = sorted(_time(day) for day in days if day.news)
        covered = times or sorted(map(_time, days))[-1:]
        if not covered:
            return []
        start = covered[0] - max(_PRELUDE, covered[-1] - covered[0])
        early = [day for day in days if _time(day) < start]
        later = [day for day in days if _time(day) >= start]
        named = [day for day in early if self._has(day, self._name) or self._in_opening(day)]
        if not times or len(named) >= _HISTORY * len(later):
            return named + later
        return list(filter(self._is_origin, early)) + later

    def _is_origin(self, day: Day) -> bool:
        return len(day.written) >= max(2, _ORIGIN * self._articles) and self._in_opening(day)

    def _in_opening(self, day: Day) -> bool:
        return bool((self._corpus.position[day.named + day.asides] < OPENING).any())

    def _has(self, day: Day, stems: set[str]) -> bool:
        """Whether one of the day's sentences has one of these, or leans on a sentence that does."""
        corpus = self._corpus
        for index in day.named:
            leans = corpus.position.item(index) > 0 and corpus.pack.leans(corpus.sentences[index])
            text = " ".join(corpus.sentences[index - leans : index + 1])
            if stems.intersection(corpus.stems(text)):
                return True
        return False


def endings(days: list[Day]) -> list[list[Day]]:
    """Groups of days, of each of which a timeline needs one: the outcome, and the last news."""
    latest = sorted(days, key=lambda day: day.date, reverse=True)
    news = [day for day in latest if day.news] or latest
    articles = np.cumsum([0, *(len(day.news) for day in news)])
    last = news[: max(1, int(np.sum(articles < _LAST_ARTICLES * articles[-1])))]
    outcomes = [day for day in news[:_LAST_DAYS] if day.settles]
    outcome = [day for day in outcomes if _time(outcomes[0]) - _time(day) <= _ECHO]
    return [outcome, last]


def _time(day: Day) -> int:
    return date.fromisoformat(day.date).toordinal()
