"""What `gh` and the REST API both say of an issue or a comment, each under its own names."""

import re

from sumfw import State
from sumfw.kit import Piece, from_markdown
from sumfw_plugins.readers._checklists import without_form
from sumfw_plugins.readers._fields import Fields

ISSUE_URL = r"/([^/]+/[^/]+)/(?:issues|pulls?)/(\d+)"
# The REST API's names, and those of `gh`.
_REACTIONS = {"+1": "THUMBS_UP", "-1": "THUMBS_DOWN"} | {
    name: name.upper() for name in ("laugh", "hooray", "confused", "heart", "rocket", "eyes")
}


def report_of(issue: Fields) -> list[Piece]:
    return from_markdown(without_form(issue.text("body")), breaks=True)


def state_of(issue: Fields) -> State | None:
    """REST calls a merged pull request closed, and `gh` does not say who closed an issue."""
    name = issue.text("state").lower()
    fixes = [url for fix in issue.each("closedByPullRequestsReferences") if (url := url_of(fix))]
    if name == "open":  # One that was reopened still names who closed it.
        return State(name, fixes=fixes)
    merged = either(issue, "merged_at", "mergedAt") or issue.child("pull_request").text("merged_at")
    if merged or name == "merged":
        by = issue.child("merged_by" if "merged_by" in issue else "mergedBy").text("login")
        return State("merged", None, merged or either(issue, "closed_at", "closedAt"), by)
    if name != "closed":
        return None
    reason = either(issue, "state_reason", "stateReason").lower().replace("_", " ")
    date, by = either(issue, "closed_at", "closedAt"), issue.child("closed_by").text("login")
    return State(name, reason, date, by, fixes)


def either(item: Fields, rest: str, gh: str) -> str:
    return item.text(rest) or item.text(gh)


def issue_name(items: list[Fields]) -> str | None:
    keys = ("issue_url", "pull_request_url", "html_url", "url")
    urls = (item.text(key) for item in items for key in keys)
    found = next(filter(None, (re.search(ISSUE_URL, url) for url in urls)), None)
    return f"{found[1]}#{found[2]}" if found else None


def date_of(item: Fields) -> object:
    keys = ("created_at", "createdAt", "submitted_at", "submittedAt")
    return next(filter(None, map(item.get, keys)), None)


def url_of(item: Fields) -> str:
    return item.text("html_url") or item.text("url")


def reactions_of(item: Fields) -> dict[str, int] | None:
    """The counts that are not zero; None if the file does not have reactions."""
    if "reactions" in item:
        counts = {name: item.child("reactions").number(name) for name in _REACTIONS}
    elif "reactionGroups" in item:
        groups = item.each("reactionGroups")
        given = {g.text("content"): g.child("users").number("totalCount") for g in groups}
        counts = {name: given.get(content, 0) for name, content in _REACTIONS.items()}
    else:
        return None
    return {name: count for name, count in counts.items() if count}
