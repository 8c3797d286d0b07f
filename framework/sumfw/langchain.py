"""A document compressor for LangChain. It needs the extra `langchain`."""

import os
from collections.abc import Callable, Sequence
from typing import Any

from sumfw.engine.api import summarize
from sumfw.model import topic
from sumfw.model.errors import require
from sumfw.model.summary import Passage

require("langchain_core", install="sumfw[langchain]")

from langchain_core.callbacks import Callbacks  # noqa: E402
from langchain_core.documents import BaseDocumentCompressor, Document  # noqa: E402

__all__ = ["SumfwCompressor"]


class SumfwCompressor(BaseDocumentCompressor):
    """Cuts retrieved documents to the sentences that answer the query, within one budget for all.

    Attributes:
        method: A preset, or "REPR+EST+SEL".
        words: The most words. Without any budget, it is 250.
        sentences: The most sentences.
        chars: The most characters.
        tokens: The most tokens.
        ratio: The share of the sentences to keep.
        tokenizer: What counts `tokens`, as for `sumfw.summarize`.
        language: A code or an English name.
        options: Those of the components, as for `sumfw.summarize`.
        title_key: The key of the metadata that holds a document's title.
    """

    model_config = {"extra": "forbid"}  # noqa: RUF012

    method: str = "rag"
    words: int | None = None
    sentences: int | None = None
    chars: int | None = None
    tokens: int | None = None
    ratio: float | None = None
    tokenizer: str | os.PathLike[str] | Callable[[str], int] | None = None
    language: str | None = None
    options: dict[str, Any] | None = None
    title_key: str = "title"

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks = None
    ) -> list[Document]:
        """Those that keep a sentence, in their order, with their ids and metadata.

        `metadata["sumfw_spans"]` gives each kept sentence's start and end in the original text.
        """
        # By position: the chunks of one page may share an id.
        texts = [
            topic.Document(str(place), document.page_content, self._title(document))
            for place, document in enumerate(documents)
            if document.page_content.strip()
        ]
        if not texts:
            return []
        arguments = {name: getattr(self, name) for name in _ARGUMENTS}
        passages = summarize(texts, query, **arguments).passages()
        return [_cut(documents[int(passage.id)], passage) for passage in passages]

    def _title(self, document: Document) -> str | None:
        title = document.metadata.get(self.title_key)
        return title if isinstance(title, str) else None


_ARGUMENTS = SumfwCompressor.model_fields.keys() - {"title_key"}


def _cut(document: Document, passage: Passage) -> Document:
    spans = (span for sentence in passage.sentences for span in sentence.spans)
    places = [[span.start, span.end] for span in spans if span.document == passage.id]
    metadata = document.metadata | {"sumfw_spans": places}
    return document.model_copy(update={"page_content": passage.text, "metadata": metadata})
