"""Pins what programs are written against. A line leaves interface.txt only with a changelog entry.

To add the new ones: python tests/test_interface.py
"""

import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import reference_page
import sumfw
from sumfw.cli.plugins import catalogue
from sumfw.engine.batch import Batch
from sumfw.engine.request import Request
from sumfw.engine.system import build
from sumfw.plugin.hooks import Hooks
from sumfw.plugin.kinds import KINDS, METHODS
from sumfw.plugin.options import options_of
from support import example

PINNED = Path(__file__).with_name("interface.txt")


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")


def formats():
    known = {"title": "T", "date": "2024-03-01", "url": "u", "author": "a", "reputation": 1}
    known |= {"role": "maintainer", "parent": "p", "votes": 1, "accepted": True, "rating": 4}
    post = sumfw.Document("d", "Run it so:\n\nx()", blocks=[sumfw.Block("code", 12, 15)], **known)
    topic = sumfw.Topic("t", [post], "run", "en", ["Nice."], ["Run it."], ["A note."])
    split = replace(topic, documents=[sumfw.Document("d", "One.", presplit=True)])
    lines = Batch(build(Request())).lines([topic, replace(topic, documents=[])], 1, None)
    yield from keys([topic.to_dict(), split.to_dict()], "topic")
    yield from keys(sumfw.summarize(topic).to_dict(explain=True), "result")
    yield from keys([json.loads(line.text) for line in lines], "batch")
    yield from keys(catalogue(), "plugins")
    yield from keys(sumfw.keywords(example("news")).to_dict(), "keywords")
    yield from keys(sumfw.evaluate([topic]).to_dict(), "evaluation")
    for name in ("reviews", "thread", "news"):
        yield from keys(sumfw.brief(example(name)).to_dict(), "brief")


def parameters(spelling):
    """A line for the name and for each parameter, with its position if it has one."""
    name, _, listed = spelling.removesuffix(")").partition("(")
    yield f"python {name}"
    positional = True
    for position, parameter in enumerate(listed.split(", ") if listed else [], 1):
        if parameter not in ("*", "/"):
            yield f"python {name} {position if positional else '*'} {parameter}"
        positional = positional and not parameter.startswith("*")


def attributes():
    """What instances have that their classes do not show."""
    corpus = sumfw.Corpus(example("news"))
    context = sumfw.Context(corpus, sumfw.Budget("words", 10))
    draft = sumfw.Draft(corpus, sumfw.Saliency(corpus.lengths), context)
    for made in (corpus, context, draft, sumfw.Source("a.txt", b""), sumfw.InputError("")):
        names = [name for name in dir(made) if name[0] != "_" and not hasattr(type(made), name)]
        yield from (f"python sumfw.{type(made).__name__}.{name}" for name in names)


def interface():
    yield from attributes()
    for spelling, _, members in reference_page.public():
        yield from parameters(spelling)
        for name, _ in members:
            yield from parameters(f"{spelling.partition('(')[0]}.{name}")
    yield from (f"hook {name}" for name in vars(Hooks) if name.startswith("sumfw_"))
    for name, command in reference_page.commands():
        for flag in reference_page.flags(command):
            yield from (f"flag {name} {spelling}" for spelling in flag.opts + flag.secondary_opts)
    for kind in KINDS:
        for entry in reference_page.built_in(kind):
            options = options_of(entry.target) if kind in METHODS else ()
            yield from (f"{kind} {entry.name}{name}" for name in ["", *(f".{o}" for o in options)])
    yield from (f"json {path}" for path in formats())


def test_the_public_interface_is_the_pinned_one():
    pinned, current = set(PINNED.read_text("utf-8").splitlines()), set(interface())
    assert not pinned - current, "these would break programs"
    assert not current - pinned, "these are not pinned yet"


def test_the_package_is_marked_as_typed():
    assert (files("sumfw") / "py.typed").is_file()


if __name__ == "__main__":
    lines = {*PINNED.read_text("utf-8").splitlines(), *interface()}
    PINNED.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8")
