"""The days that the articles tell of."""

from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np

from sumfw import Corpus
from sumfw.vectors import Array
from sumfw_plugins.sections._story import OPENING, day_of

_FRESH = 6  # An opening that names a day at most this long ago gives that day's news.
_LATER = 2  # From this many days on, a mention is a recollection.
_NEARBY = 30
_LONGEST = 150  # Words. A longer sentence is a list or a table, with no one day.


class _Mention(NamedTuple):
    day: str
    written: bool
    aside: bool  # "since Monday" and "Monday's vote" do not say when the sentence's news happened.


@dataclass
class Day:
    """A day, with the sentences and the articles that tell of it, by their indices."""

    date: str
    named: list[int] = field(default_factory=list)  # Sentences that name it as their own day.
    asides: list[int] = field(default_factory=list)  # Those that refer to it in passing.
    openings: list[int] = field(default_factory=list)  # The first ones of its news articles.
    written: set[int] = field(default_factory=set)  # Articles that recall it by its date.
    implied: set[int] = field(default_factory=set)  # Those that say "today" or "on Monday".
    news: set[int] = field(default_factory=set)  # Those whose news is of this day.
    dated: set[int] = field(default_factory=set)  # Those of them that say so.
    recalled: set[str] = field(default_factory=set)  # The later days on which it is mentioned.
    settles: bool = False  # Whether an article leads with a verdict, a release or the like.


def days_of(corpus: Corpus, story: Array) -> list[Day]:
    """The days that the story's sentences tell of. What was only announced is not counted."""
    days: dict[str, Day] = {}
    wanted = np.flatnonzero(story & (corpus.lengths <= _LONGEST)).tolist()
    for article, indices in groupby(wanted, corpus.document.item):
        _read(corpus, article, list(indices), days)
    return list(days.values())


def _read(corpus: Corpus, article: int, indices: list[int], days: dict[str, Day]) -> None:
    """Enter one article under the days that it tells of."""
    printed = day_of(corpus.topic.documents[article])
    own: dict[int, str] = {}
    for index in indices:
        for name, written, aside in _mentions(corpus, index, printed):
            if not aside:
                own.setdefault(index, name)
            age = _age(name, printed) if printed else 0
            if age < 0:
                continue
            day = days.setdefault(name, Day(name))
            (day.named if own.get(index) == name else day.asides).append(index)
            (day.written if written and name != printed else day.implied).add(article)
            if age >= _LATER:
                day.recalled.add(printed)
    opening = [index for index in indices if corpus.position[index] < OPENING]
    if printed and opening:
        told = (own[i] for i in opening[:2] if i in own and 0 <= _age(own[i], printed) <= _FRESH)
        name = next(told, "")
        day = days.setdefault(name or printed, Day(name or printed))
        day.news.add(article)
        day.settles |= bool(corpus.pack.pattern("story-end").search(corpus.sentences[opening[0]]))
        if name:
            day.dated.add(article)
        day.openings += [index for index in opening if own.get(index, day.date) == day.date]


def _age(day: str, printed: str) -> int:
    return (date.fromisoformat(printed) - date.fromisoformat(day)).days


def _mentions(corpus: Corpus, index: int, printed: str) -> list[_Mention]:
    """A sentence's days, in the order in which it names them."""
    # The day of publication with its year is the page's stamp: reporters do not write it so.
    found = [
        (words, day, True)
        for words, day in corpus.written_dates(index)
        if day != printed or day[:4] not in words
    ]
    found += [(words, day, False) for words, day in corpus.dates(index)]
    sentence, pattern, mentions = corpus.sentences[index], corpus.pack.pattern, []
    for start, words, day, written in sorted((sentence.find(f[0]), *f) for f in found):
        before = pattern("aside-before").search(sentence[max(0, start - _NEARBY) : start])
        after = pattern("aside-after").match(sentence, start + len(words))
        mentions.append(_Mention(day, written, bool(before or after)))
    return mentions
