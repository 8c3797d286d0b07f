"""Cues joined into turns: whole sentences of one speaker, short enough for their time to help."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sumfw_plugins.readers._conversations import LABEL, is_name
from sumfw_plugins.readers.captions.cues import Cue

_CHANGE = r"(?:>>+|[-–—](?![\d-])) ?"
_LABELLED = rf"\[?{LABEL}\]?: +"
_ANY_LABEL = r"(?P<name>[^:]{1,80}): +"  # A name in Zoom is free text.
_SOUND = r"\[[^\[\]]{1,40}\]|^\([^()]{1,40}\)$|\([A-Z ]{4,40}\)|[♪♫][^♪♫]*[♪♫]?"
_STOP = r"(?:[?!。？！]|(?<!\.)\.)[\"'”’)]?"
# After a word in lower case, a full stop is hardly that of a title or an initial.
_BETWEEN_SENTENCES = r"(?:(?<=\b[a-z]{2}[.?!])|(?<=[a-z]{3}[.?!])) (?=[A-Z])|(?<=[。？！])"
_UNSPACED = r"(?<=[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]) (?=[\u3000-\u30ff\u4e00-\u9fff])"
# In seconds: a turn ends with the first sentence past _LONG, and at _LONGEST in any case.
_LONG, _LONGEST, _SILENCE, _PAUSE = 15, 60, 5, 1
_LONGEST_UNPUNCTUATED, _MOST_PER_SENTENCE = 120, 400  # In characters.


class Phrase(NamedTuple):
    """Words of one cue. `changes` is set where a mark shows that someone else speaks."""

    start: float
    end: float
    speaker: str
    changes: bool
    text: str


@dataclass
class Turn:
    speaker: str
    start: float
    end: float = 0
    size: int = 0
    texts: list[str] = field(default_factory=list)

    def add(self, phrase: Phrase) -> None:
        self.texts.append(phrase.text)
        self.end, self.size = phrase.end, self.size + len(phrase.text)

    def takes(self, phrase: Phrase, punctuated: bool, interrupted: bool) -> bool:
        gap, length = phrase.start - self.end, phrase.start - self.start
        if gap > _SILENCE or length >= _LONGEST or (phrase.changes and not phrase.speaker):
            return False
        if not punctuated:  # As machines write it: only pauses show where a sentence may end.
            return not interrupted and gap < _PAUSE and self.size < _LONGEST_UNPUNCTUATED
        return not _is_finished(self.texts[-1]) or (not interrupted and length < _LONG)

    def text(self) -> str:
        return re.sub(_UNSPACED, "", " ".join(self.texts))


def turns(cues: Sequence[Cue]) -> list[Turn]:
    """A sentence stays whole even where someone else says "yes" in the middle of it."""
    phrases = list(_phrases(cues))
    stops = sum(_is_finished(phrase.text) for phrase in phrases)
    punctuated = sum(len(phrase.text) for phrase in phrases) <= _MOST_PER_SENTENCE * stops
    found: list[Turn] = []
    latest: dict[str, Turn] = {}
    for phrase in phrases:
        turn = latest.get(phrase.speaker)
        if not (turn and turn.takes(phrase, punctuated, interrupted=turn is not found[-1])):
            turn = latest[phrase.speaker] = Turn(phrase.speaker, phrase.start)
            found.append(turn)
        turn.add(phrase)
    return found


def _is_finished(text: str) -> bool:
    return bool(re.search(_STOP + "$", text[-3:]))


def _phrases(cues: Sequence[Cue]) -> Iterator[Phrase]:
    names = _names(cues) | _display_names(cues)
    speaker, names_all = "", None
    for cue in cues:
        for voice, line in cue.lines:
            mark = re.match(_CHANGE, line)
            text = line[mark.end() :] if mark else line
            labels = (re.match(form, text) for form in (_LABELLED, _ANY_LABEL) if not voice)
            if label := next((found for found in labels if found and found["name"] in names), None):
                voice, text = label["name"], text[label.end() :]
            speaker = voice or ("" if mark else speaker)
            pieces = re.split(_BETWEEN_SENTENCES, " ".join(re.sub(_SOUND, " ", text).split()))
            for number, piece in enumerate(filter(str.strip, pieces)):
                names_all = bool(speaker) if names_all is None else names_all
                yield Phrase(cue.start, cue.end, speaker, bool(mark) and not number, piece.strip())
        # A file that opens with a name gives one at each change; others name a voice now and then.
        if not names_all and cue.lines and _is_finished(cue.lines[-1][1]):
            speaker = ""


def _names(cues: Sequence[Cue]) -> set[str]:
    """The labels that are speakers: all, if most cues have one; else names that come again."""
    lines = (
        re.sub(f"^{_CHANGE}", "", line) for cue in cues for voice, line in cue.lines if not voice
    )
    uses = Counter(label["name"] for line in lines if (label := re.match(_LABELLED, line)))
    if 2 * uses.total() > len(cues) > 1:
        return {
            name
            for name, count in uses.items()
            if count > 1 or len(name.split()) < 3 or is_name(name)
        }
    return {name for name, count in uses.items() if is_name(name) and (count > 1 or name.isupper())}


def _display_names(cues: Sequence[Cue]) -> set[str]:
    """Where most cues open with a label: those that come again, or are not worded as speech."""
    firsts = [cue.lines[0] for cue in cues if cue.lines]
    labels = (re.match(_ANY_LABEL, line) for voice, line in firsts if not voice)
    uses = Counter(label["name"] for label in labels if label)
    if len(firsts) < 2 or 2 * uses.total() <= len(firsts):
        return set()
    on_all = uses.total() == len(firsts)
    return {
        name
        for name, count in uses.items()
        if not re.match(rf"{_CHANGE}|\[.*\]$", name)
        and (on_all or count > 1 or not re.search(r"(?: [a-z']+){2}$", name))
    }
