"""Starts `sumfw serve` on loopback, and talks to it."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
from base64 import b64encode
from contextlib import closing, contextmanager
from typing import NamedTuple

from support import needs

TEXTS = [
    "The harbour bridge closed on Monday after engineers found a crack. Traffic was light.",
    "A crack has closed the harbour bridge. A free ferry will run every hour until June.",
]
# Annealing that would go on for years.
ENDLESS = {"estimator": f"mds-sparse(steps={10**12})", "sentences": 1}
UNCLEAR = """\
Left,Right
clean rooms,broken lift
very clean rooms,lift was broken
kind staff,loud music
"""
SURVEY = """\
Liked,Disliked
The rooms were large and very clean.,The lift was broken all week long.
Our room was clean and nice and large.,The lift was broken for the whole stay.
The rooms are clean and quite large.,The lift was broken when we came.
Friendly staff met us at the door.,Music from the bar kept us awake.
Lovely views across the old town.,No hot water on Sunday morning.
Breakfast had plenty of fresh fruit.,Parking cost far too much money.
"""


class Reply(NamedTuple):
    status: int
    text: str
    headers: object

    @property
    def json(self):
        return json.loads(self.text)


class Server(NamedTuple):
    process: subprocess.Popen
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def send(self, method, path, body=None, **headers):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json"} | headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.read().decode(), reply.headers)

    def post(self, function="summarize", headers=None, **arguments):
        body = json.dumps({"documents": TEXTS} | arguments)
        return self.send("POST", f"/v1/{function}", body, **headers or {})

    def upload(self, *files, **arguments):
        listed = [{"name": n, "content": b64encode(text.encode()).decode()} for n, text in files]
        return self.send("POST", "/upload", json.dumps({"files": listed} | arguments))


@contextmanager
def started(*flags, cwd=None, **environment):
    """A server on a free port. It must end at Ctrl-C, and have logged nothing."""
    needs("fastapi", "uvicorn")
    line = [sys.executable, "-m", "sumfw", "serve", "--port", "0", *map(str, flags)]
    env = os.environ | {"SUMFW_TOKEN": ""} | environment
    # A shell starts its background jobs deaf to Ctrl-C.
    how = {
        "cwd": cwd,
        "env": env,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, **how) as process:
        try:
            first = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)", first)
            assert address, first
            yield Server(process, int(address[1]))
            if process.returncode is None:  # Unless the test has stopped it and read its log.
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=30)[1] == "sumfw: interrupted\n"
        finally:
            process.kill()
