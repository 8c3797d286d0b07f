"""A request, resolved: its configured components, and the signature that records them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from sumfw.engine.request import Request
from sumfw.model.errors import UsageError
from sumfw.model.preset import Preset
from sumfw.plugin import registry
from sumfw.plugin.blame import prepare
from sumfw.plugin.context import DEFAULT_JUDGE
from sumfw.plugin.kinds import KINDS, STAGES
from sumfw.plugin.settings import Settings, describe, name_of, named_by
from sumfw.plugin.specs import split_outside_brackets
from sumfw.version import __version__

Part = tuple[str, Any]  # A kind, and a component of it


@dataclass(frozen=True)
class System:
    request: Request
    settings: Settings
    representer: Any
    estimator: Any
    selector: Any
    sections: tuple[Any, ...] = ()
    judge: Any = None

    @cached_property
    def parts(self) -> list[Part]:
        """The three stages, any sections and their judge, then what their options name."""
        parts = [(kind, getattr(self, kind)) for kind in STAGES]
        parts += [("section", section) for section in self.sections]
        parts += [("judge", self.judge)] if self.judge else []
        return self._with_named(parts)

    def _with_named(self, parts: list[Part]) -> list[Part]:
        for _, part in parts:  # The list grows as it is read.
            for kind, name in named_by(part):
                if (found := (kind, self.settings.create(kind, name))) not in parts:
                    parts.append(found)
        return parts

    @property
    def every_line(self) -> bool:
        """Whether the selector can also take table rows, headings and lines of code."""
        return bool(getattr(self.selector, "every_line", False))

    @property
    def looks_in_tables(self) -> bool:
        """Whether the selector can take a table's row as the answer to a narrow question."""
        return bool(getattr(self.selector, "looks_in_tables", False))

    @property
    def names(self) -> set[str]:
        return {name_of(*part) for part in self.parts}

    @cached_property
    def signature(self) -> str:
        """That of a summary, which uses all its parts. A brief has some of these fields."""
        return self._signed(self.parts)

    def signature_of(self, used: Collection[Part]) -> str:
        """That of a brief: the parts that it used or that were asked for, and what those name."""
        parts = [part for part in self.parts if part in used or self._was_asked_for(*part)]
        return self._signed(self._with_named(parts))

    def could_sign(self, signature: str) -> bool:
        """Whether a result with this signature is one that this system would give."""
        if not self.request.brief:
            return signature == self.signature
        return _fields(self.signature_of(())) <= _fields(signature) <= _fields(self.signature)

    def _was_asked_for(self, kind: str, part: Any) -> bool:
        if kind == "section":
            return bool(self.request.sections)
        by_method = kind in STAGES and self.request.method is not None
        return self._is_own(kind, part) and (by_method or getattr(self.request, kind) is not None)

    def _is_own(self, kind: str, part: Any) -> bool:
        """Whether it is a stage or the judge, and not just named by an option."""
        return kind in (*STAGES, "judge") and part is getattr(self, kind)

    def _signed(self, parts: list[Part]) -> str:
        fields = [f"sumfw:{__version__}"]
        for kind, part in parts:
            digest = getattr(part, "digest", "")
            spelled = f"{describe(kind, part)}@{digest}" if digest else describe(kind, part)
            fields.append(f"{self._label(kind, part)}:{spelled}")
        fields += self.request.signed
        packages = {registry.installed().entry_of(*part).package for part in parts} - {"sumfw"}
        return "|".join([*fields, *(f"plugin:{_release(name)}" for name in sorted(packages))])

    def _label(self, kind: str, part: Any) -> str:
        if kind == "section":
            return "section" if self.request.sections else "suiting"
        return KINDS[kind].flag.lstrip("-") if self._is_own(kind, part) else "with"


def _fields(signature: str) -> set[str]:
    return set(signature.split("|"))


def _release(package: str) -> str:
    try:
        return f"{package}=={version(package)}"
    except PackageNotFoundError:
        return package


def preset_for(method: str) -> Preset:
    """The preset of that name, or one made from "REPR+EST+SEL"."""
    stages = split_outside_brackets(method, "+")
    if len(stages) == 1:
        preset: Preset = registry.installed().find("preset", stages[0]).target
        return preset
    if len(stages) != len(STAGES):
        raise UsageError(f"cannot read the method {method!r}: write a preset or REPR+EST+SEL")
    return Preset(stages[0], stages[1], stages[2])


def build(request: Request, alone: bool = True) -> System:
    """Look up a request's components, and check that all they need is installed.

    Unless `alone` is false, as among the systems of an evaluation, every option must find a use.
    """
    return prepared(resolve(request, alone))


def prepared(system: System) -> System:
    for kind, part in system.parts:
        prepare(kind, part)
    return system


def resolve(request: Request, alone: bool = True) -> System:
    """As `build`, but no component has yet loaded or downloaded what it needs."""
    preset = preset_for(request.method or "default")
    if request.estimator is not None and request.method is None:
        preset = replace(preset, selector="greedy")
    settings = Settings({**preset.options, **(request.options or {})})
    asked = ((kind, getattr(request, kind)) for kind in STAGES)
    stages = (settings.create(k, getattr(preset, k) if spec is None else spec) for k, spec in asked)
    representer, estimator, selector = stages
    # Without any that were asked for, each topic gets those that suit it.
    wanted = request.sections or (registry.installed().entries("section") if request.brief else ())
    sections = dict.fromkeys(settings.create("section", section) for section in wanted)
    judge = settings.create("judge", request.judge or DEFAULT_JUDGE) if request.brief else None
    system = System(request, settings, representer, estimator, selector, tuple(sections), judge)
    if alone:
        Settings(request.options).check_used(system.names)
    return system
