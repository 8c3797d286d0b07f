"""The judge `llm` when its server fails, and what it keeps and sends."""

import csv
import io
import json
import socket
import stat
import traceback
from threading import Event, Semaphore

import pytest

import sumfw
from chat_server import Reply, answers, error, mocked, said
from sumfw import Document
from sumfw.server.guard import system_for
from sumfw.server.policy import Policy, Refusal
from support import needs

KEY = "sk-test/0123456789abcdef"
ROWS = [
    Document(f"r{n}", f"The app crashes at step {n}.", extra={"shop": "ab"[n % 2]})
    for n in range(12)
]
FULL = "request (4390 tokens) exceeds the available context size (4096 tokens), try increasing it"


def brief(mock, **llm):
    return mock.brief(ROWS, llm, codes=["Crashes"])


def is_whole(result):
    (themes,) = result.sections
    return len(themes.points[0].negative) == len(ROWS) and not result.warnings


def stop(mock, **llm):
    with pytest.raises(sumfw.SumfwError) as caught:
        brief(mock, **llm)
    return "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_passing_failure_is_retried_and_a_lasting_one_stops(mock, status):
    mock.reply = lambda request: error(status, "Busy") if len(mock.requests) < 3 else None
    assert is_whole(brief(mock, parallel=1))
    mock.requests, mock.reply = [], lambda request: error(status, "Busy")
    assert f"gave the status {status}" in stop(mock, model="other", retries=2, parallel=1)
    assert len(mock.requests) == 3


def test_a_time_out_is_retried_and_then_stops(mock):
    over, arrived = Event(), Semaphore(0)

    def reply(request):
        arrived.release()
        over.wait(20)

    mock.reply = reply
    try:
        assert "did not answer in time" in stop(mock, seconds=0.2, retries=1, parallel=1)
    finally:
        over.set()
    assert all(arrived.acquire(timeout=20) for _ in range(2))
    assert [request.task for request in mock.requests] == ["feedback"] * 2


def test_an_address_where_nothing_listens_is_named(mock):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{own.getsockname()[1]}"
        assert f"{host} cannot be reached" in stop(mock, url=f"http://{host}", retries=0)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (error(404, "model not found"), "check llm.url and llm.model"),
        (error(401, "No"), "wants a key: put it in SUMFW_LLM_KEY"),
        (Reply(200, "<html>Welcome</html>"), "does not answer as a chat server does"),
        (Reply(200, '{"choices": []}'), "does not answer as a chat server does"),
        (error(400, FULL), "context window is full"),
        (said('{"1": "compl', "length"), "cut off"),
        (said("Sure! These are complaints."), "not in the form"),
        (said(None), "not in the form"),
        (said('{"1":' * 5000), "not in the form"),
    ],
)
def test_a_server_that_always_fails_stops_the_brief_with_the_cause(mock, reply, message):
    mock.reply = lambda request: reply
    assert message in stop(mock)


def test_a_model_that_only_repeats_the_example_is_not_believed(mock):
    mock.reply = lambda request: said(request.body["messages"][-2]["content"])
    with pytest.raises(sumfw.SumfwError, match="3 of 3 passages went unjudged"):
        mock.brief(ROWS[:3])


def test_a_useless_model_is_given_up_early(mock):
    mock.reply = lambda request: said("No.")
    with pytest.raises(sumfw.SumfwError, match="went unjudged"):
        mock.brief([f"Text {n}." for n in range(1000)], {"parallel": 1})
    assert len(mock.requests) < 50


def test_repeated_requests_have_a_limit(mock):
    mock.reply = lambda request: error(400, FULL) if len(request.lines) > 1 else None
    with pytest.raises(sumfw.SumfwError, match=r"too many requests.*lower llm\.batch"):
        mock.brief([f"Text {n}." for n in range(100)])
    assert len(mock.requests) <= 4 * 5 + 40


@pytest.mark.parametrize(
    "reply",
    [
        error(400, FULL),
        error(500, "Context size has been exceeded."),
        error(413, ""),
        Reply(200, error(400, FULL).text),
        said('{"1": "compl', "length"),
        said('<think>{"1": "praise"}', "length"),
    ],
)
def test_what_is_too_much_at_once_is_sent_in_halves(mock, reply):
    mock.reply = lambda request: reply if len(request.lines) > 6 else None
    assert is_whole(brief(mock, retries=0))


