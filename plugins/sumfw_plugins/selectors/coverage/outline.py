"""What is worth more, and what less, in a long document with headings.

Papers, reports and manuals say at the start what they are for, and at the end what they come to.
Headings have no levels here, since a PDF does not state them.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sumfw import Corpus, Document
from sumfw.kit import headings_of
from sumfw.vectors import Array

_FEWEST_SECTIONS = 3
# By a section's role. A pack names the headings of each in a cue such as "summary-heading".
_WORTH = {"summary": 6.0, "back": 0.1, "closing": 1.5, "opening": 1.5, "detail": 0.5}
_TURN = 1.5  # The last paragraph of the opening gives the aim, the first of the closing the result.
_LEAD = 1.4  # For the first paragraph of a section, and the first sentence of a paragraph.
_EARLY = 3.0  # The factor at the start of the body. It falls to 1 at the end.
_CODE, _MOST_CODE = 0.8, 5  # For each name in backticks: it tells of a detail.
# A line that is short, in lower case or without a stop is often a label, an item or a signature.
_FEWEST_WORDS, _SCRAP = 10, 0.5
_CLAIM = 2.0
_TITLE = 2.0  # The bonus of a sentence that has all the terms of the title.
_SHORTEST_TITLE, _SHORTEST_ABSTRACT, _LONGEST_ABSTRACT = 3, 50, 600  # In words.


class Outline(NamedTuple):
    """Arrays with an entry for each sentence.

    Attributes:
        worth: The factor on its score. A document's mean is 1.
        alone: Whether it only seems to lean on the sentence before it: "This paper shows".
        needy: Whether it needs a figure, another section or its own heading, or is an imprint.
        role: That of its section, or "" for the body.
    """

    worth: Array
    alone: Array
    needy: Array
    role: Array

    def voices(self) -> list[Array]:
        """As in `voices`: a summary should have a line from each of these."""
        return [self.role == name for name in ("summary", "closing")]


class _Sections(NamedTuple):
    """A document's sentences, and the section of each. Section 0 lies before the first heading."""

    document: Document
    own: slice
    section: Array
    headings: list[str]


def outline_of(corpus: Corpus) -> Outline | None:
    """None where headings do not count."""
    found = list(_with_sections(corpus))
    if not found:
        return None
    size = len(corpus)
    outline = Outline(
        np.ones(size), np.zeros(size, bool), np.zeros(size, bool), np.full(size, "", object)
    )
    for sections in found:
        own, texts = sections.own, corpus.sentences[sections.own]
        outline.role[own] = role = _roles(corpus, sections)
        worth = _by_place(role, sections.section, corpus.paragraph[own]) * _by_title(
            corpus, sections
        )
        worth *= _by_wording(corpus, own)
        outline.worth[own] = worth / worth.mean()
        outline.alone[own] = _have(corpus, "this-document", texts)
        outline.needy[own] = _have(corpus, "cross-reference", texts) | _have(
            corpus, "imprint", texts
        )
        # Under a heading, "This" or "It" does not mean what the last section ended with.
        for index in own.start + np.flatnonzero(_changes(sections.section)):
            leans = corpus.pack.leans(corpus.sentences[index]) and not outline.alone[index]
            outline.needy[index] |= leans
    return outline


def _with_sections(corpus: Corpus) -> Iterator[_Sections]:
    documents = corpus.topic.documents
    # A date makes news of a lone report. Among articles, subheadings only break up the page.
    if corpus.kind != "texts" and (corpus.kind != "news" or len(documents) > 1):
        return
    for number, document in enumerate(documents):
        if document.blocks:
            headings = headings_of(document)
            own = slice(*corpus.document.searchsorted([number, number + 1]).tolist())
            section = np.searchsorted([heading.start for heading in headings], corpus.start[own])
            if _changes(section).sum() >= _FEWEST_SECTIONS:
                yield _Sections(document, own, section, ["", *(h.text for h in headings)])


