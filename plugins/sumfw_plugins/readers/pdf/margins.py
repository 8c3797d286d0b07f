"""What is printed around the running text: headers, page numbers, stamps, footers and footnotes."""

import re
from collections import Counter

from sumfw_plugins.readers.pdf.lines import Line, Page, is_finished

_PAGE_NUMBER = r"(?i)\W*(?:(?:page|seite|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of|von) ?\d+)?\W*"
_IMPRINT = r"(?i)©|\bdoi\b|\bIS[BS]N\b|\w@\w|https?://"
_LIST_MARK = r"\W+|\(?\w{1,2}[.)]"
_MARGIN_LINES = 2
# Shares of the page.
_SIDE, _FOOT, _NOTES = 0.125, 0.125, 0.4


def without_sides(page: Page) -> list[Line]:
    """All parts of lines but those beside the text, such as a manuscript's line numbers."""
    side = _SIDE * (page.right - page.left)
    wide = [line for line in page.lines if line.right - line.left > 2 * side]
    if not wide:
        return page.lines
    left = min(page.left + side, *(line.left for line in wide))
    right = max(page.right - side, *(line.right for line in wide))
    return [
        line
        for line in page.lines
        if (line.right > left and line.left < right) or re.fullmatch(_LIST_MARK, line.text)
    ]


def without_running(pages: list[Page]) -> list[Page]:
    """Without page numbers, and the lines that recur at one height in the pages' margins."""
    margins = [_margin(page.lines) for page in pages]
    seen = Counter(
        key
        for number, margin in enumerate(margins)
        for key in {key for line in margin for key in _running_keys(line, number)}
    )
    # Left and right pages may each have their own header.
    often = max(2, len(pages) // 4)
    kept = []
    for number, (page, margin) in enumerate(zip(pages, margins, strict=True)):
        running = {
            line
            for line in margin
            if any(seen[key] >= often for key in _running_keys(line, number))
            or re.fullmatch(_PAGE_NUMBER, line.text)
        }
        kept.append(page._replace(lines=[line for line in page.lines if line not in running]))
    return kept


def notes(page: Page, size: float, pitch: float) -> set[Line]:
    """The footnotes and footers under running text of this size and line pitch."""
    found: set[Line] = set()
    for column in _columns(page):
        upward = sorted(column, key=lambda line: line.y)
        found.update(_footer(upward, page, pitch))
        found.update(_small_print([n for n in upward if n not in found], page, size, pitch))
    return found


def _columns(page: Page) -> list[list[Line]]:
    """The lines of each half of the page, or all as one if many cross its middle."""
    middle = (page.left + page.right) / 2
    left = [line for line in page.lines if line.left < middle]
    right = [line for line in page.lines if line.right > middle]
    crossing = len(left) + len(right) - len(page.lines)
    return [left, right] if len(right) - crossing > crossing / 2 else [page.lines]


def _footer(upward: list[Line], page: Page, pitch: float) -> list[Line]:
    """Lines set off at the very foot that interrupt a sentence, or are a publisher's."""
    foot = page.bottom + _FOOT * (page.top - page.bottom)
    for count in range(min(4, len(upward) - 1), 0, -1):
        lines, above = upward[:count], upward[count]
        if lines[-1].y < foot and above.y - lines[-1].y > 2.2 * pitch:
            running = len(above.text.split()) > 5 and not is_finished(above.text)
            ended = any(is_finished(line.text) and len(line.text.split()) > 8 for line in lines)
            if (running and not ended) or any(re.search(_IMPRINT, line.text) for line in lines):
                return lines
    return []


def _small_print(upward: list[Line], page: Page, size: float, pitch: float) -> list[Line]:
    count = next((n for n, line in enumerate(upward) if line.size > 0.93 * size or line.fixed), 0)
    if not count:
        return []
    top, above = upward[count - 1], upward[count]
    low = top.y < page.bottom + _NOTES * (page.top - page.bottom)
    # Under a heading, small print is a section, such as a bibliography.
    headed = above.size > 1.05 * size or (len(above.text.split()) < 4 and above.text[0].isupper())
    return upward[:count] if low and not headed and above.y - top.y > 1.1 * pitch else []


def _margin(lines: list[Line]) -> list[Line]:
    ordered = sorted(lines, key=lambda line: line.y)
    return ordered[:_MARGIN_LINES] + ordered[-_MARGIN_LINES:]


def _running_keys(line: Line, page: int) -> list[tuple[str | int, int]]:
    """Its height with its words, and with a number at either end that may count the pages."""
    height = round(line.y / 4)
    numbers = [
        int(number) - page for number in re.findall(r"^\d{1,4}(?= )|(?<= )\d{1,4}$", line.text)
    ]
    return [(re.sub(r"\d+", "", line.text).strip(), height), *((n, height) for n in numbers)]
