"""What can be cut from a parsed sentence so that the rest is still grammatical and still true."""

import re
from collections.abc import Iterator
from typing import Any

from sumfw.kit import is_closed
from sumfw_plugins.selectors.phrases.commas import set_off
from sumfw_plugins.selectors.phrases.guards import (
    FINITE,
    SUBJECTS,
    is_event,
    is_hedged,
    is_main_event,
    qualifies,
    subtree,
)

_FEWEST_WORDS_LEFT = 6
_CONNECTIVE = re.compile(
    r"(?:(?:However|Meanwhile|Moreover|Furthermore|Additionally|In addition|Also|Nevertheless"
    r"|Nonetheless|In fact|Indeed|Finally|Separately|Elsewhere|Similarly|Likewise|Well|Anyway),"
    r"|(?:(?:On )?[Tt]he same day|At the same time|In the meantime|In related news|Overall),"
    r"|(?:But|And|Yet),?|Meanwhile|Moreover|Furthermore)(?= \w)"
)
_BRACKETS = re.compile(
    r"(?<=\S )\((?!(?i:when|before|after|for (?!ex)|on |in ))([^()<>=_`]{2,})\)(?=[ ,;:.]|$)"
)
_DASHES = re.compile(r"(?<= )(—|–|--) [^—–]+? \1(?= )")
_DAY = re.compile(
    r"(?:(?:very )?(?:on|last|late|early|earlier) )?(?:on )?"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day(?: (?:morning|afternoon|evening|night))?"
    r"|(?:late |early |earlier )?(?:last (?:night|week)|this (?:morning|afternoon|evening|week))",
    re.IGNORECASE,
)
_COUNTS_FROM_A_DAY = re.compile(
    r"\b(?:days?|hours?|weeks?) (?:before|after|later|earlier|ago)\b"
    r"|\b(?:next|previous|same|following|that) (?:day|morning|night)\b|\bon the day\b"
)
_KIND_OF_FIRM = re.compile(
    r"company|firm|\w*maker|manufacturer|carrier|airline|giant|retailer|producer|lender|insurer"
)
_OCCASION = re.compile(
    r"(?:In|At|During) (?:an?|the|its|his|her|their) (?:[\w-]+ ){0,3}(?:statement|interview|speech"
    r"|conference|briefing|address|release|announcement|letter|tweet|meeting|convention|ceremony"
    r"|hearing|debate|event(?! of| that)|move|development|reversal|about-face)\b"
    r"|In an? (?:livestream|broadcast|video|post|email|message)\b"
    r"|Speaking (?:to|at|in|on|from|after) "
)
_ACTORS = frozenset(("PERSON", "ORG"))
_LINKS = frozenset(("also", "likewise", "meanwhile", "additionally"))
_PRELUDE = re.compile(r"(?:After|Following|Despite|Amid|Amidst) ")

Cut = tuple[int, int]


def kept_tokens(doc: Any, english: bool) -> list[Any]:
    """The tokens that are left after every safe cut."""
    kept, text = list(doc), doc.text
    for start, end in _cuts(doc) if english else _brackets(doc, labels_only=True):
        span = doc.char_span(start, end)
        if span is None or not (is_closed(text[:start]) and is_closed(text[start:end])):
            continue
        rest = [token for token in kept if not span.start <= token.i < span.end]
        # A cut before the final stop would put it next to an abbreviation's own.
        doubled = text[:start].rstrip().endswith(".") and text[end:] == "."
        if sum(not token.is_punct for token in rest) >= _FEWEST_WORDS_LEFT and not doubled:
            kept = rest
    return kept


def _cuts(doc: Any) -> Iterator[Cut]:
    text = doc.text
    if opening := _CONNECTIVE.match(text):
        yield opening.span()
    found = [*_brackets(doc), *(match.span() for match in _DASHES.finditer(text))]
    spans = (rule(token) for token in doc for rule in _RULES)
    found += _after_semicolon(doc)
    found += [(span.start_char, span.end_char) for span in spans if span]
    yield from ((start, end) for start, end in found if not qualifies(text[start:end]))


def _brackets(doc: Any, labels_only: bool = False) -> Iterator[Cut]:
    """Parentheses, but not those that narrow the noun after them.

    Abbreviations and numbers are safe to drop in any language.
    """
    narrowing = {t.nbor().idx for t in doc[:-1] if t.pos_ in ("DET", "ADJ", "ADP")}
    for match in _BRACKETS.finditer(doc.text):
        if match.start() not in narrowing and not (labels_only and any(map(str.islower, match[1]))):
            yield match.span()


def _after_semicolon(doc: Any) -> Iterator[Cut]:
    """The second of two statements that a semicolon joins."""
    marks = [token for token in doc if token.text == ";"]
    if len(marks) == 1 and doc[-1].text == "." and ":" not in doc.text:
        halves = doc[: marks[0].i], doc[marks[0].i + 1 :]
        if all(_is_statement(half) for half in halves) and doc[0].pos_ != "SCONJ":
            yield marks[0].idx, doc[-1].idx


