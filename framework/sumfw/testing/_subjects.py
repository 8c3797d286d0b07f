"""From what an author names to the components and presets to check."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sumfw.model.errors import UsageError
from sumfw.model.preset import Preset
from sumfw.plugin import registry
from sumfw.plugin.kinds import KINDS, METHODS
from sumfw.plugin.options import checked, values_of
from sumfw.plugin.registry import Entry
from sumfw.plugin.settings import Settings
from sumfw.plugin.specs import parse_spec
from sumfw.text.language import Language


@dataclass(frozen=True)
class Subject:
    """An entry and how to set it up. `instance` is given where the author made it."""

    entry: Entry
    options: Mapping[str, object]
    samples: tuple[Path, ...] = ()
    instance: object = None

    def create(self) -> object:
        values = Settings(self.options).values_for(self.entry)
        if self.instance is None:
            return self.entry.create(values)
        return self.entry.create(values_of(self.instance) | values) if values else self.instance


@dataclass(frozen=True)
class Trial:
    """`run` takes the component. `inputs` are what it must leave unchanged, by name."""

    given: str
    run: Callable[[Any], object]
    inputs: Mapping[str, object]


def choose(
    plugin: object, options: Mapping[str, object], samples: Iterable[str | os.PathLike[str]]
) -> tuple[list[Subject], list[str]]:
    """What to check, and the messages about what did not load. None stands for everything."""
    installed = registry.installed()
    entries = [entry for kind in KINDS for entry in installed.entries(kind).values()]
    instance, problems = None, []
    if plugin is None:
        chosen, problems = entries, installed.problems
    elif isinstance(plugin, str):
        name, values = parse_spec(plugin) if "(" in plugin else (plugin, {})
        options = {f"{name}.{key}": value for key, value in values.items()} | dict(options)
        chosen, problems = _named(name, entries)
    else:
        instance = None if isinstance(plugin, type | Preset | Language) else plugin
        target = plugin if instance is None else type(plugin)
        chosen = [entry for entry in entries if entry.target is target] or [_unregistered(target)]
    if problems and not chosen:
        return [], problems
    _check_options(options, [*chosen, *entries])
    paths = _sample_paths(samples, chosen)
    return [Subject(entry, options, paths, instance) for entry in chosen], problems


def _named(name: str, entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    installed = registry.installed()
    chosen = [entry for entry in entries if name in (entry.name, entry.package)]
    problems = installed.problems_of(name)
    if chosen or problems:
        return chosen, problems
    known = {word for entry in entries for word in (entry.name, entry.package)}
    unknown = registry.unknown("component or package", name, known)
    if not installed.problems:
        raise UsageError(unknown)
    # A plugin that did not load cannot tell which names it has.
    return [], [*installed.problems, unknown]


def _unregistered(target: object) -> Entry:
    if isinstance(target, Preset):
        stages = f"{target.representer}+{target.estimator}+{target.selector}"
        return Entry("preset", stages, target, "no package")
    if isinstance(target, Language):
        return Entry("language", target.name, target, "no package")
    for kind, method in METHODS.items():
        if isinstance(target, type) and hasattr(target, method):
            return Entry(kind, target.__name__, target, target.__module__)
    methods = ", ".join(f"{method}()" for method in METHODS.values())
    raise UsageError(f"{target!r:.60} is no component: it has none of the methods {methods}")


def _check_options(options: Mapping[str, object], entries: list[Entry]) -> None:
    components = {entry.name: entry for entry in reversed(entries) if entry.kind in METHODS}
    settings = Settings(options)
    for name in settings.values:
        if name not in components:
            raise UsageError(registry.unknown("component", name, components))
        checked(components[name].target, name, settings.values_for(components[name]))


def _sample_paths(
    samples: Iterable[str | os.PathLike[str]], chosen: list[Entry]
) -> tuple[Path, ...]:
    paths = tuple(map(Path, [samples] if isinstance(samples, str | os.PathLike) else samples))
    if paths and sum(entry.kind == "reader" for entry in chosen) != 1:
        raise UsageError("samples are files for one reader: name the reader that they are for")
    for path in paths:
        if not path.is_file():
            raise UsageError(f"the sample {path} is not a file")
    return paths
