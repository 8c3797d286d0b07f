"""Finds the installed plugins and looks their components up by name.

Each entry point loads on its own. What goes wrong with one is logged, and the rest still work.
"""

import difflib
import inspect
import logging
import pkgutil
import re
from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from sumfw.model.errors import PluginError, SumfwError, UsageError
from sumfw.model.preset import Preset
from sumfw.plugin.hooks import Hooks
from sumfw.plugin.kinds import KINDS, STAGES
from sumfw.plugin.options import checked, options_of
from sumfw.text.language import Language, catalogue

_HOOKS = [kind.hook for kind in KINDS.values()]
_NAME = re.compile(r"[A-Za-z0-9][\w-]*")
_BUILT_IN = "sumfw_plugins"

log = logging.getLogger("sumfw")


@dataclass(frozen=True)
class Entry:
    """A registered component class, preset or language."""

    kind: str
    name: str
    offered: Any
    package: str

    @cached_property
    def target(self) -> Any:
        """What was offered. A built-in class may be offered by its path, to be imported now."""
        by_path = self.package == "sumfw" and isinstance(self.offered, str)
        return pkgutil.resolve_name(self.offered) if by_path else self.offered

    def __str__(self) -> str:
        return f"the {self.kind} {self.name} of {self.package}"

    @property
    def help(self) -> str:
        if isinstance(self.target, Preset):
            return self.target.help
        if isinstance(self.target, Language):
            return self.target.name.capitalize()
        doc = inspect.cleandoc(self.target.__doc__ or "")
        # A dataclass without a docstring is given its signature as one.
        automatic = doc.startswith(f"{self.target.__name__}(")
        return "" if automatic else " ".join(doc.partition("\n\n")[0].split())

    def create(self, values: Mapping[str, object]) -> Any:
        options = checked(self.target, self.name, values)
        try:
            return self.target(**options)
        except SumfwError:
            raise
        except Exception as error:
            raise PluginError(f"{self} could not be created: {cause(error)}") from error


class Registry:
    def __init__(self, points: Iterable[EntryPoint]) -> None:
        self._problems: list[tuple[str, set[str]]] = []
        self._manager = pluggy.PluginManager("sumfw")
        self._manager.add_hookspecs(Hooks)
        self._packages: dict[str, str] = {}
        self._entries: dict[str, dict[str, Entry]] = {}
        # The built-ins come first, so a clash cannot change what one of their names means.
        for point in sorted(points, key=lambda p: (p.value != _BUILT_IN, p.value)):
            self._load(point)

    @property
    def problems(self) -> list[str]:
        """What was not loaded, and why, for the kinds that have been looked up so far."""
        return [message for message, _ in self._problems]

    def problems_of(self, name: str) -> list[str]:
        """The problems of one package, or of the components that would have had this name."""
        return [message for message, names in self._problems if name in names]

    def entries(self, kind: str) -> dict[str, Entry]:
        if kind not in KINDS:
            raise UsageError(f"unknown kind {kind!r}. Known: {', '.join(KINDS)}")
        if kind not in self._entries:
            found: dict[str, Entry] = {}
            for hook in getattr(self._manager.hook, KINDS[kind].hook).get_hookimpls():
                self._collect(kind, hook, found)
            self._entries[kind] = found
        return self._entries[kind]

    def find(self, kind: str, name: str) -> Entry:
        entries = self.entries(kind)
        if name not in entries:
            raise UsageError(unknown(kind, name, entries))
        return entries[name]

    def claiming(self, kind: str, suffix: str) -> list[str]:
        """The readers or writers that have this extension, the built-ins first."""
        entries = self.entries(kind).values()
        return [e.name for e in entries if suffix in getattr(e.target, "extensions", ())]

    def entry_of(self, kind: str, component: object) -> Entry:
        """The entry of a component instance; one is made up for a class that no hook returned."""
        made = type(component)
        path = f"{made.__module__}:{made.__qualname__}"
        for entry in self.entries(kind).values():
            if entry.offered in (made, path):
                return entry
        return Entry(kind, made.__name__, made, made.__module__)

    def _load(self, point: EntryPoint) -> None:
        package = _package_of(point)
        key = f"{package}:{point.name}"
        self._packages[key] = package
        try:
            if not point.pattern.match(point.value):
                raise UsageError(f"its entry point must name a module, not {point.value!r}")
            plugin = point.load()
            self._check_hooks(plugin)
            self._manager.register(plugin, key)
            self._manager.check_pending()
        except (Exception, SystemExit) as error:
            if self._manager.has_plugin(key):
                self._manager.unregister(name=key)
            self._report(f"the plugin {point.name} of {package} was not loaded", error, package)

    def _check_hooks(self, plugin: object) -> None:
        marked = {
            n for n in dir(plugin) if self._manager.parse_hookimpl_opts(plugin, n) is not None
        }
        for name in sorted(marked | {n for n in dir(plugin) if n.startswith("sumfw_register")}):
            if name not in _HOOKS:
                raise UsageError(unknown("hook", name, _HOOKS))
            if name not in marked:
                raise UsageError(f"{name} lacks the decorator @sumfw.hookimpl")
        if not marked:
            raise UsageError(f"it has none of the hooks {', '.join(_HOOKS)}")

    def _collect(self, kind: str, hook: pluggy.HookImpl, found: dict[str, Entry]) -> None:
        package = self._packages[hook.plugin_name]
        try:
            offered = hook.function()
            if not isinstance(offered, Mapping):
                raise UsageError(f"its hook must return a dict by name, not {offered!r:.60}")
        except (Exception, SystemExit) as error:
            self._report(f"the {kind}s of {package} were not loaded", error, package)
            return
        for name, target in offered.items():
            entry = Entry(kind, name, target, package)
            try:
                if package != "sumfw":  # The tests check the built-ins, so no run has to.
                    check_entry(entry)
                if name in found:
                    _settle_clash(found[name], entry)
                found[name] = entry
            except UsageError as error:
                self._report(f"{entry} was not loaded", error, package, name)

    def _report(self, what: str, error: BaseException, *names: str) -> None:
        message = f"{what}: {cause(error)}"
        self._problems.append((message, set(names)))
        log.warning(message)


