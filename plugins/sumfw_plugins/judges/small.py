"""The default judge."""

import hashlib
from dataclasses import dataclass

from sumfw import Context, Corpus, Label
from sumfw_plugins import _small


@dataclass(frozen=True)
class Small:
    """A fine-tuned encoder in the package. It reads English, and needs no network."""

    @property
    def digest(self) -> str:
        """Of the encoder, and of the weights that stand beside it."""
        weights = (path.read_bytes() for path in sorted(_small.FILE.parent.glob("*.json")))
        return hashlib.sha256(b"".join([_small.checksum().encode(), *weights])).hexdigest()[:8]

    def judge(self, corpus: Corpus, context: Context) -> list[Label]:
        from sumfw_plugins._small import issues, talk
        from sumfw_plugins._small.reading import reading_of

        if corpus.language != "en" or (corpus.kind == "thread" and corpus.foreign):
            return []
        reading = reading_of(corpus, context)
        if corpus.kind == "thread":
            return issues.relabelled(corpus.sentences, reading)
        return talk.revised(corpus, reading) if talk.may_be_talk(corpus) else reading.labels
