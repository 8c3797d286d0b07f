"""Which columns hold what people wrote in their own words."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from sumfw_plugins.readers.table import cells, names, ratings
from sumfw_plugins.readers.table.sheet import Column, Sheet

_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[\u0e00-\u0e7f]{1,4}|(?<!\S)[^\W\d]")
# An address, an id, a number, a date or JSON.
_NO_WORDS = re.compile(
    r"(?:https?://|www\.)\S+|[!-~]*[\d_@][!-~]*|[\W\d_]+|[\[{].*[\]}]|[\d\W]+(?i:[ap]m)?[A-Z\d\W]*"
)
_SENTENCE = 4  # The fewest words in the average cell of a column of prose.
_FEWEST_TO_TELL = 8  # Among fewer cells, choices need not repeat.
_MOST_CHOICES = 12


@dataclass(frozen=True)
class Values:
    """What a column's cells are like."""

    count: int
    words: float  # The mean over its different cells. Two Chinese characters make a word.
    stops: float  # The share of cells that end as a sentence does.
    is_choice: bool  # Whether nearly all its cells come from a short list.

    @classmethod
    def of(cls, column: Column, sample: list[str]) -> Self | None:
        """None for a column with no words of people's own."""
        sample = [cell[:1000] for cell in sample]
        coded = sum(bool(_NO_WORDS.fullmatch(cell[:100])) for cell in sample)
        is_named = column.is_open or names.field_of(column.name) == "text"
        if 2 * coded >= len(sample) or (ratings.are_worded(sample) and not is_named):
            return None
        distinct = set(sample)
        is_asked = names.IN_OWN_WORDS.search(names.words(column.name))
        if not (is_named or is_asked) and sum(map(_is_proper_name, distinct)) >= 0.8 * len(
            distinct
        ):
            return None
        # A box to tick has a column of its own, in which each cell repeats its label.
        if len(distinct) == 1 and column.name.casefold().endswith(sample[0].casefold()):
            return None
        return cls(
            count=len(sample),
            words=sum(len(_WORD.findall(cell)) for cell in distinct) / len(distinct),
            stops=sum(cell.endswith(tuple(".!?。！？…")) for cell in sample) / len(sample),
            is_choice=_is_choice(sample),
        )


def _is_proper_name(cell: str) -> bool:
    """As "Ana de la Cruz" is, under a header in any language."""
    words = [word for word in cell.split() if len(word) > 3 or not word.islower()]
    is_titled = all(word[0].isupper() and not word.isupper() for word in words)
    return 2 <= len(words) <= 6 and is_titled and cell[-1].isalpha()


def _is_choice(sample: list[str]) -> bool:
    """Several choices in one cell stand between commas or semicolons."""
    if len(sample) < _FEWEST_TO_TELL:
        return False
    picks = [set(re.split(r"; ?|, ", cell.rstrip(";"))) for cell in sample]
    uses = Counter(pick for cell in picks for pick in cell)
    own = sum(any(uses[pick] == 1 for pick in cell) for cell in picks)
    listed = sum(count > 1 for count in uses.values())
    return own <= (0.25 if listed <= _MOST_CHOICES else 0.02) * len(sample)


def text_columns(sheet: Sheet, skipped: Collection[int]) -> list[int]:
    """The open questions, or the column of reviews. Those that few filled in come last."""
    if len(sheet.columns) == 1:
        return [0]
    samples = {i: sheet.sample(i) for i in range(len(sheet.columns)) if i not in skipped}
    described = {i: Values.of(sheet.columns[i], sample) for i, sample in samples.items()}
    values = {i: found for i, found in described.items() if found}
    replies = {i for i in values if _is_reply(sheet, i)}
    own = {i: found for i, found in values.items() if i not in replies}
    found = _plainly_open(sheet, own) or _last_resort(sheet, own) or sorted(replies)[:1]
    found += _overshadowed(sheet, own, found)
    distinct = {tuple(samples[i]): i for i in reversed(found)}.values()
    most = max((values[i].count for i in found), default=0)
    return sorted(
        distinct, key=lambda i: (2 * values[i].count < most, not _is_named_text(sheet, i), i)
    )


def _overshadowed(sheet: Sheet, values: dict[int, Values], found: list[int]) -> list[int]:
    """Questions with short or like answers, in whose place a nearly empty one would be read."""
    most = max((values[i].count for i in found if i in values), default=0)
    return [
        i
        for i in _maybe_open(sheet, values)
        if i not in found
        and values[i].count > 2 * most
        and names.OPEN.search(names.words(sheet.columns[i].name))
    ]


def _maybe_open(sheet: Sheet, values: dict[int, Values]) -> list[int]:
    """The questions that nothing but their answers speaks against."""
    asked = [i for i in values if _is_question(sheet.columns[i])]
    wordings = {i: names.words(sheet.columns[i].name) for i in asked}
    return [
        i
        for i, wording in wordings.items()
        if sheet.columns[i].is_open is not False
        and not (names.PERSONAL.search(wording) or names.CLOSED.search(wording))
    ]


