"""Finds the writer for a result."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sumfw.model.brief import Brief
from sumfw.model.summary import Style, Summary
from sumfw.plugin import contracts, registry
from sumfw.plugin.blame import prepare
from sumfw.plugin.settings import Settings


def writer_for(
    to: object, target: Path | None = None, options: Mapping[str, object] | None = None
) -> Any:
    """The writer that was asked for, else the one with the target's extension, else `text`."""
    installed = registry.installed()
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
    return contracts.write(writer_for(to), result, style)
