"""A phrase in place of one word that does not say what the matter is: "open an account"."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from sumfw import Label
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.clusters import distinct
from sumfw_plugins.sections.themes.naming import MOST_WORDS, Namer, typical, usual
from sumfw_plugins.sections.themes.space import Space
from sumfw_plugins.sections.themes.theme import Members, Name

_RUN = re.compile(r"[^\d,.;:!?()\"“”]+")  # No phrase crosses a mark, or holds one text's figure.
_WORD = re.compile(r"\w[\w'’-]*")
_CANDIDATES, _FEWEST = 20, 2
_USES = 0.06  # A phrase's worth is its cosine to the group, plus this on the logarithm of its uses.
_TELLING = 0.75  # The cosine from which it speaks for a group, however few use it
_COMMON, _FEWEST_COMMON = 0.2, 5  # The share and the number of a group that use a common one


class Phraser:
    def __init__(
        self, judged: Judged, namer: Namer, space: Space, embed: Callable[[list[str]], Array]
    ) -> None:
        self._judged, self._namer, self._space, self._embed = judged, namer, space, embed

    def likest(self, word: Name, members: Members) -> Name | None:
        """The phrase with this word that speaks best for these, if any speaks well."""
        clauses = distinct(self._judged, typical(members))
        return self._best(word, clauses, _FEWEST, _TELLING)

    def commonest(self, word: Name, members: Members) -> Name | None:
        """Likewise, of the phrases that many of them use."""
        clauses = distinct(self._judged, typical(members))
        return self._best(word, clauses, max(_FEWEST_COMMON, _COMMON * len(clauses)), 0)

    def _best(self, word: Name, clauses: Array, fewest: float, least: float) -> Name | None:
        uses = {name: n for name, n in self._uses(word, clauses).items() if n >= fewest}
        vectors = self._space.placed(self._embed([name.words for name in (word, *uses)]))
        bare, *cosines = (vectors @ self._space.centre(clauses)).tolist()
        worth = {
            name: cosine + _USES * np.log(uses[name])
            for name, cosine in zip(uses, cosines, strict=True)
            if cosine > max(bare, least)
        }
        return max(worth, key=worth.__getitem__, default=None)

    def _uses(self, word: Name, clauses: Array) -> dict[Name, int]:
        alike = defaultdict(list)
        for clause in clauses.tolist():
            own = {name.key: name for name in self._phrases(clause) if name.key > word.key}
            for key, name in own.items():
                alike[key].append(name)
        commonest = sorted(alike.values(), key=lambda names: (-len(names), usual(names).words))
        return {usual(names): len(names) for names in commonest[:_CANDIDATES]}

    def _phrases(self, clause: int) -> Iterator[Name]:
        """Those that open with a content word or a negation, and end where content words do."""
        corpus = self._judged.corpus
        sentence, start, end = corpus.clauses[clause]
        for run in _RUN.finditer(corpus.sentences[sentence], start, end):
            words = list(_WORD.finditer(run.string, *run.span()))
            content = [*(bool(self._namer.key(word[0])) for word in words), False]
            for last in (n for n in range(len(words)) if content[n] and not content[n + 1]):
                for first in range(max(last - MOST_WORDS + 1, 0), last):
                    if content[first] or corpus.pack.pattern("negations").search(words[first][0]):
                        label = Label(sentence, words[first].start(), words[last].end(), "gist")
                        if name := self._namer.name_of(label):
                            yield name
