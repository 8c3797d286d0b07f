"""A document compressor for LangChain. It needs the extra `langchain`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sumfw.engine.api import summarize
from sumfw.model import topic
from sumfw.model.budget import Budget
from sumfw.model.errors import require
from sumfw.model.summary import Passage
from sumfw.text.verbatim import as_written, holds_code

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
        summary = summarize(texts, query, **arguments)
        kept = _within(summary.passages(), summary.budget)
        return [_cut(documents[int(passage.id)], passage, text) for passage, text in kept]

    def _title(self, document: Document) -> str | None:
        title = document.metadata.get(self.title_key)
        return title if isinstance(title, str) else None


_ARGUMENTS = SumfwCompressor.model_fields.keys() - {"title_key"}


def _within(passages: list[Passage], budget: Budget) -> list[tuple[Passage, str]]:
    """Each passage with its text. Code's layout counts, so the weakest last lines may give way."""
    kept = [(passage, _text(passage)) for passage in passages]
    while budget.unit != "sentences" and not budget.holds("\n".join(t for _, t in kept)):
        if len(kept) == len(kept[0][0].sentences) == 1:
            return [(kept[0][0], kept[0][0].text)]
        place = min(range(len(kept)), key=lambda n: kept[n][0].sentences[-1].score)
        shorter = replace(kept[place][0], sentences=kept[place][0].sentences[:-1])
        kept[place : place + 1] = [(shorter, _text(shorter))] if shorter.sentences else []
    return kept


def _text(passage: Passage) -> str:
    """One sentence a line; but as it was written where white space has a meaning."""
    text, sentences = passage.document.text, passage.sentences
    if not holds_code(text) or any(len(s.spans) > 1 or s.code for s in sentences):
        return passage.text
    return as_written(text, [(s.spans[0].start, s.spans[0].end) for s in sentences])


def _cut(document: Document, passage: Passage, text: str) -> Document:
    spans = (span for sentence in passage.sentences for span in sentence.spans)
    places = [[span.start, span.end] for span in spans if span.document == passage.id]
    metadata = document.metadata | {"sumfw_spans": places}
    return document.model_copy(update={"page_content": text, "metadata": metadata})
