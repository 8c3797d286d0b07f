"""Training a fresh network on one topic (Li 2017, Eq. 21). Results come back as NumPy arrays."""

from collections.abc import Sequence
from typing import Any

import torch
from scipy import sparse
from torch import Tensor
from torch.optim.adam import adam

from sumfw import Context
from sumfw.vectors import Array, Matrix
from sumfw_plugins._vae.network import Alignment, SparseRows, Vae
from sumfw_plugins._vae.options import AspectOptions, VaeOptions


class _Adam:
    """torch's Adam with its usual constants, by its function: its class takes seconds to import."""

    def __init__(self, parameters: Sequence[Tensor], rate: float, clip: float) -> None:
        self._parameters, self._rate, self._clip = list(parameters), rate, clip
        self._means, self._squares = ([torch.zeros_like(p) for p in parameters] for _ in range(2))
        self._steps = [torch.zeros((), device=p.device) for p in parameters]

    def descend(self, loss: Tensor) -> None:
        gradients = torch.autograd.grad(loss, self._parameters)
        clipped = [g.contiguous().clamp_(-self._clip, self._clip) for g in gradients]
        state = self._means, self._squares, list[Tensor](), self._steps
        constants: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0}
        constants |= {"lr": self._rate, "amsgrad": False, "maximize": False, "fused": True}
        with torch.no_grad():
            adam(self._parameters, clipped, *state, **constants)


class Model:
    """The VAE alone. Random numbers come from the CPU, so every device draws the same."""

    def __init__(
        self, rows: Matrix, options: VaeOptions, seed: int, dtype: torch.dtype = torch.float32
    ) -> None:
        on_gpu = options.device == "cuda" or (
            options.device == "auto" and torch.cuda.is_available()
        )
        self._like = torch.empty(0, dtype=dtype, device="cuda" if on_gpu else "cpu")
        self._options, self._generator = options, torch.Generator().manual_seed(seed)
        self.x = SparseRows(rows, self._like)
        self.vae = Vae(rows.shape[1], options.hidden, options.latent, self._generator).to(
            self._like
        )
        self.parameters = list(self.vae.parameters())

    def loss(self, noise: Tensor, rows: Tensor) -> Tensor:
        encoding = self.vae.encode(self.x)
        return self.vae.loss(self.x, encoding, encoding.sample(noise), rows)

    def train(self, context: Context) -> list[float]:
        """Returns the loss at each step."""
        options, size = self._options, self.x.matrix.shape[0]
        optimizer = _Adam(self.parameters, options.learning_rate, options.clip)
        losses = []
        for step in range(options.steps):
            noise = torch.randn(size, options.latent, generator=self._generator).to(self._like)
            rows = torch.randperm(size, generator=self._generator)[: options.batch or size]
            loss = self.loss(noise, rows.to(self._like.device))
            optimizer.descend(loss)
            losses.append(loss.item())
            context.progress("training", step + 1, options.steps)
        return losses

    @torch.no_grad()
    def means(self, rows: Matrix) -> Array:
        """The posterior mean of any rows over the dictionary."""
        return _array(self.vae.encode(SparseRows(sparse.csr_array(rows), self._like)).mean)

    @torch.no_grad()
    def decoded_zero(self) -> Array:
        """The term vector s_x that z = 0 generates."""
        zero = self._like.new_zeros(1, self._options.latent)
        return _array(torch.sigmoid(self.vae.logits(self.vae.decode(zero)))[0])


class AlignedModel(Model):
    """VAEs-A: the VAE and the aspects, trained jointly."""

    def __init__(
        self, rows: Matrix, options: AspectOptions, seed: int, dtype: torch.dtype = torch.float32
    ) -> None:
        super().__init__(rows, options, seed, dtype)
        sizes = options.aspects, options.hidden, options.latent
        self.alignment = Alignment(
            *sizes, options.spread, None if options.gates else options.omega, self._generator
        ).to(self._like)
        self.parameters += self.alignment.parameters()
        lambdas = options.lambda_z, options.lambda_h, options.lambda_x
        self._weights = [options.lambda_salience * weight for weight in lambdas]

    def loss(self, noise: Tensor, rows: Tensor) -> Tensor:
        encoding = self.vae.encode(self.x)
        z = encoding.sample(noise)
        aspects = self.alignment(self.vae, self.x, encoding.hidden)
        errors = self.alignment.errors(aspects, self.x, z, encoding.hidden)
        salience = sum(weight * error for weight, error in zip(self._weights, errors, strict=True))
        return self.vae.loss(self.x, encoding, z, rows) + salience  # Eq. 21

    @torch.no_grad()
    def aspects(self) -> tuple[Array, Array]:
        """The coefficients A and the aspect term vectors S_x."""
        aspects = self.alignment(self.vae, self.x, self.vae.encode(self.x).hidden)
        return _array(aspects.coefficients), _array(aspects.terms)


def _array(tensor: Tensor) -> Array:
    return tensor.cpu().double().numpy()
