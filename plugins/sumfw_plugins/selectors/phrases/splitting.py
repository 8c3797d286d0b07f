"""From a dependency parse to a sentence's subject and predicates."""

import re
from collections.abc import Sequence
from typing import Any

from sumfw.kit import is_closed
from sumfw_plugins.languages.english import ENGLISH
from sumfw_plugins.selectors.exact.parts import Part, Role, joint_before, whole
from sumfw_plugins.selectors.phrases.asides import kept_tokens
from sumfw_plugins.selectors.phrases.circumstances import circumstances, opens_with_date
from sumfw_plugins.selectors.phrases.guards import FINITE, SUBJECTS, qualifies

_FEWEST_WORDS = 10
_MOST_WORDS_WITH_CIRCUMSTANCES = 15
_POINTS_BACK = re.compile(
    r"\b(?:s?he|him|his|her|they|them|their|its?|this|th[eo]se|such|so|then|there|thus|therefore"
    r"|later|again|instead|others?|another|same|latter|subsequently)\b",
    re.IGNORECASE,
)

Tokens = Sequence[Any]


def parts_of(index: int, sentence: str, doc: Any, english: bool = True) -> list[Part]:
    """Subjects and then predicates, the fullest of each first; or one line; or nothing.

    Asides are cut. A fragment or a run-on gives nothing, nor does what still leans on another.
    """
    roots = [token for token in doc if token.head == token]
    subject = next((t for t in reversed([*roots[0].lefts]) if t.dep_ in SUBJECTS), None)
    if english and (len(roots) > 1 or _is_fragment(doc)):
        return []
    # Under a root that is no verb, the true main clause looks like an aside.
    misread = len(roots) > 1 or roots[0].pos_ not in ("VERB", "AUX") or doc.text != sentence
    uncut = misread or len(sentence.split()) < _FEWEST_WORDS
    kept = list(doc) if uncut else kept_tokens(doc, english)
    if english and ENGLISH.leans(_text(kept)):
        return []
    if uncut:
        return [whole(index, sentence)]
    halves = _halves(kept, subject) if subject is not None else None
    if halves is None:
        return [_part(Role.LINE, index, kept)]
    subjects, predicates = [halves[0]], [halves[1]]
    if english:
        subjects += _undated(halves[0], subject)
        conjuncts = _conjuncts(halves[1], roots[0])
        predicates += conjuncts or _cores(halves[1], roots[0])
        if len(_text(kept).split()) > _MOST_WORDS_WITH_CIRCUMSTANCES:
            subjects = subjects[-1:]
            # A bare "fighting broke out" would lose the news with the circumstance.
            if not conjuncts and predicates[1:] and len([*subjects[0], *predicates[1]]) > 7:
                del predicates[0]
    room = not any(map(_opens_clause, halves[1]))
    return [
        *(_part(Role.SUBJECT, index, tokens, room) for tokens in subjects),
        *(_part(Role.PREDICATE, index, tokens) for tokens in predicates),
    ]


def _is_fragment(doc: Any) -> bool:
    """It has no verb that states or commands, or no main clause, or neither subject nor stop."""
    if doc[0].dep_ == "mark" and doc[0].head.dep_ == "ROOT":
        return True
    if not any(token.tag_ in (*FINITE, "VB") for token in doc):
        return True
    return doc.text[-1].isalnum() and not any(token.dep_ in SUBJECTS for token in doc)


def _opens_clause(token: Any) -> bool:
    """After "said that the pier cracked", an "and closed the bridge" would seem the pier's."""
    second = token.dep_ in SUBJECTS and token.head.dep_ != "advcl"
    return bool(second or token.dep_ in ("ccomp", "relcl"))


def _halves(kept: Tokens, subject: Any) -> tuple[Tokens, Tokens] | None:
    """The tokens up to the subject's end and those after it, if a plain statement splits there."""
    before = [token for token in kept if token.i <= subject.right_edge.i]
    after = kept[len(before) : -1]
    plain = kept[-1].text == "." and subject.pos_ != "PRON" and subject.head in after
    if plain and before and _follows_space(after[0]) and _follows_mark(kept[-1], after[-1]):
        return before, after
    return None


def _follows_space(token: Any) -> bool:
    return bool(token.nbor(-1).whitespace_)


def _follows_mark(stop: Any, last: Any) -> bool:
    return not _follows_space(stop) and not last.text.endswith(".")


def _conjuncts(predicate: Tokens, verb: Any) -> list[Tokens]:
    """Each of the two verb phrases around an "and", where it stands without the other."""
    others = verb.conjuncts
    joints = [token for token in verb.rights if token.dep_ == "cc"]
    if len(others) != 1 or len(joints) != 1 or joints[0].lower_ != "and":
        return []
    first = [token for token in predicate if token.i < joints[0].i]
    second = [token for token in predicate if token.i > joints[0].i]
    first = first[:-1] if first[-1].text == "," else first
    independent = (
        verb.tag_ in FINITE - {"MD"}
        and others[0].tag_ == verb.tag_
        and first[0] == verb
        and second[:1] == [others[0]]
        and all(_has_complement(half) for half in (first, second))
        and is_closed(verb.doc.text[: joints[0].idx])
        and not qualifies(verb.doc.text)
        and not any(token.dep_ in ("ccomp", "relcl", "advcl") for token in first)
    )
    if not independent:
        return []
    return [first] if _POINTS_BACK.search(_text(second)) else [first, second]


def _undated(tokens: Tokens, subject: Any) -> list[Tokens]:
    """The subject without the date that opens its sentence."""
    bare = [token for token in tokens if token.i >= subject.left_edge.i]
    return [bare] if 0 < len(bare) < len(tokens) and opens_with_date(subject) else []


def _cores(predicate: Tokens, verb: Any) -> list[Tokens]:
    """The predicate up to each of its closing circumstances, the longest first."""
    cores = [[token for token in predicate if token.i < end] for end in circumstances(verb)]
    return [
        core
        for core in reversed(cores)
        if sum(token.i > verb.i for token in core) > 1
        and len(core) < len(predicate)
        and core[-1].pos_ not in ("PUNCT", "ADV", "CCONJ", "ADP")
    ]


def _has_complement(half: Tokens) -> bool:
    """In "designs and builds planes", the first verb borrows the second one's object."""
    return len(half) > 2 and half[-1].pos_ not in ("ADP", "PART", "VERB")


def _part(role: Role, index: int, tokens: Tokens, room: bool = True) -> Part:
    return Part(role, index, _spans(tokens), _text(tokens), index, room)


def _spans(tokens: Tokens) -> tuple[tuple[int, int], ...]:
    """The character ranges of the runs of adjacent tokens."""
    places = {token.i for token in tokens}
    starts = [token.idx for token in tokens if token.i - 1 not in places]
    ends = [token.idx + len(token) for token in tokens if token.i + 1 not in places]
    return tuple(zip(starts, ends, strict=True))


def _text(tokens: Tokens) -> str:
    sentence = tokens[0].doc.text
    return "".join(joint_before(sentence, a) + sentence[a:b] for a, b in _spans(tokens)).lstrip()
