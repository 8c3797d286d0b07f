"""Titles are read with their texts, and a place in either is traced back to its document."""

from collections import Counter
from dataclasses import replace
from weakref import WeakKeyDictionary

from sumfw import Corpus, Document, Evidence, Phrase
from sumfw.kit import span_of

_FEWEST_HEADED = 4  # A title that most of so many texts have is the file's, and not a writer's.
# A server briefs one corpus again after each edit of the codes.
_JOINED: WeakKeyDictionary[Corpus, Corpus] = WeakKeyDictionary()


class Titled:
    """`corpus` has the same documents, each with its title as its first paragraph."""

    def __init__(self, plain: Corpus) -> None:
        documents = plain.topic.documents
        uses = Counter(document.title for document in documents)
        shared = max(_FEWEST_HEADED, len(documents) / 2)
        self._headings = [_heading(d) if uses[d.title] < shared else "" for d in documents]
        if any(self._headings) and plain not in _JOINED:
            joined = list(map(_under, self._headings, documents))
            _JOINED[plain] = plain.alike(replace(plain.topic, documents=joined))
        self.corpus = _JOINED.get(plain, plain)

    def evidence(self, phrase: Phrase, side: str | None) -> Evidence:
        name, start, end = span_of(self.corpus, phrase)
        shift = len(self._headings[self.corpus.document[phrase.sentence]])
        if start < shift:
            return Evidence(name, start, end, side, headline=True)
        return Evidence(name, start - shift, end - shift, side)


def _heading(document: Document) -> str:
    """Nothing if the text opens with it, as where a site makes titles of the first words."""
    title = document.title or ""
    if document.text.lstrip().casefold().startswith(title.rstrip(" .…").casefold()):
        return ""
    return f"{title}\n\n"


def _under(heading: str, document: Document) -> Document:
    if not heading:
        return document
    shift = len(heading)
    blocks = [b._replace(start=b.start + shift, end=b.end + shift) for b in document.blocks]
    return replace(document, text=heading + document.text, blocks=blocks)
