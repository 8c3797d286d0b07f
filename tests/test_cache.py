"""What is kept between runs."""

import os
import stat

import numpy as np
import pytest

from sumfw.kit import cache as module
from sumfw.kit import remembered

LARGE = {"rows": np.arange(2**19)}


def refuse():
    raise AssertionError("computed again")


@pytest.fixture(autouse=True)
def new_process():
    module._recent.clear()
    return module._recent.clear


def test_a_large_result_serves_the_next_process_and_holds_no_text(cache, new_process):
    remembered(["a secret text"], lambda: LARGE)
    new_process()
    assert (remembered(["a secret text"], refuse)["rows"] == LARGE["rows"]).all()
    (file,) = (cache / "vectors").iterdir()
    assert b"secret" not in file.name.encode() + file.read_bytes()
    assert stat.S_IMODE(file.parent.stat().st_mode) == 0o700
    assert remembered(["a secret", " text"], dict) == {}


def test_a_damaged_file_is_computed_again(cache, new_process):
    remembered(["a"], lambda: LARGE)
    (file,) = (cache / "vectors").iterdir()
    file.write_bytes(file.read_bytes()[:1000])
    new_process()
    assert remembered(["a"], lambda: LARGE) is LARGE


def test_old_files_go(cache):
    remembered(["a"], lambda: LARGE)
    (old,) = (cache / "vectors").iterdir()
    os.utime(old, (0, 0))
    remembered(["b"], lambda: LARGE)
    assert not old.exists() and len(list(old.parent.iterdir())) == 1


def test_nothing_is_written_when_it_is_off(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("SUMFW_CACHE", "off")
    remembered(["a"], lambda: LARGE)
    assert remembered(["a"], refuse) is LARGE
    assert not list(tmp_path.iterdir())
