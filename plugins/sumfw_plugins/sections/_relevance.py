"""How near the sentences of a thread or a conversation are to what it is about."""

from sumfw import Corpus


def relevance_of(corpus: Corpus) -> list[float]:
    """Each sentence's cosine to the query; zeros without one."""
    tfidf = corpus.tfidf()
    if tfidf.query is None:
        return [0.0] * len(corpus)
    return list((tfidf.vectors @ tfidf.query).tolist())
