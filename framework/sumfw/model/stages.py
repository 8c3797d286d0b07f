"""What the three stages hand on: vectors, then scores, then chosen sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sumfw.vectors import Array, Matrix


@dataclass(frozen=True, eq=False)
class Representation:
    """A representer's result.

    Attributes:
        vectors: A finite row for each sentence, sparse or dense.
        query: The query as one dense vector in the same space.
        comments: A row for each of the topic's comments.
        terms: The columns' names, if they are terms.
        space: The pretrained model's name, if its vectors mean the same in every topic.
        clauses: A dense row for each of `corpus.clauses`. Without them, a clause has its
            sentence's vector.
    """

    vectors: Matrix
    query: Array | None = None
    comments: Matrix | None = None
    terms: Sequence[str] | None = None
    space: str | None = None
    clauses: Array | None = None

    def map(self, transform: Callable[[Matrix], Matrix]) -> "Representation":
        """Apply one transform of rows to the sentences, the query and the comments.

        The term names are kept; replace them with None if the columns are no longer terms.
        """
        return Representation(
            transform(self.vectors),
            None if self.query is None else transform(self.query[None, :])[0],
            None if self.comments is None else transform(self.comments),
            self.terms,
        )


@dataclass(frozen=True, eq=False)
class Concepts:
    """Weighted units of content.

    Attributes:
        names: Each concept as people wrote it.
        occurrences: Sparse, with a row for each sentence and a column for each concept.
        weights: Each concept's weight, of 0 or more.
    """

    names: Sequence[str]
    occurrences: Matrix
    weights: Array


@dataclass(frozen=True, eq=False)
class Aspects:
    """The themes of a topic, as an estimator finds them.

    Attributes:
        terms: The columns' names.
        weights: A row for each aspect and a column for each term, of 0 or more.
    """

    terms: Sequence[str]
    weights: Array


@dataclass(frozen=True, eq=False)
class Saliency:
    """An estimator's result.

    Attributes:
        scores: A finite score of 0 or more for each sentence.
        eligible: The mask of the sentences that a selector may take; None for all.
        concepts: For the selectors that cover content.
        aspects: For `sumfw keywords`.
        details: JSON values that `--explain` shows, such as the course of an objective.
        lookup: Whether the scores rank answers to a narrow question. Then the highest are wanted,
            whatever the sources share.
    """

    scores: Array
    eligible: Array | None = None
    concepts: Concepts | None = None
    aspects: Aspects | None = None
    details: Mapping[str, Any] = field(default_factory=dict)
    lookup: bool = False


class Phrase(NamedTuple):
    """The part `corpus.sentences[sentence][start:end]` of a sentence.

    Attributes:
        sentence: The sentence's index.
        start: The phrase's offset in it.
        end: The offset just past the phrase.
    """

    sentence: int
    start: int
    end: int


@dataclass(frozen=True)
class Selection:
    """A selector's result.

    Attributes:
        units: The lines: each a sentence's index, or phrases and joining strings, which are
            concatenated as they are.
        ordered: Whether to keep this order. If not, the lines are put in reading order.
    """

    units: Sequence[int | Sequence[Phrase | str]]
    ordered: bool = False


class Score(NamedTuple):
    """One measure of a summary. Each figure is from 0 to 1.

    Attributes:
        p: Precision.
        r: Recall.
        f: Their harmonic mean.
    """

    p: float
    r: float
    f: float
