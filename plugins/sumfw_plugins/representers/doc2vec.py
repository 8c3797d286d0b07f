"""Paragraph vectors: Le and Mikolov 2014, through gensim."""

import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

import sumfw
from sumfw import Context, Corpus, Representation, option
from sumfw.vectors import Array
from sumfw_plugins.representers._texts import embedded


@dataclass(frozen=True)
class Doc2Vec:
    """Paragraph vectors, trained on the topic or inferred with a saved gensim model."""

    dimensions: int = option(64, "The size of a vector.", low=1, high=10_000)
    epochs: int = option(100, "Passes over the text; a single thread needs many.", low=1)
    model: str = option(
        "", "A saved model to use. It is a pickle: load only one that you trust.", local=True
    )

    slow: ClassVar = True

    def check(self) -> None:
        sumfw.require("gensim", install="sumfw[doc2vec]")
        if self.model:
            _load(self.model)

    def represent(self, corpus: Corpus, context: Context) -> Representation:
        if self.model:
            return embedded(corpus, lambda texts: self._infer(texts, context.seed))
        return embedded(corpus, lambda texts: self._train(list(map(corpus.stems, texts)), context))

    def _train(self, texts: list[list[str]], context: Context) -> Array:
        from gensim.models import callbacks, doc2vec

        passes = iter(range(1, self.epochs + 1))
        report = callbacks.CallbackAny2Vec()
        report.on_epoch_end = lambda _: context.progress("doc2vec", next(passes), self.epochs)
        model = doc2vec.Doc2Vec(
            [doc2vec.TaggedDocument(words, [tag]) for tag, words in enumerate(texts)],
            dm=0,  # PV-DBOW
            vector_size=self.dimensions,
            epochs=self.epochs,
            min_count=1,
            seed=context.seed,
            workers=1,  # More would make the result depend on the threads' timing.
            callbacks=[report],
        )
        return np.asarray(model.dv.vectors)

    def _infer(self, texts: list[str], seed: int) -> Array:
        from gensim.utils import simple_preprocess

        model = _load(self.model)
        model.random = np.random.RandomState(seed)
        return np.array([_inferred(model, simple_preprocess(text), self.epochs) for text in texts])


def _inferred(model: Any, words: list[str], epochs: int) -> Array:
    """gensim's `infer_vector` starts from hash(), which differs from process to process."""
    from gensim.models import doc2vec

    # An empty seed would draw from an unseeded generator.
    vector = doc2vec.pseudorandom_weak_vector(
        model.dv.vector_size, " ".join(words) or " ", lambda text: zlib.crc32(text.encode())
    )
    with_context = (
        doc2vec.train_document_dm_concat if model.dm_concat else doc2vec.train_document_dm
    )
    train = doc2vec.train_document_dbow if model.sg else with_context
    for rate in np.linspace(model.alpha, model.min_alpha, epochs):
        train(
            model,
            words,
            [0],
            rate,
            learn_words=False,
            learn_hidden=False,
            doctag_vectors=vector[None],  # A view, which is trained in place.
            doctags_lockf=np.ones(1, np.float32),
        )
    return np.asarray(vector)


@cache
def _load(path: str) -> Any:
    from gensim.models import doc2vec

    try:
        model = doc2vec.Doc2Vec.load(str(Path(path).resolve(strict=True)))
    except Exception as error:  # A pickle can fail in any way.
        raise sumfw.UsageError(
            f"{path}: not a Doc2Vec model that gensim can load ({error})"
        ) from None
    return model
