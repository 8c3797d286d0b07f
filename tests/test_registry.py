"""Broken plugins, found through real entry points, as the command line shows them."""

import os
import subprocess
import sys
import traceback
from textwrap import dedent, indent

import pytest

import sumfw
from sumfw import PluginError, testing
from sumfw.plugin import registry
from sumfw.plugin.kinds import KINDS
from sumfw.text.language import catalogue
from sumfw_plugins.languages.english import ENGLISH

HEADER = """\
import sys
from dataclasses import dataclass
import numpy as np
import sumfw
"""
RUN = ("run", "--example", "thread", "--sentences", "1")


def estimator(body="return sumfw.Saliency(np.ones(len(corpus)))", name="mine", extra=""):
    return f'''
@dataclass(frozen=True)
class Mine:
    """Mine."""
{indent(dedent(extra), "    ")}
    def estimate(self, corpus, representation, context):
        {body}

@sumfw.hookimpl
def sumfw_register_estimators():
    return {{{name!r}: Mine}}
'''


def hook(kind, value):
    return f"@sumfw.hookimpl\ndef sumfw_register_{kind}s():\n    return {value}\n"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package where Python finds it. `sound`, with an estimator of that name, is there."""
    site, modules = tmp_path / "site", []

    def add(package, code, target=None):
        modules.append(module := f"plugin_{package}")
        (info := site / f"{package}-1.0.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[sumfw]\nmain = {target or module}\n")
        (site / f"{module}.py").write_text(HEADER + code)
        monkeypatch.syspath_prepend(site)
        registry.installed.cache_clear()
        return site

    add("sound", estimator(name="sound"))
    yield add
    registry.installed.cache_clear()
    for module in modules:
        sys.modules.pop(module, None)


NOT_LOADED = {
    "missing import": ("import no_such_library", "No module named 'no_such_library'"),
    "syntax error": ("def broken(:", "SyntaxError"),
    "exit on import": ("sys.exit(3)", "SystemExit: 3"),
    "error of several lines": ("raise ValueError('100%s\\nwrong')", "ValueError: 100%s wrong"),
    "misspelt hook": (
        estimator().replace("_estimators", "_estimator"),
        "Did you mean sumfw_register_estimators?",
    ),
    "misspelt prefix": (
        estimator().replace("sumfw_register", "sumwf_register"),
        "unknown hook 'sumwf_register_estimators'",
    ),
    "unmarked hook": (estimator().replace("@sumfw.hookimpl", ""), "lacks the decorator"),
    "no hook": ("", "it has none of the hooks"),
    "hook with an argument": (estimator().replace("estimators()", "estimators(app)"), "'app'"),
    "hook that raises": (hook("estimator", "1 / 0"), "ZeroDivisionError"),
    "list for a dict": (hook("estimator", "[1]"), "must return a dict by name, not [1]"),
    "instance for a class": (estimator().replace(": Mine}", ": Mine()}"), "must be a class"),
    "wrong method": (estimator().replace("def estimate", "def rank"), "a method estimate()"),
    "name with a dot": (estimator(name="my.own"), "only letters, digits"),
    "name that is no text": (estimator(name=7), "only letters, digits"),
    "built-in's name": (estimator(name="lexrank"), "sumfw already has one of that name"),
    "list option": (estimator(extra="sizes: tuple = ()"), "the option sizes needs a default"),
    "undecorated options": (
        estimator(extra="n: int = sumfw.option(1, 'N.')").replace("@dataclass(frozen=True)", ""),
        "need the decorator @dataclass",
    ),
    "tuple for a preset": (hook("preset", "{'p': ('tf', 'lead', 'mmr')}"), "a sumfw.Preset"),
    "preset of objects": (hook("preset", "{'p': sumfw.Preset('tf', 1, 'mmr')}"), "by name"),
}


@pytest.mark.parametrize(("code", "cause"), NOT_LOADED.values(), ids=NOT_LOADED)
def test_a_plugin_that_cannot_load_is_named_once_and_the_others_work(cli, install, code, cause):
    install("faulty", code)
    outcome = cli(*RUN, "--est", "sound")
    [warning] = outcome.err.splitlines()
    assert "of faulty w" in warning
    assert cause in warning
    assert (outcome.code, len(outcome.out.splitlines())) == (0, 1)


def test_an_entry_point_that_names_no_module_stops_nothing_else(cli, install):
    install("faulty", estimator(), target="plugin-faulty")
    outcome = cli(*RUN, "--est", "sound")
    assert outcome.code == 0
    assert "of faulty was not loaded: its entry point must name a module" in outcome.err


def test_a_second_entry_point_to_a_module_leaves_the_first_in_place(cli, install):
    install("twin", "", target="plugin_sound")
    outcome = cli(*RUN, "--est", "sound")
    assert outcome.code == 0
    assert "already registered" in outcome.err


def test_extensions_without_their_comma_are_refused(cli, install):
    install(
        "faulty", "class R:\n    extensions = ('.x')\n    read = 0\n" + hook("reader", "{'r': R}")
    )
    [problem] = cli("plugins", "--to", "json").json["problems"]
    assert problem.startswith("the reader r of faulty was not loaded: its extensions must be")


def test_a_clash_names_both_packages_and_costs_only_that_name(cli, install):
    install("tardy", estimator().replace("{'mine': Mine}", "{'sound': Mine, 'mine': Mine}"))
    listing = cli("plugins", "--to", "json").json
    packages = {record["name"]: record["package"] for record in listing["estimators"]}
    assert (packages["sound"], packages["mine"]) == ("sound", "tardy")
    assert listing["problems"] == [
        "the estimator sound of tardy was not loaded: sound already has one of that name"
    ]


BAD_RESULTS = {
    "return sumfw.Saliency(np.ones(2))": "returned scores of shape (2,), not (",
    "return sumfw.Saliency(np.full(len(corpus), np.nan))": "returned scores with NaN or infinity",
    "return np.ones(len(corpus))": "returned ndarray, not a sumfw.Saliency",
    "return {}['gone']": "failed: KeyError: 'gone'",
    "sys.exit(0)": "failed: SystemExit: 0",
}


@pytest.mark.parametrize(("body", "fault"), BAD_RESULTS.items())
def test_a_bad_result_is_one_line_that_names_the_plugin(cli, install, body, fault):
    install("faulty", estimator(body))
    outcome = cli(*RUN, "--est", "mine")
    [error] = outcome.err.splitlines()
    assert error.startswith(f"sumfw: error: the estimator mine of faulty {fault}")
    assert (outcome.code, outcome.out) == (1, "")
    assert cli(*RUN, "--est", "sound").code == 0


def test_a_bad_representer_is_blamed_and_not_the_estimator_that_reads_it(cli, install):
    code = "class R:\n    represent = lambda *_: sumfw.Representation(np.ones((2, 2)))\n"
    install("faulty", code + hook("representer", "{'r': R}"))
    outcome = cli(*RUN, "--repr", "r", "--est", "lexrank")
    assert outcome.err.startswith("sumfw: error: the representer r of faulty returned vectors of")


def test_a_component_that_cannot_be_created_is_named(cli, install):
    install("faulty", estimator(extra="def __post_init__(self): raise OSError('no model')"))
    assert cli(*RUN, "--est", "mine").err == (
        "sumfw: error: the estimator mine of faulty could not be created: OSError: no model\n"
    )


def test_a_new_process_warns_once_and_has_no_traceback(install):
    site = install("faulty", "import no_such_library")
    done = subprocess.run(
        [sys.executable, "-m", "sumfw", *RUN, "--est", "sound"],
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stderr == (
        "sumfw: warning: the plugin main of faulty was not loaded: "
        "ModuleNotFoundError: No module named 'no_such_library'\n"
    )


@pytest.fixture
def no_built_ins(install, monkeypatch):
    monkeypatch.setattr(catalogue, "source", lambda: {"en": ENGLISH})
    points = registry.entry_points
    monkeypatch.setattr(
        registry,
        "entry_points",
        lambda group: [p for p in points(group=group) if p.value.startswith("plugin_")],
    )


def test_check_gives_each_plugin_a_line_and_fails_if_one_does(cli, install, no_built_ins):
    install("absent", "import no_such_library")
    install("faulty", estimator("return None"))
    needy = "def check(self): sumfw.require('no_such_library', install='needy[all]')"
    install("needy", estimator(name="heavy", extra=needy))
    outcome = cli("plugins", "check")
    absent, faulty, skipped, sound, total = outcome.out.splitlines()
    assert absent.startswith("FAILED  the plugin main of absent was not loaded")
    assert faulty.startswith("FAILED  the estimator mine of faulty returned NoneType")
    assert skipped.startswith("skipped the estimator heavy of needy: no_such_library is needed")
    assert "needy[all]" in skipped
    assert sound == "ok      the estimator sound of sound"
    assert (total, outcome.code, outcome.err) == ("1 passed, 2 failed, 1 skipped", 1, "")
    assert cli("plugins", "check", "heavy").code == 0


@pytest.mark.parametrize(
    ("code", "name", "status"),
    [
        ("import no_such_library", "faulty", 1),
        ("import no_such_library", "mine", 1),
        ("import no_such_library", "sound", 0),
        (estimator(name="lead"), "lead", 1),
        (estimator(), "faulty", 0),
        (estimator(), "nobody", 2),
    ],
)
def test_check_of_a_name_counts_only_what_may_concern_it(cli, install, code, name, status):
    install("faulty", code)
    assert cli("plugins", "check", name).code == status


def test_debugging_shows_where_a_checked_plugin_failed(cli, install, monkeypatch):
    install("faulty", estimator("return {}['gone']"))
    monkeypatch.setenv("SUMFW_DEBUG", "1")
    with pytest.raises(PluginError) as caught:
        cli("plugins", "check", "mine")
    assert "plugin_faulty.py" in "".join(traceback.format_exception(caught.value))


def test_the_kit_fails_for_a_package_that_did_not_load(install):
    install("faulty", "import no_such_library")
    with pytest.raises(PluginError, match="of faulty was not loaded"):
        testing.check("faulty")


def test_a_reader_that_fails_to_look_at_a_file_is_named_and_the_text_is_still_read(cli, install):
    nosy = "class Nosy:\n    def recognizes(self, source): 1 / 0\n    def read(self, source): ...\n"
    install("nosy", nosy + hook("reader", "{'nosy': Nosy}"))
    result = cli("run", "-", stdin=b"The old bridge closed.")
    assert (result.code, result.out) == (0, "The old bridge closed.\n")
    assert "the reader nosy of nosy failed: ZeroDivisionError" in result.err


LOUD = '''
@dataclass(frozen=True)
class Loud:
    """In capitals."""
    extensions = (".loud",)
    def write(self, result, style):
        return result.text.upper()
'''


def test_a_third_party_writer_is_listed_and_found_by_name_or_extension(cli, install, tmp_path):
    install("shout", LOUD + hook("writer", "{'loud': Loud}"))
    expected = cli(*RUN).out.strip().upper()
    assert cli(*RUN, "--to", "loud").out.strip() == expected
    assert cli(*RUN, "-o", "out.loud").code == 0
    assert (tmp_path / "out.loud").read_text().strip() == expected
    listed = cli("plugins", "--to", "json").json["writers"]
    assert ("loud", "shout") in [(record["name"], record["package"]) for record in listed]


@pytest.mark.parametrize("kind", KINDS)
def test_each_built_in_passes_the_checks_of_a_plugin_and_is_found_by_its_class(kind):
    installed = registry.installed()
    for entry in installed.entries(kind).values():
        registry.check_entry(entry)
        assert KINDS[kind].value or installed.entry_of(kind, entry.create({})) is entry


def test_a_built_in_writer_keeps_its_name(cli, install):
    install("shout", LOUD + hook("writer", "{'prompt': Loud}"))
    outcome = cli(*RUN, "--to", "prompt")
    assert outcome.out != outcome.out.upper()
    assert "sumfw already has one of that name" in outcome.err


@pytest.mark.parametrize(("code", "notices"), [("qya", 0), ("de", 1)])
def test_a_third_party_language_is_used_even_in_place_of_a_built_in(cli, install, code, notices):
    pack = "sumfw.Language('invented', stop_words=['zorp'])"
    install("tongue", hook("language", f"{{{code!r}: {pack}}}"))
    text = b"Zorp blick fell. Zorp blick rose. Zorp blick sank."
    assert "zorp" in cli("keywords", "-", stdin=text).out.lower()
    for spelled in (code, "Invented"):
        registry.installed.cache_clear()
        outcome = cli("keywords", "-", "--language", spelled, stdin=text)
        assert ("blick" in outcome.out, "zorp" in outcome.out.lower()) == (True, False)
        assert outcome.err.count("of tongue is used in place of the built-in one") == notices
    listed = cli("plugins", "--to", "json").json["languages"]
    assert [record["package"] for record in listed if record["name"] == code] == ["tongue"]


PAGED = """
class Paged:
    extensions = (".page",)
    def read(self, source):
        source.warn("a stamp was skipped")
        source.mark_part([source.id], total=3, posts="notes")
        yield sumfw.Topic("t", [sumfw.Document(source.id, source.text())])
"""


def test_a_third_party_reader_can_warn_and_mark_parts_through_its_source(install, tmp_path):
    install("pager", PAGED + hook("reader", "{'paged': Paged}"))
    for name in "ab":
        (tmp_path / f"{name}.page").write_text(f"The text of page {name}.")
    [topic] = sumfw.read(tmp_path / "a.page", tmp_path / "b.page")
    assert [document.id for document in topic.documents] == ["a.page", "b.page"]
    assert sum("a stamp was skipped" in warning for warning in topic.warnings) == 2
    assert any("2 of" in warning and "3 notes" in warning for warning in topic.warnings)
