"""A table's header row, and what its columns hold."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from sumfw import InputError
from sumfw_plugins.readers.table import cells
from sumfw_plugins.readers.table.documents import is_readable
from sumfw_plugins.readers.table.grid import Rows

_NAMES = {
    "text": "text body content review comment answer response feedback message post reply texte "
    "texto kommentar commentaire comentario reviews comments answers",
    "id": "id",
    "title": "title headline subject summary titel titre título",
    "date": "date time timestamp datetime created createdat createdutc creationdate published "
    "publishedat posted postedat submitted submittedat at datum fecha",
    "author": "author user username reviewer name profilename customer autor auteur",
    "reputation": "reputation karma",
    "role": "role",
    "parent": "parent parentid replyto",
    "votes": "votes upvotes likes helpful helpfulvotes helpfulcount helpfulvote thumbsupcount "
    "useful votecount likecount usefulcount votesup numhelpful stimmen",
    "rating": "rating ratings stars starrating overall sterne",
    "score": "score",
    "accepted": "accepted isaccepted",
    "url": "url link permalink",
    "query": "question query prompt",
}
_PREFIX = r"^(?:reviews?|reviewer|answer|comment|post|response|user|author|customer)(?=.)"
_VAGUE = ("name", "user", "customer", "time", "summary", "overall", "link", "helpful", "at")
# The last word of a name such as "verified_reviews".
_TEXT_WORDS = {"review", "reviews", "comment", "comments", "text", "body", "content", "feedback"}
# Beside reviews, these name what the business wrote back.
_REPLY_WORDS = {"response", "responses", "reply", "replies", "owner", "answer", "answers"}
_THREAD_FIELDS = {"parent", "accepted", "query", "reputation"}
_SENTENCE = 4  # The fewest words in the average cell of a column of prose.
_TITLE_ROWS, _SAMPLE_ROWS = 20, 2000


def key(name: str) -> str:
    """A column's name without case, spaces and marks."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name


@cache
def _fields() -> dict[str, str]:
    return {name: field for field, names in _NAMES.items() for name in names.split()}


def field_of(name: str) -> str | None:
    """What a column with this name holds: "Review Date" is a date."""
    plain = key(re.sub(r"\(.{0,20}\)$", "", name))
    if re.fullmatch("(?:user|author|reviewer|customer)id", plain):
        return None
    return _fields().get(plain) or _fields().get(re.sub(_PREFIX, "", plain))


def _name_words(name: str) -> list[str]:
    """The words of a name: "replyContent" gives reply, content."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def names_text(name: str) -> bool:
    """Whether this is a name for a column of text."""
    field = field_of(name)
    return field == "text" if field else not _TEXT_WORDS.isdisjoint(_name_words(name)[-1:])


def _names_reply(name: str) -> bool:
    return not _REPLY_WORDS.isdisjoint(_name_words(name))


def may_be_reply(header: Sequence[str], index: int) -> bool:
    """Whether this column could hold a shop's replies to the reviews in another."""
    return _names_reply(header[index]) and any(
        names_text(name) and "review" in key(name) for name in header
    )


def fields(header: Sequence[str], rows: Rows, text: int, ignored: set[int]) -> dict[str, int]:
    """Each field's column. The plainer name wins: "author" beats "name", "review_id" beats "id"."""
    found = {"text": text}
    order = sorted(range(len(header)), key=lambda i: _vagueness(header[i]))
    for index in order:
        field = field_of(header[index])
        if not field or field in found or index == text or index in ignored:
            continue
        # A vague name can mean something else: "time" may hold 9:30, and "helpful" 2/3.
        first = next(filter(None, (cells.value(field, row[index]) for _, row in rows)), None)
        if key(header[index]) not in _VAGUE or (first and is_readable(field, first)):
            found[field] = index
    return found


def _vagueness(name: str) -> int:
    plain = key(name)
    return 1 if plain in _VAGUE else -1 if plain in ("reviewid", "reviewsid") else 0


def score_meaning(values: set[str], text_name: str, others: Collection[str]) -> tuple[str, bool]:
    """Whether a column of scores holds a "rating" or "votes", and whether that is certain."""
    filled = {cell for cell in values if not cells.is_missing(cell)}
    if "rating" in others or any(re.fullmatch(r"[-−]\d+|\d{4,}|\d+,\d{3}", v) for v in filled):
        return "votes", True
    if not all(re.fullmatch(r"\d{1,3}(?:\.0)?", cell) for cell in filled):
        return "rating", True
    numbers = [float(cell) for cell in filled] or [1]
    if max(numbers) > 100 or not _THREAD_FIELDS.isdisjoint(others):
        return "votes", max(numbers) > 5 or min(numbers) < 1 or "accepted" in others
    of_reviews = "review" in key(text_name) or "votes" in others
    if max(numbers) <= 10:
        return "rating", of_reviews or (min(numbers) >= 1 and max(numbers) <= 5)
    return "rating" if of_reviews else "votes", False


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _known(row: Sequence[str], wanted: str) -> int:
    return sum(bool(field_of(cell)) or key(cell) == key(wanted) for cell in row if cell)


