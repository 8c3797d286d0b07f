"""From a theme to its point."""

from typing import Any

import numpy as np

from sumfw import Estimate, Evidence, Point, Quote, Span
from sumfw.vectors import Array
from sumfw_plugins.sections._judged import Judged
from sumfw_plugins.sections.themes.quoting import Quoter
from sumfw_plugins.sections.themes.theme import Side, Theme
from sumfw_plugins.sections.themes.titles import Titled


class Writer:
    def __init__(self, titled: Titled, judged: Judged) -> None:
        self._titled, self._judged, self._quoter = titled, judged, Quoter(judged)
        self._requests = judged.chance["request"] > judged.chance["complaint"]

    def names(self, documents: Array) -> list[str]:
        return [self._judged.corpus.topic.documents[index].id for index in documents.tolist()]

    def point(self, theme: Theme, details: dict[str, Any], estimate: Estimate | None) -> Point:
        names = {name: self.names(side.documents) for name, side in theme.sides.items()}
        if "negative" in theme.sides:
            clauses = theme.sides["negative"].members.clauses
            asking = np.unique(self._judged.document[clauses[self._requests[clauses]]])
            details = details | {"requests": self.names(asking)}
        worded = {name: side for name, side in theme.sides.items() if len(side.members.clauses)}
        quoted = [name for name in worded if name or len(worded) == 1]
        quotes = [self._quote(theme, name, worded[name]) for name in quoted]
        if details.get("code"):
            # A code's lesser side may be all strays, so it is quoted only where it uses the name.
            stems = self._judged.corpus.stems
            quotes[1:] = [q for q in quotes[1:] if theme.name.key.intersection(stems(q.text))]
        evidence = [item for name, side in worded.items() for item in self._evidence(name, side)]
        wordless = self._wordless(theme)
        return Point(
            quotes or [self._whole(index) for index in wordless[:1]],
            self.names(theme.documents),
            theme.name.words,
            positive=names.get("positive", []),
            negative=names.get("negative", []),
            evidence=evidence + [Evidence(*self._whole(index).spans[0]) for index in wordless],
            details=details,
            estimate=estimate,
        )

    def _quote(self, theme: Theme, name: str | None, side: Side) -> Quote:
        sentence, start, end = phrase = self._quoter.quote(side)
        found = self._titled.evidence(phrase, name)
        return Quote(
            self._judged.corpus.sentences[sentence][start:end].strip(),
            [Span(found.document, found.start, found.end)],
            side=name,
            label=side.name.words if side.name.words != theme.name.words else None,
            headline=found.headline,
        )

    def _evidence(self, name: str | None, side: Side) -> list[Evidence]:
        """Each document's most typical clause."""
        clauses = side.members.clauses[np.argsort(-side.members.closeness, kind="stable")]
        _, firsts = np.unique(self._judged.document[clauses], return_index=True)
        return [self._titled.evidence(self._quoter.bare(c), name) for c in clauses[firsts].tolist()]

    def _wordless(self, theme: Theme) -> list[int]:
        """Its documents without a clause: a person may give a code to a row of emoji."""
        return list(np.setdiff1d(theme.documents, self._judged.document).tolist())

    def _whole(self, index: int) -> Quote:
        document = self._judged.corpus.topic.documents[index]
        return Quote(" ".join(document.text.split()), [Span(document.id, 0, len(document.text))])