def _is_statement(span: Any) -> bool:
    """Whether it has a subject and a finite verb outside any subordinate clause."""
    verbs = (t.head for t in span if t.dep_ in SUBJECTS and t.head.dep_ in ("ROOT", "ccomp"))
    return any(t.tag_ in FINITE and t in span for verb in verbs for t in (verb, *verb.lefts))


def _link(token: Any) -> Any:
    """An "also" or the like at the main verb: it points to a sentence that may be left out."""
    later = token.text == "then" and is_main_event(token.head) and " if " not in token.doc.text
    if not (token.text in _LINKS or later) or token.head.dep_ != "ROOT":
        return None
    return _between_words(subtree(token))


def _time(token: Any) -> Any:
    """The day of the main event. A state or a denial may hold for that time alone."""
    span, doc, verb = subtree(token), token.doc, token.head
    # In "On Monday, the pier cracked, engineers said", the event comes before the main verb.
    reported = verb.dep_ == "ccomp" and span.start == 0 and is_event(verb)
    if token.dep_ not in ("npadvmod", "prep") or not (is_main_event(verb) or reported):
        return None
    if not _DAY.fullmatch(span.text) or _COUNTS_FROM_A_DAY.search(doc.text):
        return None
    if span.start == 0:
        return _with_comma(span)
    # A second day may close a range, and an hour is of no use without its day.
    alone = not re.search(r"day\b|\d:\d", f"{doc[: span.start].text} {doc[span.end :].text}")
    return _between_words(span) if alone else None


def _opening(token: Any) -> Any:
    """What came before an event, or the occasion of a statement, at the start of a sentence."""
    if token.dep_ not in ("prep", "advcl") or token.left_edge.i or not is_main_event(token.head):
        return None
    span, verb = subtree(token), token.head
    rest = token.doc[span.end :]
    # The opening may hold what a later pronoun or "the firm" refers to.
    named = any(t.dep_ in SUBJECTS and t.pos_ == "PROPN" for t in verb.lefts)
    leans = any(t.tag_ in ("PRP", "PRP$") for t in rest)
    prelude = _PRELUDE.match(span.text) and named and not leans
    occasion = _OCCASION.match(span.text) and (
        named or not any(t.ent_type_ in _ACTORS for t in span)
    )
    return _with_comma(span) if prelude or occasion else None


def _label(token: Any) -> Any:
    """What a company is said to be, before its name: "The car maker Volta"."""
    doc = token.doc
    if not _KIND_OF_FIRM.fullmatch(token.text) or token == doc[-1]:
        return None
    # The parser takes the label, the name or both for the head.
    head = next((t for t in (token, *token.ancestors) if t.dep_ in (*SUBJECTS, "pobj")), None)
    if head is None or head.conjuncts or token.nbor().pos_ != "PROPN":
        return None
    label = doc[head.left_edge.i : token.i + 1]
    plain = all(t.pos_ in ("ADJ", "NOUN", "PROPN") or t.lower_ in ("the", "-") for t in label)
    after = next((t for t in doc[token.i + 1 :] if t.pos_ != "PROPN"), token)
    return label if plain and after.pos_ not in ("NOUN", "PART") else None


def _second_clause(token: Any) -> Any:
    """A closing "and" with a statement of its own, after another statement."""
    doc, first, start = token.doc, token.head, token.left_edge.i - 1
    if token.dep_ != "conj" or first.dep_ != "ROOT" or is_hedged(first) or start <= first.i + 1:
        return None
    own = all(any(t.dep_ in SUBJECTS for t in verb.lefts) for verb in (first, token))
    listed = any(t.dep_ in ("ccomp", "conj") for t in first.lefts) or ":" in doc.text
    if listed or not (own and doc[start].text == "and" and doc[-1].text == "."):
        return None
    comma = doc[start - 1].text == ","
    # Without a comma, "the mayor said Ann and Bob left" can be split between the names.
    ends = comma or not any(t.dep_ in ("ccomp", "xcomp") for t in first.rights)
    return doc[start - comma : -1] if ends else None


_RULES = (_link, _time, _opening, set_off, _label, _second_clause)


def _with_comma(opening: Any) -> Any:
    """A sentence's opening and any comma after it, if the subject comes next."""
    doc = opening.doc
    end = opening.end + (doc[opening.end].text == ",")
    follows = any(t.dep_ in SUBJECTS and t.left_edge.i == end for t in doc[end:])
    return doc[:end] if follows else None


def _between_words(span: Any) -> Any:
    """The span, if the words around it close up without a stray mark or conjunction."""
    if not 0 < span.start < span.end < len(span.doc):
        return None
    before, after = span.doc[span.start - 1], span.doc[span.end]
    joins = before.whitespace_ and not before.is_punct and before.pos_ not in ("CCONJ", "ADP")
    return span if joins and (span[-1].whitespace_ or after.text in (",", ".")) else None