def _settle_clash(holder: Entry, rival: Entry) -> None:
    """Refuse the rival, but for a language: a better pack cannot choose another code."""
    if holder.package != "sumfw" or holder.kind != "language":
        raise UsageError(f"{holder.package} already has one of that name")
    log.warning("%s is used in place of the built-in one", rival)


def cause(error: BaseException) -> str:
    """An error on one line, with its type unless it was written for the user."""
    text = str(error) if isinstance(error, SumfwError) else f"{type(error).__name__}: {error}"
    return " ".join(text.split()).removesuffix(":")


def _package_of(point: EntryPoint) -> str:
    # Reading a distribution's name parses all its metadata, which the common case can skip.
    if point.value == _BUILT_IN:
        return "sumfw"
    return point.dist.name if point.dist else point.value


def check_entry(entry: Entry) -> None:
    """Raise a `UsageError` that says why a hook may not return this."""
    if not (isinstance(entry.name, str) and _NAME.fullmatch(entry.name)):
        raise UsageError("a name holds only letters, digits, - and _")
    kind, target = KINDS[entry.kind], entry.target
    if kind.value is None:
        _check_class(target, kind.method)
    elif not isinstance(target, kind.value):
        raise UsageError(f"it must be a sumfw.{kind.value.__name__}")
    if isinstance(target, Preset) and not all(isinstance(getattr(target, s), str) for s in STAGES):
        raise UsageError("its three stages must be given by name")
    if entry.kind in ("reader", "writer"):
        _check_extensions(getattr(target, "extensions", ()))


def _check_class(target: Any, method: str) -> None:
    if not (isinstance(target, type) and hasattr(target, method)):
        raise UsageError(f"it must be a class with a method {method}()")
    # The decorator replaces each field with its default.
    if any(isinstance(value, Field) for value in vars(target).values()):
        raise UsageError("its options need the decorator @dataclass(frozen=True) on the class")
    options_of(target)


def _check_extensions(extensions: object) -> None:
    if not isinstance(extensions, tuple | list) or not all(
        isinstance(e, str) and e.startswith(".") and e == e.lower() for e in extensions
    ):
        raise UsageError(f'its extensions must be like (".txt",), not {extensions!r:.60}')


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name.lower(), list(known), n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    return f"unknown {kind} {name!r}.{hint} Available: {', '.join(sorted(known))}"


@cache
def installed() -> Registry:
    return Registry(entry_points(group="sumfw"))


def _languages() -> dict[str, Language]:
    return {code: entry.target for code, entry in installed().entries("language").items()}


catalogue.source = _languages
