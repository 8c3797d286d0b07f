"""The vectors of the encoder in the package."""

from dataclasses import dataclass, replace

from sumfw import Context, Corpus, Representation, option
from sumfw_plugins import _small
from sumfw_plugins.representers._texts import beside, embedded


@dataclass(frozen=True)
class Small:
    """Vectors of English sentences from the judge `small`, in its own pass. Needs no download."""

    titles: bool = option(False, "Put its document's title before each sentence.")

    @property
    def digest(self) -> str:
        return _small.checksum()[:8]

    def represent(self, corpus: Corpus, context: Context) -> Representation:
        from sumfw_plugins._small.reading import reading_of, vectors_of

        if self.titles:
            found = embedded(corpus, lambda texts: vectors_of(texts, context), titles=True)
            return replace(found, space="small")
        reading = reading_of(corpus, context)
        found = beside(reading.sentences, corpus, lambda texts: vectors_of(texts, context))
        return replace(found, space="small", clauses=reading.clauses)
