"""The tutorial, followed from its own text, and the example package that it shows."""

import json
import os
import re
import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

import pytest

import sumfw
from support import ROOT, example, needs

EXAMPLE = ROOT / "plugins" / "example"
PAGE = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
FENCE = r"\n\n```\w+\n(.*?)^```"
SAVED = dict(re.findall(r"as\s`([\w.]+)`:" + FENCE, PAGE, re.S | re.M))
COMMANDS = {
    command: shown
    for fence in re.findall(r"^```console\n(.*?)^```", PAGE, re.S | re.M)
    for command, shown in re.findall(r"^\$ (sumfw .*)\n((?:[^$].*\n)*)", fence, re.M)
}


def environment(site, project, source):
    """As if the project were installed: its metadata goes in `site`, and both go on the path."""
    table = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    name, version = table["name"], table["version"]
    (info := site / f"{name.replace('-', '_')}-{version}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    points = (f"{key} = {module}\n" for key, module in table["entry-points"]["sumfw"].items())
    (info / "entry_points.txt").write_text("[sumfw]\n" + "".join(points))
    return os.environ | {
        "PYTHONPATH": os.pathsep.join([str(site), str(source), os.environ.get("PYTHONPATH", "")]),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "COLUMNS": "100",
    }


@pytest.fixture
def shell(tmp_path):
    """Runs a command in a folder with the tutorial's files, and returns all that it prints."""
    for name, text in SAVED.items():
        (tmp_path / name).write_text(text)
    env = environment(tmp_path, tmp_path, tmp_path)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return lambda line: subprocess.run(line, shell=True, cwd=tmp_path, env=env, **streams).stdout


def tutorial_command(start):
    [command] = [command for command in COMMANDS if command.startswith(start)]
    return command


@pytest.mark.parametrize("command", [command for command, shown in COMMANDS.items() if shown])
def test_a_command_prints_what_the_tutorial_shows(shell, command):
    assert shell(command) == COMMANDS[command]


def test_the_mistake_that_the_tutorial_describes_gives_its_message(shell, tmp_path):
    mistake = r"s = \1; return sumfw.Saliency(s / s.sum())"
    code = re.sub(r"return sumfw.Saliency\((.*)\)", mistake, SAVED["sumfw_early.py"])
    (tmp_path / "sumfw_early.py").write_text(code)
    [shown] = re.findall("^FAILED.*", PAGE, re.M)
    assert shown in shell("sumfw plugins check early").splitlines()


def test_the_new_estimator_is_evaluated_beside_a_built_in(shell, tmp_path):
    printed = shell(tutorial_command("sumfw eval") + " -o scores.json")
    assert (tmp_path / "scores.json").exists(), printed
    systems = json.loads((tmp_path / "scores.json").read_text())["systems"]
    assert list(systems) == ["lexrank", "tfidf+early(decay=0.5)+greedy"]
    # The first sentences hold 7 and 6 of their references' 10 words.
    assert systems["tfidf+early(decay=0.5)+greedy"]["rouge-1"]["r"] == pytest.approx(0.65)


def test_two_workers_run_the_new_estimator(shell, tmp_path):
    needs("distributed")
    assert shell(tutorial_command("sumfw batch")) == ""
    written = (tmp_path / "summaries.jsonl").read_text()
    records = list(map(json.loads, written.splitlines()))
    assert [record["id"] for record in records if record["summary"]] == ["ferry", "pool"]
    assert re.search(r"est:early\(decay=0.8\).*plugin:sumfw-early==0.1.0", records[0]["signature"])


REPRESENTERS = {
    "tf": [],
    "tfidf": [],
    "lsa": [],
    "doc2vec(epochs=2)": ["gensim"],
    "vae(steps=1,hidden=8,latent=4)": ["torch"],
    "minilm": [],
    "small": [],
}
SELECTORS = {name: [] for name in ("greedy", "mmr", "coverage", "ilp", "concept-ilp")}
SELECTORS["phrase-ilp"] = ["parser"]


@pytest.mark.parametrize(
    ("representer", "selector"),
    [*product(REPRESENTERS, ["mmr"]), *product(["tf", "lsa"], sorted(SELECTORS.keys() - {"mmr"}))],
)
def test_the_new_estimator_composes_with_the_built_ins(representer, selector):
    needs(*REPRESENTERS[representer], *SELECTORS[selector])
    module = {"__name__": __name__}
    exec(SAVED["sumfw_early.py"], module)
    stages = {"representer": representer, "estimator": module["Early"](), "selector": selector}
    assert 20 < len(sumfw.summarize(example("thread"), words=40, **stages).text.split()) <= 40


def test_the_example_package_passes_its_own_tests(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"],
        cwd=EXAMPLE,
        env=environment(tmp_path, EXAMPLE, EXAMPLE / "src"),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
