"""`sumfw plugins` and `sumfw plugins check`."""

import os
import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from sumfw.cli import flags
from sumfw.cli.console import emit
from sumfw.cli.given import options_in
from sumfw.kit.escaping import one_line, printable, to_json
from sumfw.model.errors import PluginError, UsageError
from sumfw.plugin import registry
from sumfw.plugin.kinds import KINDS, STAGES
from sumfw.plugin.options import options_of, spell

FORMAT = 1
_FORMATS = ("text", "json")

app = typer.Typer()


@app.callback(invoke_without_command=True)
def plugins(
    context: typer.Context,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text or json.")] = "text",
) -> None:
    """List what is installed, from which package, with which options."""
    if context.invoked_subcommand is None:
        as_json = flags.format_for(to, None, _FORMATS) == "json"
        emit(to_json(catalogue(), 2) if as_json else printable("".join(_lines(catalogue()))))


@app.command()
def check(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="A component, preset or package. Default: all."),
    ] = None,
    pairs: flags.Options = None,
    samples: Annotated[
        list[Path] | None,
        typer.Option("--sample", metavar="FILE", help="A file that the named reader must read."),
    ] = None,
) -> None:
    """Run plugins on hard input and check their contracts. The exit code is 1 if one fails.

    \b
    sumfw plugins check lexrank --set lexrank.form=threshold
    """
    tally: Counter[str] = Counter()
    for verdict, text in _verdicts(name, options_in(pairs), samples or []):
        tally[verdict] += 1
        emit(f"{verdict:<8}{one_line(text)}\n")
    emit(f"{tally['ok']} passed, {tally['FAILED']} failed, {tally['skipped']} skipped\n")
    if tally["FAILED"]:
        raise typer.Exit(1)


def _verdicts(
    name: str | None, options: dict[str, object], samples: list[Path]
) -> Iterator[tuple[str, str]]:
    from sumfw.testing._examination import examine
    from sumfw.testing._subjects import choose

    # What did not load is a result here, so it is not also a warning.
    registry.log.disabled = True
    try:
        subjects, problems = choose(name, options, samples)
    finally:
        registry.log.disabled = False
    yield from (("FAILED", problem) for problem in problems)
    for subject in subjects:
        try:
            examine(subject)
        except UsageError as error:
            yield "skipped", f"{subject.entry}: {error}"
        except PluginError as error:
            if os.environ.get("SUMFW_DEBUG"):
                raise
            yield "FAILED", str(error)
        else:
            yield "ok", str(subject.entry)


def catalogue() -> dict[str, Any]:
    installed = registry.installed()
    listed = {k.plural: list(map(_record, installed.entries(n).values())) for n, k in KINDS.items()}
    return {"format": FORMAT, **listed, "problems": installed.problems}


def _record(entry: registry.Entry) -> dict[str, Any]:
    record: dict[str, Any] = {"name": entry.name, "package": entry.package, "help": entry.help}
    if entry.kind == "preset":
        stages = {kind: getattr(entry.target, kind) for kind in STAGES}
        return record | stages | {"options": dict(entry.target.options)}
    if entry.kind == "language":
        return record
    if entry.kind in ("reader", "writer"):
        record["extensions"] = list(getattr(entry.target, "extensions", ()))
    record["options"] = [
        {
            "name": o.name,
            "type": o.type.__name__,
            "default": o.default,
            "allowed": o.allowed,
            "help": o.help,
        }
        for o in options_of(entry.target).values()
    ]
    return record


def _lines(listing: dict[str, Any]) -> Iterator[str]:
    width = min(shutil.get_terminal_size().columns, 110)

    def wrapped(text: str, indent: int) -> str:
        first, rest = " " * indent, " " * (indent + 4)
        return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest) + "\n"

    for kind in KINDS.values():
        yield f"{kind.plural.capitalize()} ({kind.flag})\n"
        for record in listing[kind.plural]:
            yield wrapped(f"{record['name']} [{record['package']}]  {record['help']}", 2)
            if kind.name == "preset":
                yield wrapped(" + ".join(record[stage] for stage in STAGES), 6)
                continue
            for option in record.get("options", ()):
                setting = f"{record['name']}.{option['name']}={spell(option['default'])}"
                yield wrapped(f"--set {setting}  {option['help']} ({option['allowed']})", 6)
        yield "\n"
