"""`sumfw serve` under an operator's own limits, token and permissions."""

import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import anyio
import pytest

import sumfw
from dawdling import Dawdling
from serving import ENDLESS, TEXTS, long_table, started
from sumfw.plugin import registry
from sumfw.server import guard, pace
from sumfw.server.policy import Policy, Refusal
from sumfw.server.workers import Workers
from support import ROOT, example, needs

TOKEN = "an-invented-token-for-tests"
NEWS = [document.text for document in example("news").documents]
linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc and RLIMIT_DATA")


@pytest.fixture(scope="module")
def tight():
    limits = "--max-size 0.5 --max-seconds 2 --max-requests 3 --jobs 1 --max-rows 20"
    with started(*limits.split()) as server:
        yield server


def begun(server, length=100):
    """A connection whose request's body is still to come."""
    connection = server.connect()
    connection.putrequest("POST", "/v1/summarize")
    connection.putheader("Content-Length", length)
    connection.endheaders()
    return closing(connection)


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
    return [int(pid) for task in tasks for pid in (task / "children").read_text().split()]


def test_a_large_request_is_refused_before_it_is_sent(tight):
    with begun(tight, 2**19 + 1) as connection:
        reply = connection.getresponse()
        assert (reply.status, b"0.5 MiB" in reply.read()) == (413, True)


def test_a_large_request_of_no_stated_length_is_refused(tight):
    assert tight.send("POST", "/v1/brief", iter([b" " * 2**18] * 3)).status == 413


def test_requests_past_the_limit_get_503_and_those_that_stall_lose_their_place(tight):
    with ExitStack() as stack:
        stalled = [stack.enter_context(begun(tight)) for _ in range(3)]
        assert tight.send("GET", "/").status == 200
        busy = tight.post()
        assert (busy.status, busy.headers["Retry-After"]) == (503, "1")
        assert [connection.getresponse().status for connection in stalled] == [408] * 3
    assert tight.post().status == 200


@linux
def test_the_time_limit_ends_the_worker_and_another_takes_over(tight):
    assert tight.post().status == 200
    [worker] = workers_of(tight)
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: tight.post(documents=NEWS, **ENDLESS), range(3)))
    assert {(reply.status, reply.json["detail"]) for reply in replies} == {
        (422, "the work was stopped after 2 s (--max-seconds)"),
        (503, "no worker was free for 2 s (--jobs)"),
    }
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
    assert tight.post().json == sumfw.summarize(TEXTS).to_dict()


def test_too_many_rows_are_refused_before_they_are_encoded(tight):
    for reply in (tight.read(long_table(21)), tight.upload(long_table(21))):
        assert reply.status == 413
        assert reply.json["detail"] == "there are 21 rows, over the limit of 20 (--max-rows)"
    assert "more rows than the limit of 20" in tight.read(long_table(200)).json["detail"]
    lines = "Comment\n" + '"The lift was broken.\n\nIt was slow.\nOh\ndear\nme."\n' * 20
    assert len(tight.read(("lines.csv", lines)).json["questions"][0]["documents"]) == 20


