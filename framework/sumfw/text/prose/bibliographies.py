"""Lists of cited works."""

import re
from collections.abc import Iterator

from sumfw.text.marks import ends_sentence
from sumfw.text.prose.page import Page

_FEWEST_UNTITLED, _MOST_LINES, _LONGEST_TITLE, _WIDEST_WRAP = 3, 6, 40, 125
_MARK = r"(?:\[\w{1,12}\]|\d{1,3}[.)]|[-*•^])\s+"
_NAME = r"[A-ZÀ-Þ][\w'’-]++"
_YEAR = r"(?:1[5-9]|20)\d\d[a-z]?"
# "Berg, A.", "Berg AB,", "A. Berg," or "Berg, Ann.", and how the styles set off a year.
_AUTHOR = re.compile(
    rf"(?:{_MARK})?(?:(?:[a-z]{{2,3}} )?{_NAME}(?: {_NAME})?"
    rf"(?:, [A-Z]\.| [A-Z]{{1,3}}[,.]|, {_NAME}(?: [A-Z])?\.| et al\.)"
    rf"|(?:[A-Z]\.[ -]?){{1,3}}{_NAME}(?:[,.]| and [A-Z]\.| et al))"
)
_DATED = re.compile(
    rf"\({_YEAR}(?:, [\w ]+)?\)[.,:]|[.,;] {_YEAR}(?:[.;]|, pp|$)|{_YEAR};\d|\bdoi[:.]"
)
_YEAR_ALONE = re.compile(rf"\({_YEAR}\) [A-Z]")
_MARKED = re.compile(_MARK)
_TRACEABLE = re.compile(rf"\b{_YEAR}\b|https?://")
_PUBLISHED = re.compile(r"\d[-–(:]\d|\b(?:pp|vol)\. |https?://|: [A-Z]|, \d+\.?$")


def find(page: Page) -> Iterator[range]:
    """Entries under a title such as "References", or several in a row that open with authors."""
    titles = {line for line in page.unusual if _is_title(page, page.heads[line])}
    done = 0
    for start in sorted(titles.union(page.matching(_AUTHOR))):
        if start < done:
            continue
        titled = start in titles
        done, entries = start + titled, 0
        while (stop := _entry(page, done, titled)) > done:
            done, entries = stop, entries + 1
        if entries >= (1 if titled else _FEWEST_UNTITLED):
            yield range(start, done)


def _is_title(page: Page, text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and bool(
        page.language.pattern("bibliography").fullmatch(text)
    )


def _entry(page: Page, start: int, titled: bool) -> int:
    """The line past the entry that starts here; `start` if none does."""
    if start == len(page.lines):
        return start
    stop = start + 1
    while stop < start + _MOST_LINES and _goes_on(page, stop):
        stop += 1
    text = " ".join(page.heads[start:stop])
    if _AUTHOR.match(text):
        is_entry = bool((_TRACEABLE if titled else _DATED).search(text))
    else:
        marked = _MARKED.match(text) and _TRACEABLE.search(text)
        is_entry = titled and bool(marked or _is_citation(page, text))
    return stop if is_entry else start


def _is_citation(page: Page, text: str) -> bool:
    """Dated as a citation is, in several parts, and with fewer function words than prose has."""
    words = text.split()
    common = sum(word in page.language.stop_words for word in words)
    parts = text.count(". ") + text.count('," ') + text.count(",” ")
    dated = _DATED.search(text) or _YEAR_ALONE.search(text)
    return bool(dated) and parts > 0 and 10 * common < 3 * len(words)


def _goes_on(page: Page, line: int) -> bool:
    """Whether a line is the wrapped rest of an entry."""
    if not page.adjoins(line) or len(page.lines[line - 1]) > _WIDEST_WRAP:
        return False
    text, above = page.heads[line], page.lines[line - 1]
    if above.endswith((",", "&")):
        return True
    if _MARKED.match(text) or _AUTHOR.match(text):
        return False
    ended = ends_sentence(above) or "://" in above
    return not ended or not page.is_prose(line) or bool(_PUBLISHED.search(text))
