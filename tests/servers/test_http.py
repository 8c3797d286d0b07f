"""`sumfw serve`: its routes, and what it refuses under the default policy."""

import inspect
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

import sumfw
from serving import SURVEY, TEXTS, UNCLEAR
from sumfw.server import pages
from sumfw.server.policy import Policy
from support import example, needs

REVIEWS = [document.to_dict() for document in example("reviews").documents]
OF_HTTP_ALONE = ("to", "to_check", "uploads", "column", "members", "progress")


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("summarize", {"documents": TEXTS, "query": "Is there a ferry?", "sentences": 1}),
        ("summarize", {"documents": TEXTS[0], "method": "tf+spqas(solver=paper)+mmr", "words": 12}),
        ("summarize", {"documents": [{"text": "Ça va très bien, 谢谢.", "shelf": [3]}]}),
        ("brief", {"documents": REVIEWS, "where": "rating<=2", "points": 3}),
        ("brief", {"documents": REVIEWS, "sections": "summary", "since": "2025-02"}),
        ("keywords", {"documents": TEXTS, "top": 3, "method": "ra-mds"}),
        ("keywords", {"documents": TEXTS, "stop_words": ["bridge"], "abbreviations": ["Mo."]}),
    ],
)
def test_a_reply_is_the_librarys(server, function, arguments):
    assert (
        server.post(function, **arguments).json == getattr(sumfw, function)(**arguments).to_dict()
    )


@pytest.mark.parametrize("function", [sumfw.summarize, sumfw.brief, sumfw.keywords])
def test_the_schema_has_the_arguments_and_defaults_of_the_function(server, function):
    schemas = server.send("GET", "/openapi.json").json["components"]["schemas"]
    fields = schemas[function.__name__.capitalize()]["properties"]
    defaults = {n: p.default for n, p in inspect.signature(function).parameters.items()}
    del defaults["progress"]
    ours = {n: f.get("default") for n, f in fields.items() if n not in OF_HTTP_ALONE}
    assert ours == defaults | {"documents": []}
    page = server.send("GET", "/docs").text.partition(f"/v1/{function.__name__}")[2]
    assert re.findall(r"<tr><td><code>(\w+)", page.partition("</table>")[0]) == list(fields)


def test_no_page_loads_anything_from_elsewhere_or_makes_markup_of_text(server):
    for path in ["/docs", *pages.assets(Policy())]:
        reply = server.send("GET", path)
        assert not re.search(r"""https?://|["'(]//\w|(?:inner|outer|Adjacent)HTML""", reply.text)
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("number", [10**30, 10**400, -(10**30)], ids=["large", "huge", "negative"])
def test_a_number_out_of_range_is_the_clients_fault(server, number):
    schemas = server.send("GET", "/openapi.json").json["components"]["schemas"]
    asked = [
        (function, {name: number})
        for function in ("summarize", "brief", "keywords")
        for name, field in schemas[function.capitalize()]["properties"].items()
        if {choice.get("type") for choice in field.get("anyOf", [field])} & {"integer", "number"}
    ]
    assert ("brief", {"points": number}) in asked
    asked += [
        ("summarize", {"options": {"focus.power": number}}),
        ("summarize", {"representer": f"lsa(rank={number})"}),
    ]
    for function, arguments in asked:
        assert server.post(function, **arguments).status == 422, arguments


def test_a_huge_rating_does_not_fail_the_server(server):
    assert server.post(documents=[REVIEWS[0] | {"rating": 10**30}, *REVIEWS[1:]]).status == 200


def test_an_upload_of_several_topics_gives_them_to_choose_from(server):
    lines = (json.dumps({"id": f"t{n}", "documents": [TEXTS[n % 2]]}) for n in range(8))
    upload = "topics.jsonl", "\n".join(lines)
    reply = server.upload(upload).json
    assert reply["choices"] == [f"t{n}" for n in range(8)]
    assert "ferry" in server.upload(upload, options={reply["option"]: "t7"}).text


def test_sixteen_clients_get_their_own_replies(server):
    def ask(number):
        texts = [f"The ferry leaves from pier {number} every hour.", *TEXTS]
        return server.post(documents=texts).json == sumfw.summarize(texts).to_dict()

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, range(48))) == [True] * 48


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"documents": []}, "give documents"),
        ({"documents": [{"body": "Hello."}]}, 'needs either "text"'),
        ({"documents": [None]}, "text"),
        ({"documents": {"text": "Hello."}}, "documents: Input should be a valid list"),
        ({"words": 5, "chars": 9}, "give one of"),
        ({"words": "many"}, "words: Input should be a valid integer"),
        ({"method": "lexrenk"}, "Did you mean lexrank?"),
        ({"method": "x" * 2000}, "at most 1000 characters"),
        ({"options": {"focus.power": [1]}}, "focus.power"),
        ({"language": "\ud800"}, "language"),
        ({"files": ["secret.txt"]}, "files: Extra inputs"),
    ],
)
def test_a_bad_request_is_told_why(server, arguments, message):
    reply = server.post(**arguments)
    assert reply.status == 422
    assert message in reply.json["detail"]