def test_work_that_reports_progress_has_the_time_limit_for_each_step(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests"), prepend=os.pathsep)

    async def run():
        workers, steps = Workers(Policy(seconds=2, jobs=1)), []

        async def listen(step):
            steps.append(step)
            return True

        assert await workers.run(Dawdling(5), listen) == "done"
        assert steps == [("reading", n, 5) for n in range(5)]
        with pytest.raises(Refusal, match="stopped after 2 s"):
            await workers.run(Dawdling(5))

    anyio.run(run)


def test_work_that_would_pass_the_limit_of_minutes_is_refused_early(monkeypatch):
    def refusal(total):
        monkeypatch.setattr(pace, "monotonic", iter([0, 10, 20]).__next__)
        watch = pace.Pace(minutes=1)
        return watch.refusal(("reading", 100, total)) or watch.refusal(("reading", 200, total))

    assert refusal(600) is None  # 20 s so far, and 40 s more at ten a second
    assert "limit of 1 minutes (--max-minutes)" in str(refusal(610))


@linux
def test_ctrl_c_ends_the_work_in_hand_without_a_traceback():
    with started() as server, closing(server.connect()) as connection:
        assert server.post().status == 200
        [worker] = workers_of(server)
        body = json.dumps({"documents": NEWS} | ENDLESS)
        connection.request("POST", "/v1/summarize", body, {"Content-Type": "application/json"})
        assert server.send("GET", "/").status == 200
        server.process.send_signal(signal.SIGINT)
        assert connection.getresponse().status == 503
        assert "Traceback" not in server.process.communicate(timeout=30)[1]
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@pytest.fixture(scope="module")
def tokenizer(tmp_path_factory):
    """It counts words and marks."""
    path = tmp_path_factory.mktemp("tokenizer") / "tokenizer.json"
    model = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    record = {"version": "1.0", "model": model, "pre_tokenizer": {"type": "Whitespace"}}
    path.write_text(json.dumps(record | {"added_tokens": []}))
    return str(path)


@pytest.fixture(scope="module")
def locked():
    with started("--name", "sumfw.example", "--max-memory", 512, SUMFW_TOKEN=TOKEN) as server:
        yield server


@pytest.mark.parametrize("given", ["", TOKEN, f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer é"])
def test_without_the_token_nothing_is_done(locked, given):
    assert locked.post(headers={"Authorization": given}).status == 401
    assert locked.send("POST", "/v1/read", "{}", Authorization=given).status == 401


def test_the_token_lets_a_client_in_under_the_names_that_were_given(locked):
    def status(host):
        return locked.post(headers={"Authorization": f"Bearer {TOKEN}", "Host": host}).status

    assert list(map(status, ["localhost", "sumfw.example", "other.example"])) == [200, 200, 403]


@linux
def test_work_past_the_memory_limit_is_refused(locked):
    texts = [f"The ferry w{n} left pier p{n % 97} on time." for n in range(12_000)]
    reply = locked.post(
        headers={"Authorization": f"Bearer {TOKEN}"},
        documents=["\n".join(texts)],
        estimator="dsdr(candidates=12000)",
    )
    assert (reply.status, "512 MiB" in reply.text) == (413, True)


def test_the_operator_can_offer_a_tokenizer_and_allow_a_slow_preset(tokenizer):
    needs("gensim")
    with started("--tokenizer", tokenizer, "--allow", "spqas") as server:
        ours = sumfw.summarize(TEXTS, tokens=14, tokenizer=tokenizer)
        assert server.post(tokens=14).json == ours.to_dict()
        assert "with:doc2vec" in server.post(method="spqas").json["signature"]
        assert server.post(method="spqas", options={"doc2vec.model": tokenizer}).status == 403
        assert server.post(method="tf+focus+phrase-ilp").status == 403


def test_a_hub_name_that_was_not_offered_is_refused_before_it_is_looked_up(monkeypatch):
    monkeypatch.setattr("sumfw.engine.tokens._load", lambda name: pytest.fail("it was loaded"))
    with pytest.raises(Refusal, match="only with openai-community/gpt2"):
        guard.system_for({"tokens": 9, "tokenizer": "someone/model"}, Policy())


@dataclass(frozen=True)
class Glossary:
    word_list: str = sumfw.option("", "A file.", local=True)
    slow = True

    def find(self, corpus, representation, saliency, context):
        raise NotImplementedError


@pytest.fixture
def glossary(monkeypatch):
    entry = registry.Entry("section", "my-glossary", Glossary, "other")
    monkeypatch.setitem(registry.installed().entries("section"), entry.name, entry)


@pytest.mark.parametrize(
    "arguments",
    [{"sections": ["my-glossary(word-list=x)"]}, {"options": {"my-glossary.word-list": "x"}}],
)
def test_a_plugins_local_option_is_refused_with_dashes(glossary, arguments):
    with pytest.raises(Refusal, match=r"my-glossary\.word_list"):
        guard.system_for({"brief": True} | arguments, Policy(allowed=("my-glossary",)))


def test_a_plugins_slow_section_is_left_out_unless_it_is_allowed(glossary):
    assert "my-glossary" not in guard.system_for({"brief": True}, Policy()).names
    assert (
        "my-glossary" in guard.system_for({"brief": True}, Policy(allowed=("my-glossary",))).names
    )
    with pytest.raises(Refusal, match="--allow my-glossary"):
        guard.system_for({"brief": True, "sections": ["my-glossary"]}, Policy())
