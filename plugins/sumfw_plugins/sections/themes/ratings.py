"""Stands in for a judge that cannot read the language: a side is that of the text's rating."""

import re
from collections.abc import Iterator

import numpy as np

from sumfw import Corpus, Label
from sumfw.kit import leanings

_CLEAR = 0.25  # A leaning nearer to 0 takes no side.


def labels_by_rating(corpus: Corpus) -> Iterator[Label]:
    """A thing is a word after one of the pack's articles. A short clause is its own gist."""
    leaning = np.nan_to_num(leanings(corpus))[corpus.document].tolist()
    articles = re.compile(rf"(?:{corpus.pack.pattern('article').pattern})\W*(\w+)", re.IGNORECASE)
    for sentence, start, end in corpus.clauses:
        text, lean = corpus.sentences[sentence], leaning[sentence]
        tag = "praise" if lean > _CLEAR else "complaint" if lean < -_CLEAR else "mention"
        yield Label(sentence, start, end, tag)
        yield Label(sentence, start, end, "gist")
        for found in articles.finditer(text, start, end):
            yield Label(sentence, *found.span(1), "thing")