def _by_place(role: Array, section: Array, paragraph: Array) -> Array:
    first = paragraph == paragraph[section.searchsorted(section)]
    last = paragraph == paragraph[section.searchsorted(section, "right") - 1]
    worth = np.array([_WORTH.get(name, 1.0) for name in role.tolist()])
    worth[(last & (role == "opening")) | (first & (role == "closing"))] *= _TURN
    worth *= _LEAD**first * _LEAD ** _changes(paragraph)
    ends = (role == "closing") | (role == "summary")
    return np.asarray(worth * np.where(ends, _EARLY, np.linspace(_EARLY, 1, len(worth))))


def _roles(corpus: Corpus, sections: _Sections) -> Array:
    """The role of each sentence's section, or "" for the body."""
    roles = list(_heading_roles(corpus, sections))
    role_of = np.array(roles, object)[sections.section]
    if "opening" in role_of:
        front = sections.section < roles.index("opening")
        role_of[(role_of == "summary") & ~front] = "closing"
        role_of[_abstract(corpus, sections, roles, front)] = "summary"
    return role_of


def _heading_roles(corpus: Corpus, sections: _Sections) -> Iterator[str]:
    """A subheading without a role has its parent's. It shows by its number, or by coming first."""
    pattern, filled = corpus.pack.pattern, set(sections.section.tolist())
    chapters: dict[str, str] = {}
    role = ""
    for number, heading in enumerate(sections.headings):
        parent = "" if number - 1 in filled else role
        role = next((name for name in _WORTH if pattern(f"{name}-heading").match(heading)), "")
        if heading == sections.document.title and role not in ("summary", "opening"):
            role = ""  # "Limitations of the census" is the subject.
        if subsection := re.match(r"(\d+)\.\d", heading):
            parent = chapters.get(subsection[1], parent)
        role = role or parent
        if chapter := re.match(r"(\d+)\.? ", heading):
            chapters[chapter[1]] = role
        yield role


def _abstract(corpus: Corpus, sections: _Sections, roles: list[str], front: Array) -> Array:
    """The sentences of an abstract that has subheadings, or no heading. `front` may hold one."""
    section = sections.section
    lengths, paragraph = corpus.lengths[sections.own] * front, corpus.paragraph[sections.own]
    if not 0 < lengths.sum() <= _LONGEST_ABSTRACT:
        return np.zeros(len(front), bool)
    if "summary" in roles[: roles.index("opening")]:
        heading = roles.index("summary")
        has_subheadings = heading not in section
        return np.asarray(front & (section > heading) & has_subheadings)
    # With no heading, it is the one long paragraph among the names and addresses below the title.
    words = np.bincount(paragraph, lengths)
    return np.asarray((paragraph == words.argmax()) & (words.max() >= _SHORTEST_ABSTRACT))


def _by_title(corpus: Corpus, sections: _Sections) -> Array:
    counts = corpus.counts()
    title = set(corpus.stems(sections.document.title or ""))
    if len(title) < _SHORTEST_TITLE:  # The words that its headings share name the subject too.
        uses = Counter(stem for text in sections.headings for stem in set(corpus.stems(text)))
        title.update(stem for stem, count in uses.items() if count > 1)
    columns = [column for column, term in enumerate(counts.terms or ()) if term in title]
    held = counts.vectors[sections.own][:, columns].sign().sum(axis=1)
    return np.asarray(1 + _TITLE * held / max(len(columns), 1))


def _by_wording(corpus: Corpus, own: slice) -> Array:
    texts = corpus.sentences[own]
    worth = _CODE ** np.array([text.count("`") // 2 for text in texts]).clip(max=_MOST_CODE)
    worth[_have(corpus, "claim", texts)] *= _CLAIM
    worth[corpus.lengths[own] < _FEWEST_WORDS] *= _SCRAP
    worth[[text[0].islower() for text in texts]] *= _SCRAP
    worth[[text[-1].isalnum() or text[-1] in ":)" for text in texts]] *= _SCRAP
    return np.asarray(worth)


def _changes(numbers: Array) -> Array:
    """Where a number differs from the one before it, the first included."""
    return np.asarray(np.diff(numbers, prepend=-1) != 0)


def _have(corpus: Corpus, cue: str, sentences: list[str]) -> Array:
    search = corpus.pack.pattern(cue).search
    return np.array([bool(search(sentence)) for sentence in sentences])