def test_answers_whose_numbers_have_slipped_are_not_taken(mock):
    def slipped(request):
        wrong = "praise" if request.task == "feedback" else []
        return {str(n): wrong for n in range(12)} if len(request.lines) == 12 else None

    mock.reply = slipped
    assert is_whole(brief(mock))


def test_thoughts_and_a_fence_around_an_answer_are_passed_over(mock):
    mock.reply = lambda r: said(f"<think>{{}}</think>\n```json\n{json.dumps(answers(r))}\n```")
    assert is_whole(brief(mock))
    assert len(mock.requests) == 2


@pytest.mark.parametrize("field", ["response_format", "temperature", "max_tokens"])
def test_a_field_that_the_server_refuses_is_left_out(mock, field):
    mock.reply = lambda r: error(400, f"Unsupported: '{field}'") if field in r.body else None
    assert is_whole(brief(mock, parallel=1))
    assert [field in request.body for request in mock.requests] == [True, False, False]
    assert {"max_tokens", "max_completion_tokens"} & mock.requests[-1].body.keys()


@pytest.mark.parametrize("task", ["feedback", "codes"])
@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(400, FULL), "context window is full"),
        (error(400, "Filtered: ZEBRA"), "refused the text"),
        (said("", "content_filter"), "refused the text"),
        (said("{", "length"), "cut off"),
        (said("ZEBRA"), "not in the form"),
    ],
)
def test_an_unjudged_row_is_named_and_never_counted_as_none(mock, task, reply, cause):
    mock.reply = lambda request: reply if request.task == task and request.holds("odd") else None
    odd = Document("strange", "An odd one.", extra={"shop": "a"})
    result = mock.brief([*ROWS, odd], codes=["Crashes"], by="shop")
    (themes,), (warning,) = result.sections, result.warnings
    assert themes.rest == {"general": [], "blank": [], "other": [], "unjudged": ["strange"]}
    assert "1 text went unjudged (strange)" in warning
    assert cause in warning
    assert "ZEBRA" not in warning
    assert "Also: 1 unjudged" in result.render()
    assert [(s.count, s.of) for s in themes.points[0].segments] == [(6, 6), (6, 6)]
    rows = csv.DictReader(io.StringIO(result.render("rows")))
    assert [row["Crashes"] for row in rows] == ["1"] * 12 + [""]


def test_a_rerun_is_free_and_only_new_rows_cost(mock, cache):
    first = brief(mock).to_dict()
    mock.requests, mock.reply = [], lambda request: error(404, "Gone")
    assert brief(mock).to_dict() == first
    mock.reply = lambda request: None
    mock.brief([Document("new", "It is new."), *ROWS[::-2]], codes=["Crashes"])
    assert [request.lines for request in mock.requests] == [{"1": "It is new."}] * 2

    (file,) = (cache / "answers").iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]
    assert b"complaint" in file.read_bytes()
    assert not any(word in file.read_bytes() for word in (b"rashes", b"step", b"127.0.0.1"))
    file.unlink()
    brief(mock)
    assert len(mock.requests) == 4


@pytest.mark.parametrize("change", [{"model": "other"}, {"description": "It stops"}])
def test_another_model_or_description_is_asked_anew(mock, cache, change):
    brief(mock)
    codes = [{"name": "Crashes", "description": change.get("description", "")}]
    mock.brief(ROWS, {"model": change.get("model", mock.model)}, codes=codes)
    assert len(mock.sent("codes")) == 2 * len(ROWS)


def test_an_interrupted_run_resumes(mock, cache):
    mock.reply = lambda request: error(404, "Gone") if len(mock.requests) > 2 else None
    stop(mock, batch=4, parallel=1)
    mock.reply = lambda request: None
    paid = {line for request in mock.requests[:2] for line in request.lines.values()}
    assert is_whole(brief(mock, batch=4))
    assert [mock.sent("feedback").count(line) for line in paid] == [1] * 8


def test_a_damaged_cache_costs_only_requests(mock, cache):
    (cache / "answers").mkdir()
    (cache / "answers" / "llm.sqlite").write_bytes(b"no database" * 99)
    result = brief(mock)
    assert len(result.sections[0].points[0].negative) == len(ROWS)
    assert "answers cannot be kept" in result.warnings[0]
    assert len(mock.requests) == 2


