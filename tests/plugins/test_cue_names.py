"""The English pack is merged from several modules, which must not share a cue's name."""

import importlib
import pkgutil

from sumfw_plugins import languages
from sumfw_plugins.languages.english import ENGLISH


def test_no_cue_hides_another():
    names = [m.name for m in pkgutil.iter_modules(languages.__path__) if "english_" in m.name]
    modules = [importlib.import_module(f"{languages.__name__}.{name}") for name in names]
    cues = [pair for module in modules for pair in getattr(module, "CUES", {}).items()]
    assert cues
    assert [name for name, entries in cues if ENGLISH.cues[name] != entries] == []
