"""Results go to stdout or a file; messages and progress go to stderr."""

import logging
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from sumfw.engine.files import replacing, writing_to
from sumfw.kit.escaping import one_line

STDOUT = "standard output"
_PATIENCE = 1.0


def say(message: str) -> None:
    print(f"sumfw: {one_line(message)}", file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"warning: {warning}")


def emit(text: str | Iterable[str], target: Path | None = None) -> None:
    """Write a result in UTF-8, whatever the locale."""
    chunks = (chunk.encode() for chunk in ([text] if isinstance(text, str) else text))
    if target is None:
        with writing_to(STDOUT):
            sys.stdout.buffer.writelines(chunks)
            sys.stdout.buffer.flush()
    else:
        with replacing(target) as stream:
            stream.writelines(chunks)


class Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn([record.getMessage()])


class Bars:
    """A progress callback that draws on a terminal once the work has taken a second."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._display: Any = None
        self._tasks: dict[str, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._display:
            self._display.stop()

    def __call__(self, task: str, done: int, total: int) -> None:
        """A `total` of 0 is unknown."""
        if time.monotonic() < self._due:
            return
        if self._display is None:
            from rich import progress
            from rich.console import Console

            self._display = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TimeElapsedColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._display.start()
        if task not in self._tasks:
            self._tasks[task] = self._display.add_task(one_line(task), total=total or None)
        self._display.update(self._tasks[task], completed=done, total=total or None)
