"""Finds the writer for a result."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sumfw.engine.briefing import without_names
from sumfw.engine.files import check_format
from sumfw.model.brief import Brief
from sumfw.model.summary import Style, Summary
from sumfw.plugin import contracts, registry
from sumfw.plugin.blame import blame, prepare
from sumfw.plugin.settings import Settings


def writer_for(
    to: object, target: Path | None = None, options: Mapping[str, object] | None = None
) -> Any:
    """The writer that was asked for, else the one with the target's extension, else `text`."""
    installed = registry.installed()
    if target and not installed.claiming("writer", target.suffix.lower()):
        check_format(target)
    if to is None:
        to = next(
            iter(installed.claiming("writer", target.suffix.lower()) if target else ()), "text"
        )
    elif isinstance(to, str) and to not in installed.entries("writer") and "(" not in to:
        to = to.lower()
    writer = Settings(options).create("writer", to)
    prepare("writer", writer)
    return writer


def render(result: Summary | Brief, to: object, style: Style) -> str:
    return written(writer_for(to), [result], style)


def written(writer: Any, results: Sequence[Summary | Brief], style: Style) -> str:
    """One result, or the briefs of a survey's questions, which a writer may put together itself."""
    if style.cite is False:
        results = [without_names(r) if isinstance(r, Brief) else r for r in results]
    if len(results) > 1 and hasattr(writer, "write_several"):
        with blame("writer", writer):
            return str(writer.write_several(results, style))
    return "\n".join(contracts.write(writer, result, style) for result in results)
