"""`sumfw mcp` and `sumfw serve`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from sumfw.cli.console import say
from sumfw.cli.given import options_in
from sumfw.engine.tokens import DEFAULT_TOKENIZER
from sumfw.model.errors import UsageError, require
from sumfw.plugin.blame import prepare
from sumfw.plugin.settings import Settings, describe, name_of
from sumfw.server.policy import Policy

_LONGEST_SECONDS = 86_400


def _limit(name: str, metavar: str, help: str, low: float = 1, high: float = 2**20) -> Any:
    return typer.Option(
        name, metavar=metavar, help=help, min=low, max=high, rich_help_panel="Limits"
    )


Allowed = Annotated[
    list[str] | None,
    typer.Option("--allow", metavar="NAME", help="A slow preset or component; repeat it for more."),
]
Tokenizers = Annotated[
    list[str] | None,
    typer.Option(
        "--tokenizer",
        metavar="NAME_OR_FILE",
        help=f"One to offer in place of {DEFAULT_TOKENIZER}; of several, the first is the default.",
    ),
]
Judge = Annotated[
    str | None, typer.Option("--judge", metavar="NAME", help="The default judge of briefs.")
]
Options = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME.OPTION=VALUE", help="An option of that judge."),
]
Size = Annotated[float, _limit("--max-size", "MIB", "The size of a request.", low=0.001)]
Seconds = Annotated[
    float, _limit("--max-seconds", "S", "The time of a request's work.", 0.1, _LONGEST_SECONDS)
]
Memory = Annotated[int, _limit("--max-memory", "MIB", "A worker's memory, on Linux.", low=256)]
Jobs = Annotated[int, _limit("--jobs", "N", "Worker processes.", high=1024)]
Requests = Annotated[int, _limit("--max-requests", "N", "Requests that run or wait at one time.")]
Rows = Annotated[int, _limit("--max-rows", "N", "The rows or texts in uploaded files.")]
Minutes = Annotated[
    float, _limit("--max-minutes", "M", "The time of work that reports its progress.", 0.01, 1440)
]


def mcp(
    root: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The folder whose files the agent may name. Default: none."
        ),
    ] = None,
    allowed: Allowed = None,
    tokenizers: Tokenizers = None,
    judge: Judge = None,
    options: Options = None,
    size: Size = Policy.size,
    seconds: Seconds = Policy.seconds,
    memory: Memory = Policy.memory,
    jobs: Jobs = Policy.jobs,
    requests: Requests = Policy.requests,
) -> None:
    """Give an agent the tools summarize, brief and keywords, over MCP on stdin and stdout.

    \b
    sumfw mcp --root ~/notes
    """
    if root is not None:
        root = root.expanduser().resolve()  # A client's settings pass through no shell.
        if not root.is_dir():
            raise UsageError(f"--root: {root} is not a folder")
    require("mcp", install="sumfw[mcp]")
    from sumfw.server import tools

    limits = Policy(size=size, seconds=seconds, memory=memory, jobs=jobs, requests=requests)
    limits = replace(limits, judge=_spelled(judge, options))
    tools.serve(_policy(limits, allowed, tokenizers, root))


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but a loopback address needs SUMFW_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="HOST", help="Another name or address that clients use."),
    ] = None,
    allowed: Allowed = None,
    tokenizers: Tokenizers = None,
    judge: Judge = None,
    options: Options = None,
    size: Size = Policy.size,
    seconds: Seconds = Policy.seconds,
    memory: Memory = Policy.memory,
    jobs: Jobs = Policy.jobs,
    requests: Requests = Policy.requests,
    rows: Rows = Policy.rows,
    minutes: Minutes = Policy.minutes,
) -> None:
    """Serve the workbench to a browser, and summaries, briefs and keywords over HTTP.

    If SUMFW_TOKEN is set, clients must send it.
    """
    require("fastapi", "uvicorn", install="sumfw[serve]")
    from sumfw.server import gate, web

    access = gate.Access(host, tuple(names or ()), os.environ.get("SUMFW_TOKEN") or None)
    limits = Policy(size=size, seconds=seconds, memory=memory, jobs=jobs, requests=requests)
    limits = replace(limits, judge=_spelled(judge, options), rows=rows, minutes=minutes)
    web.serve(access, port, _policy(limits, allowed, tokenizers), _announce)


def _announce(address: str) -> None:
    say(f"serving at {address} (Ctrl-C stops it)")


def _spelled(judge: str | None, pairs: list[str] | None) -> str | None:
    """The judge with all its options. A mistake in them stops the server from starting."""
    if judge is None:
        if pairs:
            raise UsageError("--set needs --judge")
        return None
    settings = Settings(options_in(pairs))
    chosen = settings.create("judge", judge)
    settings.check_used({name_of("judge", chosen)})
    prepare("judge", chosen)
    return describe("judge", chosen)


def _policy(
    limits: Policy,
    allowed: list[str] | None,
    tokenizers: list[str] | None,
    root: Path | None = None,
) -> Policy:
    from sumfw.server.guard import check_policy

    policy = replace(
        limits, root=root, allowed=tuple(allowed or ()), tokenizers=tuple(tokenizers or ())
    )
    check_policy(policy)
    return policy
