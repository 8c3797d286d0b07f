"""The default judge."""

from dataclasses import dataclass

from sumfw import Context, Corpus, Label
from sumfw_plugins import _small


@dataclass(frozen=True)
class Small:
    """A fine-tuned encoder in the package. It reads English, and needs no network."""

    @property
    def digest(self) -> str:
        return _small.checksum()[:8]

    def judge(self, corpus: Corpus, context: Context) -> list[Label]:
        from sumfw_plugins._small.reading import reading_of

        return reading_of(corpus, context).labels if corpus.language == "en" else []
