"""What a figure is a figure of, and whether two are of the same thing."""

import math
import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sumfw import Corpus
from sumfw_plugins.sections._story import day_of
from sumfw_plugins.sections.disputes.figures import Figure

_WORD = re.compile(r"[^\W\d_]{2,}|\d+(?:[.,:]\d+)*")
_MOMENT = re.compile(r"(?:1[5-9]|20)\d\d|\d\d?:\d\d")
_NEARBY = 80
_LONGEST = 600  # Characters. A longer sentence is a list, with no one thing to be about.
_SAME_TIME, _GROWING = 1, 14  # The most days between two figures of one time, and of an update.
_ALIKE, _SAME_WORDS = 0.55, 0.8  # Dice's coefficient of two subjects.
_CLOSE, _FAR = 1.25, 4  # The ratio of two values.
_FEWEST, _SHARED = 2, 3  # Words in common.


@dataclass(eq=False)
class Claim:
    """A figure in its sentence. `measure` is what it gives ("cost"), `unit` what it counts."""

    corpus: Corpus
    index: int
    figure: Figure
    clause: str
    measure: str
    unit: str
    toll: bool

    @property
    def slot(self) -> tuple[str, str, str]:
        """What two claims must share to be worth comparing."""
        return self.figure.sign, self.measure, "" if self.toll else self.unit

    @property
    def article(self) -> int:
        return int(self.corpus.document[self.index])

    @property
    def words(self) -> str:
        """The figure as it is written, with its hedge."""
        return self.corpus.sentences[self.index][self.figure.start : self.figure.end]

    @cached_property
    def printed(self) -> str:
        return day_of(self.corpus.topic.documents[self.article])

    @cached_property
    def days(self) -> set[str]:
        """The days that its sentence names."""
        found = self.corpus.dates(self.index) + self.corpus.written_dates(self.index)
        return {day for _, day in found}

    @cached_property
    def running(self) -> bool:
        """Whether it is given as a total so far."""
        return bool(self.corpus.pack.pattern("running-total").search(self._statement))

    @cached_property
    def kind(self) -> tuple[bool, bool, set[str]]:
        """Whether it is a forecast, whether it is denied, and its words such as "worldwide"."""
        pattern = self.corpus.pack.pattern
        before = self.corpus.sentences[self.index][: self.figure.start]
        ahead, denied = (bool(pattern(cue).search(before)) for cue in ("ahead", "negations"))
        return ahead, denied, set(pattern("scope").findall(self.clause.lower()))

    @cached_property
    def subject(self) -> set[str]:
        """The stems that say what the sentence is about, apart from the figure and its words."""
        words = _telling(self._statement, self.corpus)
        stems = self.corpus.stems(" ".join(w for w in words if not _toll(w, self.corpus)))
        return set(stems) - {self.measure, self.unit}

    @cached_property
    def names(self) -> set[str]:
        """The stems of its names, years and times of day."""
        words = _telling(self._statement, self.corpus)
        names = [word for word in words if word[0].isupper() or _MOMENT.fullmatch(word)]
        return set(self.corpus.stems(" ".join(names))) & self.subject

    @cached_property
    def near_names(self) -> set[str]:
        """Those of them in the figure's own clause."""
        return self.names.intersection(self.corpus.stems(self.clause))

    @cached_property
    def _statement(self) -> str:
        sentence, pattern = self.corpus.sentences[self.index], self.corpus.pack.pattern
        rest = f"{sentence[: self.figure.start]}0{sentence[self.figure.end :]}"
        if self.printed:  # Days are compared as days.
            rest = pattern("relative-day").sub("", rest)
        return pattern("attribution").sub("", rest)


def claims_in(corpus: Corpus, index: int, figures: list[Figure]) -> list[Claim]:
    """A sentence's claims. Two of one slot are a breakdown, and neither is the whole."""
    if len(corpus.sentences[index]) > _LONGEST:
        return []
    claims = [claim for figure in figures if (claim := _claim(corpus, index, figure))]
    slots = [claim.slot for claim in claims]
    return [claim for claim in claims if slots.count(claim.slot) == 1]


