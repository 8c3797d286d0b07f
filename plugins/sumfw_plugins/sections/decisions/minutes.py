"""Written minutes and notes, in which a heading says more than a sentence's wording does.

Where each item of an agenda ends in a conclusion, only those count, each labelled with its item.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sumfw import Corpus, Document
from sumfw_plugins.sections.decisions.matters import DECIDED, PUT_OFF, REMARKS, WILL_DO, Matter
from sumfw_plugins.sections.decisions.talk import Talk

_TAGS = {remark: tag for tag, remark in REMARKS.items()}
_HEADINGS = {DECIDED: "minutes-decision", WILL_DO: "minutes-task", PUT_OFF: "minutes-open"}
_OPENING, _READ, _LONGEST_HEADING = 1500, 20_000, 120  # In characters
_PHRASES_OF_MINUTES, _DOCUMENTS_ASKED = 3, 9
_SPEAKER = re.compile(r"[A-Z]{2,4}: ")
_DECORATION = "#*_:.0123456789 \n"


class _Heading(NamedTuple):
    """`remark` is set for "Decisions" and the like, and `item` if it ends one of an agenda's."""

    start: int
    remark: str | None
    item: str | None


def are_minutes(corpus: Corpus) -> bool:
    documents = corpus.topic.documents[:_DOCUMENTS_ASKED]
    if corpus.kind not in ("texts", "news") or "minutes-mark" not in corpus.pack.cues:
        return False
    return 2 * sum(_is_minutes(corpus, document) for document in documents) > len(documents)


def _is_minutes(corpus: Corpus, document: Document) -> bool:
    pattern, headings = corpus.pack.pattern, [words for _, words in _headings(document)]
    lines = [document.title or "", *document.text[:_OPENING].splitlines()]
    titles = (line for line in lines if len(line) <= _LONGEST_HEADING or ":" in line[:20])
    if any(map(pattern("minutes-mark").search, [*titles, *headings])):
        return True
    # A paper has one conclusion, and minutes have one for each item.
    remarks = [_remark(corpus, words) for words in headings]
    if {DECIDED, WILL_DO, PUT_OFF} <= set(remarks):
        return True
    style = pattern("minutes-style")
    phrases = sum(len(style.findall(line)) for line in document.text[:_READ].splitlines())
    return remarks.count(DECIDED) + phrases >= _PHRASES_OF_MINUTES


def minuted(talk: Talk) -> Iterator[Matter]:
    """What headings list. Where a text has no heading for a kind, the judge's word counts."""
    for turn in talk.turns:
        placed = list(_placed(talk, turn))
        yield from _listed(talk, placed)
        if any(heading.item for _, heading in placed):
            continue  # Each item ends in its result, so the rest is only what was said on the way.
        headed = {heading.remark for _, heading in placed}
        for index, heading in placed:
            tag = None if heading.remark else talk.states(index)
            if tag and REMARKS[tag] not in headed and talk.is_quotable(index) and talk.terms(index):
                yield Matter(index, REMARKS[tag], talk.chance(tag, index), (index,))


def _listed(talk: Talk, placed: list[tuple[int, _Heading]]) -> Iterator[Matter]:
    corpus, places = talk.corpus, Counter[_Heading]()
    for index, heading in placed:
        if not heading.remark:
            continue
        places[heading] += 1
        sentence, first = corpus.sentences[index], places[heading] == 1
        if sentence.endswith(":") or talk.says("minutes-none", index):
            continue
        # A conclusion can be a task. Prose may follow a list without a heading of its own.
        is_task = talk.chance("task", index) > talk.chance("decision", index)
        remark = WILL_DO if is_task and heading.remark == DECIDED else heading.remark
        is_item = not sentence.endswith((".", "!")) and corpus.lengths[index] > 1
        if first or is_item or talk.chance(_TAGS[remark], index):
            yield Matter(index, remark, 1.0, (index,), heading.item)


def _placed(talk: Talk, turn: int) -> Iterator[tuple[int, _Heading]]:
    """Each sentence of a text, with the heading that it stands under."""
    corpus, document = talk.corpus, talk.corpus.topic.documents[turn]
    starts = {corpus.start.item(index): index for index in talk.sentences[turn]}
    headings = dict(_headings(document))
    repeats = Counter(_remark(corpus, words) for words in headings.values())
    current, item = _Heading(0, None, None), None
    for start in sorted({*starts, *headings}):
        words = headings[start] if start in headings else corpus.sentences[starts[start]]
        if remark := _remark(corpus, words):  # A plain line can serve as a heading: "Actions:"
            current = _Heading(start, remark, item if repeats[remark] > 1 else None)
        elif start in headings:
            item = None if words == document.title else words
            current = _Heading(start, None, None)
        else:
            if current.remark == DECIDED and _SPEAKER.match(words):  # The discussion goes on.
                current = _Heading(start, None, None)
            yield starts[start], current


def _headings(document: Document) -> Iterator[tuple[int, str]]:
    for kind, start, end in document.blocks:
        if kind == "heading" and end - start <= _LONGEST_HEADING:
            yield start, " ".join(document.text[start:end].strip("#*_ \n").split())


def _remark(corpus: Corpus, heading: str) -> str | None:
    words, pattern = heading.strip(_DECORATION), corpus.pack.pattern
    return next((name for name, cue in _HEADINGS.items() if pattern(cue).fullmatch(words)), None)