def header_index(rows: Rows, wanted: str) -> int:
    """Titles may come before the header, but no row that is as wide as the table does."""
    top = [row for _, row in rows[:_TITLE_ROWS]]
    counts = Counter(map(_filled, top))
    usual = max(counts, key=lambda count: (counts[count] * count, count))
    last = next(i for i, row in enumerate(top) if _filled(row) >= usual) if usual > 1 else 3
    candidates = top[: last + 1]
    best = max(range(len(candidates)), key=lambda i: (_known(top[i], wanted), i))
    if _known(top[best], wanted) and 2 * _filled(top[best]) > usual:
        return best
    return next(i for i, row in enumerate(top) if _filled(row) >= max(usual - 1, min(usual, 2)))


def merit(rows: Rows, wanted: str) -> tuple[int, bool, int]:
    """How much some rows look like a table: known names, columns, and rows that fit them."""
    if not rows:
        return 0, False, 0
    start = header_index(rows, wanted)
    header = rows[start][1]
    fitting = sum(len(row) == len(header) for _, row in rows[start:])
    return _known(header, wanted), len(header) > 1 and 2 * fitting > len(rows), fitting


def listing(header: Sequence[str]) -> str:
    return "Columns: " + ", ".join(f"{name:.40}" for name in header if name)


def named(header: Sequence[str], name: str) -> int:
    """The column that the user named."""
    found = [i for i, cell in enumerate(header) if cell == name]
    found = found or [i for i, cell in enumerate(header) if key(cell) == key(name)]
    if len(found) != 1:
        amount = "several columns" if found else "no column"
        raise InputError(f"it has {amount} named {name!r}. {listing(header)}")
    return found[0]


def text_column(header: Sequence[str], rows: Rows, ignored: set[int]) -> int:
    """The one column named as text, else the one that holds sentences."""
    if len(header) == 1:
        return 0
    sample = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    words = {
        i: _words([row[i] for _, row in sample]) for i in range(len(header)) if i not in ignored
    }
    found = _candidates(header, {index: mean for index, mean in words.items() if mean})
    if len(found) == 1:
        return found[0]
    problem = "several columns could hold the text" if found else "no column plainly holds the text"
    likeliest = sorted(words, key=lambda index: (index not in found, -words[index]))
    raise InputError(
        f"{problem}; choose one with --text-column. {listing(header)}",
        option="table.text_column",
        choices=dict.fromkeys(header[index] for index in likeliest if header[index]),
    )


def _candidates(header: Sequence[str], words: dict[int, float]) -> list[int]:
    """The columns that could hold the text, given the mean length of each that has words."""
    titled = [i for i in words if names_text(header[i])]
    prose = [i for i in words if words[i] >= _SENTENCE and not field_of(header[i])]
    longest = max((words[i] for i in titled + prose), default=0)
    # A column named "content" may hold only "video" or "photo".
    titled = [i for i in titled if words[i] >= 2 or 3 * words[i] >= longest]
    replies = [i for i in titled if _names_reply(header[i])]
    own = [i for i in titled if i not in replies]
    exact = [i for i in own if field_of(header[i])]
    named = set(map(field_of, header))
    rated = "rating" in named or ("score" in named and _THREAD_FIELDS.isdisjoint(named))
    of_reviews = rated or any("review" in key(header[i]) for i in own)
    if own and (of_reviews or not replies):
        return [i for i in exact or own if 3 * words[i] >= max(words[j] for j in exact or own)]
    answers = "query" in named or all("answer" in key(header[i]) for i in replies)
    if replies and answers and "rating" not in named:
        return replies + exact
    return sorted({*titled, *prose})  # Replies are the text only where nothing else could be.


def _words(column: list[str]) -> float:
    """The mean number of words in the filled cells, where two Chinese characters make a word."""
    filled = [cell[:1000] for cell in column if cell]
    total = sum(len(re.findall(r"[\u3040-\u9fff]{1,2}|(?<!\S)[^\W\d]", cell)) for cell in filled)
    return total / max(1, len(filled))
