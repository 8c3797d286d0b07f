"""Who may import what. import-linter holds the layers; see pyproject.toml."""

import ast
import subprocess
import sys

import pytest

import sumfw
from support import ROOT

HEAVY = {"torch", "spacy", "gensim", "sklearn", "nltk", "distributed", "onnxruntime", "pulp"}
HEAVY |= {"fastapi", "anyio", "jinja2", "openai"}
MODULES = {
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for root, package in ((ROOT / "framework", "sumfw"), (ROOT / "plugins", "sumfw_plugins"))
    for path in (root / package).rglob("*.py")
}


def imports(node):
    """The dotted names that some code imports, inside functions and for types too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    else:
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def names_in(package):
    trees = (tree for name, tree in MODULES.items() if name.split(".")[0] == package)
    return {name for tree in trees for name in imports(tree)}


@pytest.mark.parametrize(
    "command",
    ["run --example thread", "run --example news --repr tfidf --est spqas --sel greedy", "plugins"],
)
def test_the_default_path_and_discovery_import_nothing_heavy(command):
    line = [sys.executable, "-X", "importtime", "-m", "sumfw", *command.split()]
    report = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    loaded = {row.rpartition("|")[2].strip().split(".")[0] for row in report.splitlines()}
    assert "numpy" in loaded
    assert not loaded & HEAVY


def test_the_command_loads_only_the_methods_that_it_uses_and_then_collects_garbage():
    program = (
        "import atexit, gc, sys, sumfw_command; sys.argv[1:] = ['run', '--example', 'thread'];"
        "atexit.register(lambda: print(gc.isenabled(), *sys.modules, file=sys.stderr));"
        "sumfw_command.main()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    collecting, *loaded = done.stderr.decode().splitlines()[-1].split()
    assert collecting == "True"
    assert "sumfw_plugins.estimators.focus" in loaded
    assert not {"sumfw_plugins.estimators.vaes", "sumfw_plugins.writers.html"} & set(loaded)


def test_the_built_ins_import_only_public_names():
    public = {f"sumfw.{name}" for name in sumfw.__all__}
    public |= {f"{m.__name__}.{n}" for m in (sumfw.vectors, sumfw.kit) for n in m.__all__}
    used = {name for name in names_in("sumfw_plugins") if name.startswith("sumfw.")}
    assert used
    assert used <= public
