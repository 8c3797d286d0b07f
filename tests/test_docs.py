"""The manual's `sh` and `python` blocks run, in order, and an `output` block is what they print."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import reference_page
from support import ROOT, needs

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.DOTALL | re.MULTILINE)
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


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"sh", "python"} & dict(blocks(page)).keys()],
    ids=lambda page: page.name,
)
def test_a_pages_examples_run(page, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    printed = None
    for language, code in blocks(page):
        if language == "output":
            assert printed == code
        if language in ("sh", "python"):
            needs(*(module for words, module in EXTRAS.items() if re.search(words, code)))
            shell = ["bash", "-euo", "pipefail"] if language == "sh" else [sys.executable]
            result = subprocess.run(
                [*shell, "-c", code],
                cwd=tmp_path,
                env=os.environ | {"PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
            )
            assert result.returncode == 0, f"{code}\n{result.stderr}"
            printed = result.stdout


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
