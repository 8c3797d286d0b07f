"""Whatever goes wrong inside a component becomes an error that names it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sumfw.model.errors import PluginError, SumfwError
from sumfw.plugin import registry


class Breach(Exception):
    """What a component did wrong, as the end of a sentence that starts with its name."""


@contextmanager
def blame(kind: str, component: object) -> Iterator[None]:
    try:
        yield
    except (SumfwError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        fault = error if isinstance(error, Breach) else f"failed: {registry.cause(error)}"
        raise PluginError(f"{registry.installed().entry_of(kind, component)} {fault}") from error


def prepare(kind: str, component: object) -> None:
    """Let a component raise, before any work, if something that it needs is not installed."""
    with blame(kind, component):
        getattr(component, "check", lambda: None)()
