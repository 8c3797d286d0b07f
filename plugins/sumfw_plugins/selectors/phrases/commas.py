"""Which of the phrases that commas set off can be spared."""

import re
from typing import Any

from sumfw_plugins.selectors.phrases.guards import SUBJECTS, is_hedged, subtree, verb_of

_RELATIVES = frozenset(("which", "who", "whom", "whose", "where"))
_DETAIL = re.compile(
    r"(?:in accordance with|including|such as|particularly|especially|notably|along with"
    r"|together with|as well as|(?:up|down) from|compared (?:to|with)"
    r"|(?:about |some )?\S+ (?:miles|kilomet\w+|km) (?:from|\w+ of))\b"
)
_AFTERTHOUGHT = re.compile(
    r"(?:\w+ly )?(?:following|with|while|as(?! of| w[ae]| did)|amid|amidst|due to|thanks to)\b"
    r"|despite\b|(?:\w+ ){0,3}(?:after|before)\b|(?:largely|mostly|mainly) (?:from|because)\b"
)


def set_off(token: Any) -> Any:
    """A description or an afterthought, with its commas."""
    span, doc = subtree(token), token.doc
    if span.start < 2 or not span or span.end >= len(doc) or doc[span.start - 1].text != ",":
        return None
    describes = _is_appositive(token, span) or _is_relative(token, span) or _is_detail(token, span)
    if doc[span.end :].text == "." and doc[:].root.i < span.start:
        spare = describes or _is_afterthought(token, span)
        return doc[span.start - 1 : -1] if spare and not _may_be_object(token, span) else None
    closed = doc[span.end].text == "," and span.end + 1 < len(doc)
    if not (describes and closed and _resumes(token.head, doc[span.end + 1])):
        return None
    # In "the pilot, Ann Lee, who was hurt, left", the last comma also closes "Ann Lee".
    last = doc[span.start - 2]
    names = (t for t in (last, *last.ancestors) if t.dep_ == "appos" and t.left_edge.i)
    shared = any(name.left_edge.nbor(-1).text == "," for name in names)
    return doc[span.start - 1 : span.end + (not shared)]


def _is_appositive(token: Any, span: Any) -> bool:
    """A description of something named. A name, a number or an item of a list has to stay."""
    post = token.head.ent_type_ == "PERSON" and span[0].text == "the"
    return bool(
        token.dep_ == "appos"
        and token.head.pos_ == "PROPN"
        and (token.pos_ == "NOUN" or span[0].lower_ in ("a", "an") or post)
        and not span[0].like_num
        and not (token.conjuncts or token.head.conjuncts)
        and sum(child.dep_ == "appos" for child in token.head.children) == 1
    )


def _is_relative(token: Any, span: Any) -> bool:
    """A clause such as "which opened in May", or its short form, "opened in May"."""
    if token.dep_ == "acl":
        return bool(token.tag_ == "VBN" and span[0].lower_ in (token.lower_, "also"))
    # In any tense but the past, "when" may state a condition.
    then = span[0].lower_ == "when" and any(t.tag_ == "VBD" for t in (token, *token.lefts))
    aside = span[0].lower_ in _RELATIVES or (then and not is_hedged(span.doc[:].root))
    return token.dep_ in ("relcl", "advcl") and aside


def _is_detail(token: Any, span: Any) -> bool:
    """Examples, company or a comparison: "including two schools", "up from 5%"."""
    return token.dep_ in ("prep", "advmod") and bool(_DETAIL.match(span.text))


def _is_afterthought(token: Any, span: Any) -> bool:
    """A closing remark on a past event. After "will" or "not" it could be a condition."""
    verb = verb_of(token)
    if verb is None or is_hedged(verb):
        return False
    if verb.tag_ not in ("VBD", "VBN"):
        # "With prices rising" tells of more. "With care" may be a condition.
        clause = any(t.dep_ in SUBJECTS and t.head.tag_ == "VBG" for t in span)
        return verb.dep_ == "ROOT" and span[0].lower_ == "with" and clause
    if token.dep_ in ("appos", "npadvmod"):
        return token.pos_ == "NOUN" and span[0].pos_ in ("DET", "PRON") and not token.conjuncts
    participle = span[0] == token and token.tag_ == "VBG"
    return token.dep_ in ("advcl", "prep") and bool(participle or _AFTERTHOUGHT.match(span.text))


def _may_be_object(token: Any, span: Any) -> bool:
    """After "told Ann, a nurse,", the parser can take the verb's object for more description."""
    verb = verb_of(token)
    interrupted = verb is not None and any(
        t.text == "," for t in token.doc[verb.i : span.start - 1]
    )
    return ", that " in span.text or (interrupted and token.pos_ in ("NOUN", "PROPN"))


def _resumes(noun: Any, following: Any) -> bool:
    """Whether the clause that the noun is in goes on at `following`, so that no comma is needed."""
    if following.dep_ == "prep" and (following.head.pos_ == "VERB" or noun.pos_ == "PROPN"):
        return bool(following.head.i <= noun.i and following.tag_ == "IN")
    if following.tag_ == "TO" and following.head.head.i <= noun.i:
        return True
    subject = next((t for t in (noun, *noun.ancestors) if t.dep_ in SUBJECTS), None)
    if subject is None:
        return False
    helper = following.dep_ in ("aux", "auxpass", "advmod") and following.head == subject.head
    return bool(following == subject.head or helper)
