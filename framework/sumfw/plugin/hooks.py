"""The hooks by which a plugin offers its components.

Each hook runs once, when its kind is first needed, and returns a dict keyed by the names that
users type. A component is a frozen dataclass whose fields are its options; the first paragraph of
its docstring is its help. It may define `check(self)`, which runs before any work and raises if
something that it needs is not installed.
"""

from collections.abc import Mapping
from typing import Protocol

import pluggy

from sumfw.model.preset import Preset
from sumfw.text.language import Language

hookspec = pluggy.HookspecMarker("sumfw")
hookimpl = pluggy.HookimplMarker("sumfw")


class Hooks(Protocol):
    @hookspec
    def sumfw_register_representers(self) -> Mapping[str, type]:
        """Classes that turn sentences into vectors, for `--repr`."""

    @hookspec
    def sumfw_register_estimators(self) -> Mapping[str, type]:
        """Classes that score sentences, for `--est`."""

    @hookspec
    def sumfw_register_selectors(self) -> Mapping[str, type]:
        """Classes that fill the budget, for `--sel`."""

    @hookspec
    def sumfw_register_judges(self) -> Mapping[str, type]:
        """Classes that say what each piece of text is, for `--judge`."""

    @hookspec
    def sumfw_register_sections(self) -> Mapping[str, type]:
        """Classes that each answer one question in a brief, for `--section`."""

    @hookspec
    def sumfw_register_readers(self) -> Mapping[str, type]:
        """Classes that read a file format, for `--from`."""

    @hookspec
    def sumfw_register_metrics(self) -> Mapping[str, type]:
        """Classes that score a summary against references, for `--metric`."""

    @hookspec
    def sumfw_register_presets(self) -> Mapping[str, Preset]:
        """Whole systems, for `--method`."""

    @hookspec
    def sumfw_register_writers(self) -> Mapping[str, type]:
        """Classes that turn a result into text, for `--to`."""

    @hookspec
    def sumfw_register_languages(self) -> Mapping[str, Language]:
        """Language packs by their codes, for `--language`."""
