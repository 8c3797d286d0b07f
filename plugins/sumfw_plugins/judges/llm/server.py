"""Where the model is, how much may be asked of it, and the key."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from sumfw import UsageError, option

KEY = "SUMFW_LLM_KEY"
_EXAMPLE = "such as http://localhost:11434/v1"


@dataclass(frozen=True)
class Server:
    """All are local: a client of sumfw's own servers can neither aim it nor raise its cost."""

    url: str = option("", f"The address, {_EXAMPLE}.", local=True)
    model: str = option("", "The model's name at that address.", local=True)
    rows: int = option(2000, "The most texts that it reads; of more, a sample.", low=1, local=True)
    batch: int = option(20, "The most lines to judge in one request.", low=1, high=200, local=True)
    parallel: int = option(4, "Requests at one time.", low=1, high=64, local=True)
    tokens: int = option(4096, "The longest answer, with any reasoning.", low=16, local=True)
    seconds: float = option(300.0, "The wait for an answer.", low=0.01, high=86_400, local=True)
    retries: int = option(4, "After a rate limit, an outage or a time-out.", low=0, local=True)

    def __post_init__(self) -> None:
        """No message shows the address, and none with a secret gets as far as a signature."""
        if any(mark in self.url for mark in "@?#"):
            raise UsageError(f"llm.url may hold no name, password or query: put the key in {KEY}")
        if self.url and not _is_address(self.url):
            raise UsageError(f"llm.url must be an http or https address, {_EXAMPLE}")

    def check_address(self) -> None:
        if not (self.url and self.model):
            raise UsageError(f"the judge llm needs the options llm.url, {_EXAMPLE}, and llm.model")

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_encrypted(self) -> bool:
        return urlsplit(self.url).scheme == "https"


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(is_whole) and url.isprintable() and " " not in url


def read_key() -> str:
    """Empty if none is set. It is no option, so that nothing signs, pickles or prints it."""
    key = os.environ.get(KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{KEY} has a line break or another character that no key has")
    return key
