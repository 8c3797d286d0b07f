"""sumfw's built-in plugins. They use only its public names, as any other plugin would.

Reach them by name (`sumfw.component`); these modules are not a public interface. Each hook imports
its own kind, so a run loads only the kinds that it uses. Where a run uses one of many, as of the
estimators, the hook gives each class as "module:name", to be imported when it is asked for.
"""

from collections.abc import Mapping

import sumfw


@sumfw.hookimpl
def sumfw_register_representers() -> Mapping[str, str]:
    from sumfw_plugins.representers import REPRESENTERS

    return REPRESENTERS


@sumfw.hookimpl
def sumfw_register_estimators() -> Mapping[str, str]:
    from sumfw_plugins.estimators import ESTIMATORS

    return ESTIMATORS


@sumfw.hookimpl
def sumfw_register_selectors() -> Mapping[str, str]:
    from sumfw_plugins.selectors import SELECTORS

    return SELECTORS


@sumfw.hookimpl
def sumfw_register_judges() -> Mapping[str, type]:
    from sumfw_plugins.judges import JUDGES

    return JUDGES


@sumfw.hookimpl
def sumfw_register_sections() -> Mapping[str, type]:
    from sumfw_plugins.sections import SECTIONS

    return SECTIONS


@sumfw.hookimpl
def sumfw_register_readers() -> Mapping[str, type]:
    from sumfw_plugins.readers import READERS

    return READERS


@sumfw.hookimpl
def sumfw_register_presets() -> Mapping[str, sumfw.Preset]:
    from sumfw_plugins.presets import PRESETS

    return PRESETS


@sumfw.hookimpl
def sumfw_register_metrics() -> Mapping[str, type]:
    from sumfw_plugins.metrics import METRICS

    return METRICS


@sumfw.hookimpl
def sumfw_register_writers() -> Mapping[str, str]:
    from sumfw_plugins.writers import WRITERS

    return WRITERS


@sumfw.hookimpl
def sumfw_register_languages() -> Mapping[str, sumfw.Language]:
    from sumfw_plugins.languages import LANGUAGES

    return LANGUAGES
