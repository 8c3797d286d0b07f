"""Generates docs/reference.md from the code: python tests/reference_page.py"""

import inspect
import re
from typing import Protocol

import typer

import sumfw
import sumfw.testing
from benchmarks.common import ROOT, table
from sumfw.cli import app
from sumfw.plugin import registry
from sumfw.plugin.kinds import METHODS
from sumfw.plugin.options import options_of, spell

PAGE = ROOT / "docs" / "reference.md"
MADE_BY_SUMFW = ("Brief", "Context", "Evaluation", "SectionContext", "Source", "Summary")
MODULES = (sumfw, sumfw.kit, sumfw.vectors, sumfw.testing)
ATTRIBUTE = re.compile(r"^ {4}(\w+)(?: \((.*?)\))?: (.*(?:\n {5}.*)*)", re.MULTILINE)


def commands(group=None, prefix="sumfw"):
    group = group or typer.main.get_command(app)
    yield prefix, group
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{prefix} {name}")


def flags(command):
    return [p for p in command.params if p.param_type_name == "option"]


def cell(text):
    return " ".join(text.split()).replace("|", "\\|")


def command_line():
    yield "## Command line"
    for name, command in commands():
        arguments = [p for p in command.params if p not in flags(command)]
        usage = [name, *((p.metavar or p.name.upper()) + "..." * (p.nargs < 0) for p in arguments)]
        yield f"### `{' '.join(usage)}`"
        yield inspect.cleandoc(command.help).partition("\b")[0].strip()
        rows = []
        for flag in flags(command):
            spelling = ", ".join([*flag.opts, *flag.secondary_opts])
            rows.append([cell(f"`{spelling} {flag.metavar or ''}".strip() + "`"), cell(flag.help)])
        if rows:
            yield table(["Flag", "Meaning"], rows)


def built_in(kind):
    return [e for e in registry.installed().entries(kind).values() if e.package == "sumfw"]


def components():
    yield "## Presets"
    rows = []
    for entry in built_in("preset"):
        stages = entry.target.representer, entry.target.estimator, entry.target.selector
        rows.append([f"`{entry.name}`", f"`{'+'.join(stages)}`", entry.help])
    yield table(["Name", "Stages", "What it is"], rows)
    for kind in METHODS:
        yield f"## {kind.capitalize()}s"
        for entry in built_in(kind):
            yield f"### `{entry.name}`\n\n{entry.help}"
            if options := options_of(entry.target).values():
                rows = [
                    [f"`{o.name}`", spell(o.default) and f"`{spell(o.default)}`", o.allowed, o.help]
                    for o in options
                ]
                yield table(["Option", "Default", "Allowed", "Meaning"], rows)


def typed(annotation):
    """A type as a reader would write it, without the modules."""
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    text = re.sub(r"\b(?:[a-z_]\w*\.)+(?=\w)", "", text)
    spellings = r"ndarray\[(?:Any|tuple\[\w+, \.\.\.\]), dtype\[Any\]\]|NDArray\[Any\]"
    return re.sub(spellings, "Array", text)


def call(name, function, types):
    """A signature, with or without its types."""
    signature = inspect.signature(function)
    shown = [p for p in signature.parameters.values() if p.name != "self" and p.name[0] != "_"]
    bare = inspect.Signature([p.replace(annotation=p.empty) for p in shown])
    text = re.sub("<factory>", "{}", str(bare))
    if not types:
        return name + text
    for p in shown:
        if p.annotation is not p.empty:
            spelled = f"{p.name}: {typed(p.annotation)}" + " = " * (p.default is not p.empty)
            text = re.sub(
                rf"(?<=[(* ]){p.name}(?:=|(?=[,)]))", lambda _, s=spelled: s, text, count=1
            )
    result = "" if inspect.isclass(function) else f" -> {typed(signature.return_annotation)}"
    return name + text + result


def own_classes(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("sumfw")]


def described(kind):
    """The text of a class's docstring, and the type and meaning of each attribute that it lists."""
    attributes = {}
    for base in own_classes(kind):
        listed = inspect.cleandoc(base.__doc__).partition("\nAttributes:\n")[2]
        for name, spelled, meaning in ATTRIBUTE.findall(listed):
            attributes[name] = spelled or typed(inspect.get_annotations(base)[name]), meaning
    return inspect.getdoc(kind).partition("\nAttributes:\n")[0].strip(), attributes


def members(kind, types):
    """Each member's spelling and description."""
    _, attributes = described(kind)
    fields = [n for base in own_classes(kind) for n in inspect.get_annotations(base) if n[0] != "_"]
    for name in dict.fromkeys([*fields, *attributes]):
        spelled, meaning = attributes.get(name, ("", None))
        yield (f"{name}: {spelled}" if types else name), meaning
    for base in own_classes(kind):
        for name in vars(base):
            if name.startswith("_") or name in fields:
                continue
            if callable(member := getattr(kind, name)):
                yield call(name, member, types), member.__doc__
            else:
                getter = getattr(member, "fget", None) or member.func
                result = typed(inspect.signature(getter).return_annotation)
                yield (f"{name}: {result}" if types else name), member.__doc__


def public(types=False):
    """Each public name's spelling, docstring and members."""
    for module in MODULES:
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            ours = str(getattr(value, "__module__", "")).startswith("sumfw")
            if not ours or inspect.ismodule(value):
                yield full, None, []
            elif not inspect.isclass(value):
                yield call(full, value, types), inspect.getdoc(value), []
            else:
                made = (
                    name in MADE_BY_SUMFW
                    or issubclass(value, Exception)
                    or Protocol in value.__bases__
                )
                inside = list(members(value, types))
                yield (full if made else call(full, value, False)), described(value)[0], inside


def python():
    yield "## Python"
    others = ", ".join(f"`{spelling}`" for spelling, doc, _ in public() if doc is None)
    yield f"Only the names below are public, and {others}."
    for spelling, doc, inside in public(types=True):
        if doc is not None:
            yield f"### `{spelling.partition('(')[0]}`"
            yield f"`{spelling}`\n\n{doc}" if "(" in spelling else doc
        if inside:
            yield "\n".join(f"- `{name}`: {' '.join(d.split())}" for name, d in inside)


def page():
    note = "Generated from the code by `python tests/reference_page.py`; a test checks for drift."
    return "\n\n".join(["# Reference", note, *command_line(), *components(), *python()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
