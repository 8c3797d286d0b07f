"""The manual's `sh` and `python` blocks run, in order, and an `output` block is what they print."""

import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import reference_page
import sumfw
from support import ROOT, example, needs

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.DOTALL | re.MULTILINE)
# Commands that leave nothing in the shell for the next, so that each can run by itself.
STATELESS = re.compile(
    r"^cat .*<<'END'\n(?:.*\n)*?END\n|^(?:sumfw|echo|printf|cp|cmp|mkdir|tail) (?:.*\\\n)*.*\n",
    re.MULTILINE,
)
# With nothing that a shell would expand or redirect.
PLAIN_SUMFW = re.compile(r"""sumfw (?:[\w =.,:/+-]|'[^']*'|"[^"$`\\]*")*\n""")
BY_THE_MODEL = re.compile(r"sumfw brief --example reviews .*\n")
COUNT, QUOTE = re.compile(r"(?<=[ (])\d+(?=[ %])"), re.compile(r'"(.*)"$', re.MULTILINE)
# What an example needs beyond the base install, by the words that ask for it.
EXTRAS = {
    r"vaes-": "torch",
    r"--method spqas|doc2vec": "gensim",
    r"multilingual": "sentence_transformers",
    r"--jobs|jobs=": "distributed",
    r"langchain": "langchain_core",
    r"--plot|\.plot\(": "matplotlib",
    r"phrase|vaes-|--method ra-mds": "parser",
}


def blocks(page):
    return [match.group(2, 3) for match in FENCE.finditer(page.read_text("utf-8"))]


def in_a_process(language, code):
    shell = ["bash", "-euo", "pipefail"] if language == "sh" else [sys.executable]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = subprocess.run(
        [*shell, "-c", code],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, f"{code}\n{result.stderr}"
    return result.stdout


@pytest.fixture
def in_this_process(cli, capsysbinary, monkeypatch):
    """Saves Python's start and the loading of models, wherever that changes nothing."""

    def command(line):
        if not PLAIN_SUMFW.fullmatch(line):
            return in_a_process("sh", line)
        result = cli(*shlex.split(line)[1:])
        assert result.code == 0, f"{line}\n{result.err}"
        return result.out

    def script(code):
        Path("example.py").write_text(code, "utf-8")
        with monkeypatch.context() as patch:  # A block must import the kit itself.
            patch.delattr(sumfw, "testing", raising=False)
            patch.delitem(sys.modules, "sumfw.testing", raising=False)
            runpy.run_path("example.py", run_name="__main__")
        return capsysbinary.readouterr().out.decode()

    def run(language, code):
        if language == "python":
            return script(code)
        lines = STATELESS.findall(code)
        return "".join(map(command, lines)) if "".join(lines) == code else in_a_process("sh", code)

    return run


def assert_same_brief(printed, shown):
    """But for what docs/model.md leaves to the processor: a text or two, which is up to 3%."""
    ours, theirs = (COUNT.sub("N", QUOTE.sub("Q", text)).split() for text in (printed, shown))
    assert ours == theirs
    ours, theirs = ([int(count) for count in COUNT.findall(text)] for text in (printed, shown))
    assert ours == pytest.approx(theirs, abs=3)
    reviews = [document.text for document in example("reviews").documents]
    for line in f"{printed}{shown}".splitlines():
        if quote := QUOTE.search(line):
            assert line.split()[0] in quote[1].lower()
            assert any(quote[1] in review for review in reviews)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"sh", "python"} & dict(blocks(page)).keys()],
    ids=lambda page: page.name,
)
def test_a_pages_examples_run(page, in_this_process):
    run = in_a_process if page.name == "README.md" else in_this_process
    ran = printed = ""
    for language, code in blocks(page):
        if language == "output" and BY_THE_MODEL.fullmatch(ran):
            assert_same_brief(printed, code)
        elif language == "output":
            assert printed == code
        if language in ("sh", "python"):
            needs(*(module for words, module in EXTRAS.items() if re.search(words, code)))
            ran, printed = code, run(language, code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub("`[^`]*`", "", FENCE.sub("", page.read_text("utf-8")))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_reference_is_current():
    current = reference_page.PAGE.read_text("utf-8") == reference_page.page()
    assert current, "run: python tests/reference_page.py"


def test_every_public_name_and_member_is_described():
    for spelling, doc, members in reference_page.public():
        assert doc != "", spelling
        assert not [name for name, meaning in members if not meaning], spelling
