"""Links, against servers on loopback. The mock of GitHub follows its REST API's documentation."""

import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import sumfw
from sumfw.model import limits
from sumfw.reading import github, web

SAMPLES = Path(__file__).with_name("plugins") / "readers" / "samples"
BRIDGE = "The harbour bridge closed on Monday."


class Site(ThreadingHTTPServer):
    """`routes` maps a path to (status, headers, body), or to a function that writes the reply."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.routes, self.tokens = f"http://127.0.0.1:{self.server_port}", {}, []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def handle_error(self, *_):
        """The client hangs up on purpose in some tests."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.tokens.append(self.headers["Authorization"])
        route = self.server.routes.get(self.path, (404, {}, b""))
        if callable(route):
            return route(self.wfile)
        status, headers, body = route
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        return self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def sites(monkeypatch):
    """A web site and GitHub's API, whose pages are under the site's /gh."""
    made = site, api = Site(), Site()
    variables = {"SERVER_URL": f"{site.url}/gh", "API_URL": api.url, "TOKEN": "secret"}
    for name, value in variables.items():
        monkeypatch.setenv(f"GITHUB_{name}", value)
    monkeypatch.delenv("GH_TOKEN", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield made
    for server in made:
        server.shutdown()
        server.server_close()


def test_a_page_is_read_as_its_saved_copy_is_and_gets_no_token(cli, sites):
    site, _ = sites
    site.routes["/old"] = 301, {"Location": "/story?id=7"}, b""
    site.routes["/story?id=7"] = (
        200,
        {"Content-Type": "text/html"},
        (SAMPLES / "article.html").read_bytes(),
    )
    assert cli("run", f"{site.url}/old").out == cli("run", SAMPLES / "article.html").out != ""
    assert site.tokens == [None, None]


@pytest.mark.parametrize(
    ("path", "media_type", "body", "expected"),
    [
        ("/a.md", "text/plain", f"# Title\n\n**{BRIDGE}**".encode(), BRIDGE),
        ("/export", "text/csv", f"stars,review\n5,{BRIDGE}".encode(), BRIDGE),
        (
            "/ru",
            "text/plain; charset=windows-1251",
            "Мост закрыт.".encode("cp1251"),
            "Мост закрыт.",
        ),
        ("/odd", "text/plain; charset=nonsense", BRIDGE.encode(), BRIDGE),
    ],
)
def test_the_reader_and_the_encoding_follow_the_reply(cli, sites, path, media_type, body, expected):
    site, _ = sites
    site.routes[path] = 200, {"Content-Type": media_type}, body
    result = cli("run", site.url.replace("//", "//kim:pw@") + path, "--to", "json").json
    assert (result["summary"], result["sources"][0]["url"]) == (expected, site.url + path)
    assert "pw@" not in json.dumps(result)


def drip(stream):
    for byte in b"HTTP/1.0 200 OK\r\nX: " + b"x" * 40:
        stream.write(bytes([byte]))
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ((500, {}, b""), "the server answered 500"),
        ((302, {"Location": "/a"}, b""), "redirects more than 10 times"),
        ((302, {"Location": "file:///etc/hostname"}, b""), "cannot be fetched"),
        ((200, {}, b"word " * 5000), "over the limit"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"word " * 5000)), "over the limit"),
        ((200, {"Content-Length": "500"}, b"Cut short."), "cannot be fetched"),
        (drip, "no whole reply within"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_link_that_fails_is_named_with_the_cause(cli, sites, monkeypatch, route, cause):
    site, _ = sites
    monkeypatch.setattr(limits, "MAX_BYTES", 2**14)
    monkeypatch.setattr(web, "SECONDS", 0.5 if route is drip else 30)
    site.routes["/a"] = route
    code, _, err = cli("run", f"{site.url}/a")
    assert (code, err.startswith(f"sumfw: error: {site.url}/a: "), cause in err) == (
        2,
        True,
        True,
    ), err


def test_the_library_fetches_nothing(sites):
    site, _ = sites
    with pytest.raises(sumfw.InputError, match="No such file"):
        list(sumfw.read(f"{site.url}/a"))
    assert not site.tokens


ISSUE, COMMENTS = "/repos/acme/tool/issues/7", "/repos/acme/tool/issues/7/comments?per_page=100"


def comment(number, **more):
    return {
        "id": number,
        "user": {"login": f"user{number}"},
        "body": f"Remark {number} is here.",
        **more,
    }


def serve_issue(api, **more):
    issue = {
        "repository_url": "r",
        "html_url": "https://github.com/acme/tool/issues/7",
        "comments": 3,
    }
    issue |= {"title": "Export stops", "body": "The export stops early.", "user": {"login": "kim"}}
    second = "/repositories/1/issues/7/comments?per_page=100&page=2"
    link = f'<{api.url}{second}>; rel="next", <{api.url}{second}>; rel="last"'
    api.routes[ISSUE] = 200, {}, issue | more
    api.routes[COMMENTS] = 200, {"Link": link}, [comment(1), comment(2)]
    api.routes[second] = 200, {}, [comment(3)]


def authors(cli, link):
    topic = cli("convert", link).json
    assert (topic["id"], topic.get("warnings")) == ("acme/tool#7", None)
    return [document["author"] for document in topic["documents"]]


def test_an_issue_comes_with_every_page_of_its_comments(cli, sites):
    site, api = sites
    serve_issue(api)
    assert authors(cli, f"{site.url}/gh/acme/tool/issues/7#issuecomment-2") == [
        "kim",
        "user1",
        "user2",
        "user3",
    ]
    assert (api.tokens, site.tokens) == (["Bearer secret"] * 3, [])


def test_a_pull_request_comes_with_its_reviews(cli, sites):
    site, api = sites
    serve_issue(api, pull_request={})
    pull = "/repos/acme/tool/pulls/7"
    api.routes[pull] = 200, {}, {"head": {}, "comments": 3, "review_comments": 1}
    api.routes[f"{pull}/reviews?per_page=100"] = 200, {}, [comment(4, state="APPROVED")]
    api.routes[f"{pull}/comments?per_page=100"] = 200, {}, [comment(5)]
    assert authors(cli, f"{site.url}/gh/acme/tool/pull/7/files")[-2:] == ["user4", "user5"]


def test_a_transferred_issue_has_its_comments_at_the_new_place(cli, sites):
    site, api = sites
    moved = "/repos/acme/other/issues/12"
    serve_issue(api, comments_url=f"{api.url}{moved}/comments")
    api.routes[moved] = api.routes[ISSUE]
    api.routes[f"{moved}/comments?per_page=100"] = api.routes.pop(COMMENTS)
    api.routes[ISSUE] = 301, {"Location": api.url + moved}, b""
    assert authors(cli, f"{site.url}/gh/acme/tool/issues/7") == ["kim", "user1", "user2", "user3"]
    assert api.tokens == ["Bearer secret"] * 4


def test_comments_outside_the_api_are_not_fetched(cli, sites):
    site, api = sites
    serve_issue(api, comments_url=f"{site.url}/comments")
    assert "leads outside its API" in cli("run", f"{site.url}/gh/acme/tool/issues/7").err
    assert site.tokens == []


@pytest.mark.parametrize(
    ("public", "github_token", "sent"),
    [(True, "secret", "own"), (False, "secret", "secret"), (False, "", "own")],
)
def test_gh_token_is_used(cli, sites, monkeypatch, public, github_token, sent):
    site, api = sites
    if public:
        monkeypatch.setattr(github, "_PUBLIC", api.url)
    monkeypatch.setenv("GH_TOKEN", "own")
    monkeypatch.setenv("GITHUB_TOKEN", github_token)
    api.routes[ISSUE] = 401, {}, {}
    error = cli("run", f"{site.url}/gh/acme/tool/issues/7").err
    assert api.tokens == [f"Bearer {sent}"]
    assert ("GH_TOKEN" in error) == (sent == "own")


def test_the_token_follows_no_link_out_of_the_api(cli, sites):
    site, api = sites
    serve_issue(api)
    api.routes[COMMENTS] = 200, {"Link": f'<{site.url}/more>; rel="next"'}, []
    assert "leads outside its API" in cli("run", f"{site.url}/gh/acme/tool/issues/7").err
    api.routes[ISSUE] = 301, {"Location": f"{site.url}/moved"}, b""
    cli("run", f"{site.url}/gh/acme/tool/issues/7")
    assert site.tokens == [None]


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (
            (403, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1709254861"}, {}),
            "rate limit is reached: try again at 2024-03-01T01:01:01Z",
        ),
        ((429, {"retry-after": "45"}, {}), "rate limit is reached: try again in 45 seconds"),
        ((403, {}, {"message": "You have exceeded a secondary rate limit."}), "again in a minute"),
        ((403, {}, {"message": "SAML is\nenforced.\x1b"}), "403 Forbidden: SAML is enforced.\n"),
        ((410, {}, {"message": "This issue was deleted"}), "410 Gone: This issue was deleted"),
        ((502, {}, b"<html>"), "GitHub answered 502 Bad Gateway\n"),
        ((401, {}, {}), "refused the token"),
        ((404, {}, {}), "no such issue"),
        ((200, {}, b"<html>"), "not what GitHub's API gives"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_githubs_refusals_are_named(cli, sites, route, cause):
    site, api = sites
    api.routes[ISSUE] = route
    code, _, err = cli("brief", f"{site.url}/gh/acme/tool/issues/7")
    assert (code, cause in err, "secret" in err) == (2, True, False), err
