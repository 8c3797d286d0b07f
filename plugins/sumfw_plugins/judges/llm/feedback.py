"""The tags of reviews and answers, a clause at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import regex

from sumfw import Corpus, Label, Phrase
from sumfw_plugins.judges.llm.questions import (
    CONTEXT_LETTERS,
    Passage,
    Question,
    Schema,
    one_of,
    record_of,
)
from sumfw_plugins.judges.llm.rows import Placed, body_of, passages_of

# Each answer: what it means, and the tags that it stands for.
_ANSWERS = {
    "complaint": ("complains of a particular matter, even without an opinion word", "complaint"),
    "too-little": ("complains that something is too few, low, short or small", "complaint more"),
    "too-much": ("complains that something is too many, high, long or big", "complaint less"),
    "praise": ("praises a particular matter", "praise"),
    "request": ("asks for a change or an addition", "request"),
    "wants-more": ("asks for more of something", "request more"),
    "wants-less": ("asks for less of something", "request less"),
    "mention": ("names or asks about a matter, and takes no side", "mention"),
    "good": ("is a good verdict on the whole, or thanks, with no particular matter", "general"),
    "bad": ("is a bad verdict on the whole, with no particular matter", "general"),
    "blank": ('is a non-answer, such as "N/A" or "Nothing"', "blank"),
    "other": ("is anything else: story, background, a remark on a rival", "other"),
}
_VERDICTS = {"good": "positive", "bad": "negative"}
_SPANS = ("gist", "thing")
_MARKING = """
Each word has its number before it, in brackets. Beside the "tag", give the numbers of the first \
and the last word of each of these, or [] if the line has none:
gist: up to four words in a row that would best head all who say the same, such as "keeps crashing"
thing: the noun for what is praised, blamed or asked for, without article or adjective"""
_EXAMPLES: dict[str, dict[str, object]] = {
    "The lid came off twice.": {"tag": "complaint", "gist": [2, 4], "thing": [2, 2]},
    "Would buy again!": {"tag": "good", "gist": [], "thing": []},
    "Friendly staff.": {"tag": "praise", "gist": [1, 2], "thing": [2, 2]},
}
# In a script without spaces, each letter is numbered.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"[{_UNSPACED}]\p{{M}}*|(?:[^\W{_UNSPACED}]|\b[-'’]\b)+")


@dataclass(frozen=True)
class Feedback(Question):
    """`column` has the texts. With `marks_words`, the model also finds things and gists."""

    column: str | None
    marks_words: bool
    task = "tag the texts"

    def guide(self) -> str:
        source = f' from the column "{self.column[:CONTEXT_LETTERS]}"' if self.column else ""
        tags = "".join(f"\n{name}: it {meaning}" for name, (meaning, _) in _ANSWERS.items())
        return (
            f"You tag reviews or survey answers{source}. A passage is by one person, and each "
            f"line is a clause of it. Give each line the one tag that fits what the writer means:"
            f"{tags}{_MARKING if self.marks_words else ''}"
        )

    def examples(self) -> list[tuple[Passage, object]]:
        return [
            (Passage((self._line(text),)), answer if self.marks_words else answer["tag"])
            for text, answer in _EXAMPLES.items()
        ]

    def form(self) -> Schema:
        tag = {"type": "string", "enum": list(_ANSWERS)}
        span = {"type": "array", "items": {"type": "integer"}, "maxItems": 2}
        return record_of({"tag": tag} | dict.fromkeys(_SPANS, span)) if self.marks_words else tag

    def checked(self, answer: object, passage: Passage) -> Any:
        """Words that are marked wrongly are left out. They only offer names."""
        given = answer if isinstance(answer, dict) else {"tag": answer}
        spans = {tag: given[tag] for tag in _SPANS if self.marks_words and _is_span(given.get(tag))}
        return [one_of(given.get("tag"), list(_ANSWERS)), spans]

    def passages(self, corpus: Corpus, documents: Sequence[int]) -> Iterator[Placed]:
        """A title is a passage of its own, so that a text is the same with it and without."""
        clauses = defaultdict(list)
        for clause in corpus.clauses:
            clauses[corpus.document.item(clause.sentence)].append(clause)
        for number in documents:
            document = corpus.topic.documents[number]
            body = len(document.text) - len(body_of(document))
            lines = {c: self._line(_text(corpus, c)) for c in clauses[number]}
            title = {c: lines.pop(c) for c in clauses[number] if corpus.start[c.sentence] < body}
            yield from passages_of(number, title, {})
            yield from passages_of(
                number, lines, {"title": (document.title or "")[:CONTEXT_LETTERS]}
            )

    def _line(self, text: str) -> str:
        numbers = count(1)
        return (
            _WORD.sub(lambda word: f"[{next(numbers)}]{word[0]}", text)
            if self.marks_words
            else text
        )

    def labels(self, corpus: Corpus, place: Phrase, answer: Any) -> Iterator[Label]:
        name, spans = answer
        tags = _ANSWERS[name][1].split()
        yield from (Label(*place, tag, _VERDICTS.get(name)) for tag in tags)
        words = [word.span() for word in _WORD.finditer(_text(corpus, place))] if spans else []
        side = "positive" if name in ("praise", "good") else "negative"
        for tag, span in spans.items():
            is_meant = name not in ("blank", "other") and (tag == "thing" or name not in _VERDICTS)
            if is_meant and span[-1] <= len(words):
                start, end = (
                    place.start + words[span[0] - 1][0],
                    place.start + words[span[-1] - 1][1],
                )
                yield Label(place.sentence, start, end, tag, side if tag == "thing" else None)


def _text(corpus: Corpus, place: Phrase) -> str:
    return corpus.sentences[place.sentence][place.start : place.end]


def _is_span(span: object) -> bool:
    if not (isinstance(span, list) and len(span) in (1, 2)):
        return False
    return all(type(number) is int for number in span) and 1 <= span[0] <= span[-1]
