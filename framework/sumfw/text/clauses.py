"""Where a sentence may turn to another matter, or to the other side."""

import re
from collections.abc import Iterator

from sumfw.model.words import count_words
from sumfw.text.language import Language

_PAUSE = r"\s*[;；]\s*|\s+[-–—]+\s+|\s*(?:\.{2,}|…)\s*"
_COMMA = r"\s*[,，](?!\d)\s*"
_NO_LETTER = r"(?=\W)"  # Where no cut can start, one test spares several.
_WORD = re.compile(r"\w")
_BEFORE_JOIN, _AFTER_JOIN = 4, 5  # The words that it takes to be more than an item of a list


class ClauseCutter:
    """Cuts at a pause or the pack's cue "turn", and between long parts at a comma or a "join"."""

    def __init__(self, pack: Language) -> None:
        turn, join = pack.pattern("turn").pattern, pack.pattern("join").pattern
        self._turn = re.compile(rf"{_NO_LETTER}(?:{_PAUSE}|,?\s(?={turn}))", re.IGNORECASE)
        self._join = re.compile(rf"{_NO_LETTER}(?:{_COMMA}|\s(?={join}))", re.IGNORECASE)

    def cut(self, sentence: str) -> Iterator[tuple[int, int]]:
        """The offsets of the clauses, of which there is at least one."""
        start = 0
        for turn in self._turn.finditer(sentence):
            if _WORD.search(sentence, start, turn.start()) and _WORD.search(sentence, turn.end()):
                yield from self._joined(sentence, start, turn.start())
                start = turn.end()
        yield from self._joined(sentence, start, len(sentence))

    def _joined(self, sentence: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        for join in self._join.finditer(sentence, start, end):
            before = count_words(sentence[max(start, join.start() - 100) : join.start()])
            after = count_words(sentence[join.end() : min(end, join.end() + 100)])
            if before >= _BEFORE_JOIN and after >= _AFTER_JOIN:
                yield start, join.start()
                start = join.end()
        yield start, end
