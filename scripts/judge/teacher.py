"""The vectors of the encoder as it was before the fit, kept on disk between runs."""

from collections.abc import Iterable
from pathlib import Path

import torch
from network import BASE, REVISION
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

MAX_TOKENS = 96
_AT_ONCE = 64


class Teacher:
    def __init__(self, cache: Path) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(BASE, revision=REVISION)
        self._cache = cache
        self._known: dict[str, Tensor] = {}
        if cache.exists():
            self._known = dict(zip(*torch.load(cache), strict=True))

    def __getitem__(self, text: str) -> Tensor:
        return self._known[text].float()

    @torch.no_grad()
    def read(self, texts: Iterable[str]) -> None:
        new = sorted(set(texts) - self._known.keys(), key=lambda text: (len(text), text))
        if not new:
            return
        model = AutoModel.from_pretrained(BASE, revision=REVISION).eval()
        for first in range(0, len(new), _AT_ONCE):
            some = new[first : first + _AT_ONCE]
            tokens = self.tokenizer(
                some, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
            )
            sums = (model(**tokens).last_hidden_state * tokens.attention_mask[..., None]).sum(dim=1)
            self._known.update(zip(some, functional.normalize(sums, dim=1).half(), strict=True))
        torch.save((list(self._known), torch.stack(list(self._known.values()))), self._cache)
