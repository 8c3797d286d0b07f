"""A pretrained encoder of many languages, run with sentence-transformers."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

import sumfw
from sumfw import Context, Corpus, Representation, option
from sumfw.kit import remembered
from sumfw.vectors import Array
from sumfw_plugins.representers._texts import beside

_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_AT_ONCE = 256


@dataclass(frozen=True)
class Multilingual:
    """Vectors of sentences and clauses in some 50 languages, by a model that is fetched once."""

    model: str = option(
        _MODEL, "A sentence-transformers model on Hugging Face, or a folder.", local=True
    )

    slow: ClassVar = True

    def check(self) -> None:
        sumfw.require("sentence_transformers", install="sumfw[multilingual]")
        _load(self.model)

    def represent(self, corpus: Corpus, context: Context) -> Representation:
        clauses = [corpus.sentences[sentence][start:end] for sentence, start, end in corpus.clauses]
        texts = [*corpus.sentences, *clauses]
        key = [*_version(self.model), *texts]
        rows = remembered(key, lambda: {"rows": self._embed(texts, context)})["rows"]
        found = beside(rows[: len(corpus)], corpus, lambda texts: self._embed(texts, context))
        return replace(found, space=Path(self.model).name, clauses=rows[len(corpus) :])

    def _embed(self, texts: list[str], context: Context) -> Array:
        distinct, parts = sorted(set(texts), key=lambda text: (len(text), text)), []
        for first in range(0, len(distinct), _AT_ONCE):
            some = distinct[first : first + _AT_ONCE]
            parts.append(
                _load(self.model).encode(some, normalize_embeddings=True, show_progress_bar=False)
            )
            context.progress("embedding", first + len(some), len(distinct))
        rows = {text: row for row, text in enumerate(distinct)}
        return np.asarray(np.concatenate(parts)[[rows[text] for text in texts]])


def _version(model: str) -> list[str]:
    """Its name, and for a folder the times of its files, which may be trained anew."""
    files = sorted(Path(model).rglob("*")) if Path(model).is_dir() else ()
    return [model, *(str(file.stat().st_mtime_ns) for file in files)]


@cache
def _load(model: str) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        return SentenceTransformer(model)
    except Exception as error:  # What a failed download raises depends on the hub's HTTP client.
        raise sumfw.UsageError(
            f"the model {model} cannot be loaded ({type(error).__name__}): go online once, "
            "or set multilingual.model to a folder that has it"
        ) from None
