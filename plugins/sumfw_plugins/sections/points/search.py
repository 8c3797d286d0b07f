"""From a corpus to its groups: which sentences take part, and which may word a point."""

from itertools import islice

import numpy as np

from sumfw import Corpus, Draft, Representation, SectionContext
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.points.grouping import Group, Sample, gather
from sumfw_plugins.sections.points.space import Space
from sumfw_plugins.sections.points.stances import Stances

_MOST_POINTS = 10
_MOST_CHANCES = 6
_FEWEST_WORDS = 3  # Of a sentence that is no scrap
_BRIEF_WORDS, _LENGTH_POWER = 8, 0.1


def search(
    corpus: Corpus,
    representation: Representation,
    draft: Draft,
    context: SectionContext,
    similarity: float,
    size: int,
) -> list[Group]:
    """The groups of two texts or more: those on the query first, then the largest."""
    chances = np.bincount(corpus.document)[corpus.document]
    terms = np.diff(corpus.counts().vectors.indptr)
    # "Parking" is a scrap in an article, and a whole answer in a survey.
    scrap = (terms == 1) & (corpus.lengths < _FEWEST_WORDS) & (chances > 1)
    judged = Judged(corpus, context.labels())
    blank = judged.of_sentences(judged.chance["blank"]) > 0.5
    telling = draft.open & ~corpus.filler & (terms > 0) & ~scrap & ~blank
    if not telling.any():
        return []
    echoed, wanted = _query_role(corpus)
    space = Space(corpus, representation, echoed)
    stances = Stances(judged, space.words)
    indices = _drawn(telling, wanted, size, context.seed)
    sample = Sample(indices, corpus.document, space, stances)
    leaders = sample.leaders(_fitness(corpus, draft, space), wanted)
    rows = np.fromiter(islice(leaders, context.points or _MOST_POINTS), int)
    # A text of many sentences has as many chances to match by accident.
    least = np.where(telling, np.minimum(chances, _MOST_CHANCES) ** 0.5, np.inf)
    least *= similarity * space.tuning.closeness
    found = gather(indices[rows], sample.blends[rows], space, stances, least)
    groups = [group for one in found if len((group := _once_each(one, corpus)).members) > 1]
    return sorted(groups, key=lambda group: (not wanted[group.wording], -len(group.members)))


def _once_each(group: Group, corpus: Corpus) -> Group:
    """A text counts once, for its closest sentence."""
    _, firsts = np.unique(corpus.document[group.members], return_index=True)
    return Group(group.wording, group.members[np.sort(firsts)])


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
    answer = np.bincount(corpus.document)[corpus.document] == 1
    stands = (draft.sound | (answer & (corpus.lengths < _FEWEST_WORDS))) & ~draft.leaning
    brevity = np.maximum(corpus.lengths, _BRIEF_WORDS) ** -_LENGTH_POWER
    return np.asarray(stands * brevity * np.sqrt(space.own + 0.01))
