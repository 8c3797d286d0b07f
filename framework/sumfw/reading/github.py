"""A GitHub issue or pull request through the REST API, as one JSON file for its reader."""

import json
import os
import re
from typing import Any, Self

from sumfw.model import dates, limits
from sumfw.model.errors import InputError
from sumfw.reading import web

_PUBLIC = "https://api.github.com"
_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
_PAGE_SIZE, _MOST_PAGES = 100, 100
_LONGEST_REASON = 300


class Thread:
    """The two variables are those by which GitHub's own tools find an Enterprise server."""

    def __init__(self, repository: str, number: str) -> None:
        self._root = (os.environ.get("GITHUB_API_URL") or _PUBLIC).rstrip("/")
        self._repository, self._number = repository, number
        self._variable = _token_variable(self._root)
        self._token = os.environ.get(self._variable, "").strip()
        self._size = 0

    @classmethod
    def at(cls, link: str) -> Self | None:
        """The thread that a link shows, if it shows one."""
        site = (os.environ.get("GITHUB_SERVER_URL") or "https://github.com").rstrip("/")
        host = re.escape(site.partition("://")[2])
        path = r"/([\w-]+/(?!\.\.?/)[\w.-]+)/(?:issues|pull)/(\d+)(?:[/?#]|$)"
        match = re.match(rf"https?://(?:www\.)?{host}{path}", link, re.IGNORECASE | re.ASCII)
        return cls(match[1], match[2]) if match else None

    def fetch(self) -> bytes:
        thread = self._object("issues")
        # A transferred issue redirects to its new place, and its comments do not.
        address = str(thread.get("comments_url") or f"{self._address('issues')}/comments")
        comments = self._all(address, "comments") if thread.get("comments") else []
        if "pull_request" in thread:
            reviews = [
                item
                for name in ("reviews", "comments")
                for item in self._all(f"{self._address('pulls')}/{name}", name)
            ]
            thread |= self._object("pulls") | {"reviews": reviews}
        return json.dumps(thread | {"comments": comments}).encode()

    def _address(self, kind: str) -> str:
        return f"{self._root}/repos/{self._repository}/{kind}/{self._number}"

    def _object(self, kind: str) -> dict[str, Any]:
        content: dict[str, Any] = self._get(self._address(kind), dict)[0]
        return content

    def _all(self, listing: str, name: str) -> list[Any]:
        items: list[Any] = []
        address: str | None = f"{listing}?per_page={_PAGE_SIZE}"
        for _ in range(_MOST_PAGES):
            if address is None:
                break
            if not address.startswith(f"{self._root}/"):  # The token goes nowhere else.
                raise InputError(f"GitHub's link to the {name} leads outside its API")
            page, address = self._get(address, list)
            items += page
        if address:
            raise InputError(f"it has more than {_MOST_PAGES * _PAGE_SIZE:,} {name}")
        return items

    def _get(self, address: str, shape: type) -> tuple[Any, str | None]:
        reply = web.get(address, _HEADERS, self._token)
        if reply.status != 200:
            raise InputError(self._refusal(reply))
        self._size += len(reply.body)
        limits.check_bytes(self._size, "the thread")
        try:
            content = json.loads(reply.body)
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, shape):
            raise InputError("the reply is not what GitHub's API gives")
        return content, reply.next

    def _refusal(self, reply: web.Reply) -> str:
        if reply.status in (403, 429) and (wait := _wait(reply)):
            hint = "" if self._token else "; with GITHUB_TOKEN set, the limit is higher"
            return f"GitHub's rate limit is reached: try again {wait}{hint}"
        if reply.status == 401:
            return f"GitHub refused the token in {self._variable} (401)"
        if reply.status == 404:
            hint = (
                f"{self._variable} may not read it"
                if self._token
                else "set GITHUB_TOKEN if it is private"
            )
            return f"GitHub has no such issue or pull request (404), or {hint}"
        answer = f"GitHub answered {reply.status} {reply.reason}"
        return f"{answer}: {reason}" if (reason := _reason(reply)) else answer


def _token_variable(root: str) -> str:
    """GH_TOKEN comes first, as for `gh`. On an Enterprise server it may be another site's."""
    names = ["GH_TOKEN", "GITHUB_TOKEN"] if root == _PUBLIC else ["GITHUB_TOKEN", "GH_TOKEN"]
    return next((name for name in names if os.environ.get(name, "").strip()), "GITHUB_TOKEN")


def _reason(reply: web.Reply) -> str:
    """GitHub's own words, such as "This issue was deleted", fit to print on one line."""
    try:
        words = json.loads(reply.body)["message"].split()
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        return ""
    return "".join(filter(str.isprintable, " ".join(words)))[:_LONGEST_REASON]


def _wait(reply: web.Reply) -> str | None:
    """How long, if the refusal is for a rate limit."""
    after, reset = (reply.headers.get(name, "") for name in ("retry-after", "x-ratelimit-reset"))
    if after.isdecimal():
        return f"in {after} seconds"
    if reply.headers.get("x-ratelimit-remaining") == "0" and re.fullmatch(r"\d{10}", reset):
        return f"at {dates.iso_date(reset)}"
    return "in a minute" if reply.status == 429 or b"rate limit" in reply.body else None
