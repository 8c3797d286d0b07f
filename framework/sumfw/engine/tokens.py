"""Counting a language model's tokens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from numbers import Integral
from pathlib import Path
from typing import Any

from sumfw.kit.models import load_tokenizer, model_file
from sumfw.model.errors import UsageError

DEFAULT_TOKENIZER = "openai-community/gpt2"

Tokenizer = str | Callable[[str], int]


@dataclass
class Counter:
    """Counts for one topic, each text once."""

    tokenizer: Tokenizer
    _known: dict[str, int] = field(default_factory=dict)

    def __call__(self, text: str) -> int:
        if text not in self._known:
            self._known[text] = self._count(text)
        return self._known[text]

    def _count(self, text: str) -> int:
        if isinstance(self.tokenizer, str):
            return len(_load(self.tokenizer).encode(text, add_special_tokens=False).ids)
        count: object = self.tokenizer(text)
        if not isinstance(count, Integral) or int(count) < 0:
            raise UsageError(f"the tokenizer must return a count of tokens, not {count!r:.60}")
        return int(count)


def check_tokenizer(tokenizer: Any) -> None:
    """Raise, before any work, if it cannot count."""
    if not isinstance(tokenizer, str) and not callable(tokenizer):
        raise UsageError(f"tokenizer must be a name, a file or a function, not {tokenizer!r:.60}")
    Counter(tokenizer)("a")


def tokenizer_name(tokenizer: Tokenizer) -> str:
    if isinstance(tokenizer, str):
        return tokenizer
    return str(getattr(tokenizer, "__qualname__", type(tokenizer).__qualname__))


@cache
def _load(name: str) -> Any:
    remedy = "give a tokenizer.json with --tokenizer FILE, or use --chars (about 4 for a token)"
    if name.endswith(".json") and not Path(name).is_file():
        raise UsageError(f"the tokenizer {name} is not a file")
    path = name if Path(name).is_file() else model_file(name, "tokenizer.json", None, remedy)
    try:
        return load_tokenizer(path)
    except Exception as error:  # The library raises plain exceptions.
        raise UsageError(f"the tokenizer {name} cannot be loaded: {error}") from None
