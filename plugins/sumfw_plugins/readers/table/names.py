"""What a column's name says about it."""

import re
from functools import cache

_FIELDS = {
    "text": "text body content review comment answer response feedback message post reply texte "
    "texto kommentar commentaire comentario reviews comments answers verbatim",
    "id": "id # responseid respondentid submissionid responsetoken",
    "title": "title headline subject summary titel titre título",
    "date": "date time timestamp datetime created createdat createdutc creationdate published "
    "publishedat posted postedat submitted submittedat at datum fecha zeitstempel horodateur",
    "author": "author user username reviewer name profilename customer autor auteur nickname "
    "consumername displayname fullname",
    "reputation": "reputation karma",
    "role": "role",
    "parent": "parent parentid replyto",
    "votes": "votes upvotes likes helpful helpfulvotes helpfulcount helpfulvote thumbsupcount "
    "useful votecount likecount usefulcount votesup numhelpful stimmen",
    "rating": "rating ratings stars star starrating overall sterne bewertung étoiles estrellas "
    "评分 評価",
    "score": "score",
    "accepted": "accepted isaccepted",
    "url": "url link permalink",
    "query": "question query prompt questiontext",
}
_PREFIX = r"^(?:reviews?|reviewer|answer|comment|post|response|user|author|customer)(?=.)"
_VAGUE = ("name", "user", "customer", "time", "summary", "overall", "link", "helpful", "at")
# The last word of a name such as "verified_reviews".
_TEXT_WORDS = {"review", "reviews", "comment", "comments", "text", "body", "content", "feedback"}


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


# Each is searched for in a name's words.
BUSINESS = _any_of("owner|developer|company|business|seller|merchant|shop|store|admin|agent|staff")
REPLY = _any_of("responses?|reply|replies|replied|answers?")
COPY = _any_of(r"translat\w+|original|clean\w*|processed|html|lemma\w*|raw")
OPEN = _any_of(
    r"why|describe|explain|elaborate|tell us|share|thoughts|comments?|feedback|suggest\w*|"
    r"improv\w+|change|better|differently|anything|reasons?|pros|cons|advice|remarks|"
    r"(?:dis)?liked?|best|worst|(?:dis)?advantages|own words|opinion|think|say"
)
# No form offers a list to choose from under these.
IN_OWN_WORDS = _any_of(
    r"describe|explain|elaborate|tell us|thoughts|comments?|feedback|suggest\w*|anything|"
    r"own words|one thing|(?:what|how) (?:should|could|can|would)"
)
CLOSED = _any_of(
    r"^(?:q \d+ )?(?:which|who|where|when|"
    r"how (?:often|many|much|long|old|satisfied|likely|did you hear))|"
    r"select|choose|tick|check all|that apply|selected choice|to what extent|on a scale"
)
PERSONAL = re.compile(
    r"^(?:(?:what is|what s|please \w+|enter) )?(?:your )?(?:(?!and )\w+ ){0,2}"
    r"(?:name|e ?mail|address|phone|number|job title|role|department|team|company|city|country|"
    r"organi[sz]ation|employer|occupation|position|location)(?: optional)?$"
)
ABOUT_THE_ROW = _any_of(
    "products?|items?|titles?|name|address|tags?|categor(?:y|ies)|labels?|location|device|agent|"
    "browser|variation|variant|source|status|ending|url|link|notes?|resolution|question"
)
_ASKS = re.compile(
    r"^(?:q \d+ )?(?:\d+ )?(?:please|tell|describe|explain|share|list|give|let us|what|why|how|"
    r"which|rate|in your|if you|any|is there|do you)\b|\b(?:you|your)\b"
)
_CODE = re.compile(r"(?:q|question|qid) \d+(?: \w+)*")


def key(name: str) -> str:
    """A column's name without case, spaces and marks."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name


def words(name: str) -> str:
    """The words and numbers of a name, with a space between: "replyContent" is "reply content"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:300]).casefold()
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced))


@cache
def _fields() -> dict[str, str]:
    return {name: field for field, names in _FIELDS.items() for name in names.split()}


def field_of(name: str) -> str | None:
    """What a column with this name holds: "Review Date" is a date."""
    plain = key(re.sub(r"\(.{0,20}\)$", "", name))
    if re.fullmatch("(?:user|author|reviewer|customer)id", plain):
        return None
    return _fields().get(plain) or _fields().get(re.sub(_PREFIX, "", plain))


def vagueness(name: str) -> int:
    """The plainer name wins a field: "author" beats "name", and "review_id" beats "id"."""
    plain = key(name)
    return 1 if plain in _VAGUE else -1 if plain in ("reviewid", "reviewsid") else 0


def names_text(name: str) -> bool:
    """Whether this is a name for a column of text."""
    field = field_of(name)
    return field == "text" if field else words(name).rpartition(" ")[2] in _TEXT_WORDS


def names_reviews(name: str) -> bool:
    return bool(re.search(r"\b(?:reviews?|rezension|avis|reseña)\b", words(name))) and not asks(
        name
    )


def of_feedback(name: str) -> bool:
    """Whether only a table of reviews or of answers would have such a column."""
    is_answer = re.search(r"\b(?:answers?|responses?|feedback|respondent)\b", words(name))
    return bool(is_answer or asks(name) or names_reviews(name) or field_of(name) == "rating")


def addresses_reader(name: str) -> bool:
    """Whether it is worded as a question or a request."""
    return bool(re.search("[?？؟]", name) or (" " in name and _ASKS.search(words(name))))


def asks(name: str) -> bool:
    """Whether it is a survey's question, or the code of one, and no mere label."""
    if addresses_reader(name) or _CODE.fullmatch(words(name)):
        return True
    return name.count(" ") >= 4 and not re.search(r"\b(?:date|time|epoch)\b", words(name))
