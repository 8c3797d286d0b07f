"""`sumfw eval` and `sumfw score`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from sumfw.cli import flags
from sumfw.cli.console import Bars, emit, warn
from sumfw.cli.given import FILES, LENGTH, WORKERS, Given, taking
from sumfw.cli.inputs import check_exist
from sumfw.engine.files import check_target
from sumfw.evaluation import plot, running, scoring
from sumfw.evaluation.result import Evaluation
from sumfw.model.errors import InputError
from sumfw.model.topic import Topic
from sumfw.plugin import registry
from sumfw.plugin.source import Source
from sumfw.reading.loader import read

_FORMATS = ("text", "json", "csv", "markdown", "latex")
_PANEL = "Comparison"

Format = Annotated[str | None, flags.output_format(*_FORMATS)]
Metric = Annotated[
    str, typer.Option(metavar="NAME", help="rouge or rouge-score.", rich_help_panel=_PANEL)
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


@taking(*FILES, *LENGTH, *WORKERS, "language", "pairs", "seed")
def evaluate(
    given: Given,
    inputs: flags.Datasets,
    methods: flags.Methods = None,
    metric: Metric = "rouge",
    baseline: Baseline = None,
    to: Format = None,
    picture: Plot = None,
) -> None:
    """Run systems on topics with references, and compare their scores.

    \b
    sumfw eval topics.jsonl --method lexrank --method default --method oracle
    sumfw eval topics.jsonl --method 'tf,tfidf+spqas,lexrank+greedy' --to latex
    """
    to = _prepare(inputs, to, given.target, picture)
    request, workers = given.request(), (given.jobs, given.scheduler)
    topics = _topics(inputs, given)
    with Bars() as bars:
        result = running.compare(
            topics, methods or "default", request, metric, baseline, *workers, bars
        )
    _report(result, to, given.target, picture)


@taking(*FILES, "pairs", "seed")
def score(
    given: Given,
    summaries: Annotated[
        str, typer.Argument(metavar="SUMMARIES", help='JSON lines with "id" and "summary".')
    ],
    inputs: flags.Datasets,
    metric: Metric = "rouge",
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
    topics = _topics(inputs, given)
    with Bars() as bars:
        result = scoring.score(
            systems,
            topics,
            metric=metric,
            baseline=baseline,
            options=given.options,
            seed=given.seed,
            progress=bars,
        )
    _report(result, to, given.target, picture)


def _topics(inputs: list[str], given: Given) -> Iterator[Topic]:
    names = registry.installed().entries("reader")
    options = {key: value for key, value in given.options.items() if key.partition(".")[0] in names}
    return read(*inputs, reader=given.reader, encoding=given.encoding, options=options)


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