def first_is_main(sheet: Sheet, texts: list[int]) -> bool:
    """Whether the first of these columns is named as the text, or the others are nearly empty."""
    first, *others = (sum(bool(row[index]) for _, row in sheet.rows) for index in texts)
    return _is_named_text(sheet, texts[0]) or 2 * max(others, default=0) < first


def _is_named_text(sheet: Sheet, index: int) -> bool:
    name = sheet.columns[index].name
    return names.names_text(name) and not names.asks(name)


def may_be_reply(sheet: Sheet, index: int) -> bool:
    """Whether it could hold a shop's replies to the reviews in another column."""
    others = (name for name in sheet.header if name != sheet.header[index])
    return _is_reply(sheet, index) and any(map(names.names_text, others))


def _is_reply(sheet: Sheet, index: int) -> bool:
    """Whether it is what a business wrote back. Beside reviews, a "response" is."""
    name = sheet.columns[index].name
    if names.asks(name) or not names.REPLY.search(names.words(name)):
        return False
    if names.BUSINESS.search(names.words(name)) or "repl" in names.key(name):
        return True
    fields = set(map(names.field_of, sheet.header))
    if any(names.names_reviews(other) for other in sheet.header if other != name):
        return True
    return "rating" in fields or ("score" in fields and "answer" not in names.key(name))


def _plainly_open(sheet: Sheet, values: dict[int, Values]) -> list[int]:
    header = sheet.header
    asked = [i for i in values if _is_open_question(sheet.columns[i], values[i])]
    labels = [i for i in values if not _is_question(sheet.columns[i])]
    prose = [i for i in labels if _is_prose(header[i], values[i])]
    titled = [i for i in labels if names.names_text(header[i])]
    longest = max((values[i].words for i in (*titled, *prose, *asked)), default=0)
    # A column named "content" may hold only "video" or "photo".
    titled = [i for i in titled if values[i].words >= 2 or 3 * values[i].words >= longest]
    exact = [i for i in titled if names.field_of(header[i])]
    if not exact:
        return sorted({*asked, *titled, *prose})
    most = max(values[i].count for i in exact)
    beside = (
        i
        for i in (*titled, *prose)
        if not names.COPY.search(names.words(header[i]))
        and (names.OPEN.search(names.words(header[i])) or values[i].count > 2 * most)
    )
    return sorted({*asked, *exact, *beside})


def _is_question(column: Column) -> bool:
    return column.is_open is not None or names.asks(column.name)


def _is_open_question(column: Column, values: Values) -> bool:
    wording = names.words(column.name)
    if column.is_open is False or not _is_question(column) or names.PERSONAL.search(wording):
        return False
    has_sentences = values.stops >= 0.3 and values.words >= 3
    is_open = names.OPEN.search(wording)
    if column.is_open:
        return bool(is_open) or values.words >= 3 or has_sentences
    if names.CLOSED.search(wording):
        return not values.is_choice and (has_sentences or (bool(is_open) and values.words >= 5))
    if names.IN_OWN_WORDS.search(wording):
        return True
    if values.is_choice:
        return has_sentences
    if values.count >= _FEWEST_TO_TELL:  # So many different answers come from no list.
        return bool(is_open) or values.words >= 2
    return has_sentences or values.words >= (2 if is_open else _SENTENCE)


def _is_prose(name: str, values: Values) -> bool:
    """Whether a column under a mere label, such as "Pros", holds sentences of people's own."""
    wording = names.words(name)
    is_open = names.OPEN.search(wording)
    if not name or (names.field_of(name) and not is_open) or names.ABOUT_THE_ROW.search(wording):
        return False
    if values.is_choice and values.stops < 0.3:
        return False
    return values.words >= (2 if is_open else _SENTENCE)


def _last_resort(sheet: Sheet, values: dict[int, Values]) -> list[int]:
    """Where no column is plainly open: a lone question, or the column with the longest cells."""
    wordings = {i: names.words(sheet.columns[i].name) for i in values}
    left = [i for i in values if not names.PERSONAL.search(wordings[i])]
    left = [i for i in left if names.field_of(sheet.header[i]) in (None, "title", "text")]
    asked = _maybe_open(sheet, values)
    likely = [i for i in asked if names.OPEN.search(wordings[i])]
    if likely or len(asked) == 1:
        return likely or asked
    long = [i for i in left if values[i].words >= _SENTENCE and not _is_question(sheet.columns[i])]
    titles = [i for i in left if names.field_of(sheet.header[i]) == "title"]
    return sorted(long or titles, key=lambda i: -values[i].words)[:1]


def lacks_header(sheet: Sheet, text: int) -> bool:
    """Whether the first row is itself an answer. A header may be a request that ends in a stop."""
    name = sheet.header[text]
    if not name.endswith((".", "!", "。")) or sheet.columns[text].is_open:
        return False
    others = [other for other in sheet.header if other and other != name]
    if any(map(names.field_of, others)):
        return False
    if any(re.fullmatch(r"[\d\W]+", other) or cells.is_mail_address(other) for other in others):
        return True
    # A label such as "Respondent" stands over cells of another sort than itself.
    over_codes = (
        other and sheet.sample(i) and not Values.of(sheet.columns[i], sheet.sample(i))
        for i, other in enumerate(sheet.header)
    )
    return not (names.addresses_reader(name) or any(over_codes))