def test_a_body_that_is_not_json_is_refused(server):
    assert "JSON" in server.send("POST", "/v1/brief", "{oops").json["detail"]
    # Another site's form can send this type without the browser asking first.
    plain = server.post(headers={"Content-Type": "text/plain"})
    assert (plain.status, "application/json" in plain.text) == (422, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example:8000"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(server, headers):
    assert server.post(headers=headers).status == 403
    assert server.send("GET", "/", **headers).status == 403
    assert server.send("POST", "/v1/read", "{}", **headers).status == 403


@pytest.mark.parametrize("name", ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"])
def test_the_names_of_loopback_are_taken(server, name):
    host = f"{name}:{server.port}"
    assert server.post(headers={"Host": host, "Origin": f"http://{host}"}).status == 200


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("summarize", {"representer": "doc2vec", "options": {"doc2vec.model": "secret.txt"}}),
        ("summarize", {"options": {"doc2vec.model": "secret.txt"}}),
        ("summarize", {"representer": " doc2vec ( model = secret.txt )"}),
        ("summarize", {"method": 'doc2vec(epochs=1,model="secret.txt")+focus+greedy'}),
        ("summarize", {"method": "tf+vaes-a(device=cpu)+greedy"}),
        ("summarize", {"estimator": "focus(relevance=doc2vec(model=secret.txt))"}),
        ("summarize", {"estimator": r'spqas(relevance="minilm(m\u006fdel=.)")'}),
        ("keywords", {"options": {"focus.relevance": "minilm(file=secret.txt,model=.)"}}),
        ("brief", {"representer": "multilingual(model=secret.txt)"}),
        ("brief", {"options": {"multilingual.model": "secret.txt"}}),
    ],
)
def test_a_local_option_is_refused_however_it_is_spelled(server, function, arguments):
    reply = server.post(function, **arguments)
    assert reply.status == 403
    assert "a request may not set it" in reply.json["detail"]


@pytest.mark.parametrize("tokenizer", ["secret.txt", "./tokenizer.json", "."])
def test_a_tokenizer_that_was_not_offered_is_refused(server, tokenizer):
    assert server.post(tokens=20, tokenizer=tokenizer).status == 403


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ({"method": "semantic"}, "minilm"),
        ({"method": "vaes-a"}, "vaes-a"),
        ({"method": "spqas"}, "doc2vec"),
        ({"method": "tf+focus+phrase-ilp"}, "phrase-ilp"),
        ({"options": {"focus.relevance": "vae"}}, "vae"),
        ({"estimator": "maqas(concepts=parsed)"}, "maqas"),
    ],
)
def test_slow_components_are_off(server, arguments, name):
    reply = server.post(**arguments)
    assert reply.status == 403
    assert f"--allow {name}" in reply.json["detail"]


def test_a_path_or_a_link_in_a_request_is_only_text(server, home, link):
    for name in (str(home / "secret.txt"), "secret.txt", "../secret.txt", "-", link):
        replies = [
            server.post(documents=[name, {"id": name, "url": name, "text": TEXTS[0]}]),
            server.upload((name, TEXTS[0]), sections="summary"),
        ]
        for reply in replies:
            assert "harbour bridge" in reply.text
            assert "marzipan" not in reply.text


def test_uploads_are_not_kept(server, home):
    large = f"{TEXTS[0]}{' ' * 2**21}"  # Past the size at which a form's files go to the disk.
    for name in ("new.txt", str(home / "secret.txt")):
        reply = server.upload((name, large))
        assert (reply.status, reply.headers["Cache-Control"]) == (200, "no-store")
    assert [path.name for path in home.iterdir()] == ["secret.txt"]
    assert "marzipan" in (home / "secret.txt").read_text()


def test_uploads_of_one_name_are_both_read(server):
    page = server.upload(("a/x.txt", TEXTS[0]), ("b\\x.txt", TEXTS[1]), sections="summary").text
    assert "2 texts" in page
    assert "(2) x.txt" in page


def test_a_single_upload_gets_its_summary(server):
    page = server.upload(("report.txt", " ".join(TEXTS))).text
    assert re.search(r"<h2[^>]*>Summary", page)


def test_an_unclear_table_gives_its_columns_to_choose_from(server):
    reply = server.upload(("survey.csv", UNCLEAR)).json
    assert (reply["option"], set(reply["choices"])) == ("table.text_column", {"Left", "Right"})


def test_a_survey_gives_one_page_with_a_brief_for_each_question(server):
    page = server.upload(("survey.csv", SURVEY)).text
    assert (page.count("<html"), ">Liked</h1>" in page, ">Disliked</h1>" in page) == (1, True, True)


def test_nesting_is_limited(server):
    def nested(depth):
        extra = "[" * (depth - 3) + "]" * (depth - 3)
        body = f'{{"documents": [{{"text": {json.dumps(TEXTS[0])}, "own": {extra}}}]}}'
        return server.send("POST", "/v1/summarize", body)

    assert [nested(depth).status for depth in (32, 33, 100_000)] == [200, 422, 400]
    assert "32 levels" in nested(33).text


@pytest.mark.parametrize(
    ("flags", "token", "message"),
    [
        (["--host", "0.0.0.0"], "", "needs a token"),
        (["--host", ""], "", "needs a token"),
        (["--host", "::"], "", "needs a token"),
        (["--name", "sumfw.example"], "", "needs a token"),
        (["--host", "0.0.0.0"], "short", "16 or more"),
        (["--allow", "semantik"], "", "Did you mean semantic?"),
    ],
)
def test_it_refuses_to_start(cli, monkeypatch, flags, token, message):
    needs("fastapi", "uvicorn")
    monkeypatch.setenv("SUMFW_TOKEN", token)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listens"))
    outcome = cli("serve", *flags)
    assert outcome.code == 2
    assert message in outcome.err
