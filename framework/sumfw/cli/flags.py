"""Flags that several commands have in their own signatures, and the making of those of `Given`."""

from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any

import typer

from sumfw.engine.arguments import BRIEF, METHOD, Argument
from sumfw.engine.files import check_format
from sumfw.model.errors import UsageError

OUTPUT = "Output"
TEXT_OPTIONS = ("table.text_column", "json.text_key", "jsonl.text_key")


def _flag(panel: str, name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def parameter(argument: Argument) -> Parameter:
    """An argument as Typer looks for it in a command's signature."""
    name, dashed = argument.name, argument.name.replace("_", "-")
    switch = f"--{dashed}/--no-{dashed}" if argument.default is True else f"--{dashed}"
    option = typer.Option(
        *(argument.flags or [switch]),
        metavar=argument.metavar or None,
        help=argument.help + (" Repeat it for more." if argument.type == list[str] else ""),
        rich_help_panel=argument.panel,
        show_default=argument.default is True,
    )
    spelled = argument.type | None if argument.default is None else argument.type
    annotation: Any = Annotated[spelled, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=argument.default, annotation=annotation)


Inputs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="INPUT", help="Files, folders, links, or - for stdin.", show_default=False
    ),
]
Datasets = Annotated[
    list[str],
    typer.Argument(metavar="DATASET", help="Files or folders of topics.", show_default=False),
]
Sources = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT", help="Files, folders, links, or - for stdin.", show_default=False
    ),
]
Methods = Annotated[
    list[str] | None,
    _flag(
        METHOD,
        "--method",
        "METHOD",
        "A preset, oracle, or REPR+EST+SEL with options: 'tfidf+spqas(solver=paper)+greedy'. "
        "Repeat it, or make a grid with commas: 'tf,tfidf+spqas,lexrank+greedy'.",
    ),
]
Options = Annotated[
    list[str] | None, _flag(METHOD, "--set", "NAME.OPTION=VALUE", "An option. Repeat it for more.")
]
SaveCodes = Annotated[
    Path | None, _flag(BRIEF, "--save-codes", "FILE", "Also write the themes as codes, to edit.")
]
Cite = Annotated[
    bool | None,
    typer.Option(
        "--cite/--no-cite",
        help="Name each quote's source. Default: yes, but for a summary's text in a pipe or file.",
        rich_help_panel=OUTPUT,
        show_default=False,
    ),
]
Explain = Annotated[
    bool,
    typer.Option(
        "--explain",
        help="Add every sentence's score, or the evidence for a brief's counts.",
        rich_help_panel=OUTPUT,
    ),
]
Writer = Annotated[
    str | None,
    _flag(OUTPUT, "--to", "NAME", "A writer (see `sumfw plugins`). Default: by -o, else text."),
]


def output_format(*formats: str) -> Any:
    return _flag(OUTPUT, "--to", "FORMAT", f"{', '.join(formats)}. Default: by -o, else text.")


_BY_SUFFIX = {".md": "markdown", ".tex": "latex"}
_MARKED_UP = ("html", "htm", "csv", "tsv")


def format_for(to: str | None, target: Path | None, formats: tuple[str, ...]) -> str:
    """For a table or a list: the format that was asked for, else that of the target's extension."""
    check_format(target, () if to else (f".{name}" for name in _MARKED_UP if name not in formats))
    if to is None:
        suffix = target.suffix.lower() if target else ""
        implied = _BY_SUFFIX.get(suffix, suffix[1:])
        return implied if implied in formats else formats[0]
    if to.lower() not in formats:
        raise UsageError(f"--to must be one of {', '.join(formats)}, not {to!r}")
    return to.lower()
