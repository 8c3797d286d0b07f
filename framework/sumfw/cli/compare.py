"""`sumfw eval` and `sumfw score`."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from sumfw.cli import flags, tallies
from sumfw.cli.console import Bars, emit, warn
from sumfw.cli.given import FILES, SUMMARIZING, WORKERS, Given, taking
from sumfw.cli.inputs import check_exist
from sumfw.engine.files import check_target
from sumfw.evaluation import plot, running, scoring
from sumfw.evaluation.result import Evaluation
from sumfw.evaluation.trial import Trial
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Topic
from sumfw.plugin.source import Source

_FORMATS = ("text", "json", "csv", "markdown", "latex")
_PANEL = "Comparison"

Format = Annotated[str | None, flags.output_format(*_FORMATS)]
Metrics = Annotated[
    list[str] | None,
    typer.Option(
        "--metric",
        metavar="NAME",
        help="rouge (the default) or rouge-score; repeat it for both.",
        rich_help_panel=_PANEL,
    ),
]
Budgets = Annotated[
    list[str] | None,
    typer.Option(
        "--budget",
        metavar="SET:UNIT=N",
        help="One data set's own length: news:words=100.",
        rich_help_panel=_PANEL,
    ),
]
Baseline = Annotated[
    str | None,
    typer.Option(
        metavar="SYSTEM", help="What to test against. Default: the first.", rich_help_panel=_PANEL
    ),
]
Plot = Annotated[
    Path | None,
    typer.Option(
        "--plot",
        metavar="FILE",
        help="Also draw a .png, .svg or .pdf.",
        rich_help_panel=flags.OUTPUT,
    ),
]


Labels = Annotated[
    str | None,
    typer.Option(
        "--labels",
        metavar="FILE",
        help="Score a brief's sections against these checked rows or labelled phrases.",
        rich_help_panel="Brief",
    ),
]
Judges = Annotated[
    list[str] | None,
    typer.Option(
        "--judge", metavar="NAME", help="Repeat it to compare judges.", rich_help_panel="Brief"
    ),
]
_OF_BRIEFS = ("sections", "points", "codes", "text_column", "representer")
_SCORING = ("language", "options", "seed")


@taking(*FILES, *SUMMARIZING, *WORKERS, *_OF_BRIEFS, *_SCORING, but=("selector",))
def evaluate(
    given: Given,
    inputs: flags.Datasets,
    methods: flags.Methods = None,
    budgets: Budgets = None,
    metrics: Metrics = None,
    baseline: Baseline = None,
    to: Format = None,
    picture: Plot = None,
    labels: Labels = None,
    judges: Judges = None,
) -> None:
    """Compare systems by topics with references, or score a brief against your own labels.

    \b
    sumfw eval topics.jsonl --method lexrank --method default --method oracle
    sumfw eval topics.jsonl --method 'tf,tfidf+spqas,lexrank+greedy' --to latex
    sumfw eval qa.jsonl news.jsonl --budget qa:sentences=5 --budget news:words=250
    sumfw eval survey.csv --codes codes.csv --labels rows.xlsx
    """
    if labels:
        if any([methods, budgets, metrics, baseline, picture, given.jobs > 1, given.scheduler]):
            raise UsageError("--labels scores a brief, so it takes no flags that compare summaries")
        check_target(given.target, [*inputs, labels])
        to = flags.format_for(to, given.target, tallies.FORMATS)
        return tallies.report(given, inputs, labels, judges or [], to)
    if judges or any(getattr(given, name) for name in _OF_BRIEFS):
        raise UsageError(
            "--section, --judge, --points, --codes, --text-column and --repr need --labels"
        )
    to = _prepare(inputs, to, given.target, picture)
    names = _set_names(inputs)
    own = dict(map(_budget, budgets or ()))
    trial = Trial.of(
        methods or "default", given.request(), metrics or "rouge", own, list(names.values())
    )
    items = ((names.get(path, path), topic) for path, topic in _topics(inputs, given))
    with Bars() as bars:
        result = running.compare(items, 0, trial, baseline, (given.jobs, given.scheduler), bars)
    return _report(result, to, given.target, picture)


@taking(*FILES, "options", "seed")
def score(
    given: Given,
    summaries: Annotated[
        str, typer.Argument(metavar="SUMMARIES", help='JSON lines with "id" and "summary".')
    ],
    inputs: flags.Datasets,
    metrics: Metrics = None,
    baseline: Baseline = None,
    to: Format = None,
    picture: Plot = None,
) -> None:
    """Score any system's summaries against a data set's references.

    Lines with different values of "system" are compared.

    \b
    sumfw score summaries.jsonl topics.jsonl
    """
    to = _prepare([summaries, *inputs], to, given.target, picture)
    with _naming(summaries):
        content = sys.stdin.buffer.read() if summaries == "-" else Path(summaries)
        piped = isinstance(content, Path) and not content.is_file()
        source = Source(
            summaries, Path(summaries).read_bytes() if piped else content, None, given.encoding
        )
        systems = scoring.read_summaries(source)
    topics = (topic for _, topic in _topics(inputs, given))
    with Bars() as bars:
        result = scoring.score(
            systems,
            topics,
            metric=metrics or "rouge",
            baseline=baseline,
            options=given.options,
            seed=given.seed,
            progress=bars,
        )
    _report(result, to, given.target, picture)


def _topics(inputs: list[str], given: Given) -> Iterator[tuple[str, Topic]]:
    """Each topic, with its input."""
    for path, item, _ in given.loader().located(inputs):
        if isinstance(item, InputError):
            raise item
        yield path, item


def _set_names(inputs: list[str]) -> dict[str, str]:
    """A data set is called by its file's name, or by its path if two have one name."""
    stems = {path: Path(path).stem or path for path in inputs}
    return stems if len(set(stems.values())) == len(stems) else {path: path for path in inputs}


def _budget(spelled: str) -> tuple[str, dict[str, float]]:
    if not (match := re.fullmatch(r"(.+):(\w+)=(\d{1,9}|0?\.\d+)", spelled)):
        raise UsageError(
            f"cannot read --budget {spelled!r}: write SET:UNIT=N, such as news:words=100"
        )
    return match[1], {match[2]: float(match[3]) if "." in match[3] else int(match[3])}


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', error)}") from None


def _prepare(inputs: list[str], to: str | None, target: Path | None, picture: Path | None) -> str:
    check_exist(inputs)
    check_target(target, inputs)
    check_target(picture, inputs)
    if picture:
        plot.check(picture)
    return flags.format_for(to, target, _FORMATS)


def _report(result: Evaluation, to: str, target: Path | None, picture: Path | None) -> None:
    warn(result.warnings)
    emit(result.render(to), target)
    if picture:
        result.plot(picture)
