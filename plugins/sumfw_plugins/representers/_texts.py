"""For representers that work from text and not from term counts."""

from collections.abc import Callable

from sumfw import Corpus, Representation
from sumfw.vectors import Array


def embedded(
    corpus: Corpus, embed: Callable[[list[str]], Array], titles: bool = False
) -> Representation:
    """Embed the sentences, the comments and the query in one call."""
    query, comments = corpus.topic.query, corpus.topic.comments
    sentences = corpus.sentences
    if titles:
        heads = [f"{d.title}: " if d.title else "" for d in corpus.topic.documents]
        sentences = [heads[d] + text for d, text in zip(corpus.document, sentences, strict=True)]
    rows = embed([*sentences, *comments, *([query] if query else [])])
    return Representation(
        rows[: len(corpus)],
        rows[-1] if query else None,
        rows[len(corpus) : len(corpus) + len(comments)] if comments else None,
    )


def beside(vectors: Array, corpus: Corpus, embed: Callable[[list[str]], Array]) -> Representation:
    """The sentences' vectors, with those of the query and the comments."""
    query, comments = corpus.topic.query, list(corpus.topic.comments)
    return Representation(
        vectors, embed([query])[0] if query else None, embed(comments) if comments else None
    )
