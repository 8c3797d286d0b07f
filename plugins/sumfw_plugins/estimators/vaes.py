"""VAEs-A and VAEs-Zero: Li et al. 2017, "Salience Estimation via Variational Auto-Encoders"."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from sumfw import Aspects, Context, Corpus, Representation, Saliency, option
from sumfw.vectors import Array, Matrix, cosines
from sumfw_plugins._vae.options import AspectOptions, VaeOptions

# Each sentence's score, the aspects' term vectors S_x, and the loss at each step.
Learned = tuple[Array, Array, list[float]]


@dataclass(frozen=True)
class _Vaes(VaeOptions, ABC):
    length_power: float = option(
        0.0, "Divide a score by its sentence's words to this power.", low=0, high=2
    )

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context
    ) -> Saliency:
        inputs = self.inputs(corpus, representation)
        if not inputs.terms:
            return Saliency(np.ones(len(corpus)))
        scores, terms, losses = self._learn(inputs.vectors, context)
        scores = scores / corpus.lengths**self.length_power
        return Saliency(scores, aspects=Aspects(inputs.terms, terms), details={"objective": losses})

    @abstractmethod
    def _learn(self, rows: Matrix, context: Context) -> Learned: ...


@dataclass(frozen=True)
class VaesA(AspectOptions, _Vaes):
    """Aspect vectors that reconstruct the sentences, learned with a VAE (Li 2017). It takes the
    run's vectors if they are terms, else word counts.
    """

    @property
    def if_twins(self) -> str:
        """What `sumfw keywords` advises when the aspects come out alike."""
        return "" if self.gates else "--set vaes-a.gates=true makes them differ"

    def _learn(self, rows: Matrix, context: Context) -> Learned:
        from sumfw_plugins._vae.training import AlignedModel

        model = AlignedModel(rows, self, context.seed)
        losses = model.train(context)
        coefficients, terms = model.aspects()
        # Gates can make weights negative. Raising them all keeps the order of an aspect's terms.
        terms = terms - terms.min(axis=1, keepdims=True).clip(max=0)
        return np.linalg.norm(coefficients, axis=1), terms, losses  # The size of each row of A


@dataclass(frozen=True)
class VaesZero(_Vaes):
    """Closeness to what a VAE generates from the zero vector (Li 2017). It takes the run's vectors
    if they are terms, else word counts.
    """

    def _learn(self, rows: Matrix, context: Context) -> Learned:
        from sumfw_plugins._vae.training import Model

        model = Model(rows, self, context.seed)
        losses = model.train(context)
        terms = model.decoded_zero()
        return cosines(rows, terms), terms[None], losses  # Eq. 20
