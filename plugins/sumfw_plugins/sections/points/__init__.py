"""The statements that several texts make in different words."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from sumfw import (
    Corpus,
    Draft,
    Findings,
    Point,
    Representation,
    Saliency,
    SectionContext,
    kit,
    option,
)
from sumfw.vectors import Array
from sumfw_plugins.sections.points.grouping import Group, Sample, gather
from sumfw_plugins.sections.points.space import Space
from sumfw_plugins.sections.points.stances import Stances

_TITLE = "Key points"
_MOST_POINTS = 10
_BRIEF_WORDS, _LENGTH_POWER = 8, 0.15


@dataclass(frozen=True)
class Points:
    """What several texts say in different words: its clearest wording, and who says it."""

    similarity: float = option(
        0.15, "How close a sentence must be to count. More counts fewer.", low=0, high=1
    )
    sample: int = option(
        1500, "Points are sought in this many sentences, and counted in all.", low=10, high=5000
    )

    def suits(self, corpus: Corpus) -> bool:
        return corpus.kind == "texts"

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> Findings:
        total = len(corpus.topic.documents)
        if total == 1:
            return _findings([], total, "a point takes two texts; `sumfw run` summarises one")
        groups = self._groups(corpus, representation, saliency, context)
        points = [point for group in groups if len((point := _point(corpus, group)).documents) > 1]
        return _findings(points, total, "no two texts were found to say the same")

    def _groups(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
    ) -> list[Group]:
        """Those on the query first, then the largest."""
        draft = Draft(corpus, saliency, context)
        telling = draft.open & ~corpus.filler & (np.diff(corpus.counts().vectors.indptr) > 0)
        if not telling.any():
            return []
        echoed, wanted = _query_role(corpus)
        space = Space(corpus, representation, echoed)
        stances = Stances(corpus, space.words)
        indices = _drawn(telling, wanted, self.sample, context.seed)
        sample = Sample(indices, corpus.document, space, stances)
        leaders = sample.leaders(_fitness(corpus, draft, space), wanted)
        rows = np.fromiter(islice(leaders, context.points or _MOST_POINTS), int)
        least = np.where(telling, self.similarity, np.inf)
        groups = gather(indices[rows], sample.blends[rows], space, stances, least)
        return sorted(
            groups,
            key=lambda g: (not wanted[g.wording], -len(np.unique(corpus.document[g.members]))),
        )


def _query_role(corpus: Corpus) -> tuple[Array, Array]:
    """The terms that only echo the query, and the sentences that it asks for.

    A query whose words most texts use is the question that they answer. Another picks some out.
    """
    counts = corpus.counts()
    terms = np.zeros(counts.vectors.shape[1], bool) if counts.query is None else counts.query > 0
    matches = counts.vectors @ terms > 0
    echoed = 2 * len(np.unique(corpus.document[matches])) > len(corpus.topic.documents)
    return terms & echoed, matches & (not echoed)


def _drawn(telling: Array, wanted: Array, size: int, seed: int) -> Array:
    """A random sample of the `telling` sentences. The `wanted` ones get up to half of it first."""
    order = np.random.default_rng(seed).permutation(np.flatnonzero(telling))
    first = np.isin(order, order[wanted[order]][: size // 2])
    return np.sort(np.concatenate([order[first], order[~first]])[:size])


def _fitness(corpus: Corpus, draft: Draft, space: Space) -> Array:
    """How well each sentence would word a point: it stands alone, is short, and is no echo."""
    # "Parking" is a scrap in an article, and a whole answer in a survey.
    answer = np.bincount(corpus.document)[corpus.document] == 1
    stands = (draft.sound | (answer & (corpus.lengths < 3))) & ~draft.leaning
    brevity = np.maximum(corpus.lengths, _BRIEF_WORDS) ** -_LENGTH_POWER
    return np.asarray(stands * brevity * np.maximum(space.own, 0.01))


def _point(corpus: Corpus, group: Group) -> Point:
    """A text counts once, for its closest sentence."""
    _, firsts = np.unique(corpus.document[group.members], return_index=True)
    evidence = [kit.evidence(corpus, index) for index in group.members[np.sort(firsts)].tolist()]
    documents = [found.document for found in evidence]
    return Point([kit.quote(corpus, group.wording)], documents, evidence=evidence)


def _findings(points: list[Point], total: int, why_none: str) -> Findings:
    left = total - len({name for point in points for name in point.documents})
    note = f"no point covers {left} of the {total} texts ({left / total:.0%})"
    if not left:
        note = "every text is counted under a point"
    return Findings(_TITLE, points, note if points else why_none, {"uncovered": left / total})
