"""The figures of a comparison: scores per topic, and what they come to per system."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from sumfw.evaluation import statistics
from sumfw.model.stages import Score

FORMAT = 1


class Outcome(NamedTuple):
    """One system on one topic."""

    scores: Mapping[str, Score]
    words: int
    seconds: float | None = None
    warnings: Sequence[str] = ()


class Row(NamedTuple):
    """Every system on one topic. `document_words` is the mean length of its documents."""

    id: str
    document_words: float
    outcomes: Mapping[str, Outcome]
    data_set: str = ""
    budget: str = ""


@dataclass(frozen=True)
class Report:
    """An `Evaluation`, less the ways to show it.

    Attributes:
        baseline: The system against which the others are tested.
        warnings: Remarks on the topics, naming every one that was left out.
        signature: The metric and the resampling, as they were asked for.
    """

    baseline: str
    warnings: tuple[str, ...]
    signature: str
    _rows: Sequence[Row]
    _signatures: Mapping[str, str | None]
    _seed: int

    def __repr__(self) -> str:
        return f"<Evaluation of {', '.join(self._signatures)} on {len(self._rows)} topics>"

    @property
    def measures(self) -> list[str]:
        """The metric's names for its scores, such as "rouge-2"."""
        return list(self._rows[0].outcomes[self.baseline].scores)

    @cached_property
    def systems(self) -> dict[str, dict[str, Any]]:
        """As in the JSON: `systems["default"]["rouge-2"]["f"]`."""
        return {name: self._system(name) for name in self._signatures}

    @cached_property
    def sets(self) -> dict[str, Self]:
        """The comparison on each data set alone, where there are several. `systems` pools them."""
        groups: dict[str, list[Row]] = {}
        for row in self._rows:
            groups.setdefault(row.data_set, []).append(row)
        if len(groups) in (1, len(self._rows)):  # Files of one topic each are one data set.
            return {}
        return {name: replace(self, _rows=rows) for name, rows in groups.items()}

    def to_dict(self) -> dict[str, Any]:
        """The evaluation format, with each topic's F scores."""
        topics = [
            {
                "id": row.id,
                **({"set": row.data_set} if self.sets else {}),
                "document_words": row.document_words,
                "f": {n: {m: s.f for m, s in o.scores.items()} for n, o in row.outcomes.items()},
            }
            for row in self._rows
        ]
        return {
            "format": FORMAT,
            "systems": self.systems,
            **({"sets": {n: s.systems for n, s in self.sets.items()}} if self.sets else {}),
            "baseline": self.baseline,
            "topics": topics,
            "warnings": list(self.warnings),
            "signature": self.signature,
        }

    def _system(self, name: str) -> dict[str, Any]:
        outcomes = [row.outcomes[name] for row in self._rows]
        record: dict[str, Any] = {}
        for measure in self.measures:
            p, r, f = np.array([outcome.scores[measure] for outcome in outcomes]).T
            base = np.array([row.outcomes[self.baseline].scores[measure].f for row in self._rows])
            record[measure] = {
                "p": float(p.mean()),
                "r": float(r.mean()),
                "f": float(f.mean()),
                "interval": statistics.interval(f, self._seed),
                "p_value": None if name == self.baseline else statistics.paired_p(f, base),
            }
        seconds = [outcome.seconds for outcome in outcomes if outcome.seconds is not None]
        return record | {
            "topics": len(outcomes),
            "words": float(np.mean([outcome.words for outcome in outcomes])),
            "seconds": float(np.mean(seconds)) if seconds else None,
            "signature": self._signatures[name],
        }
