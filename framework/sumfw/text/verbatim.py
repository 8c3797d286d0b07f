"""Kept pieces of a text that holds code, with the white space and brackets that belong to them."""

import re
from collections.abc import Iterator, Sequence

# An indented line, a fence, or a statement at the margin.
_CODE = re.compile(r"^(?:[ \t]++\S|```|[\w.]++ = |import [\w.]++$|from \S++ import )", re.MULTILINE)
# What no sentence holds, and so no selector can choose: white space, brackets and other marks.
_MARKS = re.compile(r"(?:[^\w`]|_)*+")
_CLOSING = re.compile(r"(?:[^\w`\r\n]*+(?=[\r\n]|\Z))?(?:\r?\n[ \t]*+[)\]}][)\]},;]*+(?=\s|\Z))*+")
_NEXT_LINE = re.compile(r"[^\w\n]*+\n[ \t]++(\S(?:.*\S)?)")


def holds_code(text: str) -> bool:
    return bool(_CODE.search(text))


def as_written(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """The spans, in order. Neighbours keep what is between them, and others start a new line."""
    runs: list[tuple[int, int]] = []
    for start, end in _with_repeats(text, spans):
        if runs and _MARKS.fullmatch(text, runs[-1][1], start):
            start = runs.pop()[0]
        runs.append((start, end))
    return "\n".join(_with_margins(text, start, end) for start, end in runs)


def _with_repeats(text: str, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Each span with the indented lines below it that repeat kept ones, as no selection may."""
    kept = {line.strip() for start, end in spans for line in text[start:end].split("\n")}
    following = [*(start for start, _ in spans[1:]), len(text)]
    for (start, end), limit in zip(spans, following, strict=True):
        while (line := _NEXT_LINE.match(text, end, limit)) and line[1] in kept:
            end = line.end()
        yield start, end


def _with_margins(text: str, start: int, end: int) -> str:
    before = text[text.rfind("\n", 0, start) + 1 : start]
    if not _MARKS.fullmatch(before):  # The line's first sentence was left out.
        before = before[: len(before) - len(before.lstrip())]
    closing = _CLOSING.match(text, end)
    return before + text[start : closing.end() if closing else end]
