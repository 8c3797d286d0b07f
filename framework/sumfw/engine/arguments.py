"""The arguments of `sumfw.summarize` and its kin, each declared once.

The Python signatures, the flags, the servers' schemas and `Request` are all made from these
classes. Each class holds the arguments that the same functions take. A server's clients can set
every argument, so one that names a file needs a check in `server/guard.py`.
"""

import datetime
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, get_args

from sumfw.engine.tokens import DEFAULT_TOKENIZER
from sumfw.model.codes import Code
from sumfw.model.topic import KINDS
from sumfw.plugin.options import Option
from sumfw.plugin.protocols import Estimator, Judge, Representer, Section, Selector

SCALARS = (str, int, float, bool)
DEFAULT_WORDS = 250
MAX_SEED = 2**32 - 1
# The headings of `--help`.
INPUT, LENGTH, METHOD, BRIEF = "Input", "Length (one of these; a hard cap)", "Method", "Brief"


@dataclass(frozen=True, kw_only=True)
class Argument(Option):
    """`type` is that of its flag and its JSON. If `is_plain`, Python takes no other form either."""

    panel: str
    metavar: str
    flags: tuple[str, ...]
    is_plain: bool


def argument(
    panel: str, metavar: str, help: str, *flags: str, default: object = None, **more: Any
) -> Any:
    """Declare a field. By default its flag is its name, and its `type` the first of its union."""
    shown = {"panel": panel, "metavar": metavar, "help": help, "flags": flags}
    return field(default=default, metadata=shown | more)


def declared(group: type) -> dict[str, Argument]:
    found = {}
    for each in fields(group):
        first, *_ = get_args(each.type) or [each.type]
        is_plain = first in SCALARS and each.type in (first, first | None)
        known: dict[str, Any] = {"type": first, **each.metadata}
        found[each.name] = Argument(each.name, default=each.default, is_plain=is_plain, **known)
    return found


# Nothing compares or prints these classes, and making those methods would slow every start.
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Filters:
    """Which documents and words count, and the one method. `evaluate` takes none of these."""

    kind: str | None = argument(
        INPUT, "KIND", f"One of {', '.join(KINDS)}. Default: by the input.", choices=KINDS
    )
    since: str | datetime.date | None = argument(
        INPUT, "DATE", "Leave out documents from before this date."
    )
    until: str | datetime.date | None = argument(
        INPUT, "DATE", "Leave out documents from after this date."
    )
    where: str | Iterable[str] | None = argument(
        INPUT, "CONDITION", "On a field or column: 'rating<=2', 'colour=black'.", type=list[str]
    )
    stop_words: Iterable[str] | None = argument(
        INPUT, "LIST", "More words to ignore.", type=list[str]
    )
    abbreviations: Iterable[str] | None = argument(
        INPUT, "LIST", "More abbreviations, which end no sentence.", type=list[str]
    )
    method: str | None = argument(
        METHOD, "PRESET", "A preset (see `sumfw plugins`) or REPR+EST+SEL."
    )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Scoring:
    """What every function takes."""

    language: str | None = argument(
        INPUT, "CODE", "Such as de or german. Default: the topic's own, else detected."
    )
    representer: str | Representer | None = argument(
        METHOD, "NAME", "What turns sentences into vectors.", "--repr"
    )
    estimator: str | Estimator | None = argument(
        METHOD, "NAME", "What scores the sentences.", "--est"
    )
    options: Mapping[str, object] | None = argument(
        METHOD,
        "NAME.OPTION=VALUE",
        'Options of components and readers, such as {"table.text_column": "Review"}.',
        type=dict,
    )
    seed: int = argument(
        METHOD, "N", "For methods that draw at random. Default: 0.", default=0, low=0, high=MAX_SEED
    )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Summarizing:
    """What only a summary has: a length, and the way to fill it."""

    words: int | None = argument(
        LENGTH,
        "N",
        f"The most words. Give one length; the default is {DEFAULT_WORDS} words.",
        low=1,
    )
    sentences: int | None = argument(LENGTH, "N", "The most sentences.", low=1)
    chars: int | None = argument(LENGTH, "N", "The most characters, line breaks included.", low=1)
    tokens: int | None = argument(LENGTH, "N", "The most tokens of a language model.", low=1)
    tokenizer: str | os.PathLike[str] | Callable[[str], int] | None = argument(
        LENGTH, "NAME", f"On Hugging Face, or a tokenizer.json. Default: {DEFAULT_TOKENIZER}."
    )
    ratio: float | None = argument(
        LENGTH, "R", "The share of the sentences to keep, up to 1.", above=0, high=1
    )
    selector: str | Selector | None = argument(
        METHOD, "NAME", "What fills the budget. Default with an estimator alone: greedy.", "--sel"
    )
    rules: bool = argument(
        METHOD, "", "Make every line stand alone. Turn it off to replicate a paper.", default=True
    )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Briefing:
    """What only a brief has."""

    sections: str | Section | Iterable[str | Section] | None = argument(
        BRIEF, "NAME", "What to report. Default: what suits the topic.", "--section", type=list[str]
    )
    judge: str | Judge | None = argument(
        BRIEF, "NAME", "What says what each text is. Default: small."
    )
    points: int | None = argument(BRIEF, "N", "The most points in a section.", low=1)
    keep_duplicates: bool = argument(
        BRIEF, "", "Count copied articles and repeated rows each time.", default=False
    )
    codes: str | os.PathLike[str] | Iterable[str | Code | Mapping[str, Any]] | None = argument(
        BRIEF,
        "FILE",
        "Your own themes to count, each also at zero: names, or objects with examples.",
        type=list,
    )
    checked: Any = argument(
        BRIEF,
        "FILE",
        "By id, the codes of the texts that a person checked. The first 30 or more of "
        "`to_check` give each code an estimate with an interval.",
        type=dict,
    )
    by: str | None = argument(
        BRIEF, "NAME", "Split counts by a column, week, month, quarter or nps."
    )
    save_codes: bool = argument(
        BRIEF, "", "Also give the themes as `codes`, for the next call.", default=False
    )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Arguments(Briefing, Summarizing, Scoring, Filters):
    """All of them."""


ARGUMENTS = declared(Arguments)
