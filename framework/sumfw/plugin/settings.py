"""Options by component, such as "spqas.solver", and the components that they configure."""

from collections.abc import Mapping
from typing import Any

from sumfw.model.errors import UsageError
from sumfw.plugin import registry
from sumfw.plugin.kinds import METHODS
from sumfw.plugin.options import checked, options_of, values_of
from sumfw.plugin.specs import parse_spec, write_spec

# What reads and writes is no part of a system, and may have options all the same.
_AROUND_A_RUN = ("reader", "writer")


class Settings:
    """Options for components by name. They override those in a component's own spelling."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.values: dict[str, dict[str, object]] = {}
        for key, value in (options or {}).items():
            name, dot, field = key.partition(".")
            if not dot:
                raise UsageError(f"cannot read the option {key!r}: write NAME.OPTION=VALUE")
            self.values.setdefault(name, {})[field] = value

    def create(self, kind: str, spec: Any) -> Any:
        """The configured component for a spelling or an instance."""
        if isinstance(spec, str):
            name, values = parse_spec(spec)
            entry = registry.installed().find(kind, name)
            return entry.create(values | self.values_for(entry))
        if isinstance(spec, type) or not hasattr(spec, METHODS[kind]):
            method = METHODS[kind]
            raise UsageError(f"{kind} must be a name, or an instance with {method}(), not {spec!r}")
        entry = registry.installed().entry_of(kind, spec)
        if entry.name in self.values:
            return entry.create(values_of(spec) | self.values_for(entry))
        checked(entry.target, entry.name, values_of(spec))
        return spec

    def values_for(self, entry: registry.Entry) -> dict[str, object]:
        """Those set for its name, less the options of a namesake, as the writer `html` has one."""
        return {
            key: value
            for key, value in self.values.get(entry.name, {}).items()
            if _has(entry, key) or not any(_has(other, key) for other in _named(entry.name))
        }

    def check_used(self, used: set[str]) -> None:
        """Refuse an option that would change nothing, unless it is a reader's or a writer's."""
        for name in sorted(self.values.keys() - used):
            if not (entries := _named(name)):
                known = (n for kind in METHODS for n in registry.installed().entries(kind))
                raise UsageError(registry.unknown("component", name, set(known)))
            for entry in entries:
                entry.create(self.values_for(entry))
            if not any(entry.kind in _AROUND_A_RUN for entry in entries):
                raise UsageError(
                    f"{name} is not part of this run, which uses {', '.join(sorted(used))}"
                )


def _named(name: str) -> list[registry.Entry]:
    found = (registry.installed().entries(kind).get(name) for kind in METHODS)
    return list(filter(None, found))


def _has(entry: registry.Entry, key: str) -> bool:
    return key.replace("-", "_") in options_of(entry.target)


def component(kind: str, name: str, /, **options: object) -> Any:
    """An installed component, configured: `component("estimator", "spqas", solver="paper")`."""
    return registry.installed().find(kind, name).create(options)


def name_of(kind: str, instance: object) -> str:
    return registry.installed().entry_of(kind, instance).name


def describe(kind: str, instance: object) -> str:
    """A component's spelling, with every option."""
    return write_spec(name_of(kind, instance), values_of(instance))


def named_by(instance: object) -> list[tuple[str, str]]:
    """The kinds and names of the components that this one's options ask for."""
    kind: type = type(instance)
    asking = [option for option in options_of(kind).values() if option.names]
    return [(str(o.names), name) for o in asking if (name := getattr(instance, o.name))]
