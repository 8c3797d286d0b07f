"""An installed sumfw runs its main commands offline. `nox -s package` names this file to pytest."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

import serving
import sumfw
from support import example


@pytest.fixture
def offline(tmp_path):
    return {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "empty")}


def test_it_is_not_the_checkout():
    assert Path(sumfw.__file__).is_relative_to(sysconfig.get_path("purelib"))


@pytest.mark.parametrize(
    ("command", "expected"),
    [("run --example thread", "underproofed"), ("brief --example reviews", "Complaints")],
)
def test_a_command_runs(command, expected, offline, tmp_path):
    line = [Path(sysconfig.get_path("scripts"), "sumfw"), *command.split()]
    printed = subprocess.check_output(line, cwd=tmp_path, env=os.environ | offline, text=True)
    assert expected in printed


def test_the_server_gives_its_page_and_a_brief(offline, tmp_path):
    reviews = [document.to_dict() for document in example("reviews").documents]
    with serving.started(cwd=tmp_path, **offline) as server:
        parts = re.findall(
            r'(?:src|href)="/?(\w[\w/-]*\.(?:js|css))"', server.send("GET", "/").text
        )
        assert {server.send("GET", f"/{part}").status for part in parts} == {200}
        assert server.post("brief", documents=reviews).json == sumfw.brief(reviews).to_dict()
