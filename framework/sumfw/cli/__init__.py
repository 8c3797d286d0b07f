"""The command line: a thin layer over the library, and the only part that prints or exits."""

import atexit
import gc
import logging
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from sumfw.cli import compare, datasets, plugins, run, servers
from sumfw.cli.console import Notes, emit, say
from sumfw.cli.remedies import with_remedy
from sumfw.model.errors import InputError, SumfwError, UsageError
from sumfw.version import __version__

_OBJECTS_BETWEEN_SWEEPS = 50_000  # A large topic makes many that last, and hardly any cycles.
_INTERRUPTED = 130  # What typer makes of Ctrl-C.

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(run.run)
app.command()(run.brief)
app.command()(run.keywords)
app.command()(datasets.batch)
app.command("eval")(compare.evaluate)
app.command()(compare.score)
app.command()(datasets.convert)
app.command()(servers.mcp)
app.command()(servers.serve)
app.add_typer(plugins.app, name="plugins")


def _show_version(asked: bool) -> None:
    if asked:
        emit(f"sumfw {__version__}\n")
        raise typer.Exit


@app.callback()
def _sumfw(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Summarize many texts about one thing, with a source for every sentence.

    Try `sumfw run --example thread`, then `sumfw run FILE...` on your own.
    """


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0, with 2 for bad usage or input, with 130 after Ctrl-C, and else with 1."""
    if arguments is None:
        # Searching the loaded libraries for garbage would take a sixth of a short run.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        atexit.register(gc.freeze)
        atexit.register(_close_stdout)
    logging.getLogger("sumfw").handlers = [Notes()]
    try:
        code = app(arguments, prog_name="sumfw", standalone_mode=False) or 0
        sys.stdout.flush()
    except typer.TyperException as error:
        if message := error.format_message().strip():
            say(f"error: {message} (see --help)")
        sys.exit(error.exit_code)
    except (SumfwError, OSError) as error:
        if os.environ.get("SUMFW_DEBUG"):
            raise
        say(f"error: {with_remedy(error)}")
        sys.exit(2 if isinstance(error, UsageError | InputError) else 1)
    if code == _INTERRUPTED:
        say("interrupted")
    sys.exit(code)


def _close_stdout() -> None:
    """Python would try again to write what a full disk refused, and report it a second time."""
    with suppress(OSError):
        sys.stdout.close()
