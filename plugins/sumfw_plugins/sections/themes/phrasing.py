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
_FAR = 0.15  # How much nearer to a group than the word a less common gist must be


class Phraser:
    """A phrase is any few words of a text, where `Namer` has only those that the judge marked."""

    def __init__(
        self, judged: Judged, namer: Namer, space: Space, embed: Callable[[list[str]], Array]
    ) -> None:
        self._judged, self._namer, self._space, self._embed = judged, namer, space, embed

    def of_part(self, word: Name, members: Members) -> Name | None:
        """The phrase with this word that speaks best for these, if any speaks well."""
        clauses = distinct(self._judged, typical(members))
        uses = {name: n for name, n in self._uses(word, clauses).items() if n >= _FEWEST}
        return self._best(word, clauses, uses, least=_TELLING)

    def of_all(self, word: Name, members: Members) -> Name:
        """A phrase with it that many use; else a gist that is far more like them; else the word."""
        clauses = distinct(self._judged, typical(members))
        if len(clauses) < _FEWEST_COMMON:
            return word
        fewest = max(_FEWEST_COMMON, _COMMON * len(clauses))
        common = {name: n for name, n in self._uses(word, clauses).items() if n >= fewest}
        offered = self._namer.offered(members).items()
        gists = {name: n for name, n in offered if n >= _FEWEST and not name.is_thing}
        phrase = self._best(word, clauses, common)
        return phrase or self._best(word, clauses, gists, margin=_FAR) or word

    def _best(
        self, word: Name, clauses: Array, uses: dict[Name, int], least: float = 0, margin: float = 0
    ) -> Name | None:
        """Its cosine to these must be above the `least`, and by the `margin` above the word's."""
        vectors = self._space.placed(self._embed([name.words for name in (word, *uses)]))
        bare, *cosines = (vectors @ self._space.centre(clauses)).tolist()
        worth = {
            name: cosine + _USES * np.log(uses[name])
            for name, cosine in zip(uses, cosines, strict=True)
            if cosine > max(bare + margin, least)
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
