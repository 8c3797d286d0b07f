"""Tells a handful of documents, which call for a summary, from feedback, which is counted."""

import re

from sumfw import Corpus
from sumfw.kit import is_article

FEW = 10
_FILE_NAME = re.compile(r".+\.[A-Za-z]\w{1,7}")


def are_few_documents(corpus: Corpus) -> bool:
    """A few files or articles. The rows of a table are answers, however few and long."""
    documents = corpus.topic.documents
    if corpus.kind != "texts" or len(documents) > FEW or corpus.topic.column:
        return False
    whole = sum(bool(_FILE_NAME.fullmatch(d.id)) or is_article(d) for d in documents)
    return 2 * whole > len(documents)
