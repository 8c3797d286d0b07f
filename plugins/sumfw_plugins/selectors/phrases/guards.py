"""What a cut must respect: qualifying words, and the reach of a denial."""

import re
from typing import Any

from sumfw_plugins.languages.english import ENGLISH

SUBJECTS = frozenset(("nsubj", "nsubjpass", "nsubj:pass", "sb"))
FINITE = frozenset(("VBD", "VBZ", "VBP", "MD"))

# Modality, conditions and attribution: a cut never holds one of these words, nor a negation.
_QUALIFIER = re.compile(
    r"\b(?:nor|only"
    r"|can|could|may(?! \d)|might|must|should|would|perhaps|maybe|possibl[ey]|probably|likely"
    r"|if|unless|until|whether|except|excluding|provid(?:ed|ing)|assuming|depending|pending|barring"
    r"|otherwise|although|though|but|however|albeit|(?:long|soon) as|subject to|in case"
    r"|according|sa(?:ys?|id|ying)|told|tell(?:s|ing)|wrote|add(?:ed|ing)|cit(?:ed|ing)|quot\w+"
    r"|stat(?:ed|ing)|report(?:s|ed|edly|ing)|alleg\w+|claim\w*|suppos\w+|apparent\w*|believ\w+"
    r"|denying|false\w*|unconfirmed|estimat\w+|suspected|rumou?r\w*|sic"
    r"|presumabl[ey]|sometimes|other than|in terms of|at (?:least|most)|think|imagine)\b",
    re.IGNORECASE,
)
_STATES = frozenset(("had", "remained", "led", "stood", "stayed", "cost", "totaled", "totalled"))


def qualifies(text: str) -> bool:
    """Whether it has a word of negation, modality, condition, contrast or attribution."""
    return bool(_QUALIFIER.search(text) or ENGLISH.pattern("negations").search(text))


def subtree(token: Any) -> Any:
    """The token and all that hangs on it, without commas and stops at the edges."""
    doc, first, last = token.doc, token.left_edge, token.right_edge
    return doc[first.i + (first.text == ",") : last.i + (last.text not in (",", "."))]


def verb_of(token: Any) -> Any:
    """The nearest verb above the token, or None."""
    return next((t for t in token.ancestors if t.pos_ in ("VERB", "AUX")), None)


def is_event(verb: Any) -> bool:
    """Whether it tells of something that has happened."""
    past = verb.tag_ in ("VBD", "VBN") and verb.pos_ == "VERB" and verb.lower_ not in _STATES
    return past and not is_hedged(verb)


def is_main_event(verb: Any) -> bool:
    return verb.dep_ == "ROOT" and is_event(verb)


def is_hedged(verb: Any) -> bool:
    """Whether its own clause is denied, modal or limited."""
    near = [*verb.children, *(t for child in verb.children for t in child.lefts if t.dep_ == "det")]
    limits = ("no", "none", "nobody", "nothing", "neither", "only")
    return any(t.dep_ == "neg" or t.tag_ == "MD" or t.lower_ in limits for t in near)
