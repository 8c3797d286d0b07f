"""Batches on real Dask schedulers and workers, on the loopback interface."""

import json
import logging
import os
import signal
import socket
import subprocess
import sys
import time
from itertools import count, islice

import pytest

from sumfw.engine import parallel
from support import needs, random_topic


@pytest.fixture(scope="module")
def cluster():
    needs("distributed")
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "allowed_failures": 1},
        silence_logs=logging.CRITICAL,
    ) as running:
        yield running


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """A batch's command, less its output, and the bytes of an undisturbed run without Dask."""
    path = tmp_path_factory.mktemp("batch") / "in.jsonl"
    path.write_text("".join(json.dumps(random_topic(n).to_dict()) + "\n" for n in range(1200)))
    command = [sys.executable, "-m", "sumfw", "batch", str(path), "--words", "40"]
    return command, subprocess.check_output(command)


def start_and_wait_for_lines(command, target, **how):
    process = subprocess.Popen([*command, "-o", target], **how)
    while not (target.exists() and target.read_bytes().count(b"\n") > 20):
        assert process.poll() is None
        time.sleep(0.005)
    return process


def test_a_killed_worker_changes_no_byte(cluster, job, tmp_path):
    (command, expected), target = job, tmp_path / "out.jsonl"
    process = start_and_wait_for_lines([*command, "--scheduler", cluster.scheduler_address], target)
    os.kill(cluster.workers[0].pid, signal.SIGKILL)
    assert target.stat().st_size < len(expected) / 2
    assert process.wait(300) == 0
    assert target.read_bytes() == expected


def test_a_batch_killed_in_mid_line_ends_with_the_same_bytes(cluster, job, tmp_path):
    (command, expected), target = job, tmp_path / "out.jsonl"
    process = start_and_wait_for_lines([*command, "--scheduler", cluster.scheduler_address], target)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    # A kill seldom lands inside a write, so the last line is cut by hand.
    os.truncate(target, target.stat().st_size - 100)
    assert not target.read_bytes().endswith(b"\n")
    rerun = subprocess.run([*command, "--jobs", "2", "-o", target], capture_output=True, text=True)
    assert (rerun.returncode, rerun.stderr.count("\n")) == (0, 1), rerun.stderr
    assert target.read_bytes() == expected


def test_an_item_that_kills_its_workers_fails_alone(cluster):
    # Code that kills its own process, then code that does not: each is the argument of eval.
    items = [*["1"] * 20, "__import__('os')._exit(1)", *["2"] * 20]
    results = parallel.ordered_map(eval, items, len, scheduler=cluster.scheduler_address)
    assert list(results) == [*[1] * 20, len(items[20]), *[2] * 20]


def test_what_waited_behind_a_killer_is_not_blamed(cluster):
    # The killer is slow, so that the items after it are waiting on its worker when it dies.
    killer = "__import__('time').sleep(0.1) or __import__('os')._exit(1)"
    items = [killer, "1", "2", "3", "4", "5"]
    results = parallel.ordered_map(eval, items, str, scheduler=cluster.scheduler_address)
    assert list(results) == [killer, 1, 2, 3, 4, 5]


def test_ctrl_c_is_one_line_and_keeps_the_finished_ones(job, tmp_path):
    needs("distributed")
    (command, expected), target = job, tmp_path / "out.jsonl"
    process = start_and_wait_for_lines(
        [*command, "--jobs", "2"],
        target,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts its background jobs deaf to the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.killpg(process.pid, signal.SIGINT)  # A terminal sends it to the workers too.
    _, said = process.communicate(timeout=120)
    assert (process.returncode, said.decode()) == (130, "sumfw: interrupted\n")
    assert expected.startswith(target.read_bytes())


def test_an_endless_input_is_read_only_a_little_ahead(cluster):
    numbers = count()
    results = parallel.ordered_map(abs, numbers, abs, scheduler=cluster.scheduler_address)
    assert list(islice(results, 2000)) == list(range(2000))
    results.close()
    workers, chunks, size = 2, 3, 150
    assert next(numbers) <= 2000 + workers * chunks * size


def test_local_workers_keep_to_one_thread(monkeypatch):
    needs("distributed")
    names = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"]
    for name in names:
        monkeypatch.delenv(name, raising=False)
    assert list(parallel.ordered_map(os.getenv, names, str, jobs=2)) == ["1"] * 3


def test_a_scheduler_that_does_not_answer_is_named(cli, job, monkeypatch):
    needs("distributed")
    monkeypatch.setattr(parallel, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        result = cli(*job[0][3:], "--scheduler", address)
    assert result.code == 2
    assert f"cannot reach a Dask scheduler at {address}" in result.err
