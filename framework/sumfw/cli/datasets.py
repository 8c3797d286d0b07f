"""`sumfw batch` and `sumfw convert`: commands that write a line for each topic."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from sumfw.cli import flags
from sumfw.cli.console import STDOUT, Bars, emit, say, warn
from sumfw.cli.given import BRIEFING, COMMON, FILES, SUMMARIZING, TABLES, WORKERS, Given, taking
from sumfw.cli.inputs import check_exist
from sumfw.engine.files import check_format, check_target, locked, writing_to
from sumfw.engine.system import build
from sumfw.kit.escaping import to_json
from sumfw.model.errors import InputError
from sumfw.model.topic import Topic
from sumfw.plugin.settings import Settings
from sumfw.reading.loader import Loader
from sumfw.reading.merging import Form, merge

if TYPE_CHECKING:
    from sumfw.engine.batch import Line, Position

_NOT_JSON = (".csv", ".tsv", ".html", ".htm")


@taking(*FILES, *TABLES, *COMMON, *SUMMARIZING, *BRIEFING, *WORKERS, but=("checked", "save_codes"))
def batch(
    given: Given,
    inputs: flags.Datasets,
    brief: Annotated[
        bool, typer.Option("--brief", help="Write briefs, not summaries.", rich_help_panel="Brief")
    ] = False,
    overwrite: Annotated[
        bool,
        typer.Option(
            "--overwrite", help="Start over if the file exists.", rich_help_panel=flags.OUTPUT
        ),
    ] = False,
) -> None:
    """Summarize every topic of a data set, one JSON line each, in input order.

    Run it again to go on after a stop. A bad topic becomes an error line, and the exit code is 1.

    \b
    sumfw batch Posts.xml --words 100 --jobs 2 -o summaries.jsonl
    """
    from sumfw.engine import parallel
    from sumfw.engine.batch import Batch, Position

    job, target = Batch(build(given.request(brief=brief))), given.target
    check_format(target, _NOT_JSON)
    parallel.check(given.jobs, given.scheduler)
    check_exist(inputs)
    items = _topics(given, inputs)
    with locked(target):
        position = Position()
        if target and target.is_file() and not overwrite:
            position = job.skip_done(target, items)
            if position.lines:
                say(f"{target} already has {position.lines} topics; going on from there")
        with closing(job.lines(items, given.jobs, given.scheduler)) as lines:
            done, failed = _append(lines, target, position)
    if failed:
        say(f'{failed} of {done} topics failed; their lines have an "error"')
        raise typer.Exit(1)


def _topics(given: Given, inputs: list[str]) -> Iterator[Topic | InputError]:
    """The output may lie in an input folder, unless it would replace one of the inputs there."""
    from sumfw.engine.batch import is_output

    target, loader = given.target, given.loader()
    resumed = target and target.is_file() and is_output(target)
    check_target(target, [name for name in inputs if not (resumed and Path(name).is_dir())])
    loader.output = target and target.resolve()
    return loader.topics(inputs)


def _append(lines: Iterator["Line"], target: Path | None, position: "Position") -> tuple[int, int]:
    """The counts of all the lines in the output, and of the failed ones."""
    done, failed, size = position
    with ExitStack() as stack, Bars() as bars:
        stream = None
        for line in lines:
            with writing_to(target or STDOUT):
                stream = stream or _open(stack, target, size)
                stream.write(line.text.encode())
                stream.flush()
            done, failed = done + 1, failed + line.failed
            bars("topics", done, 0)
        if stream is None:
            with writing_to(target):
                _open(stack, target, size)
    return done, failed


def _open(stack: ExitStack, target: Path | None, keep: int) -> IO[bytes]:
    """Opened only once there is a result, so that bad input leaves an old file as it was."""
    if target is None:
        return sys.stdout.buffer
    stream = target.open("ab")
    stack.callback(_close, stream)
    if target.is_file():
        stream.truncate(keep)
    return stream


def _close(stream: IO[bytes]) -> None:
    with writing_to(stream.name):  # Closing tries again to write what a full disk refused.
        stream.close()


@taking(*FILES, *TABLES, "options")
def convert(given: Given, inputs: flags.Sources) -> None:
    """Write what the readers find in sumfw's topic format, one JSON line a topic.

    Loose documents make one topic together, as in `run`.

    \b
    sumfw convert reviews.csv --group-by product -o topics.jsonl
    """
    check_format(given.target, _NOT_JSON)
    check_target(given.target, inputs)
    loader = given.loader()
    Settings(given.options).check_used(set())
    emit((to_json(topic.to_dict()) for topic in _converted(loader, inputs)), given.target)


def _converted(loader: Loader, inputs: list[str]) -> Iterator[Topic]:
    loose: list[tuple[str, Topic]] = []
    for path, item, form in loader.located(inputs):
        if isinstance(item, InputError):
            raise item
        warn(item.warnings)
        if form is Form.LOOSE:
            loose.append((path, item))
        else:
            yield item
    if loose:
        together = merge(loose)
        if not any(document.text.strip() for document in together.documents):
            raise InputError(f"{', '.join(path for path, _ in loose)}: there is no text to convert")
        yield together
