"""What a user asks for. Every entry point makes one of these, and it checks its own values."""

import math
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from numbers import Integral, Real
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.engine.checks import as_checked
from sumfw.engine.filters import Condition, check_period
from sumfw.engine.tokens import DEFAULT_TOKENIZER, Counter, check_tokenizer, tokenizer_name
from sumfw.model.budget import Budget
from sumfw.model.codes import as_codes
from sumfw.model.dates import iso_date
from sumfw.model.errors import UsageError
from sumfw.model.rows import Rows
from sumfw.model.topic import KINDS
from sumfw.text.language import catalogue
from sumfw.text.own_words import OwnWords

UNITS = ("words", "sentences", "chars", "tokens", "ratio")
DEFAULT_WORDS = 250
_SIGNED_IF_GIVEN = ("since", "until", "kind", "points", "by")


@dataclass(frozen=True, kw_only=True)
class Request:
    """The arguments of `sumfw.summarize` and its kin, which describe them.

    Once it is made, `language` is a code, dates are ISO 8601, `where` holds conditions, and
    `sections`, `codes` and the word lists are tuples. It opens no file. Components are looked up
    by `System`, as an evaluation has several for one request.
    """

    method: str | None = None
    representer: Any = None
    estimator: Any = None
    selector: Any = None
    options: Mapping[str, object] | None = None
    words: int | None = None
    sentences: int | None = None
    chars: int | None = None
    tokens: int | None = None
    tokenizer: Any = None
    ratio: float | None = None
    language: str | None = None
    stop_words: Any = None
    abbreviations: Any = None
    kind: str | None = None
    since: Any = None
    until: Any = None
    where: Any = None
    seed: int = 0
    rules: bool = True
    brief: bool = False
    sections: Any = None
    judge: Any = None
    points: int | None = None
    keep_duplicates: bool = False
    codes: Any = None
    checked: Any = None
    by: str | None = None
    save_codes: bool = False

    def __post_init__(self) -> None:
        self._check_length()
        self._check_tokenizer()
        if not isinstance(self.seed, int) or not 0 <= self.seed < 2**32:
            raise UsageError(
                f"seed must be a whole number from 0 to {2**32 - 1}, not {self.seed!r}"
            )
        if self.language:
            object.__setattr__(self, "language", catalogue.find(self.language)[0])
        self._check_word_lists()
        self._check_filters()
        self._check_brief()

    @property
    def length(self) -> tuple[str, float]:
        """The unit and the amount."""
        default = ("sentences", self.points) if self.points else ("words", DEFAULT_WORDS)
        return next(iter(self._lengths().items()), default)

    def budget(self, corpus: Corpus) -> Budget:
        """The cap on this topic's summary. A ratio becomes a count of sentences."""
        unit, amount = self.length
        if unit == "ratio":
            # As a float, 0.29 x 100 falls just short of 29.
            return Budget("sentences", max(1, math.floor(Fraction(str(amount)) * len(corpus))))
        return Budget(unit, int(amount), count=Counter(self.tokenizer) if self.tokens else None)

    @property
    def signed(self) -> list[str]:
        """Its part of a signature: all but the components."""
        fields = [
            "{}:{}".format(*self.length),
            f"lang:{self.language or 'auto'}",
            f"seed:{self.seed}",
        ]
        fields += OwnWords(self.stop_words, self.abbreviations).signed
        fields += [f"tokenizer:{tokenizer_name(self.tokenizer)}"] if self.tokens else []
        fields += [f"{name}:{value}" for name in _SIGNED_IF_GIVEN if (value := getattr(self, name))]
        given = {"codes": self.codes, "checked": self.checked}
        fields += [f"{name}:{_digest(value)}" for name, value in given.items() if value]
        fields += [f"where:{condition}" for condition in self.where]
        return (
            fields + ["duplicates:kept"] * self.keep_duplicates + ["rules:off"] * (not self.rules)
        )

    def _check_tokenizer(self) -> None:
        if self.tokens:
            given = DEFAULT_TOKENIZER if self.tokenizer is None else self.tokenizer
            tokenizer = os.fspath(given) if isinstance(given, os.PathLike) else given
            object.__setattr__(self, "tokenizer", tokenizer)
            check_tokenizer(tokenizer)
        elif self.tokenizer is not None:
            raise UsageError("a tokenizer is for a budget of tokens: give that budget too")

    def _check_word_lists(self) -> None:
        for name in ("stop_words", "abbreviations"):
            given = getattr(self, name)
            words = _listed(given)
            if isinstance(given, str) or not all(isinstance(word, str) for word in words):
                raise UsageError(f"{name} must be a list of strings, not {given!r:.60}")
            object.__setattr__(self, name, tuple(sorted({word.strip() for word in words} - {""})))

    def _check_filters(self) -> None:
        if self.kind not in (None, *KINDS):
            raise UsageError(f"kind must be one of {', '.join(KINDS)}, not {self.kind!r}")
        for name in ("since", "until"):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, iso_date(value))
        check_period(self.since, self.until)
        given = _listed(self.where)
        conditions = (c if isinstance(c, Condition) else Condition.parse(c) for c in given)
        object.__setattr__(self, "where", tuple(conditions))

    def _check_brief(self) -> None:
        object.__setattr__(self, "sections", _listed(self.sections))
        if self.points is not None:
            check_count("points", self.points)
            object.__setattr__(self, "points", min(self.points, sys.maxsize))
        self._check_coding()
        asked = (self.sections, self.judge, self.points, self.keep_duplicates, self.codes, self.by)
        if not self.brief and any(asked):
            raise UsageError(
                "--section, --judge, --points, --keep-duplicates, --codes and --by need --brief"
            )

    def _check_coding(self) -> None:
        """Codes, checks and segments are of themes, whatever the kind of topic."""
        codes = [self.codes] if isinstance(self.codes, Mapping) else self.codes
        names = filter(str.strip, codes.split(",")) if isinstance(codes, str) else _listed(codes)
        object.__setattr__(self, "codes", as_codes(names))
        object.__setattr__(self, "checked", as_checked(self.checked))
        if not (self.by is None or (isinstance(self.by, str) and self.by.strip())):
            raise UsageError(f"by must name a column, a period or nps, not {self.by!r:.60}")
        if not self.sections and (self.codes or self.checked or self.by or self.save_codes):
            object.__setattr__(self, "sections", ("themes",))

    def _lengths(self) -> dict[str, float]:
        return {unit: amount for unit in UNITS if (amount := getattr(self, unit)) is not None}

    def _check_length(self) -> None:
        if len(given := self._lengths()) > 1:
            units = f"{', '.join(UNITS[:-1])} or {UNITS[-1]}"
            raise UsageError(f"give one of {units}, not {' and '.join(given)}")
        unit, amount = self.length
        if unit != "ratio":
            check_count(unit, amount)
        elif not (isinstance(amount, Real) and 0 < amount <= 1):
            raise UsageError(f"ratio must be above 0 and at most 1, not {amount!r}")


def _digest(value: object) -> str:
    """A file's name is no part of it."""
    content = value[1:] if isinstance(value, Rows) else value
    return sha256(ascii(content).encode()).hexdigest()[:8]


def _listed(value: Any) -> tuple[Any, ...]:
    """None, one item or several."""
    if value is None:
        return ()
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)


def check_count(name: str, value: Any) -> None:
    if not (isinstance(value, Integral) and int(value) >= 1):
        raise UsageError(f"{name} must be a whole number of 1 or more, not {value!r}")
