"""The terms that stand for a topic."""

from dataclasses import dataclass
from typing import Any

FORMAT = 1

Terms = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Keywords:
    """Terms as people wrote them, each with a weight of at most 1.

    Attributes:
        id: The topic's id.
        overall: The terms of the whole topic, the heaviest first.
        aspects: Those of each aspect, if the estimator finds any. Near-identical ones appear once.
        aspect_similarity: The mean cosine between all the aspects that it found.
        warnings: As in a summary.
        signature: Everything that was asked for.
        aspect_sentences: For each of `aspects`, the sentence that is richest in its terms.
    """

    id: str
    overall: Terms
    aspects: tuple[Terms, ...]
    aspect_similarity: float | None
    warnings: tuple[str, ...]
    signature: str
    aspect_sentences: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The keywords format."""

        def listed(terms: Terms) -> list[dict[str, Any]]:
            return [{"term": term, "weight": round(weight, 4)} for term, weight in terms]

        return {
            "format": FORMAT,
            "id": self.id,
            "keywords": listed(self.overall),
            "aspects": [listed(aspect) for aspect in self.aspects],
            "aspect_sentences": list(self.aspect_sentences),
            "aspect_similarity": self.aspect_similarity,
            "warnings": list(self.warnings),
            "signature": self.signature,
        }
