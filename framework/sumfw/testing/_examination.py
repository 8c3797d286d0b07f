"""Puts one subject through its trials, and watches how it behaves in them."""

import io
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout

from sumfw.engine.request import Request
from sumfw.engine.system import System
from sumfw.model.errors import PluginError, SumfwError, UsageError
from sumfw.plugin import registry
from sumfw.plugin.blame import Breach, prepare
from sumfw.plugin.kinds import STAGES
from sumfw.plugin.settings import Settings, named_by
from sumfw.testing._declaration import check_declaration
from sumfw.testing._snapshots import snapshot
from sumfw.testing._subjects import Subject, Trial
from sumfw.testing._trials import TRIALS


def examine(subject: Subject) -> None:
    """Raise a `PluginError` for a broken contract, and a `UsageError` for a missing extra."""
    entry = subject.entry
    check_declaration(entry)
    component = _MAKERS.get(entry.kind, _component)(subject)
    try:
        stored = pickle.dumps(component)
        pickle.loads(stored)
    except Exception as error:
        raise PluginError(
            f"{entry} cannot be pickled, so workers cannot run it: {registry.cause(error)}"
        ) from error
    for trial in TRIALS[entry.kind](subject):
        try:
            _attempt(trial, component, pickle.loads(stored))
        except (Breach, SumfwError) as error:
            raise PluginError(f"{_fault(subject, error)}, given {trial.given}") from error


def _attempt(trial: Trial, component: object, fresh: object) -> None:
    """`component` has been through the earlier trials, and `fresh` is as a worker gets it."""
    before = {name: snapshot(value) for name, value in trial.inputs.items()}
    with redirect_stdout(io.StringIO()) as printed:
        result = snapshot(trial.run(component))
    if printed.getvalue():
        raise Breach("printed to stdout, where only results belong")
    for name, value in trial.inputs.items():
        if snapshot(value) != before[name]:
            raise Breach(f"changed the {name}, which others share")
    if snapshot(trial.run(fresh)) != result:
        raise Breach("gave two results for the same input and seed")


def _fault(subject: Subject, error: Exception) -> str:
    if isinstance(error, Breach):
        return f"{subject.entry} {error}"
    if str(error).startswith(str(subject.entry)):
        return str(error)
    return f"{subject.entry} failed: {error}"


def _component(subject: Subject) -> object:
    component, settings = subject.create(), Settings(subject.options)
    with _asking(subject):
        helpers = [(kind, settings.create(kind, name)) for kind, name in named_by(component)]
    for kind, part in [(subject.entry.kind, component), *helpers]:
        prepare(kind, part)
    return component


def _system(subject: Subject) -> System:
    preset = subject.entry.target
    with _asking(subject):
        settings = Settings({**preset.options, **subject.options})
        representer, estimator, selector = (settings.create(k, getattr(preset, k)) for k in STAGES)
        system = System(Request(words=40), settings, representer, estimator, selector)
        Settings(preset.options).check_used(system.names)
    for kind, part in system.parts:
        prepare(kind, part)
    return system


_MAKERS: dict[str, Callable[[Subject], object]] = {
    "preset": _system,
    "language": lambda subject: subject.entry.target,
}


@contextmanager
def _asking(subject: Subject) -> Iterator[None]:
    """A wrong name or option in a plugin is its fault, and must not pass for a missing extra."""
    try:
        yield
    except UsageError as error:
        raise PluginError(f"{subject.entry} asks for what cannot be had: {error}") from None
