"""Which of the columns beside the text give a date, a rating, an author and so on."""

import re
from collections.abc import Callable, Collection

from sumfw import Document, InputError
from sumfw.kit import iso_date
from sumfw_plugins.readers.table import cells, names, ratings
from sumfw_plugins.readers.table.sheet import Sheet

_PROBES = 20
_THREAD_FIELDS = {"parent", "accepted", "query", "reputation"}
_ROLES = ("asker", "maintainer")
_DATED = re.compile(r"\b(?:date|time|timestamp|created|submitted|published|posted|updated|at)\b")
_OTHER_DATE = re.compile(
    r"\b(?:repl\w+|birth|born|dob|experience|purchase\w*|order|visit|stay|travel|hire|join\w*|sent|"
    r"opened|sign ?up|scraped|crawled|added|seen|spent|taken|zone|stage|owner|developer|company|"
    r"business|member|account|release)\b"
)
# From the likeliest to be the time of writing.
_DATE_RANKS = ("submi|creat|record|complet|publish|post|respon|review|\\bend\\b", "start", "")
_RATED = re.compile(
    r"\b(?:ratings?|rate|stars?|nps|csat|net promoter|satisf\w+|zufrieden\w*|bewert\w+)\b"
)
_OVERALL = re.compile(r"\b(?:overall|nps|net promoter|recommend)\b")
_OTHER_NUMBER = re.compile(
    r"\b(?:count|total|average|avg|mean|num|sentiment|group|category|reason|why|id|date|time)\b"
)
_TIMESTAMP = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ T,]+\d\d?:\d\d")


def side_fields(sheet: Sheet, taken: Collection[int]) -> dict[str, int]:
    """Each field's column, among those that are not `taken`. A "score" is yet to be told."""
    header = sheet.header
    free = [index for index, name in enumerate(header) if name and index not in taken]
    found: dict[str, int] = {}
    for index in sorted(free, key=lambda index: names.vagueness(header[index])):
        field = names.field_of(header[index])
        if field and field not in (*found, "text") and _holds(sheet, index, field):
            found[field] = index
    free = [index for index in free if index not in found.values()]
    if "date" not in found and (date := _date_column(sheet, free)) is not None:
        found["date"] = date
    if "rating" not in found and (rating := _rating_column(sheet, free)) is not None:
        found["rating"] = rating
    return found


def _holds(sheet: Sheet, index: int, field: str) -> bool:
    """Whether the values bear the name out: "time" may hold 9:30, and "role" a job."""
    if field == "role":
        return any(cell.lower() in _ROLES for cell in sheet.sample(index))
    if field == "id":
        return not any(map(cells.is_mail_address, sheet.sample(index)))
    is_plain = names.vagueness(sheet.header[index]) <= 0 and field != "accepted"
    return is_plain or _mostly(sheet, index, lambda cell: is_readable(field, cell))


def _mostly(sheet: Sheet, index: int, test: Callable[[str], object]) -> bool:
    sample = sheet.sample(index)
    probes = sample[:: len(sample) // _PROBES + 1]
    return bool(probes) and 2 * sum(bool(test(cell)) for cell in probes) >= len(probes)


def is_readable(field: str, cell: str) -> bool:
    """Whether a document takes this value; a date, with either its day or its month first."""
    if field == "rating":
        return ratings.parsed(cell) is not None
    value = cells.value(field, cell)
    for day_first in (True, False):
        try:
            given = iso_date(value, day_first) if field == "date" else value
            Document.from_dict({"text": "", field: given})
        except InputError:
            continue
        return True
    return False


def _date_column(sheet: Sheet, free: list[int]) -> int | None:
    """By a word of its name, or else a first column of timestamps, whatever its language."""
    wordings = {i: names.words(sheet.header[i]) for i in free if not names.asks(sheet.header[i])}
    dated = [i for i, words in wordings.items() if _DATED.search(words)]
    dated = [i for i in dated if not _OTHER_DATE.search(wordings[i])]
    dated.sort(key=lambda i: [not re.search(rank, wordings[i]) for rank in _DATE_RANKS])
    for index in dated:
        if _mostly(sheet, index, lambda cell: len(cell) > 4 and is_readable("date", cell)):
            return index
    is_stamped = 0 in wordings and not _OTHER_DATE.search(wordings[0])
    return 0 if is_stamped and _mostly(sheet, 0, _TIMESTAMP.match) else None


def _rating_column(sheet: Sheet, free: list[int]) -> int | None:
    """The overall rating, or the only one. Of several ratings of parts, none speaks for a text."""
    wordings = {index: names.words(sheet.header[index]) for index in free}
    rated = [
        index
        for index, words in wordings.items()
        if (_RATED.search(words) or _OVERALL.search(words) or _is_score(words))
        and not _OTHER_NUMBER.search(words if not names.asks(sheet.header[index]) else words[-6:])
        and _mostly(sheet, index, ratings.parsed)
    ]
    overall = [index for index in rated if _OVERALL.search(wordings[index])]
    return next(iter(overall), rated[0] if len(rated) == 1 else None)


def _is_score(words: str) -> bool:
    """A quiz's or a model's score is no rating."""
    return bool(re.fullmatch(r"(?:customer|reviewer|feedback|survey|given) score", words))


def score_meaning(values: set[str], text_name: str, others: Collection[str]) -> tuple[str, bool]:
    """Whether a column of scores holds a "rating" or "votes", and whether that is certain."""
    if "rating" in others or any(re.fullmatch(r"[-−]\d+|\d{4,}|\d+,\d{3}", v) for v in values):
        return "votes", True
    numbers = [float(cell) for cell in values if re.fullmatch(r"\d{1,3}(?:\.0)?", cell)]
    if 2 * len(numbers) < len(values) or not numbers:
        return "rating", True
    if max(numbers) > 100 or not _THREAD_FIELDS.isdisjoint(others):
        return "votes", max(numbers) > 5 or min(numbers) < 1 or "accepted" in others
    of_reviews = names.names_reviews(text_name) or "votes" in others
    numbers = [number for number in numbers if number != 99] or numbers  # "No answer"
    if max(numbers) <= 10:
        of_feedback = of_reviews or names.key(text_name) in ("comment", "comments", "feedback")
        return "rating", of_feedback or names.asks(text_name) or 1 <= min(numbers) <= max(
            numbers
        ) <= 5
    return "rating" if of_reviews else "votes", False
