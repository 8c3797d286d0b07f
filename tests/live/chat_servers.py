"""A brief by the judge `llm`, against real chat servers on loopback. `nox -s llm llama` runs it.

The models are too small to judge well. This tests the protocol, and says nothing of quality.
"""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
import requests

# Only llama.cpp holds a model to the schema. Without that, the smallest cannot keep to the form,
# and the next can do so for tags but not for codes.
SMALLEST, SMALL = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M"))
ROWS = ["The camera crashes.", "It crashed twice today.", "I love the keyboard.", "N/A"]
_STARTING_SECONDS = 600


def llama_cpp(port, folder):
    from live.to_gguf import convert

    convert(SMALLEST, file := folder / "model.gguf")
    return ["llama-server", "-m", file, "-c", "2048", "--host", "127.0.0.1", "--port", port]


def transformers(port, folder):
    line = [sys.executable, "-m", "transformers.cli.transformers", "serve", SMALL]
    return [*line, "--device", "cpu", "--dtype", "float32", "--host", "127.0.0.1", "--port", port]


@contextmanager
def started(command, folder):
    """Gives the address, once the server answers."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    session, deadline = requests.Session(), time.monotonic() + _STARTING_SECONDS
    session.trust_env = False
    with subprocess.Popen(command(str(port), folder)) as process, session:
        try:
            while not _is_healthy(session, port):
                assert process.poll() is None, "the server has ended"
                assert time.monotonic() < deadline, "the server does not answer"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


def _is_healthy(session, port):
    try:
        return session.get(f"http://127.0.0.1:{port}/health", timeout=5).ok
    except OSError:
        return False


@pytest.mark.parametrize(
    ("command", "model", "codes"),
    [(llama_cpp, SMALLEST, ["Crashes", "Keyboard"]), (transformers, SMALL, [])],
    ids=["llama", "transformers"],
)
def test_a_brief_runs_end_to_end(command, model, codes, cli, cache, tmp_path):
    (tmp_path / "rows.csv").write_text("\n".join(["review", *ROWS]))
    with started(command, tmp_path) as url:
        judge = f"llm(url={url},model={model},tokens=64,parallel=1)"
        line = ["brief", "rows.csv", "--judge", judge, "--to", "json"]
        line += ["--codes", ",".join(codes)] if codes else []
        first = cli(*line)
    assert "llm will send" in first.err
    (themes,) = first.json["sections"]
    assert themes["points"]
    assert [point["label"] for point in themes["points"] if point.get("code")] == codes
    assert "unjudged" not in themes["rest"]
    assert all(q["text"] in " ".join(ROWS) for point in themes["points"] for q in point["quotes"])
    assert json.loads(cli(*line).out) == first.json  # The server is gone by now.
