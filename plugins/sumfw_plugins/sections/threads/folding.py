"""Long code, folded to its start and its end."""

LONG_CODE = 30  # Lines, for code that a reader may want to copy.
LONG_LOG = 10  # And for code that only shows something.
_LAST_LINES = 3  # A traceback may name its error at either end.
_LINE = 120  # Characters


def folded(code: str, most: int) -> str:
    """The code in at most so many lines, of which "…" stands for those that are left out."""
    lines = code.split("\n")
    if len(lines) <= most and len(code) <= most * _LINE:
        return code
    first = most - _LAST_LINES - 1
    start = "\n".join(lines[:first])[: first * _LINE]
    end = "\n".join(lines[-_LAST_LINES:])[-_LAST_LINES * _LINE :]
    return f"{start}\n…\n{end}"
