"""The time, cause and purpose of a past event: what the solver may keep or leave out."""

import re
from collections.abc import Iterator
from typing import Any

from sumfw.kit import is_closed
from sumfw_plugins.selectors.phrases.guards import (
    is_main_event,
    qualifies,
    subtree,
    verb_of,
)

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = re.compile(rf"[Oo]n (?:\w+day,? )?(?:{_MONTH} \d\d?(?:\w\w)?|\d\d?(?:\w\w)? {_MONTH})")
# These tell of the event even where the parser hangs them on a noun.
_CAUSE = re.compile(
    r"(?:\w+ly )?(?:amidst|amid|despite|due to|because|as a result of|in order to"
    r"|in (?:response to|an effort|an attempt|a bid|a deal))\b"
)
_COMPELS = re.compile(
    r"(?:ask|urg|call|order|forc|allow|permitt|requir|instruct|direct|caus|prompt|enabl|warn|us"
    r"|invit|encourag|persuad|advis|pressur|press|push|authori[sz]|expect|want|vot|agre|appeal)ed"
    r"|told|g[ai]ven?|t(?:ook|aken)|bec[ao]me|chosen?"
)
_SETTING = re.compile(
    r"(?:\w+ly )?(?:after|when|following|during|while|as part of|in connection with)\b"
)


def circumstances(verb: Any) -> Iterator[int]:
    """Each token from which on the sentence gives only circumstances of its main event."""
    doc = verb.doc
    for token in doc[verb.i + 1 :] if is_main_event(verb) else ():
        above = verb_of(token)
        direct = above == verb or (above and above.dep_ == "xcomp" and above.head == verb)
        if not (direct and (token.dep_ in ("prep", "advcl") or token.text == "due")):
            continue
        span = subtree(token)
        setting = (
            _SETTING.match(span.text) or _DATE.fullmatch(span.text) or _is_purpose(token, span)
        )
        own = token.head == verb and setting
        adjunct = own or _CAUSE.match(doc[span.start :].text)
        later = (t for t in doc[span.end :] if t.head.i < span.start and not t.is_punct)
        last = all(t.dep_ in ("prep", "advcl") for t in later)
        if adjunct and last and span.start > verb.i:
            kept, rest = doc[: span.start].text, doc[span.start :].text
            if is_closed(kept) and not qualifies(rest):
                yield span.start


def _is_purpose(token: Any, span: Any) -> bool:
    """A "to" clause after a long phrase. Close to the verb, it may be the verb's complement."""
    far = span.start - token.head.i > 4 and not _COMPELS.fullmatch(token.head.text)
    return bool(token.dep_ == "advcl" and span[0].tag_ == "TO" and far)


def opens_with_date(subject: Any) -> bool:
    """Whether only a day of the month precedes the subject of a past event."""
    opening = subject.doc[: subject.left_edge.i].text.rstrip(",")
    return bool(_DATE.fullmatch(opening)) and is_main_event(subject.head)
