"""The pieces that a phrase summary is made of: what each costs, and how they join into lines."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum

from sumfw import Budget, Corpus, Phrase

_AND = ", and "

Line = list[Phrase | str]


class Role(Enum):
    SUBJECT = "a noun phrase, with whatever precedes it"
    PREDICATE = "a verb phrase, without the final stop"
    LINE = "a sentence that is not split, with its final stop"


@dataclass(frozen=True)
class Part:
    """The characters `spans` of a sentence, which read as `text`.

    A subject's `group` is its sentence's index, or a name. It takes one predicate of its own
    sentence and, if it has `room`, a later one of its group.
    """

    role: Role
    sentence: int
    spans: tuple[tuple[int, int], ...]
    text: str
    group: int | str
    room: bool = True

    def overlaps(self, other: "Part") -> bool:
        return (
            self.sentence == other.sentence
            and self.spans[0][0] < other.spans[-1][1]
            and other.spans[0][0] < self.spans[-1][1]
        )

    def cost(self, budget: Budget) -> int:
        """A predicate pays for an "and"; the subject pays for the line, less the first "and"."""
        if self.role is Role.LINE:
            return budget.cost(self.text)
        if self.role is Role.PREDICATE:
            return budget.cost(f"x{_AND}{self.text}.") - budget.cost("x.")
        return budget.cost(f"{self.text} x.") - budget.cost(f"x{_AND}x.") + budget.cost("x.")


def whole(index: int, sentence: str) -> Part:
    return Part(Role.LINE, index, ((0, len(sentence)),), sentence, index)


def fullest(parts: Sequence[Part], sentences: Collection[int]) -> list[int]:
    """The items that say most of these sentences: of each role, a sentence's first part."""
    first: dict[tuple[int, Role], int] = {}
    for item, part in enumerate(parts):
        if part.sentence in sentences:
            first.setdefault((part.sentence, part.role), item)
    return list(first.values())


def joint_before(sentence: str, start: int) -> str:
    """What stands for a cut that ends at `start`: a space, unless a mark follows directly."""
    return " " if sentence[start - 1] == " " else ""


def in_date_order(parts: Sequence[Part], corpus: Corpus) -> list[Part]:
    age = {document: rank for rank, document in enumerate(corpus.date_order)}
    return sorted(parts, key=lambda part: (age[corpus.document[part.sentence]], part.sentence))


def lines(chosen: Sequence[Part], corpus: Corpus) -> list[Line]:
    """The lines of parts that are in date order, with each subject before its predicates."""
    clauses: list[list[Part]] = []
    for part in chosen:
        if part.role is not Role.PREDICATE:
            clauses.append([part])
        else:
            hosts = (c for c in reversed(clauses) if c[0].group == part.group)
            next(c for c in hosts if len(c) < 2 + c[0].room).append(part)
    return [_line(clause, corpus) for clause in clauses]


def _line(clause: list[Part], corpus: Corpus) -> Line:
    line: Line = []
    for part, opening in zip(clause, ("", " ", _AND), strict=False):
        for place, (start, end) in enumerate(part.spans):
            joint = joint_before(corpus.sentences[part.sentence], start) if place else opening
            line += [joint, Phrase(part.sentence, start, end)]
    if clause[0].role is Role.SUBJECT and not clause[-1].text.endswith("."):
        line.append(".")
    return [piece for piece in line if piece]
