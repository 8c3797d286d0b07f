"""How large a topic may be. Anything larger is refused before it is analysed."""

from sumfw.model.errors import InputError

MAX_BYTES = 64 * 2**20
MAX_SENTENCES = 500_000


def check_bytes(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{what} is over the limit of {MAX_BYTES / 2**20:g} MiB for one topic")


def check_sentences(count: int) -> None:
    if count > MAX_SENTENCES:
        raise InputError(f"the text is over the limit of {MAX_SENTENCES:,} sentences for one topic")