def _claim(corpus: Corpus, index: int, figure: Figure) -> Claim | None:
    """The figure as a claim, if the words beside it say what it measures."""
    sentence, pack = corpus.sentences[index], corpus.pack
    breaks = pack.pattern("clause-end")
    lead = breaks.split(sentence[max(0, figure.start - _NEARBY) : figure.start])[-1]
    rest = breaks.split(sentence[figure.end : figure.end + _NEARBY])[0]
    before, after = _telling(lead, corpus)[::-1], _telling(rest, corpus)
    follower = "".join(rest.split()[:1]).rstrip(".")
    unit = after.pop(0) if after[:1] == [follower] and not figure.sign else ""
    total = pack.pattern("running-total").search(lead)  # "The death toll from the fire rose to"
    tolls = (
        _toll(word, corpus)
        for word in [unit, *before[: 1 if unit or not total else None], *after[:1]]
    )
    known = corpus, index, figure, f"{lead} {rest}"
    if not figure.sign and (toll := next(filter(None, tolls), "")):
        unit = "" if _toll(unit, corpus) else unit
        # "Workers" may be another report's "people", while "Italians" are a part of them.
        return Claim(*known, toll + unit * unit.istitle(), _stem(unit, corpus), True)
    counts = unit or follower in pack.cues.get("anyone", ())
    if not (figure.sign or counts or total):
        return None  # "level 5"
    beside = next(iter([*before, *after]), "")
    if not (beside + unit).islower() or not beside:
        return None  # "Chapter 11 protection", "April 4"
    return Claim(*known, _stem(beside, corpus), _stem(unit, corpus), False)


def _telling(text: str, corpus: Corpus) -> list[str]:
    """Its words, less those that could stand beside any figure."""
    pack = corpus.pack
    idle = {*pack.cues.get("anyone", ()), *pack.cues.get("rising", ())}
    return [
        word
        for word in _WORD.findall(text)
        if (low := word.lower()) not in pack.stop_words and low not in idle and word != "0"
    ]


def _stem(word: str, corpus: Corpus) -> str:
    return " ".join(corpus.stems(word))


def _toll(word: str, corpus: Corpus) -> str:
    """The entry of the cue "tolls" that has the word, or ""."""
    tolls = corpus.pack.cues.get("tolls", ())
    return next((toll for toll in tolls if word.lower() in toll.split()), "")


def same_thing(first: Claim, later: Claim) -> bool:
    """Whether two claims of one slot give a figure for one thing. In doubt, they do not."""
    if first.article == later.article or (first.unit and later.unit and first.unit != later.unit):
        return False
    if not _same_time(first, later) or first.kind != later.kind:
        return False
    return _close_tolls(first, later) or _worded_alike(first, later)


def _ratio(first: Claim, later: Claim) -> float:
    low, high = sorted((first.figure.value, later.figure.value))
    return high / low if low else math.inf


def _close_tolls(first: Claim, later: Claim) -> bool:
    """Tolls that nearly agree, of an event with one name, need few other words in common."""
    return (
        first.toll
        and first.unit == later.unit
        and _ratio(first, later) <= _CLOSE
        and len(first.subject & later.subject) >= _SHARED
        and bool(first.near_names & later.near_names)
        and (first.near_names <= later.subject or later.near_names <= first.subject)
    )


def _worded_alike(first: Claim, later: Claim) -> bool:
    """Most words are the same, and no name or time sets the two apart."""
    if first.names - later.subject and later.names - first.subject:
        return False
    if any(a.near_names - b.subject and b.names for a, b in ((first, later), (later, first))):
        return False
    shared = len(first.subject & later.subject)
    near = _ratio(first, later) <= _FAR
    if shared < _FEWEST:  # "The death toll rose to 31."
        return first.subject == later.subject and near and bool(shared or later.running)
    alike = 2 * shared / (len(first.subject) + len(later.subject))
    return alike >= (_ALIKE if near else _SAME_WORDS)


def _same_time(first: Claim, later: Claim) -> bool:
    gap = _days_between(first, later)
    growing = later.figure.value >= first.figure.value and later.figure.sign != "%"
    if gap > (_GROWING if growing else _SAME_TIME):
        return False
    if gap and growing and later.running:
        return True
    if first.days and later.days:
        return first.days == later.days
    # What happened after the first was printed is another event.
    return not first.printed or all(day <= first.printed for day in later.days)


def _days_between(first: Claim, later: Claim) -> int:
    """From the printing of one to that of the other; 0 if either is undated."""
    if not (first.printed and later.printed):
        return 0
    return (date.fromisoformat(later.printed) - date.fromisoformat(first.printed)).days
