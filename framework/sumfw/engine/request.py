"""What a user asks for. Every entry point makes one of these, and it checks its own values."""

import math
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import Any, Self

from sumfw.analysis.corpus import Corpus
from sumfw.engine.arguments import ARGUMENTS, DEFAULT_WORDS, Arguments
from sumfw.engine.checks import as_checked
from sumfw.engine.filters import Condition, check_period
from sumfw.engine.tokens import DEFAULT_TOKENIZER, Counter, check_tokenizer, tokenizer_name
from sumfw.model.budget import Budget
from sumfw.model.codes import Code, as_codes
from sumfw.model.dates import iso_date
from sumfw.model.errors import UsageError
from sumfw.model.rows import Rows
from sumfw.text.language import catalogue
from sumfw.text.own_words import OwnWords

UNITS = ("words", "sentences", "chars", "tokens", "ratio")
_SIGNED_IF_GIVEN = ("since", "until", "kind", "points", "by")


@dataclass(frozen=True, kw_only=True)
class Request(Arguments):
    """The arguments, checked, and each in one form. `language` is a code, and dates are ISO 8601.

    It opens no file of codes or checks. Components are looked up by `System`, as an evaluation has
    several for one request.
    """

    brief: bool = False
    # These have narrower types once the request is made.
    since: str | None = None
    until: str | None = None
    where: Any = None
    stop_words: Any = None
    abbreviations: Any = None
    tokenizer: Any = None
    sections: Any = None
    codes: Any = None

    @classmethod
    def of(cls, given: object, **own: Any) -> Self:
        """From the arguments that a call or a command has, and any that are its `own`."""
        return cls(**{name: v for name, v in vars(given).items() if name in ARGUMENTS} | own)

    def __post_init__(self) -> None:
        for name, argument in ARGUMENTS.items():
            if argument.is_plain and (value := getattr(self, name)) is not argument.default:
                self._set(name, argument.check(value))
        self._set("language", self.language and catalogue.find(self.language)[0])
        self._set("points", self.points and min(self.points, sys.maxsize))
        self._set("since", _date(self.since))
        self._set("until", _date(self.until))
        self._set("where", tuple(map(_condition, _listed(self.where))))
        self._set("stop_words", _word_list(self.stop_words, "stop_words"))
        self._set("abbreviations", _word_list(self.abbreviations, "abbreviations"))
        self._set("codes", _codes(self.codes))
        self._set("checked", as_checked(self.checked))
        # Codes, checks and segments are of themes, whatever the kind of topic.
        of_themes = self.codes or self.checked or self.by or self.save_codes
        self._set("sections", _listed(self.sections) or (("themes",) if of_themes else ()))
        self._check_together()
        self._set("tokenizer", _tokenizer(self.tokenizer) if self.tokens else None)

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

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _lengths(self) -> dict[str, float]:
        return {unit: amount for unit in UNITS if (amount := getattr(self, unit)) is not None}

    def _check_together(self) -> None:
        if len(given := self._lengths()) > 1:
            units = f"{', '.join(UNITS[:-1])} or {UNITS[-1]}"
            raise UsageError(f"give one of {units}, not {' and '.join(given)}")
        if self.tokenizer is not None and not self.tokens:
            raise UsageError("a tokenizer is for a budget of tokens: give that budget too")
        check_period(self.since, self.until)
        if self.by is not None and not self.by.strip():
            raise UsageError(f"by must name a column, a period or nps, not {self.by!r:.60}")
        if not self.brief and any((self.sections, self.judge, self.points, self.keep_duplicates)):
            raise UsageError(
                "--section, --judge, --points, --keep-duplicates, --codes and --by need --brief"
            )


def _date(value: object) -> str | None:
    return None if value is None else iso_date(value)


def _condition(value: Any) -> Condition:
    return value if isinstance(value, Condition) else Condition.parse(value)


def _word_list(given: object, name: str) -> tuple[str, ...]:
    words = _listed(given)
    if isinstance(given, str) or not all(isinstance(word, str) for word in words):
        raise UsageError(f"{name} must be a list of strings, not {given!r:.60}")
    return tuple(sorted({word.strip() for word in words} - {""}))


def _codes(given: object) -> tuple[Code, ...]:
    if isinstance(given, str):
        return as_codes(name for name in given.split(",") if name.strip())
    return as_codes([given] if isinstance(given, Mapping) else _listed(given))


def _tokenizer(given: object) -> object:
    named = os.fspath(given) if isinstance(given, os.PathLike) else given
    tokenizer = DEFAULT_TOKENIZER if named is None else named
    check_tokenizer(tokenizer)
    return tokenizer


def _digest(value: object) -> str:
    """A file's name is no part of it."""
    content = value[1:] if isinstance(value, Rows) else value
    return sha256(ascii(content).encode()).hexdigest()[:8]


def _listed(value: Any) -> tuple[Any, ...]:
    """None, one item or several."""
    if value is None:
        return ()
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
