"""What the metadata says of a topic: its kind, its order in time, who asks and who answers best."""

from functools import cached_property

import numpy as np

from sumfw.analysis import ordering
from sumfw.analysis.readability import Readability
from sumfw.analysis.sentences import Sentences
from sumfw.vectors import Array


class Structure:
    """Each view is computed once. `Corpus` describes them."""

    def __init__(self, sentences: Sentences, readability: Readability, kind: str) -> None:
        self._sentences, self._readability = sentences, readability
        self._documents = sentences.documents
        self.kind = kind

    @cached_property
    def date_order(self) -> list[int]:
        if self.kind == "conversation":
            return ordering.in_time(self._documents)
        return ordering.by_date(self._documents)

    @cached_property
    def best_answer(self) -> int:
        def merit(index: int) -> tuple[bool, bool, int]:
            document = self._documents[index]
            return bool(document.accepted), not self.asking[index], document.votes or 0

        return int(max(dict.fromkeys(self._sentences.document.tolist()), key=merit))

    @cached_property
    def asking(self) -> Array:
        documents, sentences = self._documents, self._sentences
        mask = np.array([d.role == "asker" for d in documents])
        if self.kind == "thread":
            openings = np.flatnonzero(sentences.position < 2).tolist()
            mask[sentences.document[list(filter(self._readability.is_me_too, openings))]] = True
        return np.asarray(mask & [not d.accepted and d.role != "maintainer" for d in documents])
