"""Kept pieces of a text that holds code, with the white space and brackets that belong to them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from sumfw.model.topic import Document

Stretch = tuple[int, int]

_FENCED = re.compile(r"^ *+```.*+\n((?:(?! *+```).*+(?:\n|\Z))*+)", re.MULTILINE)
# An indented line, or a statement at the margin.
_CODE = re.compile(r"^(?:[ \t]++\S|[\w.]++ = |import [\w.]++$|from \S++ import )", re.MULTILINE)
# What no sentence holds, and so no selector can choose: white space, brackets and other marks.
_MARKS = re.compile(r"[\W_]*+")
_CLOSING = re.compile(r"(?:[^\w`\r\n]*+(?=[\r\n]|\Z))?(?:\r?\n[ \t]*+[)\]}][)\]},;]*+(?=\s|\Z))*+")
_NEXT_LINE = re.compile(r"[^\w\n]*+\n[ \t]++(\S(?:.*\S)?)")


def listings_of(document: Document) -> list[Stretch]:
    """Its blocks of code in order, as a reader or their fences mark them."""
    marked = [(start, end) for kind, start, end in document.blocks if kind == "code"]
    fenced = (match.span(1) for match in _FENCED.finditer(document.text))
    return sorted(marked) or list(fenced)


def listings_for(document: Document, spans: Sequence[Stretch]) -> list[Stretch | None]:
    """The code that each span is in. A text that marks none, as a source file, can be all code."""
    text, listings = document.text, listings_of(document)
    if not listings:
        is_code = any(_looks_like_code(text, start, end) for start, end in spans)
        return [(0, len(text)) if is_code else None] * len(spans)
    starts = [start for start, _ in listings]
    nearest = [listings[max(0, bisect_right(starts, start) - 1)] for start, _ in spans]
    pairs = zip(spans, nearest, strict=True)
    return [code if code[0] <= start and end <= code[1] else None for (start, end), code in pairs]


def _looks_like_code(text: str, start: int, end: int) -> bool:
    """Prose can be indented too, but it ends in a stop."""
    lines = text[text.rfind("\n", 0, start) + 1 : end]
    return bool(_CODE.search(lines)) and not lines.rstrip("\"'”’)").endswith((".", "!", "?"))


def as_written(text: str, listing: Stretch, spans: Sequence[Stretch]) -> str:
    """Spans of a listing. Neighbours keep what is between them, and others start a new line."""
    first, past = listing
    code = text[first:past]
    runs: list[Stretch] = []
    for start, end in _with_repeats(code, [(start - first, end - first) for start, end in spans]):
        if _MARKS.fullmatch(code, runs[-1][1] if runs else 0, start):
            start = runs.pop()[0] if runs else 0
        runs.append((start, len(code.rstrip()) if _MARKS.fullmatch(code, end) else end))
    kept = "\n".join(_with_margins(code, start, end) for start, end in runs)
    return kept.replace("\r\n", "\n").strip("\r\n")


def _with_repeats(text: str, spans: Sequence[Stretch]) -> Iterator[Stretch]:
    """Each span with the indented lines below it that were left out for repeating kept ones."""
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
