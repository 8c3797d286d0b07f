"""The network of Li et al. 2017, "Salience Estimation via Variational Auto-Encoders for MDS".

Rows are sentences, so a weight here is the transpose of the paper's. X stays sparse throughout.

Where the paper is silent: input rows have unit length, both softmaxes run over sentences, and
reconstruction errors are averaged over dimensions and summed over sentences. With Eq. 19 as
printed the aspects end up as twins, and the scores close to similarity with the centroid. With
`gates`, each aspect mixes its two sources by signed gates that it learns, as in the authors' code.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from sumfw.vectors import Matrix, dense


class SparseRows:
    """The matrix X, with both of its products differentiable in the other factor."""

    def __init__(self, matrix: Matrix, like: Tensor) -> None:
        self.matrix, self._like = matrix, like
        self._rows, self._columns = self._bags(matrix), self._bags(matrix.T.tocsr())
        self.squared_norm = float(matrix.data @ matrix.data)

    def times(self, other: Tensor) -> Tensor:
        """X other"""
        return _product(other, self._rows, self._columns)

    def transposed_times(self, other: Tensor) -> Tensor:
        """X^T other"""
        return _product(other, self._columns, self._rows)

    def dense(self, rows: Tensor) -> Tensor:
        return torch.as_tensor(dense(self.matrix[rows.cpu().numpy()])).to(self._like)

    def _bags(self, matrix: Matrix) -> dict[str, Tensor]:
        device = self._like.device
        return {
            "input": torch.as_tensor(matrix.indices, dtype=torch.long, device=device),
            "offsets": torch.as_tensor(matrix.indptr[:-1], dtype=torch.long, device=device),
            "per_sample_weights": torch.as_tensor(matrix.data).to(self._like),
        }


def _multiply(bags: dict[str, Any], other: Tensor) -> Tensor:
    return functional.embedding_bag(weight=other.detach().contiguous(), mode="sum", **bags)


class _Product(torch.autograd.Function):
    """With the transpose at hand, the backward pass is one more sparse product."""

    @staticmethod
    def forward(ctx: Any, other: Tensor, matrix: Any, transpose: Any) -> Tensor:
        ctx.transpose = transpose
        return _multiply(matrix, other)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _multiply(ctx.transpose, gradient), None, None


_product: Callable[[Tensor, Any, Any], Tensor] = _Product.apply


def _glorot(rows: int, columns: int, generator: torch.Generator) -> nn.Parameter:
    return nn.Parameter(nn.init.xavier_uniform_(torch.empty(rows, columns), generator=generator))


class Encoding(NamedTuple):
    hidden: Tensor
    mean: Tensor
    log_variance: Tensor

    def sample(self, noise: Tensor) -> Tensor:
        return self.mean + torch.exp(self.log_variance / 2) * noise  # Eq. 8


class Vae(nn.Module):
    """Eq. 6-10."""

    def __init__(self, terms: int, hidden: int, latent: int, generator: torch.Generator) -> None:
        super().__init__()
        self.w_xh, self.b_xh = _glorot(terms, hidden, generator), nn.Parameter(torch.zeros(hidden))
        self.w_hm, self.b_hm = _glorot(hidden, latent, generator), nn.Parameter(torch.zeros(latent))
        self.w_hs, self.b_hs = _glorot(hidden, latent, generator), nn.Parameter(torch.zeros(latent))
        self.w_zh, self.b_zh = _glorot(latent, hidden, generator), nn.Parameter(torch.zeros(hidden))
        self.w_hx, self.b_hx = _glorot(hidden, terms, generator), nn.Parameter(torch.zeros(terms))

    def encode(self, x: SparseRows) -> Encoding:
        hidden = torch.relu(x.times(self.w_xh) + self.b_xh)  # Eq. 6
        mean = torch.addmm(self.b_hm, hidden, self.w_hm)  # Eq. 7
        return Encoding(hidden, mean, torch.addmm(self.b_hs, hidden, self.w_hs))

    def decode(self, z: Tensor) -> Tensor:
        return torch.relu(torch.addmm(self.b_zh, z, self.w_zh))  # Eq. 9 and 11

    def logits(self, hidden: Tensor) -> Tensor:
        return torch.addmm(self.b_hx, hidden, self.w_hx)  # Eq. 10 and 16, before the sigmoid

    def loss(self, x: SparseRows, encoding: Encoding, z: Tensor, rows: Tensor) -> Tensor:
        """Minus the lower bound of Eq. 5, as a mean over sentences.

        Decoding is the dearest step, so its term is estimated from `rows` alone.
        """
        logits = self.logits(self.decode(z[rows]))
        misfit = functional.binary_cross_entropy_with_logits(logits, x.dense(rows), reduction="sum")
        _, mean, log_variance = encoding
        divergence = (mean.square() + log_variance.exp() - log_variance - 1).sum() / 2
        return misfit / len(rows) + divergence / len(z)


class Aspects(NamedTuple):
    hidden: Tensor  # S_h, m x d_h
    terms: Tensor  # S_x, m x |V|
    coefficients: Tensor  # A, n x m


class Alignment(nn.Module):
    """The aspect vectors S_z and their two alignments, Eq. 11-19."""

    def __init__(
        self,
        aspects: int,
        hidden: int,
        latent: int,
        spread: float,
        omega: float | None,
        generator: torch.Generator,
    ) -> None:
        super().__init__()
        self.s_z = nn.Parameter(
            torch.empty(aspects, latent).uniform_(-spread, spread, generator=generator)
        )
        self.w_ha, self.u_ha = (
            _glorot(hidden, hidden, generator),
            _glorot(hidden, hidden, generator),
        )
        self.v_ha = _glorot(hidden, 1, generator)
        self.w_ch, self.w_hh = (
            _glorot(hidden, hidden, generator),
            _glorot(hidden, hidden, generator),
        )
        self.omega = omega
        if omega is None:  # Each aspect mixes its two sources by signed gates of its own.
            self.g_s, self.g_c = _glorot(aspects, 1, generator), _glorot(aspects, 1, generator)

    def forward(self, vae: Vae, x: SparseRows, memory: Tensor) -> Aspects:
        s_h = vae.decode(self.s_z)  # Eq. 11
        keys = memory @ self.w_ha
        # An aspect at a time, as an m x n x d_h tensor would not fit the processor's cache.
        energy = [(keys + query).tanh_() @ self.v_ha[:, 0] for query in s_h @ self.u_ha]
        c_h = torch.stack(energy).softmax(dim=1) @ memory  # Eq. 13-14
        s_h = torch.tanh(c_h @ self.w_ch + s_h @ self.w_hh)  # Eq. 15
        s_x = torch.sigmoid(vae.logits(s_h))  # Eq. 16
        a = x.times(s_x.T).softmax(dim=0)  # Eq. 17
        c_x = x.transposed_times(a).T  # Eq. 18
        if self.omega is None:
            return Aspects(s_h, self.g_s * s_x + self.g_c * c_x, a)
        return Aspects(s_h, self.omega * c_x + (1 - self.omega) * s_x, a)  # Eq. 19

    def errors(
        self, aspects: Aspects, x: SparseRows, z: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The errors of reconstructing Z, H and X: means over dimensions, summed over sentences."""
        a = aspects.coefficients
        gram = a.T @ a

        def error(squared_norm: Tensor | float, projected: Tensor, basis: Tensor) -> Tensor:
            """|Y - A S|^2 from |Y|^2 and A^T Y, without forming A S."""
            total: Tensor = squared_norm + ((gram @ basis - 2 * projected) * basis).sum()
            return total / basis.shape[1]

        return (
            error(z.square().sum(), a.T @ z, self.s_z),
            error(memory.square().sum(), a.T @ memory, aspects.hidden),
            error(x.squared_norm, x.transposed_times(a).T, aspects.terms),
        )
