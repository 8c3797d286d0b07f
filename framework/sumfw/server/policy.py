"""What the operator of a server allows, and how a request is told that it asked for more."""

from dataclasses import dataclass
from pathlib import Path

from sumfw.model.errors import InputError, SumfwError, UsageError

MAX_DEPTH = 32
MAX_NUMBER = 2**53  # Up to here, every reader of JSON holds a whole number exactly.
MIN_TOKEN_LENGTH = 16
MOST_UPLOADS = 1000
FILES_KEPT = 2  # So many sets of uploads stay in a worker's memory.


class Refusal(SumfwError):
    """A request that this server does not take, with the HTTP status that says why."""

    def __init__(self, message: str, status: int = 403) -> None:
        super().__init__(message)
        self.status = status


def record_of(error: Exception) -> dict[str, object]:
    """An error as JSON, under FastAPI's own key, with any option that would settle it."""
    record: dict[str, object] = {"detail": str(error).encode(errors="replace").decode()}
    if isinstance(error, InputError) and error.option:
        record |= {"option": error.option, "choices": error.choices}
    return record


def status_of(error: Exception) -> int:
    if isinstance(error, Refusal):
        return error.status
    return 422 if isinstance(error, UsageError | InputError) else 500


@dataclass(frozen=True, kw_only=True)
class Policy:
    """The first of `tokenizers` is the default. Sizes are in MiB, and `memory` is a worker's.

    `judge` is the default for briefs, spelled with its options, which may be local ones.
    """

    root: Path | None = None
    allowed: tuple[str, ...] = ()
    tokenizers: tuple[str, ...] = ()
    judge: str | None = None
    size: float = 32
    seconds: float = 60
    memory: int = 4096
    jobs: int = 2
    requests: int = 32
    rows: int = 50_000
    minutes: float = 30

    def check_rows(self, count: int, is_all: bool = True) -> None:
        if count > self.rows:
            limit = f"{self.rows:,} (--max-rows)"
            rows = f"{count:,} rows, over" if is_all else "more rows than"
            raise Refusal(f"there are {rows} the limit of {limit}", 413)

    def check_size(self, size: int) -> None:
        if size > self.size * 2**20:
            raise Refusal(f"the request is over the limit of {self.size:g} MiB (--max-size)", 413)
