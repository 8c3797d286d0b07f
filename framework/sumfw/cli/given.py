"""The values of the shared flags, and the way in which a command takes some of them."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any

from sumfw.cli import flags
from sumfw.cli.word_lists import word_list
from sumfw.engine.files import check_target
from sumfw.engine.request import UNITS, Request
from sumfw.model.errors import UsageError
from sumfw.reading.coding import checked_given, codes_given
from sumfw.reading.loader import Loader

FILES = ("reader", "encoding")
TABLES = ("text_column", "group_by")
FILTERS = ("language", "kind", "since", "until", "where")
WORD_LISTS = ("stop_words", "abbreviations")
ONE_TOPIC = ("query", "topic_id", "comments", "example", *FILES, *TABLES, *FILTERS, *WORD_LISTS)
LENGTH = (*UNITS, "tokenizer", "rules")
SCORING = ("method", "representer", "estimator", "pairs", "seed")
BRIEF = ("sections", "judge", "points", "keep_duplicates", "codes", "by")
WORKERS = ("jobs", "scheduler")

Command = Callable[..., None]


@dataclass(frozen=True)
class Given:
    """In the order of the help. A flag that a command does not take has its default."""

    query: flags.Query = None
    language: flags.Language = None
    stop_words: flags.StopWords = None
    abbreviations: flags.Abbreviations = None
    reader: flags.Reader = None
    encoding: flags.Encoding = None
    topic_id: flags.TopicId = None
    text_column: flags.TextColumn = None
    group_by: flags.GroupBy = None
    kind: flags.Kind = None
    since: flags.Since = None
    until: flags.Until = None
    where: flags.Where = None
    comments: flags.Comments = None
    example: flags.Example = None
    words: flags.Words = None
    sentences: flags.Sentences = None
    chars: flags.Chars = None
    tokens: flags.Tokens = None
    tokenizer: flags.Tokenizer = None
    ratio: flags.Ratio = None
    method: flags.Method = None
    representer: flags.Representer = None
    estimator: flags.Estimator = None
    selector: flags.Selector = None
    pairs: flags.Options = None
    seed: flags.Seed = 0
    rules: flags.Rules = True
    sections: flags.Sections = None
    judge: flags.Judge = None
    points: flags.Points = None
    keep_duplicates: flags.KeepDuplicates = False
    codes: flags.Codes = None
    checked: flags.Checked = None
    by: flags.By = None
    jobs: flags.Jobs = 1
    scheduler: flags.Scheduler = None
    target: flags.Target = None

    @property
    def options(self) -> dict[str, object]:
        """Those of `--set`, and those of the flags that are short for one."""
        options = options_in(self.pairs)
        if self.text_column:
            columns = "\n".join(" ".join(name.split()) for name in self.text_column)
            options |= dict.fromkeys(flags.TEXT_OPTIONS, columns)
        if self.group_by is not None:
            options["table.group_by"] = self.group_by
        return options

    def side_files(self, *methods: str) -> list[str | None]:
        """The values that may name something that the run reads beside its inputs."""
        specs = [self.method, self.representer, self.estimator, self.selector, self.judge, *methods]
        spelled = " ".join(filter(None, [*specs, *(self.sections or ())]))
        values = [*re.findall(r"=([^,()]+)", spelled), *map(str, self.options.values())]
        named = [self.stop_words, self.abbreviations, self.comments, self.tokenizer]
        named += [self.codes, self.checked]
        return [n for n in (*named, *map(str.strip, values)) if n and os.access(n, os.F_OK)]

    def request(self, **own: Any) -> Request:
        """With the values of any flags that are the command's `own`."""
        shared = {f.name: getattr(self, f.name) for f in fields(Request) if hasattr(self, f.name)}
        shared |= {name: word_list(getattr(self, name), name) for name in WORD_LISTS}
        shared |= {"codes": codes_given(self.codes), "checked": checked_given(self.checked)}
        return Request(**shared | own)

    def loader(self) -> Loader:
        return Loader(self.reader, self.encoding, self.options, links=True)


def taking(*names: str) -> Callable[[Command], Command]:
    """Add these flags and `-o` to a command, whose first argument is then their `Given`."""
    shared = inspect.signature(Given).parameters
    taken = [shared[name] for name in shared if name in (*names, "target")]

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
