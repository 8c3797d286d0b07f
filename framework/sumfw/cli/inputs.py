"""What `run`, `brief` and `keywords` work on."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sumfw.cli.console import say
from sumfw.cli.given import Given
from sumfw.engine.files import check_target
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Topic
from sumfw.reading import web
from sumfw.reading.loader import Loader
from sumfw.reading.merging import main_question, questions

_EXAMPLES = ("thread", "news", "reviews")


def _paths_for(inputs: list[str] | None, example: str | None, default: str) -> list[str]:
    """The inputs; without any, what is piped in, else the default example."""
    if inputs and example:
        raise UsageError("give either inputs or --example, not both")
    if inputs:
        return inputs
    if example is None and _stdin_has_content():
        return ["-"]
    if example is None:
        say(f"no input was given, so this is the bundled example {default}")
    elif example not in _EXAMPLES:
        raise UsageError(f"--example must be one of {', '.join(_EXAMPLES)}, not {example!r}")
    return [str(Path(__file__).parent.with_name("examples") / f"{example or default}.json")]


def check_exist(paths: list[str]) -> None:
    """Before long work, so that it does not stop at a mistyped name halfway."""
    for path in paths:
        if path != "-" and not web.is_link(path) and not Path(path).exists():
            raise InputError(f"{path}: No such file or directory")


def _stdin_has_content() -> bool:
    try:
        return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
    except OSError:
        return False


@contextmanager
def the_topic(inputs: list[str] | None, given: Given) -> Iterator[Topic]:
    """All the inputs as one topic."""
    with the_questions(inputs, given) as topics:
        yield main_question(topics)


@contextmanager
def the_questions(
    inputs: list[str] | None, given: Given, example: str = "thread"
) -> Iterator[list[Topic]]:
    """All the inputs as one topic, or as one for each open question of a survey.

    An error about their content gets their names.
    """
    paths = _paths_for(inputs, given.example, example)
    check_target(given.target, [*paths, given.comments])
    topics = questions(given.loader().items(paths, given.topic_id is None), paths, given.topic_id)
    if given.comments:
        comments = _comments(given.comments)
        topics = [replace(topic, comments=(*topic.comments, *comments)) for topic in topics]
    if given.query is not None:
        topics = [replace(topic, query=given.query) for topic in topics]
    try:
        yield topics
    except InputError as error:
        names = ", ".join("stdin" if path == "-" else web.shown(path) for path in paths[:5])
        notes = f" ({'; '.join(topics[0].warnings[:3])})" if topics[0].warnings else ""
        message = f"{names}{', ...' * (len(paths) > 5)}: {error}{notes}"
        raise InputError(message, option=error.option, choices=error.choices) from None


def _comments(path: str) -> list[str]:
    documents = Loader().one_topic([path]).documents
    texts = [d.text for d in documents] if len(documents) != 1 else documents[0].text.split("\n")
    if not any(text.strip() for text in texts):
        raise InputError(f"{path}: there are no comments in it")
    return list(filter(str.strip, texts))
