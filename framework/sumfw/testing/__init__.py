"""The contract checks that the built-ins pass, for a plugin's own tests."""

import os
from collections.abc import Iterable, Mapping

from sumfw.model.errors import PluginError
from sumfw.testing._examination import examine
from sumfw.testing._subjects import choose

__all__ = ["check"]


def check(
    plugin: object,
    *,
    options: Mapping[str, object] | None = None,
    samples: Iterable[str | os.PathLike[str]] = (),
) -> None:
    """Run a plugin on hard input, and raise a `PluginError` at the first broken contract.

    `plugin` is a component, its class, a `Preset` or a `Language`; or the name of an installed
    component or package, such as "sumbasic", "sumbasic(power=3)" or "sumfw-example". `options` are
    as for `--set`. `samples` are files that a reader must be able to read. If something that the
    plugin needs is not installed, a `UsageError` gives the command to install it.
    """
    subjects, problems = choose(plugin, options or {}, samples)
    if problems:
        raise PluginError("\n".join(problems))
    for subject in subjects:
        examine(subject)
