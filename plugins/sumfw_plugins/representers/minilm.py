"""A pretrained sentence encoder, run with ONNX Runtime."""

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

import sumfw
from sumfw import Context, Corpus, Representation, option
from sumfw.kit import load_tokenizer, model_file
from sumfw.vectors import Array, unit_rows
from sumfw_plugins import _onnx
from sumfw_plugins.representers._texts import embedded

_BATCH = 16
_MODEL, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"


@dataclass(frozen=True)
class MiniLm:
    """Sentence embeddings from a pretrained encoder, mean-pooled. The default model is English."""

    model: str = option(_MODEL, "A name on Hugging Face, or a folder.", local=True)
    file: str = option(
        "onnx/model_quantized.onnx", "The ONNX file in it, beside tokenizer.json.", local=True
    )
    max_tokens: int = option(128, "Longer texts are cut here.", low=8, high=512)
    titles: bool = option(False, "Put its document's title before each sentence.")
    revision: str = option(
        _REVISION, "A commit, tag or branch. Another model has none unless given one.", local=True
    )

    slow: ClassVar = True

    def __post_init__(self) -> None:
        if self.model != _MODEL and self.revision == _REVISION:
            object.__setattr__(self, "revision", "")

    def check(self) -> None:
        _load(replace(self, titles=False))

    def represent(self, corpus: Corpus, context: Context) -> Representation:
        found = embedded(corpus, lambda texts: self._embed(texts, context), self.titles)
        return replace(found, space=Path(self.model).name)

    def _embed(self, texts: list[str], context: Context) -> Array:
        tokenizer, session = _load(replace(self, titles=False))
        ids = [tokenizer.encode(text).ids for text in texts]
        # Texts of like length go together, so that little is padding.
        order = np.argsort([len(row) for row in ids], kind="stable")
        pooled = []
        for start in range(0, len(order), _BATCH):
            pooled.append(_pool(session, [ids[index] for index in order[start : start + _BATCH]]))
            context.progress("embedding", min(start + _BATCH, len(order)), len(order))
        return np.asarray(unit_rows(np.concatenate(pooled)[np.argsort(order)]))


def _pool(session: Any, rows: list[list[int]]) -> Array:
    mask = np.arange(len(rows[-1])) < np.array([len(row) for row in rows])[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate(rows)
    offered = {"input_ids": ids, "attention_mask": mask.astype(np.int64), "token_type_ids": 0 * ids}
    states = session.run(None, {put.name: offered[put.name] for put in session.get_inputs()})[0]
    return np.asarray((states * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True))


@cache
def _load(encoder: MiniLm) -> tuple[Any, Any]:
    model, revision = encoder.model, encoder.revision or None
    remedy = "use --set minilm.model=DIR (see also minilm.file)"
    files = ("tokenizer.json", encoder.file)
    vocabulary, weights = (model_file(model, file, revision, remedy) for file in files)
    # ONNX Runtime ignores this variable, by which batch workers keep to one core each.
    threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
    try:
        session = _onnx.session(weights, threads)
        return load_tokenizer(vocabulary, encoder.max_tokens), session
    except Exception as error:  # Both libraries raise plain exceptions.
        raise sumfw.UsageError(f"the model {model} cannot be loaded: {error}") from None
