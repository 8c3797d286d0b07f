"""The values of the shared flags, and the way in which a command takes some of them."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any, cast

from sumfw.cli import flags
from sumfw.cli.word_lists import word_list
from sumfw.engine import arguments
from sumfw.engine.arguments import BRIEF, INPUT, LENGTH, METHOD, Argument, argument, declared
from sumfw.engine.files import check_target
from sumfw.engine.request import Request
from sumfw.model.errors import UsageError
from sumfw.reading.coding import checked_given, codes_given
from sumfw.reading.loader import Loader

FILES = ("reader", "encoding")
TABLES = ("text_column", "group_by")
ONE_TOPIC = ("query", "topic_id", "comments", "example", *FILES, *TABLES)
WORKERS = ("jobs", "scheduler")
COMMON = (*declared(arguments.Filters), *declared(arguments.Scoring))
SUMMARIZING = tuple(declared(arguments.Summarizing))
BRIEFING = tuple(declared(arguments.Briefing))
_PANELS = (INPUT, LENGTH, METHOD, BRIEF, "Workers", flags.OUTPUT)
_LAST_IN_THEIR_PANEL = ("comments", "example", "options", "seed", "rules")

Command = Callable[..., None]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _Inputs:
    """What is read, and how. As a base of `Given`, these come first in the help."""

    query: str | None = argument(INPUT, "TEXT", "The question to focus on.", "--query", "-q")
    reader: str | None = argument(
        INPUT, "READER", "A reader or an extension. Default: by name and shape.", "--from"
    )
    encoding: str | None = argument(INPUT, "NAME", "The encoding, where the one detected is wrong.")
    topic_id: str | None = argument(INPUT, "ID", "The topic to take from a data set.", "--topic")
    text_column: list[str] | None = argument(INPUT, "NAME", "A table's column of text.")
    group_by: str | None = argument(
        INPUT, "NAME", "A table's column whose values each make a topic."
    )
    comments: str | None = argument(INPUT, "FILE", "Reader comments, one a line, for ra-mds.")
    example: str | None = argument(INPUT, "thread|news|reviews", "Use a bundled example.")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Given(arguments.Arguments, _Inputs):
    """The arguments, and the command line's own flags. One that is not taken has its default."""

    # These arguments are spelled in their own way here, where they may name files.
    stop_words: str | None = argument(INPUT, "LIST", "More words to ignore: a file, or a,b,c.")
    abbreviations: str | None = argument(
        INPUT, "LIST", "More that end no sentence: a file, or a,b,c."
    )
    options: Any = argument(METHOD, "NAME.OPTION=VALUE", "An option.", "--set", type=list[str])
    codes: str | None = argument(BRIEF, "FILE", "Your own themes to count: their file, or a,b,c.")
    checked: str | None = argument(
        BRIEF, "FILE", "Rows that you checked: they teach, and give intervals."
    )

    jobs: int = argument(
        "Workers", "N", "Worker processes. Default: 1, without Dask.", "--jobs", "-j", default=1
    )
    scheduler: str | None = argument("Workers", "ADDRESS", "An existing Dask cluster.")
    target: Path | None = argument(
        flags.OUTPUT, "FILE", "Write here, not to stdout.", "--output", "-o"
    )

    def __post_init__(self) -> None:
        """`options` become a dict: those of `--set`, and of the flags that are short for one."""
        options = options_in(self.options)
        if self.text_column:
            columns = "\n".join(" ".join(name.split()) for name in self.text_column)
            options |= dict.fromkeys(flags.TEXT_OPTIONS, columns)
        if self.group_by is not None:
            options["table.group_by"] = self.group_by
        object.__setattr__(self, "options", options)

    def side_files(self, *methods: str) -> list[str | None]:
        """The values that may name something that the run reads beside its inputs."""
        specs = [self.method, self.representer, self.estimator, self.selector, self.judge, *methods]
        specs += cast(list[str], self.sections or [])
        spelled = " ".join(str(spec) for spec in specs if spec)
        values = [*re.findall(r"=([^,()]+)", spelled), *map(str, self.options.values())]
        named = [self.stop_words, self.abbreviations, self.comments, self.codes, self.checked]
        named += [str(self.tokenizer or "")]
        return [n for n in (*named, *map(str.strip, values)) if n and os.access(n, os.F_OK)]

    def request(self, **own: Any) -> Request:
        """With the values of any flags that are the command's `own`."""
        read = {
            "stop_words": word_list(self.stop_words, "stop_words"),
            "abbreviations": word_list(self.abbreviations, "abbreviations"),
            "codes": codes_given(self.codes),
            "checked": checked_given(self.checked),
        }
        return Request.of(self, **read | own)

    def loader(self) -> Loader:
        return Loader(self.reader, self.encoding, self.options, links=True)


def _place(flag: Argument) -> tuple[int, bool]:
    return _PANELS.index(flag.panel), flag.name in _LAST_IN_THEIR_PANEL


_FLAGS = [flags.parameter(flag) for flag in sorted(declared(Given).values(), key=_place)]


def taking(*names: str, but: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Add these flags and `-o` to a command, whose first argument is then their `Given`."""
    taken = [flag for flag in _FLAGS if flag.name in (*names, "target") and flag.name not in but]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def call(**values: Any) -> None:
            given = Given(**{flag.name: values.pop(flag.name) for flag in taken})
            for target in (given.target, values.get("picture")):
                check_target(target, given.side_files(*(values.get("methods") or ())))
            command(given, **values)

        _, *own = inspect.signature(command).parameters.values()
        listed = [flag.replace(kind=flag.KEYWORD_ONLY) for flag in (*taken, *own)]
        call.__dict__["__signature__"] = inspect.Signature(listed)
        call.__annotations__ = {flag.name: flag.annotation for flag in listed}
        return call

    return decorate


def options_in(pairs: list[str] | None) -> dict[str, object]:
    """The values of `--set`."""
    options: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(f"cannot read --set {pair!r}: write NAME.OPTION=VALUE")
        options[key.strip()] = value.strip()
    return options
