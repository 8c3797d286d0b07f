"""The encoder with its heads, and what it is asked to get right."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from examples import CODES, PARTS
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
WIDTH = 384
CLASSES = list(CODES.values())
AMOUNTS = ["more", "less"]
WORDS = ["thing", "liked", "gist"]
# Each token has a score for each channel. A clause's or a sentence's is the mean of its tokens'.
CHANNELS = [*CLASSES, *AMOUNTS, *PARTS, *WORDS]
UNKNOWN = -1.0

_FROZEN_LAYERS = 2
_HIDDEN = 256
_HOLD = 6.0  # The weight of keeping the vectors
_MATTER, _TEMPERATURE = 0.5, 0.07


class Batch(NamedTuple):
    """Sentences, and their units: each whole sentence, and the clauses of one that has several."""

    ids: Tensor
    mask: Tensor
    words: Tensor  # For each token, 1, 0 or UNKNOWN for each of WORDS
    owner: Tensor  # For each unit, its sentence
    pooling: Tensor  # For each unit, weights on that sentence's tokens
    classes: Tensor  # For each unit, the mask of the classes that it may be of
    flags: Tensor  # For each unit, 1, 0 or UNKNOWN for each of AMOUNTS and PARTS
    vectors: Tensor  # For each unit, the vector to hold to
    matter: Tensor  # For each unit, its matter's number, or -1


class Matters(NamedTuple):
    """A vector for each matter of the written texts, and the number of its source."""

    vectors: Tensor
    source: Tensor


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE,
            revision=REVISION,
            add_pooling_layer=False,
            hidden_dropout_prob=0.05,
            attention_probs_dropout_prob=0.0,
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:_FROZEN_LAYERS].requires_grad_(False)
        self.hidden = nn.Linear(WIDTH, _HIDDEN)
        self.scores = nn.Linear(_HIDDEN, len(CHANNELS))
        # This lets the states hold what the tags need, and the vectors be free of it.
        self.projection = nn.Linear(WIDTH, WIDTH)
        nn.init.eye_(self.projection.weight)
        nn.init.zeros_(self.projection.bias)

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        return self.projection(states), self.scores(functional.gelu(self.hidden(states)))


def losses(network: Network, batch: Batch, matters: Matters) -> dict[str, Tensor]:
    """Each is a sum over what is known, divided by the number of sentences."""
    states, scores = network(batch.ids, batch.mask)
    vectors = functional.normalize(_pooled(states, batch), dim=1)
    classes, flags, _ = _pooled(scores, batch).split(
        [len(CLASSES), len(AMOUNTS) + len(PARTS), len(WORDS)], dim=1
    )
    known = batch.classes.any(dim=1)
    allowed = classes[known].log_softmax(dim=1).masked_fill(~batch.classes[known], -torch.inf)
    found = {
        "classes": -allowed.logsumexp(dim=1).sum(),
        "flags": _binary(flags, batch.flags, [1.5] * flags.shape[1]),
        "words": _binary(scores[..., -len(WORDS) :], batch.words, [2.0, 1.0, 1.5]) / 5,
        "hold": _HOLD * (1 - (vectors * batch.vectors).sum(dim=1)).sum(),
        "matter": _MATTER * _matter_loss(vectors, batch.matter, matters),
    }
    return {name: value / len(batch.ids) for name, value in found.items()}


def _pooled(values: Tensor, batch: Batch) -> Tensor:
    return torch.einsum("ut,utw->uw", batch.pooling, values[batch.owner])


def _binary(scores: Tensor, truth: Tensor, positive: Sequence[float]) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        scores,
        truth.clamp(min=0),
        weight=(truth != UNKNOWN).float(),
        pos_weight=torch.tensor(positive),
        reduction="sum",
    )


def _matter_loss(vectors: Tensor, matter: Tensor, matters: Matters) -> Tensor:
    """A clause should be nearer to its own matter than to the others of its source."""
    vectors, matter = vectors[matter >= 0], matter[matter >= 0]
    rivals = matters.source[matter, None] == matters.source
    cosines = (vectors @ matters.vectors.T).masked_fill(~rivals, -torch.inf)
    return functional.cross_entropy(cosines / _TEMPERATURE, matter, reduction="sum")
