"""Which representer gives the sections the meaning of a text."""

from sumfw import Corpus

BUILT_IN = "small"


def has_meaning(corpus: Corpus) -> bool:
    """Whether the vectors in the package tell what this corpus's texts mean."""
    return corpus.language == "en"
