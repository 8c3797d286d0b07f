import gc
import io
import json
import os
import sys
from typing import NamedTuple

import pytest

from sumfw.cli import main

pytest_plugins = ["browsers"]

# Tests run side by side, and torch's threads crawl when they share cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# No test reads or fills the user's cache.
os.environ["SUMFW_CACHE"] = "off"
# As in the command line: each sweep for garbage walks through all the libraries that are loaded.
gc.set_threshold(50_000)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cache(monkeypatch, tmp_path_factory):
    """A folder of its own for sumfw's cache."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("SUMFW_CACHE", str(folder))
    return folder


@pytest.fixture
def cli(capsysbinary, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder. Give `-` to use `stdin`."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsysbinary.readouterr()
        return Outcome(stop.value.code, out.decode(), err.decode())

    return invoke
