"""Finds the writer for a result, and saves what it writes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sumfw.engine.briefing import without_names
from sumfw.engine.files import check_format, check_target, replacing
from sumfw.engine.own_work import check_untouched, note_written
from sumfw.kit.rows import table_of
from sumfw.model.brief import Brief
from sumfw.model.errors import UsageError
from sumfw.model.rows import own_columns
from sumfw.model.summary import Style, Summary
from sumfw.plugin import contracts, registry
from sumfw.plugin.blame import blame, prepare
from sumfw.plugin.settings import Settings
from sumfw.reading import frames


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
    if target and target.suffix.lower() == ".xlsx":
        if to not in ("rows", *installed.claiming("writer", ".xlsx")):
            check_format(target)
        to = "xlsx" if to == "rows" else to
    writer = Settings(options).create("writer", to)
    prepare("writer", writer)
    return writer


def render(result: Summary | Brief, to: object, style: Style) -> str:
    return as_text(written(writer_for(to), [result], style))


def as_text(output: str | bytes) -> str:
    if isinstance(output, bytes):
        raise UsageError("this format is no text, so it can only be saved as a file")
    return output


def written(writer: Any, results: Sequence[Summary | Brief], style: Style) -> str | bytes:
    """One result, or the briefs of a survey's questions, which a writer may put together itself."""
    if style.cite is False:
        results = [without_names(r) if isinstance(r, Brief) else r for r in results]
    if len(results) == 1:
        return contracts.write(writer, results[0], style)
    if hasattr(writer, "write_several"):
        with blame("writer", writer):
            output = writer.write_several(results, style)
            return output if isinstance(output, bytes) else str(output)
    return "\n".join(as_text(contracts.write(writer, result, style)) for result in results)


def is_editable(writer: object) -> bool:
    return bool(getattr(writer, "editable", False))


def save(result: Brief, target: Path, to: object) -> None:
    check_target(target, ())
    writer = writer_for(to, target)
    store(writer, [result], Style(), target)


def store(writer: Any, results: Sequence[Summary | Brief], style: Style, target: Path) -> None:
    """Nothing replaces a table that people have edited, or that holds more of their work."""
    output, editable = written(writer, results, style), is_editable(writer)
    work = sum(_work_in(r, writer) for r in results if editable and isinstance(r, Brief))
    check_untouched(target, editable, work)
    with replacing(target) as stream:
        stream.write(output.encode() if isinstance(output, str) else output)
    if editable:
        note_written(target, work)


def _work_in(brief: Brief, writer: object) -> int:
    """The user's codes in a file of codes, and the checked rows in any other table."""
    if getattr(writer, "saves_codes", False):
        return sum(bool(p.details.get("code")) for s in brief.sections for p in s.points)
    return len(brief.checks)


def rows_of(brief: Brief) -> Any:
    header, rows = table_of([brief])
    if brief.frame is None:
        return [{name: row.get(name, "") for name in header} for row in rows]
    listed, width = list(rows), len(own_columns(brief.topic.documents))
    added = {name: [row[name] for row in listed] for name in header[width:]}
    return frames.joined(brief.frame, brief.topic, added)
