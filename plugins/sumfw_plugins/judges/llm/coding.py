"""The user's codes, a text at a time, and the choice of a theme's label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sumfw import Choice, Code, Corpus
from sumfw_plugins.judges.llm.questions import (
    CONTEXT_LETTERS,
    REQUEST_BYTES,
    Passage,
    Question,
    Schema,
    packed,
    size_of,
    some_of,
)
from sumfw_plugins.judges.llm.rows import Placed, body_of

_LONGEST_WORD = 500  # In a script without spaces, a text is cut after so many letters.


@dataclass(frozen=True)
class Coding(Question):
    """`codes` has each one's name and description. Their examples are not sent."""

    column: str | None
    codes: tuple[tuple[str, str], ...]
    task = "assign the codes"

    @classmethod
    def of(cls, corpus: Corpus, codes: Sequence[Code]) -> "Coding":
        return cls(corpus.topic.column, tuple(sorted((c.name, c.description) for c in codes)))

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.codes]

    def guide(self) -> str:
        source = f' from the column "{self.column[:CONTEXT_LETTERS]}"' if self.column else ""
        codes = "".join(f'\n"{name}"{about and ": "}{about}' for name, about in self.codes)
        return (
            f"You code reviews or survey answers{source}. Each line is by one person. List the "
            f"names of all the codes that it speaks of, or none if none fits. The codes:{codes}"
        )

    def examples(self) -> list[tuple[Passage, object]]:
        """Not the bare names: a weak model would learn to repeat each line."""
        lines = {f"What struck me most was the matter of {n.lower()}.": [n] for n in self.names[:2]}
        lines["Hello."] = []
        return [(Passage((line,)), names) for line, names in lines.items()]

    def form(self) -> Schema:
        name = {"type": "string", "enum": self.names}
        return {"type": "array", "items": name, "maxItems": len(self.codes)}

    def checked(self, answer: object, passage: Passage) -> Any:
        """As numbers, since a code's name may be words out of a text."""
        return list(map(self.names.index, some_of(answer, self.names)))

    def passages(self, corpus: Corpus, documents: Sequence[int]) -> Iterator[Placed]:
        """A long text is coded in pieces."""
        for number in documents:
            document = corpus.topic.documents[number]
            whole = f"{document.title or ''} - {body_of(document)}" if document.title else None
            words = (
                word[start : start + _LONGEST_WORD]
                for word in (whole or document.text).split()
                for start in range(0, len(word), _LONGEST_WORD)
            )
            for piece in packed(((w, 0, size_of(w) + 1) for w in words), 0, REQUEST_BYTES):
                yield Placed(Passage((" ".join(piece),)), number)


@dataclass(frozen=True)
class Naming(Question):
    task = "choose the themes' labels"
    is_needed = False

    def guide(self) -> str:
        return (
            'Each line quotes several people who raise one matter. Of its passage\'s "headings", '
            "give the number of the one that best tells a reader what they all say."
        )

    def examples(self) -> list[tuple[Passage, object]]:
        choice = Choice(["again", "lid leaks"], ["The lid leaks again.", "Tea drips from the top."])
        return [(self.passage(choice), 2)]

    def form(self) -> Schema:
        return {"type": "integer"}

    def checked(self, answer: object, passage: Passage) -> Any:
        """The candidate's index."""
        if type(answer) is not int or not 1 <= answer <= len(dict(passage.facts)["headings"]):
            raise ValueError
        return answer - 1

    def passage(self, choice: Choice) -> Passage:
        headings = tuple(f"{n}. {words}" for n, words in enumerate(choice.candidates, 1))
        quotes = " | ".join(quote[:CONTEXT_LETTERS] for quote in choice.quotes)
        return Passage((quotes,), (("headings", headings),))