def test_nothing_is_sent_without_both_the_judge_and_an_address(mock, cli, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", mock.url)
    assert cli("brief", "-", stdin=b"It crashes.").code == 0
    assert "llm is not part of this run" in cli("brief", *mock.flags()[2:]).err
    assert "needs the options llm.url" in cli("brief", "--judge", "llm(model=m)").err
    corpus, judge = sumfw.Corpus(sumfw.Topic("t", ROWS)), sumfw.component("judge", "llm")
    with pytest.raises(sumfw.UsageError, match="needs the options"):
        sumfw.Context(corpus, sumfw.Budget("words", 9), judge=judge).labels()
    assert not mock.requests


@pytest.mark.parametrize("key", ["", KEY])
def test_only_its_own_key_is_sent_and_only_to_the_address(mock, monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: foreign\nAuthorization: foreign")
    monkeypatch.setenv("SUMFW_LLM_KEY", f"{key}\n")
    with mocked() as other:
        for name in ("http_proxy", "all_proxy", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert KEY not in json.dumps(brief(mock).to_dict())
        mock.reply = lambda request: error(307, "", ("Location", f"{other.url}/chat/completions"))
        assert "on to another address" in stop(mock, model="other")
        assert not other.requests
    assert "foreign" not in str(mock.requests)
    assert {r.headers.get("authorization", "") for r in mock.requests} == {key and f"Bearer {key}"}


@pytest.mark.parametrize("status", [400, 401, 403, 404, 429, 500])
def test_the_key_is_in_no_error_and_no_log(mock, monkeypatch, caplog, status):
    monkeypatch.setenv("SUMFW_LLM_KEY", KEY)
    caplog.set_level("DEBUG")
    mock.reply = lambda request: error(status, f"Bad: {request.headers['authorization']}")
    assert KEY[-8:] not in stop(mock, retries=0) + caplog.text


def test_a_key_that_no_header_can_hold_is_not_shown(mock, monkeypatch):
    monkeypatch.setenv("SUMFW_LLM_KEY", f"{KEY}\n{KEY}")
    assert "has a line break" in (message := stop(mock))
    assert KEY not in message


@pytest.mark.parametrize(
    "url",
    ["http://me:hush@{}/v1", "http://{}/v1?key=hush", "{}/hush", "ftp://{}/hush", "http://{}hush"],
)
def test_an_address_with_a_secret_is_refused_and_not_shown(mock, cli, url):
    outcome = cli("brief", *mock.flags(url=url.format(mock.url.split("/")[2])))
    assert (outcome.code, mock.requests) == (2, [])
    assert "llm.url" in outcome.err
    assert "hush" not in outcome.err


@pytest.mark.parametrize(
    ("command", "module", "extra"), [("serve", "web", "fastapi"), ("mcp", "tools", "mcp")]
)
def test_whoever_starts_a_server_sets_the_address(mock, cli, monkeypatch, command, module, extra):
    needs(extra)
    given = []
    monkeypatch.setattr(f"sumfw.server.{module}.serve", lambda *arguments: given.extend(arguments))
    assert "needs the options llm.url" in cli(command, "--judge", "llm").err
    assert "--set needs --judge" in cli(command, "--set", "llm.model=m").err
    assert cli(command, *mock.flags()).code == 0
    (policy,) = (argument for argument in given if isinstance(argument, Policy))

    def judge(**arguments):
        return system_for({"brief": True} | arguments, policy).judge

    assert judge().url == judge(judge="llm").url == mock.url
    assert judge(judge="small") == sumfw.component("judge", "small")
    assert system_for({}, policy).judge is None
    for arguments in (
        {"judge": f"llm(url={mock.url}/mine)"},
        {"judge": "llm", "options": {"llm.url": f"{mock.url}/mine"}},
        {"options": {"llm.model": "dear"}},
        {"options": {"llm.rows": 10**6}},
    ):
        with pytest.raises(Refusal, match="may not set it"):
            judge(**arguments)


def test_a_batch_stops_with_its_server_and_then_goes_on(mock, cli, tmp_path):
    topics = ({"id": f"t{n}", "documents": [f"It crashes {n}.", "Hm."]} for n in range(3))
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, topics)))
    line = ["batch", "in.jsonl", "--brief", "-o", "out.jsonl", *mock.flags()]
    mock.reply = lambda request: error(404, "Gone") if request.holds("crashes 1") else None
    assert "gave the status 404" in cli(*line).err
    mock.reply = lambda request: None
    assert cli(*line).code == 0
    records = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(r["id"], "error" in r) for r in records] == [(f"t{n}", False) for n in range(3)]
