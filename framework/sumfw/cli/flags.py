"""The flags that commands share, each declared once."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sumfw.engine.files import check_format
from sumfw.engine.tokens import DEFAULT_TOKENIZER
from sumfw.model.errors import UsageError
from sumfw.model.topic import KINDS


def _flag(panel: str, name: str, metavar: str, help: str, *aliases: str) -> Any:
    return typer.Option(
        name, *aliases, metavar=metavar, help=help, rich_help_panel=panel, show_default=False
    )


_INPUT, _LENGTH, _METHOD, OUTPUT = "Input", "Length (one of these; a hard cap)", "Method", "Output"
Text = str | None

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
Query = Annotated[Text, _flag(_INPUT, "--query", "TEXT", "The question to focus on.", "-q")]
Language = Annotated[
    Text,
    _flag(
        _INPUT,
        "--language",
        "CODE",
        "Such as de or german. Default: the topic's own, else detected.",
    ),
]
StopWords = Annotated[
    Text, _flag(_INPUT, "--stop-words", "LIST", "More words to ignore: a file, or a,b,c.")
]
Abbreviations = Annotated[
    Text, _flag(_INPUT, "--abbreviations", "LIST", "More that end no sentence: a file, or a,b,c.")
]
Reader = Annotated[
    Text, _flag(_INPUT, "--from", "READER", "A reader or an extension. Default: by name and shape.")
]
Encoding = Annotated[
    Text, _flag(_INPUT, "--encoding", "NAME", "The encoding, where the one detected is wrong.")
]
TopicId = Annotated[Text, _flag(_INPUT, "--topic", "ID", "The topic to take from a data set.")]
TEXT_OPTIONS = ("table.text_column", "json.text_key", "jsonl.text_key")
TextColumn = Annotated[
    list[str] | None,
    _flag(_INPUT, "--text-column", "NAME", "A table's column of text; repeat it for more."),
]
GroupBy = Annotated[
    Text, _flag(_INPUT, "--group-by", "NAME", "A table's column whose values each make a topic.")
]
Since = Annotated[Text, _flag(_INPUT, "--since", "DATE", "Leave out documents from before this.")]
Until = Annotated[Text, _flag(_INPUT, "--until", "DATE", "Leave out documents from after this.")]
Where = Annotated[
    list[str] | None,
    _flag(
        _INPUT, "--where", "CONDITION", "Such as 'rating<=2' or 'colour=black'; repeat it for more."
    ),
]
Kind = Annotated[
    Text,
    _flag(
        _INPUT, "--kind", "KIND", f"{', '.join(KINDS)}. Default: by the reader and the metadata."
    ),
]
Comments = Annotated[
    Text, _flag(_INPUT, "--comments", "FILE", "Reader comments, one a line, for ra-mds.")
]
Example = Annotated[
    Text, _flag(_INPUT, "--example", "thread|news|reviews", "Use a bundled example.")
]

Words = Annotated[int | None, _flag(_LENGTH, "--words", "N", "Words. Default: 250.")]
Sentences = Annotated[int | None, _flag(_LENGTH, "--sentences", "N", "Sentences.")]
Chars = Annotated[int | None, _flag(_LENGTH, "--chars", "N", "Characters, line breaks included.")]
Tokens = Annotated[int | None, _flag(_LENGTH, "--tokens", "N", "A language model's tokens.")]
Tokenizer = Annotated[
    Text,
    _flag(
        _LENGTH,
        "--tokenizer",
        "NAME",
        f"On Hugging Face, or a tokenizer.json. Default: {DEFAULT_TOKENIZER}.",
    ),
]
Ratio = Annotated[
    float | None, _flag(_LENGTH, "--ratio", "R", "A share of the sentences, up to 1.")
]

Method = Annotated[
    Text, _flag(_METHOD, "--method", "PRESET", "A preset (see `sumfw plugins`) or REPR+EST+SEL.")
]
Methods = Annotated[
    list[str] | None,
    _flag(
        _METHOD,
        "--method",
        "METHOD",
        "A preset, oracle, or REPR+EST+SEL with options: 'tfidf+spqas(solver=paper)+greedy'. "
        "Repeat it, or make a grid with commas: 'tf,tfidf+spqas,lexrank+greedy'.",
    ),
]
Representer = Annotated[
    Text, _flag(_METHOD, "--repr", "NAME", "What turns sentences into vectors.")
]
Estimator = Annotated[Text, _flag(_METHOD, "--est", "NAME", "What scores the sentences.")]
Selector = Annotated[
    Text,
    _flag(_METHOD, "--sel", "NAME", "What fills the budget. Default with --est alone: greedy."),
]
Options = Annotated[
    list[str] | None, _flag(_METHOD, "--set", "NAME.OPTION=VALUE", "An option; repeat it for more.")
]
Seed = Annotated[int, _flag(_METHOD, "--seed", "N", "For methods that draw at random. Default: 0.")]
Rules = Annotated[
    bool,
    typer.Option(
        "--rules/--no-rules",
        help="Make every line stand alone. Turn it off to replicate a paper.",
        rich_help_panel=_METHOD,
    ),
]

Sections = Annotated[
    list[str] | None,
    _flag("Brief", "--section", "NAME", "Repeat it for more. Default: those that suit the topic."),
]
Judge = Annotated[
    Text, _flag("Brief", "--judge", "NAME", "What says what each text is. Default: small.")
]
Points = Annotated[int | None, _flag("Brief", "--points", "N", "The most points in a section.")]
KeepDuplicates = Annotated[
    bool,
    typer.Option(
        "--keep-duplicates",
        help="Count copied articles and repeated rows each time.",
        rich_help_panel="Brief",
    ),
]

Codes = Annotated[
    Text, _flag("Brief", "--codes", "FILE", "Your own themes to count: their file, or a,b,c.")
]
Checked = Annotated[
    Text,
    _flag("Brief", "--checked", "FILE", "Rows that you checked: they teach, and give intervals."),
]
By = Annotated[
    Text, _flag("Brief", "--by", "NAME", "Split counts by a column, week, month, quarter or nps.")
]
SaveCodes = Annotated[
    Path | None, _flag("Brief", "--save-codes", "FILE", "Also write the themes as codes, to edit.")
]

Jobs = Annotated[
    int, _flag("Workers", "--jobs", "N", "Worker processes. Default: 1, without Dask.", "-j")
]
Scheduler = Annotated[Text, _flag("Workers", "--scheduler", "ADDRESS", "An existing Dask cluster.")]

Target = Annotated[
    Path | None, _flag(OUTPUT, "--output", "FILE", "Write here, not to stdout.", "-o")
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
    Text,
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
