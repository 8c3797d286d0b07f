"""Starts `sumfw serve` on loopback, or `sumfw mcp`, and talks to it."""

import csv
import http.client
import io
import json
import os
import re
import signal
import subprocess
import sys
from base64 import b64encode
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

from support import example, needs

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
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)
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

    @property
    def lines(self):
        return list(map(json.loads, self.text.splitlines()))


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
        return self.post(
            "brief", **{"documents": [], "uploads": uploads(*files), "to": "html"} | arguments
        )

    def read(self, *files, **arguments):
        return self.send("POST", "/v1/read", json.dumps({"uploads": uploads(*files)} | arguments))


def uploads(*files):
    """From pairs of a name and its text or bytes."""
    contents = (text.encode() if isinstance(text, str) else text for _, text in files)
    return [
        {"name": name, "content": b64encode(content).decode()}
        for (name, _), content in zip(files, contents, strict=True)
    ]


def kettles():
    """The example's reviews as CSV. Who writes of the lid is in the north. Two rows are blank."""
    rows = [["Shop", "Stars", "Review"], ["South", 3, ""], ["South", 3, ""]]
    for number, review in enumerate(example("reviews").documents):
        is_north = "lid" in review.text.lower() or number % 6 == 0
        rows.append(["North" if is_north else "South", int(review.rating), review.text])
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return "kettles.csv", stream.getvalue()


def long_table(rows, start=0):
    """Each row has a sentence of its own to encode."""
    lines = (f"The ferry from pier {start + n} was late again today." for n in range(rows))
    return "ferries.csv", "\n".join(["Review", *lines])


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


class Agent:
    def __init__(self, portal, client):
        self.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}
        self._call = partial(portal.call, client.call_tool)

    def reply(self, tool="summarize", failing=False, **arguments):
        result = self._call(tool, arguments)
        [content] = result.content
        assert result.is_error == failing, content.text
        return content.text

    def refusal(self, tool="summarize", **arguments):
        return self.reply(tool, True, **arguments)


@contextmanager
def connected(*flags, mode="auto"):
    needs("mcp")
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters, stdio_client

    line = ["-m", "sumfw", "mcp", *map(str, flags)]
    server = StdioServerParameters(command=sys.executable, args=line, env=dict(os.environ))
    # By default the client logs to what stood for stderr at its import, which may be a capture.
    transport = stdio_client(server, errlog=sys.__stderr__)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(transport, mode=mode)) as client,
    ):
        yield Agent(portal, client)
