"""The options of every VAE component. Nothing here imports torch."""

from dataclasses import dataclass
from typing import ClassVar

import sumfw
from sumfw import Corpus, Representation, option
from sumfw_plugins._vae.dictionary import prune, with_entities


@dataclass(frozen=True)
class VaeOptions:
    hidden: int = option(500, "The size of the hidden layers, d_h.", low=1, high=10_000)
    latent: int = option(100, "The size of the latent vectors, K.", low=1, high=10_000)
    steps: int = option(160, "Training steps; the paper's system takes 500.", low=1)
    batch: int = option(128, "Sentences decoded in a step; 0 for all, as in the paper.", low=0)
    learning_rate: float = option(0.001, "Adam's step size.", low=0, high=0.1)
    clip: float = option(10.0, "The bound on each element of a gradient.", low=0)
    dictionary: str = option(
        "auto",
        "Counts of unigrams, or of bigrams too. auto: the run's vectors if terms, else unigrams.",
        choices=("auto", "unigrams", "bigrams"),
    )
    entities: bool = option(False, "Add named entities to the dictionary; needs the spaCy model.")
    min_sentences: int = option(2, "Leave out terms that fewer sentences have.", low=1)
    max_terms: int = option(2000, "Keep only the most widespread terms; 0 for all.", low=0)
    device: str = option(
        "auto", "auto takes a GPU if there is one.", choices=("auto", "cpu", "cuda"), local=True
    )

    slow: ClassVar = True

    def check(self) -> None:
        sumfw.require("torch", install="sumfw[vae]")
        if self.entities:
            sumfw.load_parser()
        if self.device == "cuda":
            import torch

            if not torch.cuda.is_available():
                raise sumfw.UsageError("device=cuda was asked for, but torch finds no CUDA device")

    def inputs(self, corpus: Corpus, offered: Representation | None = None) -> Representation:
        """The network's input: sparse rows of unit length over the dictionary."""
        if self.dictionary == "auto" and offered is not None and offered.terms is not None:
            terms = offered
        else:
            terms = corpus.counts(2 if self.dictionary == "bigrams" else 1)
        if self.entities and corpus.language == sumfw.load_parser().lang:
            terms = with_entities(terms, corpus)
        return prune(terms, self.min_sentences, self.max_terms)


@dataclass(frozen=True)
class AspectOptions(VaeOptions):
    aspects: int = option(5, "The number of aspects, m.", low=1, high=100)
    lambda_z: float = option(1.0, "The weight of reconstructing the latent vectors.", low=0)
    lambda_h: float = option(400.0, "The weight of reconstructing the hidden vectors.", low=0)
    lambda_x: float = option(800.0, "The weight of reconstructing the term vectors.", low=0)
    lambda_salience: float = option(1.0, "The weight of those three against the VAE's.", low=0)
    omega: float = option(0.5, "The share of the context in an aspect's terms.", low=0, high=1)
    spread: float = option(0.1, "Aspect vectors start within this distance of 0.", low=0)
    gates: bool = option(False, "Learn each aspect's mix in place of omega, so that they differ.")
