"""A mock of a chat server on loopback, whose model goes by a few words."""

import json
import re
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread
from typing import NamedTuple

import sumfw
from support import needs

_MODELS = count()
CLAUSES = {"crash|stürzt|崩溃": "complaint", "love|liebe": "praise", "please": "request"}
CLAUSES |= {"n/a": "blank", "^great": "good"}
TURNS = {r"\?": "question", "we will|machen wir": "decision", "pin it": "workaround"}


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def passages(self):
        return json.loads(self.body["messages"][-1]["content"])

    @property
    def lines(self):
        return {n: line for passage in self.passages for n, line in passage["lines"].items()}

    @property
    def task(self):
        openings = {"You tag reviews": "feedback", "You tag a thread": "turns", "You code": "codes"}
        return next((t for o, t in openings.items() if self.instructions.startswith(o)), "labels")

    def holds(self, words):
        return any(words in line for line in self.lines.values())


class Reply(NamedTuple):
    status: int
    text: str
    headers: tuple = ()


def said(content, finish="stop"):
    message = {"role": "assistant", "content": content}
    return Reply(200, json.dumps({"choices": [{"message": message, "finish_reason": finish}]}))


def error(status, message, *headers):
    """It asks for the shortest of waits."""
    text = json.dumps({"error": {"message": message}})
    return Reply(status, text, (("retry-after-ms", "1"), *headers))


def answers(request):
    return {n: _answer(request, line.lower()) for n, line in request.lines.items()}


def _answer(request, line):
    if request.task == "labels":
        return 1
    if request.task == "turns":
        return [tag for words, tag in TURNS.items() if re.search(words, line)]
    if request.task == "codes":
        names = re.findall(r'^"(.*?)"', request.instructions, re.MULTILINE)
        return [name for name in names if name.lower()[:4] in line]
    plain = re.sub(r"\[\d+\]", "", line)
    tag = next((tag for words, tag in CLAUSES.items() if re.search(words, plain)), "other")
    if plain == line:
        return tag
    thing = [int(n) for n in re.findall(r"\[(\d+)\](?:kamera|相|机)", line)]
    return {"tag": tag, "gist": [], "thing": thing}


class Mock:
    """`reply` takes a request, and gives a `Reply`, the answers, or None for the usual ones."""

    def __init__(self, port):
        self.url, self.model = f"http://127.0.0.1:{port}/v1", f"mock-{next(_MODELS)}"
        self.requests, self.reply = [], lambda request: None

    def options(self, **more):
        return {f"llm.{k}": v for k, v in ({"url": self.url, "model": self.model} | more).items()}

    def flags(self, **more):
        pairs = (f"--set={key}={value}" for key, value in self.options(**more).items())
        return ["--judge", "llm", *pairs]

    def brief(self, documents, llm=None, **arguments):
        return sumfw.brief(documents, judge="llm", options=self.options(**llm or {}), **arguments)

    def sent(self, task):
        return [line for r in self.requests if r.task == task for line in r.lines.values()]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if not (sent := self.rfile.read(int(self.headers["Content-Length"]))):
            return  # The client has stopped since it sent the headers.
        body = json.loads(sent)
        request = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        self.server.mock.requests.append(request)
        reply = self.server.mock.reply(request)
        if not isinstance(reply, Reply):
            reply = said(json.dumps(answers(request) if reply is None else reply))
        self.send_response(reply.status)
        for name, value in (("Content-Type", "application/json"), *reply.headers):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.text.encode())

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        """A client that has given up is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)


@contextmanager
def mocked():
    needs("openai")
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.mock = Mock(server.server_port)
        Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield server.mock
        finally:
            server.shutdown()


def score_plumbing(mock, topic):
    """F1 of the (text, code) pairs of a topic of coded.jsonl, if the model gives people's codes.

    The mock sees only texts, so where equal texts differ in their codes, it gives the first one's.
    """
    rows = topic["documents"]
    codes_of = {" ".join(row["text"].split()): row["codes"] for row in reversed(rows)}

    def reply(request):
        if request.task == "codes":
            return {number: codes_of[line] for number, line in request.lines.items()}
        return None

    mock.reply = reply
    documents = [sumfw.Document(row["id"], row["text"]) for row in rows]
    names = [code["name"] for code in topic["codes"]]
    result = mock.brief(documents, {"rows": len(rows)}, codes=names, sections=["themes"])
    points = [point for point in result.sections[0].points if point.details.get("code")]
    ours = {(name, point.label) for point in points for name in point.documents}
    theirs = {(row["id"], code) for row in rows for code in row["codes"]}
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))
